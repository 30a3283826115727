// The painting that the brush has before it.

import { effect, signal } from '@preact/signals';
import { sameSize } from '../../pixels/bitmap.ts';
import type { Bitmap, Rect, Size } from '../../pixels/types.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { layerOf, lineageOf } from '../project/layer-tree.ts';
import { minus } from '../project/positions.ts';
import type { Pair } from '../project/project.ts';
import { project } from './history.ts';
import type { Movable } from './motions.ts';
import { atPlayhead } from './moving-option.ts';
import { optionOf, type SceneOption } from './option.ts';
import { holdsPainting, isMask, isPainting, isSource, paintTarget } from './paint-targets.ts';
import { caughtUp, outline, previewEngine } from './preview.ts';
import { sourceKeys } from './source.ts';
import { isTurned, spaceInside, spaceOf, uprightSpaceOf } from './space.ts';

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

/** The nearest group round a layer that has a box, if the target is that layer's mask. The mask then lies on the box. */
export function boxUnder(target: SceneOption): (Rect & { readonly id: number }) | undefined {
  const id = isMask(target) ? lineageOf(project.value, target.id).findLast(({ layer }) => layer.box)?.id : undefined;
  const own = id === undefined ? undefined : outline.value?.layers.get(id)?.preset?.own;
  return id === undefined || !own ? undefined : { ...own, id };
}

/** Gives the function that takes a point of the canvas to where it is on a painting, if that is elsewhere. */
export function paintingSpace(target: SceneOption, painted?: Size): ((point: Pair) => Pair) | undefined {
  const box = boxUnder(target);
  if (box && sameSize(box, painted ?? box)) {
    const { fromCanvas } = spaceInside(box.id);
    return (point) => minus(fromCanvas(point), [box.x, box.y]);
  }
  // What lies on a picture does not turn with a direction.
  if (target.id === undefined || !isTurned(target.id, isMask(target) && Boolean(outline.value?.picture)))
    return undefined;
  const [{ fromCanvas }, { toCanvas }] = [spaceOf(target.id), uprightSpaceOf(target.id)];
  return (point) => toCanvas(fromCanvas(point));
}

/** A painting as it lies on the canvas. */
export function asShown(painted: Painting, target: SceneOption): Painting {
  const [onPainting, { width = 1, height = 1 } = {}] = [paintingSpace(target, painted), outline.peek()];
  if (!onPainting) return { ...painted };
  const data = new Uint8Array(width * height).map((_, i) => {
    const [x, y] = minus(onPainting([i % width, Math.floor(i / width)]), [painted.x, painted.y]);
    return x >= 0 && x < painted.width ? (painted.data[y * painted.width + x] ?? 0) : 0;
  });
  return { x: 0, y: 0, width, height, data };
}

/** A source's position places the center of its painting. */
function placed(bitmap: Bitmap, target: SceneOption): Painting {
  const { width = 0, height = 0, picture, stage } = outline.value ?? {};
  const position = positionWith(target);
  const at = position && (atPlayhead(position).value as Pair | undefined);
  if (at) {
    const [x, y] = uprightSpaceOf(target.id).toCanvas(at);
    return { ...bitmap, x: x - (bitmap.width >> 1), y: y - (bitmap.height >> 1) };
  }
  const box = boxUnder(target);
  if (box && sameSize(box, bitmap)) return { ...bitmap, x: 0, y: 0 };
  const under = [picture, stage].find((area) => area && sameSize(area, bitmap));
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
      if (isCurrent) painting.value = shown && target && asShown(shown, target);
    });
    return () => {
      isCurrent = false;
    };
  });
}
