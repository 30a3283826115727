// The engine's names and messages, in words for the page.

import type { Field, Role } from '../../options/fields.ts';
import { keyWithRole } from '../../options/fields.ts';

import { isEmbedded } from '../../scene/asset.ts';
import { type LayerDocument, SCENE_FIELDS } from '../../scene/document.ts';
import { baseName } from '../../scene/output-name.ts';
import { effectOf, fileIn, type Project } from '../project/project.ts';
import type { Fault } from '../worker/preview.ts';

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

export const fileLabel = (name: string): string => (isEmbedded(name) ? 'Kept in the scene' : baseName(name));

export function layerName(layer: LayerDocument): string {
  const { fields, name } = effectOf(layer);
  return String(layer[keyWithRole(fields, 'name') ?? ''] || spelledOut(name));
}

/** A layer's words or picture, which tells like layers apart. */
export function layerDetail(layer: LayerDocument): string {
  const value = layer[keyWithRole(effectOf(layer).fields, 'text', 'overlay') ?? ''];
  return value === undefined || isEmbedded(fileIn(value)) ? '' : baseName(fileIn(value));
}

/** The option that a fault is in. With no id, it is the scene's. */
export function placeOf({ path }: Pick<Fault, 'path'>, { layerIds }: Project): { id?: number; key?: string } {
  if (path[0] !== 'layers') return { key: path[0] as string | undefined };
  return { id: layerIds[path[1] as number], key: path[2] as string | undefined };
}

/** As in "Torch, Height: ...". */
export function describeFault(fault: Fault, project: Project): string {
  const layer = fault.path[0] === 'layers' ? project.scene.layers[fault.path[1] as number] : undefined;
  const { key = '' } = placeOf(fault, project);
  const field = (layer ? effectOf(layer).fields : SCENE_FIELDS)[key];
  const place = [layer && layerName(layer), field && labelOf(key, field)].filter(Boolean).join(', ');
  return place ? `${place}: ${fault.problem}.` : sentence(fault.problem);
}
