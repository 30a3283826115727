import type { Art } from '../pixels/types.ts';
import { provideAllCode } from './all-code.ts';
import { createLoop, type Loop } from './loop.ts';
import { planScene } from './plan.ts';
import type { Settings } from './settings.ts';
import type { AnyLayer } from './tree/nodes.ts';

/** Plans a scene's canvas, timing, palette and tables. With `null` for a picture, the layers draw on an empty canvas. */
export function animate(art: Art | null, layers: readonly AnyLayer[], settings: Settings = {}): Loop {
  provideAllCode();
  return createLoop(planScene({ art, layers, settings }));
}
