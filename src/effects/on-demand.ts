// The effects for a web page, which should fetch only what it shows.

import { isRecord } from '../options/validate.ts';
import type { Definition, Effects } from '../render/effect.ts';
import { defineFire } from './fire.ts';

/** What burns a headline. It is always at hand, so that a page can measure one before anything is fetched. */
export const DEFAULT_EFFECT: Definition = defineFire().definition;

/** The name of the default effect for a picture with no words. */
export const PICTURE_EFFECT = 'light';

export const AT_HAND: Effects = new Map([[DEFAULT_EFFECT.name, DEFAULT_EFFECT]]);

/** Whether a scene, which need not be checked, has only flat fires that cast no light. A photo would make it smooth. */
function isAtHand(written: unknown): boolean {
  if (!isRecord(written) || !Array.isArray(written.layers)) return false;
  const { version, style = 'flat', picture, layers } = written;
  const isPlain = (layer: unknown): boolean =>
    isRecord(layer) && layer.effect === DEFAULT_EFFECT.name && layer.cast === undefined;
  return version !== 1 && style === 'flat' && picture === undefined && layers.every(isPlain);
}

/** Enough effects for a scene. One with an unknown effect gets them all, so that its message can list them. */
export async function effectsFor(written: unknown): Promise<Effects> {
  return isAtHand(written) ? AT_HAND : (await import('./registry.ts')).EFFECTS;
}
