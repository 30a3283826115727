import { createBitmap, crop } from '../../pixels/bitmap.ts';
import type { Bitmap } from '../../pixels/types.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { paintingFile } from '../project/painting-file.ts';
import { effectOf, layerOf, type Pair, withKeys, withOptions } from '../project/project.ts';
import { edit, type Gesture, project } from './history.ts';
import { editAndSelect, withNewLayer } from './layers.ts';
import { kindOf } from './motions.ts';
import { optionOf, type SceneOption } from './option.ts';
import {
  brushSize,
  holdsPainting,
  isMask,
  isSource,
  type Painting,
  painting,
  paintingOf,
  paintOn,
  paintTarget,
  positionWith,
  strokes,
} from './painting.ts';
import { pause } from './playback.ts';
import { outline } from './preview.ts';
import { notifyOf, selected, tool } from './session.ts';
import { noSource, sourceKeys } from './source.ts';

export interface Stroke {
  to(point: Pair): void;
  end(): void;
}

/** Up to this many pixels, the scene follows the brush. Above it, the scene waits for the end of the stroke. */
const FOLLOWED_PIXELS = 250_000;

/** A copy to paint on: as large as the canvas, unless that would cut some of it off or it follows a path. */
function sheetFor(target: SceneOption, old: Painting | undefined, ink: number): [Painting, isOnCanvas: boolean] {
  const { width = 1, height = 1 } = outline.peek() ?? {};
  const blank = { ...createBitmap({ width, height }), x: 0, y: 0 };
  if (!old) return [{ ...blank, data: blank.data.fill(isMask(target) && !ink ? 1 : 0) }, true];
  const moved = crop(old, { x: -old.x, y: -old.y, width, height });
  const count = ({ data }: Bitmap): number => data.reduce((all, bit) => all + bit, 0);
  const fits = count(moved) === count(old) && kindOf(positionWith(target)?.value) === 'still';
  return fits ? [{ ...blank, data: moved.data }, true] : [{ ...old, data: old.data.slice() }, false];
}

function drawLine({ width, height, data, x: left, y: top }: Painting, from: Pair, to: Pair, ink: number): void {
  const size = brushSize.peek();
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const middle = (size - 1) / 2;
  for (let step = 0; step <= steps; step++) {
    const [cx, cy] = [0, 1].map((axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps));
    for (let cell = 0; cell < size * size; cell++) {
      const [dx, dy] = [cell % size, Math.floor(cell / size)];
      const [x, y] = [cx - left + dx - (size >> 1), cy - top + dy - (size >> 1)];
      const isUnderBrush = Math.hypot(dx - middle, dy - middle) <= size / 2;
      if (isUnderBrush && x >= 0 && x < width && y >= 0 && y < height) data[y * width + x] = ink;
    }
  }
}

/** Puts a painting in its option. One that lies on the canvas is a source by itself, with no position. */
function store(target: SceneOption, sheet: Painting, isOnCanvas: boolean, gesture: Gesture): void {
  const layer = layerOf(project.peek(), target.id);
  const keys = layer && isSource(target) && isOnCanvas ? sourceKeys(effectOf(layer)) : undefined;
  edit(
    (now) => withOptions(now, target.id, { ...(keys && noSource(keys)), [target.key]: paintingFile(sheet) }),
    gesture,
  );
}

/** Painting beside a torch or some words must not replace them, so it goes on a new layer of the same look. */
function targetOfStroke(target: SceneOption, gesture: Gesture): SceneOption {
  const layer = layerOf(project.peek(), target.id) as LayerDocument;
  const keys = isSource(target) && !holdsPainting(target) ? sourceKeys(effectOf(layer)) : undefined;
  if (!keys?.spot) return target;
  editAndSelect(
    (now) => withNewLayer(now, withKeys(layer, { ...noSource(keys), mask: undefined, hidden: undefined })),
    gesture,
  );
  return optionOf(selected.peek(), target.key);
}

/** Gives the layer a short stroke of paint in place of its source, and takes up the brush. */
export function paintSource(target: SceneOption): void {
  const [sheet] = sheetFor(target, undefined, 1);
  const pointAt = (across: number): Pair => [Math.round(sheet.width * across), Math.round(sheet.height * 0.75)];
  drawLine(sheet, pointAt(0.4), pointAt(0.6), 1);
  store(target, sheet, true, {});
  tool.value = 'paint';
  paintOn(target.key);
}

export function startStroke(start: Pair): Stroke | undefined {
  const chosen = paintTarget.peek();
  const ink = tool.peek() === 'paint' ? 1 : 0;
  if (!chosen || (!ink && !isMask(chosen) && !holdsPainting(chosen))) return undefined;
  if (kindOf(positionWith(chosen)?.value) !== 'still') pause();
  const gesture = {};
  let last = start;
  strokes.value++;
  // The old painting comes from the worker, so the first points may have to wait for it.
  const ready = paintingOf(chosen).then((old) => {
    const [sheet, isOnCanvas] = sheetFor(chosen, old, ink);
    const target = targetOfStroke(chosen, gesture);
    return { sheet, keep: () => store(target, sheet, isOnCanvas, gesture) };
  });
  const to = async (point: Pair): Promise<void> => {
    const { sheet, keep } = await ready;
    drawLine(sheet, last, point, ink);
    last = point;
    painting.value = { ...sheet };
    if (sheet.data.length <= FOLLOWED_PIXELS) keep();
  };
  to(start);
  return { to, end: () => ready.then(({ keep }) => keep(), notifyOf).finally(() => strokes.value--) };
}
