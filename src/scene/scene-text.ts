import {
  Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  parseDocument,
  visit,
} from 'yaml';
import { isRecord } from '../options/validate.ts';
import { EmberglassError, fail, inFile, messageOf, OptionError, type OptionPath, quote } from '../pixels/errors.ts';
import { checkTextSize } from '../pixels/limits.ts';
import type { SceneDocument } from './document.ts';

export interface ParsedScene {
  /** Not checked yet: `normalize` does that. */
  readonly written: unknown;
  /** Words a fault with the file and line that it is on. Other errors pass through. */
  locate(error: unknown): unknown;
}

export interface ParsedText extends ParsedScene {
  /** The line of a key or, if it is not there, of the nearest key that would hold it. */
  lineOf(path: OptionPath): number;
}

/** Keys whose values are text even if they look like numbers: `text: 007`, `color: 000080`. */
const TEXT_KEY =
  /^(text|tags?|name|layer|key|file|picture|background|outline|rim|ramp|only|slice|marker|preset|about|family|colors|palette|swap|.*[cC]olor)$/;

/** Parsing takes seconds past this many line ends and punctuation marks, and checking past this many values. */
const MOST_MARKS = 150_000;
const MOST_VALUES = 300_000;
const TOO_LONG = 'the scene has too many values; the limit is 256 layers, and about 50,000 keys of motion in all';

/** The parser and the checks recurse. Groups within groups come nowhere near this. */
const MOST_DEPTH = 100;
const TOO_DEEP = `the scene is nested over ${MOST_DEPTH} levels deep`;

/** Reads the text one token at a time, which takes no stack, for how many lists and sets of keys are open. */
function isTooDeep(source: string): boolean {
  const parser = new Parser();
  for (const token of new Lexer().lex(source)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MOST_DEPTH) return true;
  }
  return false;
}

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

/** A light's scene keys move to the top when they are read, so a fault in one is led back to the light that gave it. */
function whereWritten(error: OptionError, written: unknown): OptionError {
  const [key] = error.path;
  if (!isRecord(written) || key in written || !Array.isArray(written.layers)) return error;
  const index = written.layers.findLastIndex(
    (layer) => /^\s*light\s*$/i.test(layer?.effect) && !layer.hidden && key in layer,
  );
  return index < 0 ? error : new OptionError(['layers', index, ...error.path], error.problem);
}

function keepAsWritten(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !TEXT_KEY.test(String(key.value))) return;
      for (const item of isSeq(value) ? value.items : [value]) {
        if (isScalar(item) && ['number', 'boolean'].includes(typeof item.value)) item.value = item.source;
      }
    },
  });
}

/** The parser's own check takes quadratic time. */
function checkUniqueKeys(document: Document, failAt: (offset: number, message: string) => never): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) failAt(key.range?.[0] ?? 0, `${quote(key.value)} is given twice`);
        seen.add(key.value);
      }
    },
  });
}

function checkAliases(document: Document, failAt: (offset: number, message: string) => never): void {
  const anchors = new Set<string | undefined>();
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, { source, range }) {
      if (!anchors.has(source))
        failAt(range?.[0] ?? 0, `no anchor is named ${quote(source)}; a name that starts with * needs quotes`);
    },
  });
}

/** The usual causes of a syntax error, whose own message would not name them. */
const SLIPS: readonly [RegExp, string][] = [
  [/[:,[] *#[0-9a-f]{3}/i, "a color needs quotes, as in '#ff8800'"],
  [/^ *\{name\}\S/m, 'a name that starts with {name} needs quotes'],
  [/^```/m, 'remove the lines of backticks'],
  [/:\u00a0|^\u00a0/m, 'replace the no-break spaces with plain ones'],
  [/^ *\t/m, 'indent with spaces, not tabs'],
];

/** An alias counts as all that it stands for, which also ends one that contains itself. */
function checkValueCount(root: unknown): void {
  const pending = [root];
  for (let count = 1; pending.length > 0; ) {
    const value = pending.pop();
    if (!(value instanceof Object)) continue;
    for (const inner of Object.values(value)) pending.push(inner);
    count += Object.keys(value).length;
    if (count > MOST_VALUES) fail(TOO_LONG);
  }
}

function plainValue(document: Document): unknown {
  try {
    const value: unknown = document.toJS({ maxAliasCount: MOST_VALUES });
    checkValueCount(value);
    return value;
  } catch (error) {
    return fail(messageOf(error));
  }
}

/** Reads a scene in YAML or JSON. `name` is the file's, for messages. */
export function parseScene(text: string, name: string): ParsedText {
  inFile(name, () => checkTextSize(text.length));
  if ((text.match(/[\n,:[{]/g)?.length ?? 0) > MOST_MARKS) fail(`${name}: ${TOO_LONG}`);
  if (text.includes('\0')) fail(`${name}: not a scene, which is YAML or JSON in UTF-8 text`);
  const lines = text.replace(/\r\n?/g, '\n');
  // JSON is YAML, apart from the comments that editors allow in it.
  const source = /^\s*(\{|\/\/)/.test(lines) ? lines.replace(/^[ \t]*\/\//gm, '#') : lines;
  if (isTooDeep(source)) fail(`${name}: ${TOO_DEEP}`);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    merge: true,
    logLevel: 'silent',
  });
  const errorAt = (offset: number, message: string): Error =>
    new EmberglassError(`${name}:${lineCounter.linePos(offset).line}: ${message}`);
  const failAt = (offset: number, message: string): never => {
    throw errorAt(offset, message);
  };
  for (const { pos, message } of document.errors) {
    const slip = SLIPS.find(([pattern]) => pattern.test(source));
    failAt(pos[0], `${message.split('\n')[0].slice(0, 120)}${slip ? `; ${slip[1]}` : ''}`);
  }
  checkUniqueKeys(document, failAt);
  checkAliases(document, failAt);
  keepAsWritten(document);
  const written = inFile(name, () => plainValue(document));
  const locate = (error: unknown): unknown => {
    if (error instanceof OptionError) {
      const { path, message } = whereWritten(error, written);
      return errorAt(offsetOf(document, path), message);
    }
    return error instanceof EmberglassError ? new EmberglassError(`${name}: ${error.message}`) : error;
  };
  return { written, locate, lineOf: (path) => lineCounter.linePos(offsetOf(document, path)).line };
}

export function writeScene(scene: SceneDocument, format: 'yaml' | 'json'): string {
  const { version, layers, ...settings } = scene;
  const ordered = { version, ...settings, layers };
  if (format === 'json') return `${JSON.stringify(ordered, null, 2)}\n`;
  const document = new Document(ordered, { aliasDuplicateObjects: false });
  visit(document, (_, node, parents) => {
    // Values sit on one line; only the scene, its lists of layers and each layer are blocks.
    if (!isCollection(node)) return;
    const keys = parents.flatMap((parent) => (isPair(parent) ? String(parent.key) : []));
    node.flow = keys.some((key) => key !== 'layers' && key !== 'group');
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
