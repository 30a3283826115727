import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { fail } from '../pixels/errors.ts';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly Element[];
  /** Only an element with no children has any. */
  readonly text: string;
}

const MOST_ELEMENTS = 500_000;
const MOST_DEPTH = 64;
const TOO_DEEP = `its XML is nested over ${MOST_DEPTH} deep`;

function plain(element: XmlElement, depth: number): Element {
  if (depth > MOST_DEPTH) fail(TOO_DEEP);
  const children = element.children.flatMap((child) => (child instanceof XmlElement ? plain(child, depth + 1) : []));
  return { name: element.name, attributes: element.attributes, children, text: children.length ? '' : element.text };
}

/** The root element. The parser expands no entities and reads no other file. */
export function readXml(text: string): Element {
  if (text.split('<', MOST_ELEMENTS + 1).length > MOST_ELEMENTS) fail('too large: the limit is 500,000 XML tags');
  try {
    return plain(parseXml(text.trim()).root as XmlElement, 0);
  } catch (error) {
    if (error instanceof RangeError) fail(TOO_DEEP);
    if (error instanceof XmlError) fail(`its XML is damaged: ${error.message.split('\n')[0].slice(0, 120)}`);
    throw error;
  }
}

export const childrenNamed = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

export const childNamed = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((child) => child.name === name);
