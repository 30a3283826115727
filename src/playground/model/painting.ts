// The painting that the brush has before it.

import { effect, signal } from '@preact/signals';
import { sameSize } from '../../pixels/bitmap.ts';
import type { Bitmap } from '../../pixels/types.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { layerOf } from '../project/layer-tree.ts';
import type { Pair } from '../project/project.ts';
import { project } from './history.ts';
import type { Movable } from './motions.ts';
import { atPlayhead } from './moving-option.ts';
import { optionOf, type SceneOption } from './option.ts';
import { holdsPainting, isPainting, isSource, paintTarget } from './paint-targets.ts';
import { caughtUp, outline, previewEngine } from './preview.ts';
import { sourceKeys } from './source.ts';
import { spaceOf } from './space.ts';

/** A painting, and where its top left corner is on the canvas. */
export interface Painting extends Bitmap {
  readonly x: number;
  readonly y: number;
  /** Those of the file that it is the first frame of. */
  readonly frames?: number;
}

export const painting = signal<Painting | undefined>(undefined);
/** Strokes under way. Until they end, they keep `painting` themselves. */
export const strokes = signal(0);

export function positionWith(target: SceneOption): SceneOption<Movable> | undefined {
  const layer = layerOf(project.value, target.id);
  const spot = layer && isSource(target) && sourceKeys(effectOf(layer))?.spot;
  return spot ? optionOf(target.id, spot) : undefined;
}

/** A source's position places the center of its painting. */
function placed(bitmap: Bitmap, target: SceneOption): Painting {
  const { width = 0, height = 0, picture, stage } = outline.value ?? {};
  const position = positionWith(target);
  const at = position && (atPlayhead(position).value as Pair | undefined);
  if (at) {
    const [x, y] = spaceOf(target.id).toCanvas(at);
    return { ...bitmap, x: x - (bitmap.width >> 1), y: y - (bitmap.height >> 1) };
  }
  const under = [picture, stage].find((box) => box && sameSize(box, bitmap));
  if (under) return { ...bitmap, x: under.x, y: under.y };
  return { ...bitmap, x: (width - bitmap.width) >> 1, y: (height - bitmap.height) >> 1 };
}

/** It is read from the project, so it is there even if its layer is hidden or the scene cannot be planned. */
export async function paintingOf({ id, key }: SceneOption): Promise<Painting | undefined> {
  await caughtUp();
  const [target, { scene }] = [optionOf(id, key), project.peek()];
  if (!holdsPainting(target)) return undefined;
  return placed(await previewEngine.run((api) => api.maskAt(scene, target.path)), target);
}

/** Keeps `painting` as the scene has it, while a brush is in hand. */
export function startShowingPainting(): void {
  effect(() => {
    const target = isPainting.value && outline.value ? paintTarget.value : undefined;
    if (strokes.value > 0) return;
    let isCurrent = true;
    // A file that cannot be read has a message of its own.
    Promise.resolve(target && paintingOf(target).catch(() => undefined)).then((shown) => {
      if (isCurrent) painting.value = shown;
    });
    return () => {
      isCurrent = false;
    };
  });
}
