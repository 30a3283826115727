import { Document, isCollection, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { EmberglassError, fail, messageOf, OptionError, type OptionPath } from '../pixels/errors.ts';
import { checkTextSize } from '../pixels/limits.ts';
import { checkScene, type SceneDocument } from './document.ts';

export interface ParsedScene {
  readonly scene: SceneDocument;
  /** Words an option's fault with the file and line that it is on. Other errors pass through. */
  locate(error: unknown): unknown;
}

/** Keys whose values are text even if they look like numbers: `text: 007`, `color: 000080`. */
const TEXT_KEY = /^(text|tag|picture|background|outline|colors|palette|.*[cC]olor)$/;

function offsetOf(document: Document, path: OptionPath): number {
  let node: unknown = document.contents;
  let offset = (isNode(node) && node.range?.[0]) || 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const item = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
    const start = pair?.key ?? item;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair?.value ?? item;
  }
  return offset;
}

function keepAsWritten(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !TEXT_KEY.test(String(key.value))) return;
      for (const item of isSeq(value) ? value.items : [value]) {
        if (isScalar(item) && item.source && typeof item.value !== 'string') item.value = item.source;
      }
    },
  });
}

function plainValue(document: Document, name: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    return fail(`${name}: ${messageOf(error)}`);
  }
}

/** Reads and checks a scene in YAML or JSON. `name` is the file's, for messages. */
export function parseScene(text: string, name: string): ParsedScene {
  checkTextSize(text.length);
  const lineCounter = new LineCounter();
  // JSON is YAML, apart from the comments that editors allow in it.
  const source = text.replace(/\r\n?/g, '\n').replace(/^(\s*)\/\//gm, /^\s*(\{|\/\/)/.test(text) ? '$1# ' : '$&');
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true, logLevel: 'silent' });
  const at = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;
  const [syntax] = document.errors;
  if (syntax) {
    const line = source.split('\n')[lineCounter.linePos(syntax.pos[0]).line - 1] ?? '';
    const hint = /[:,[]\s*#[0-9a-f]{3}/i.test(source) ? "; a color needs quotes, as in '#ff8800'" : '';
    fail(
      `${at(syntax.pos[0])}: ${line.includes('\0') ? 'not a scene in UTF-8 text' : syntax.message.split('\n')[0]}${hint}`,
    );
  }
  keepAsWritten(document);
  const locate = (error: unknown): unknown =>
    error instanceof OptionError
      ? new EmberglassError(`${at(offsetOf(document, error.path))}: ${error.message}`)
      : error;
  const value = plainValue(document, name);
  try {
    return { scene: checkScene(value), locate };
  } catch (error) {
    throw error instanceof EmberglassError && !(error instanceof OptionError)
      ? new EmberglassError(`${name}: ${error.message}`)
      : locate(error);
  }
}

export function writeScene(scene: SceneDocument, format: 'yaml' | 'json'): string {
  const { version, layers, ...settings } = scene;
  const ordered = { version, ...settings, layers };
  if (format === 'json') return `${JSON.stringify(ordered, null, 2)}\n`;
  const document = new Document(ordered, { aliasDuplicateObjects: false });
  visit(document, (_, node, parents) => {
    // Values sit on one line; only the scene, its list of layers and each layer are blocks.
    if (isCollection(node)) node.flow = parents.length > 4 || (parents.length === 3 && node !== document.get('layers'));
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
