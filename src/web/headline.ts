// Words on a canvas of their own behave as a heading does: they wrap to their container, and follow `text-align`.

import { keyWithRole, type Role } from '../options/fields.ts';
import type { Size } from '../pixels/types.ts';
import { partsOf } from '../scene/assemble.ts';
import type { Scene } from '../scene/normalize.ts';
import { finalLayout } from '../scene/plan.ts';
import { wordsOf } from '../scene/words.ts';
import { effectOf, textOf } from './attribute-scene.ts';
import type { Request } from './request.ts';
import type { Loaded } from './scene-loader.ts';

/** In pixels of art. Going in steps means that resizing seldom has to plan again. */
const WIDTH_STEP = 8;
const NARROWEST_LINE = 16;
/** Narrower lines can bring a smaller font, and so other margins. */
const MOST_TRIES = 4;
/** The widest word is among this many with the most letters. */
const LONG_WORDS = 6;

export function isHeadline(request: Request): boolean {
  const { source, attributes } = request;
  if (source || !textOf(request) || ['size', 'picture', 'preset'].some((name) => name in attributes)) return false;
  return keyWithRole(effectOf(request).fields, 'text') !== undefined;
}

/** The scene with a value for its layer's option of this role, unless the page has given one. */
function withValue(scene: Scene, role: Role, value: unknown): Scene {
  const [layer] = scene.layers;
  const key = keyWithRole(layer.effect?.fields ?? {}, role);
  return key ? { ...scene, layers: [{ ...layer, values: { [key]: value, ...layer.values } }] } : scene;
}

export function canvasOf({ scene, assets }: Loaded): Size {
  return finalLayout(partsOf(scene, assets));
}

/** The least width that a headline can wrap to without smaller letters. */
export function narrowestOf({ scene, assets }: Loaded): number {
  const [layer] = scene.layers;
  const words = wordsOf(scene).split(/\s+/);
  const longest = words.sort((p, q) => q.length - p.length).slice(0, LONG_WORDS);
  const values = { ...layer.values, [keyWithRole(layer.effect?.fields ?? {}, 'text') as string]: longest.join('\n') };
  return canvasOf({ scene: { ...scene, layers: [{ ...layer, values }] }, assets }).width;
}

/** The width to wrap to where there is `room`, or 0 if words that are `natural` wide need no wrapping. */
export function wrapWidth(natural: number, room: number): number {
  return room === 0 || room >= natural ? 0 : Math.max(WIDTH_STEP, room - (room % WIDTH_STEP));
}

/** The headline with its lines wrapped so that the whole canvas, flames and all, is no wider than `width`. */
export function wrapped({ scene, assets }: Loaded, width: number): Loaded {
  let loaded = { scene, assets };
  for (let line = width, tries = 0; width > 0 && tries < MOST_TRIES; tries++) {
    loaded = { scene: withValue(scene, 'wrap', Math.max(NARROWEST_LINE, line)), assets };
    const excess = canvasOf(loaded).width - width;
    if (excess <= 0) break;
    line -= Math.max(excess, tries * tries * WIDTH_STEP);
  }
  return loaded;
}

export function alignOf(element: Element): string {
  const { textAlign, direction } = getComputedStyle(element);
  const side = /left|center|right/.exec(textAlign)?.[0];
  return side ?? ((textAlign === 'end') === (direction === 'rtl') ? 'left' : 'right');
}

export function aligned({ scene, assets }: Loaded, align: string): Loaded {
  return { scene: withValue(scene, 'align', align), assets };
}
