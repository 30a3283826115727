// The effects for a web page, which should fetch only what it shows.

import { isRecord } from '../options/validate.ts';
import type { Definition, Effects } from '../render/effect.ts';
import { fire } from './fire.ts';

/** What burns a headline. It is always at hand, so that a page can measure one before anything is fetched. */
export const DEFAULT_EFFECT: Definition = fire.definition;

/** The name of the default effect for a picture with no words. */
export const PICTURE_EFFECT = 'light';

export const AT_HAND: Effects = new Map([[DEFAULT_EFFECT.name, DEFAULT_EFFECT]]);

/** Casting light takes the lighting, which comes with the other effects. */
const isAtHand = (layer: unknown): boolean =>
  isRecord(layer) && layer.effect === DEFAULT_EFFECT.name && layer.cast === undefined;

/** Enough effects for these layers, which need not be checked: a fault fetches all, so that its message can list them. */
export async function effectsFor(layers: readonly unknown[]): Promise<Effects> {
  return layers.every(isAtHand) ? AT_HAND : (await import('./registry.ts')).EFFECTS;
}
