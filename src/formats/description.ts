// A description is a file of text that makes a picture of other files: an atlas, a tileset or a map.

import { fail, messageOf, quote } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { signedFormat, unreadJson } from '../pixels/unread-formats.ts';
import { keysOfTiledXml } from './tiled/from-xml.ts';
import { type Keys, keys } from './values.ts';
import { type Element, readXml } from './xml.ts';

export type Description =
  | { readonly kind: 'atlas' | 'map' | 'tileset' | 'template'; readonly keys: Keys }
  | { readonly kind: 'sparrow'; readonly root: Element };

function refuse(format: string): never {
  const read = "JSON and Sparrow atlases, and Tiled's maps and tilesets";
  return fail(`${format} is a format that is not read; beside pictures, the formats that can be read are ${read}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return fail(`not JSON in UTF-8: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

function describeJson(root: Keys): Description {
  const unread = unreadJson(root);
  if (unread) refuse(unread);
  // Tiled has not always written a type.
  const isTiled = root.tilewidth !== undefined;
  const kind = root.type === 'template' ? 'template' : !isTiled ? 'atlas' : root.layers ? 'map' : 'tileset';
  return { kind, keys: root };
}

function describeXml(root: Element): Description {
  const { name } = root;
  if (name.toLowerCase() === 'textureatlas') return { kind: 'sparrow', root };
  if (name === 'map' || name === 'tileset' || name === 'template') return { kind: name, keys: keysOfTiledXml(root) };
  return refuse(`XML whose root is ${quote(name)}`);
}

export function parseDescription(bytes: Uint8Array): Description {
  if (bytes.length > LIMITS.atlasBytes) fail('too large: the limit for an atlas, a tileset or a map is 16 MB');
  const unread = signedFormat(bytes);
  if (unread) refuse(unread);
  if (bytes[0] >= 0xfe && bytes[1] >= 0xfe) fail('the text is UTF-16; save it as UTF-8');
  const text = new TextDecoder().decode(bytes);
  if (!text.trim()) fail('the file is empty');
  return /^\s*</.test(text) ? describeXml(readXml(text)) : describeJson(keys(parseJson(text), 'an atlas'));
}
