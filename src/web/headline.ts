// Words on a canvas of their own behave as a heading does: they wrap to their container, and follow `text-align`.

import { keyWithRole, type Role } from '../options/fields.ts';
import { fail } from '../pixels/errors.ts';
import type { Size } from '../pixels/types.ts';
import { partsOf } from '../scene/assemble.ts';
import { layOut } from '../scene/layout.ts';
import { normalize, type Scene } from '../scene/normalize.ts';
import { lacksLetters } from '../text/typeface.ts';
import { DEFAULT_EFFECT, sceneOfAttributes, textOf } from './attribute-scene.ts';
import type { Request } from './request.ts';
import type { Loaded } from './scene-loader.ts';

/** In pixels of art. Going in steps means that resizing seldom has to plan again. */
const WIDTH_STEP = 8;
const NARROWEST_LINE = 16;
/** Narrower lines can bring a smaller font, and so other margins. */
const MOST_TRIES = 4;

export function isHeadline(request: Request): boolean {
  const { source, attributes } = request;
  return !source && textOf(request) !== '' && !['size', 'picture', 'preset'].some((name) => name in attributes);
}

/** The scene with a value for its layer's option of this role, unless the page has given one. */
function withValue(scene: Scene, role: Role, value: unknown): Scene {
  const [layer] = scene.layers;
  const key = keyWithRole(layer.effect?.fields ?? {}, role);
  return key ? { ...scene, layers: [{ ...layer, values: { [key]: value, ...layer.values } }] } : scene;
}

export function canvasOf({ scene, assets }: Loaded): Size {
  return layOut(partsOf(scene, assets));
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

/** A scene of about the headline's size that needs nothing fetched: the default effect, in the built-in letters. */
export function standIn(request: Request): Loaded {
  const letters = [...textOf(request).normalize('NFD').replace(/\p{M}/gu, '')];
  const words = letters.map((letter) => (lacksLetters(letter) ? 'o' : letter)).join('');
  const written = sceneOfAttributes(request, DEFAULT_EFFECT, words);
  const { settings, layers, ...rest } = normalize(written);
  const scene = { ...rest, settings: { ...settings, files: [] }, layers: [{ ...layers[0], files: [] }] };
  return { scene, assets: () => fail('a stand-in has no files') };
}
