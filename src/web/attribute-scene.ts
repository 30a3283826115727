// What an element's attributes and words ask for, where it has no scene of its own.

import { FIRE } from '../effects/fire/description.ts';
import { LIGHT } from '../effects/light/description.ts';
import { EFFECTS } from '../effects/registry.ts';
import { keyWithRole } from '../options/fields.ts';
import { wordSchema } from '../options/motion-schema.ts';
import { check } from '../options/validate.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import type { Definition } from '../render/effect.ts';
import type { SceneDocument } from '../scene/document.ts';
import { sceneOfFlags } from '../scene/flag-scene.ts';
import type { Request } from './request.ts';

/** Any one of these asks for something to be shown, even with no words. */
const SUBJECTS = ['effect', 'size', 'follow'];

/** Where a torch waits until the pointer comes. */
const OUT_OF_SIGHT = [-1000, -1000];

/** Its words, from an attribute or else from its content. */
export function textOf({ attributes, words }: Request): string {
  return attributes.text?.trim() || words;
}

/** The attributes say where an effect comes from, or where it is. */
function isPlaced({ attributes }: Request, { fields }: Definition): boolean {
  return [keyWithRole(fields, 'position'), keyWithRole(fields, 'paintable')].some((key) => key && key in attributes);
}

/** A headline with no words shows nothing. `hadWords` tells one that was cleared from a plain wall of fire. */
export function isEmpty(request: Request, hadWords: boolean): boolean {
  const { source, attributes } = request;
  if (source || textOf(request) || 'preset' in attributes || 'picture' in attributes) return false;
  if (hadWords || 'text' in attributes) return true;
  return !SUBJECTS.some((name) => name in attributes) && !isPlaced(request, FIRE);
}

export function effectOf(request: Request): Definition {
  const { effect, picture } = request.attributes;
  if (effect === undefined) return picture !== undefined && !textOf(request) ? LIGHT : FIRE;
  const name = underOption(['effect'], () => check<string>(wordSchema([...EFFECTS.keys()]), effect));
  return EFFECTS.get(name) as Definition;
}

export function sceneOfAttributes(request: Request): SceneDocument {
  const { attributes } = request;
  if ('preset' in attributes) return sceneOfFlags(attributes.preset, attributes);
  const [effect, text] = [effectOf(request), textOf(request) || undefined];
  if (keyWithRole(effect.fields, 'overlay') && !attributes.overlay)
    failOption('overlay', `${effect.name} needs a picture to lay on the first one`);
  const waits = 'follow' in attributes && effect.trails && !text && !isPlaced(request, effect);
  return sceneOfFlags(effect, { ...attributes, text, ...(waits && { at: OUT_OF_SIGHT }) });
}

/** Changes when the element shows another thing, and not when it shows the same thing in another way. */
export function subjectOf(request: Request): string {
  const { preset, effect, picture, overlay, sprite } = request.attributes;
  const text = request.source || preset ? '' : textOf(request);
  return JSON.stringify([request.source, preset, effect, picture, overlay, sprite, text]);
}
