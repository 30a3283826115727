// The engine's names and messages, in words for the page.

import { type Field, type Fields, keyWithRole, type Role } from '../../options/fields.ts';
import { kebabCase } from '../../options/option-text.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { type LayerDocument, SCENE_FIELDS } from '../../scene/document.ts';
import { baseName } from '../../scene/output-name.ts';
import { effectOf, fieldsOf } from '../project/layer-kinds.ts';
import { layerOf, optionAt } from '../project/layer-tree.ts';
import { fileIn, type Project } from '../project/project.ts';
import type { Fault } from '../worker/faults.ts';

const ROLE_LABELS: Partial<Record<Role, string>> = {
  position: 'Position',
  corner: 'Position',
  seed: 'Variation',
  wrap: 'Line width',
};

/** `fontSize` as "Font size". */
export function spelledOut(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]|-(?=[a-z])/g, (letter) => ` ${letter.replace('-', '').toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const labelOf = (key: string, { label, role }: Field): string =>
  label ?? (role && ROLE_LABELS[role]) ?? spelledOut(key);

/** A message with a full stop, and a capital unless it starts with a file's name. */
export function sentence(message: string): string {
  const text = /^\S*[.:]/.test(message) ? message : message.charAt(0).toUpperCase() + message.slice(1);
  return /[.?]$/.test(text) ? text : `${text}.`;
}

/** A flag, a key in backticks or in camel case, or a key that starts the message. A file's name is none of them. */
const KEY = /--([a-z][a-z-]*)|`(\w+)`|(?<![\w"'/.-])([a-z]+[A-Z]\w*)(?![\w"'/-]|\.\w)|^([a-z]+)(?=: )/g;

/** A message of the engine as a sentence, with the labels of the controls in place of keys and flags. */
export function plainWords(message: string, own: Fields = {}): string {
  const fields = Object.entries({ ...SCENE_FIELDS, ...own });
  const labeled = (found: string, ...parts: unknown[]): string => {
    const word = parts.slice(0, 4).find(Boolean);
    const field = fields.find(([key]) => key === word || kebabCase(key) === word);
    return field ? labelOf(...field) : found;
  };
  return sentence(message.replace(KEY, labeled).replace(/(?<= no )tag(?=s?\b)/g, 'animation'));
}

export const fileLabel = (name: string): string => (isEmbedded(name) ? 'Kept in the scene' : baseName(name));

export const layerName = (layer: LayerDocument): string => String(layer.name || spelledOut(effectOf(layer).name));

/** A layer's words or picture, which tells like layers apart. */
export function layerDetail(layer: LayerDocument): string {
  const value = layer.sprite ?? layer[keyWithRole(effectOf(layer).fields, 'text', 'overlay') ?? ''];
  return value === undefined || isEmbedded(fileIn(value)) ? '' : baseName(fileIn(value));
}

/** As in "Torch, Height: ...". */
export function describeFault({ path, problem }: Fault, project: Project): string {
  const { id, key = '' } = optionAt(project, path);
  const layer = layerOf(project, id);
  const fields = fieldsOf(layer);
  const place = [layer && layerName(layer), fields[key] && labelOf(key, fields[key])].filter(Boolean).join(', ');
  const words = plainWords(problem, fields);
  return place ? `${place}: ${words}` : words;
}
