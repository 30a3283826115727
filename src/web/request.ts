// What an element asks to show, read from the page. It is plain data, so that a change shows by comparison.

import { isOn, optionNamed } from './attributes.ts';

export type Source = { readonly src: string } | { readonly text: string } | { readonly scene: unknown };

export interface Request {
  /** Without one, the attributes make the scene. */
  readonly source?: Source;
  /** Those that change the scene, by their keys. */
  readonly attributes: Readonly<Record<string, string>>;
  /** The text of the element's content. */
  readonly words: string;
  readonly pageUrl: string;
}

const UNSEEN = ['SCRIPT', 'STYLE', 'NOSCRIPT'];

function wordsIn(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return (node as Text).data.replace(/\s+/g, ' ');
  if (UNSEEN.includes(node.nodeName)) return '';
  return node.nodeName === 'BR' ? '\n' : Array.from(node.childNodes, wordsIn).join('');
}

/** HTML has a `style` of its own. The scene's is a bare word there, which no CSS is, or else `data-style`. */
function styleOf(element: Element): string | undefined {
  return /(?:^|;)\s*(\w+)\s*(?:;|$)/.exec(element.getAttribute('style') ?? '')?.[1];
}

function sourceOf(element: Element): Source | undefined {
  const [src, script] = [element.getAttribute('src'), element.querySelector('script')];
  return src ? { src } : script ? { text: script.text } : undefined;
}

/** `scene` is the one that a script has given, if any. */
export function readRequest(element: Element, scene: unknown): Request {
  const given = Array.from(element.attributes, ({ name, value }) => [optionNamed(name), value]);
  const attributes = Object.fromEntries(given.filter(([key]) => key));
  if (!isOn(element, 'follow')) delete attributes.follow;
  const style = styleOf(element);
  const source = scene ? { scene } : sourceOf(element);
  // `size` has taken the room by the time that a scene file arrives, so that file's own scale must not change it.
  const scale = source && 'src' in source && 'size' in attributes ? '1' : undefined;
  return {
    source,
    attributes: { ...(style && { style }), ...(scale && { scale }), ...attributes },
    words: wordsIn(element).trim(),
    pageUrl: element.baseURI,
  };
}

/** The parser connects an element before it adds the children. They are all there once it has moved on. */
export function isParsed(element: Element): boolean {
  for (let node: Node | null = element; node; node = node.parentNode) if (node.nextSibling) return true;
  return document.readyState !== 'loading';
}
