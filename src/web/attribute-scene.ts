// Attributes as scene keys, as the command reads its flags.

import { fire, light } from '../effects/all.ts';
import { type Fields, keyWithRole } from '../options/fields.ts';
import { fromText, kebabCase } from '../options/option-text.ts';
import { underOption } from '../pixels/errors.ts';
import type { Definition } from '../render/effect.ts';
import { effectName, layerFields, SCENE_FIELDS, SCENE_VERSION, type SceneDocument } from '../scene/document.ts';
import type { Request } from './request.ts';

/** What burns a headline. */
export const DEFAULT_EFFECT: Definition = fire.definition;

const TEXT = kebabCase(keyWithRole(DEFAULT_EFFECT.fields, 'text') as string);

/** Any one of these asks for something to be shown, even with no words. */
const SUBJECTS = ['effect', 'size', 'follow'];

/** Where a torch waits until the pointer comes. */
const OUT_OF_SIGHT = [-1000, -1000];

/** The values of those fields that have an attribute. */
export function valuesOf({ attributes }: Request, fields: Fields): Record<string, unknown> {
  const given = Object.keys(fields).filter((key) => kebabCase(key) in attributes);
  return Object.fromEntries(
    given.map((key) => [key, underOption([key], () => fromText(fields[key], attributes[kebabCase(key)]))]),
  );
}

/** Its words, from an attribute or else from its content. */
export function textOf({ attributes, words }: Request): string {
  return attributes[TEXT]?.trim() ?? words;
}

/** The attributes say where an effect comes from, or where it is. */
function isPlaced({ attributes }: Request, { fields }: Definition): boolean {
  const keys = [keyWithRole(fields, 'position'), keyWithRole(fields, 'paintable')];
  return keys.some((key) => key && kebabCase(key) in attributes);
}

/** A headline with no words shows nothing. `hadWords` tells one that was cleared from a plain wall of fire. */
export function isEmpty(request: Request, hadWords: boolean): boolean {
  const { source, attributes } = request;
  if (source || textOf(request) || 'preset' in attributes || 'picture' in attributes) return false;
  if (hadWords || TEXT in attributes) return true;
  return !SUBJECTS.some((name) => name in attributes) && !isPlaced(request, DEFAULT_EFFECT);
}

export function effectOf(request: Request): string {
  const usual = 'picture' in request.attributes && !textOf(request) ? light.definition.name : DEFAULT_EFFECT.name;
  return effectName({ effect: request.attributes.effect ?? usual });
}

/** The scene of one layer that the attributes stand for. */
export function sceneOfAttributes(request: Request, effect: Definition, words = textOf(request)): SceneDocument {
  const { attributes } = request;
  const [overlay, seed, text, position] = (['overlay', 'seed', 'text', 'position'] as const).map((role) =>
    keyWithRole(effect.fields, role),
  );
  const hasPicture = 'picture' in attributes;
  // With a first picture, the keys that cut a picture are that one's.
  const offered = Object.entries(hasPicture ? effect.fields : layerFields(effect));
  const own = Object.fromEntries(offered.filter(([key]) => key !== overlay && key !== seed));
  const settings = Object.fromEntries(Object.entries(SCENE_FIELDS).filter(([key]) => !(key in own)));
  const waits = 'follow' in attributes && effect.trails && !words && !isPlaced(request, effect);
  const layer = {
    effect: effect.name,
    ...valuesOf(request, own),
    ...(text && { [text]: words || undefined }),
    ...(overlay && { [overlay]: attributes.overlay }),
    ...(position && waits && { [position]: OUT_OF_SIGHT }),
  };
  return { version: SCENE_VERSION, ...valuesOf(request, settings), layers: [layer] };
}
