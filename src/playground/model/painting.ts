// The brush. A painting is a one-bit PNG inside the scene, in any option of the role `paintable`.

import { batch, computed, effect, signal } from '@preact/signals';
import { toBase64 } from '../../formats/bytes.ts';
import { stillPng } from '../../formats/png/still.ts';
import { createBitmap, crop, sameSize } from '../../pixels/bitmap.ts';
import { BLACK, WHITE } from '../../pixels/rgba.ts';
import type { Bitmap } from '../../pixels/types.ts';
import { COMMON_FIELDS } from '../../render/effect.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { edit, type Gesture, project } from './history.ts';
import { editAndSelect, withNewLayer } from './layers.ts';
import { canBeLit, lightingOptions } from './lighting.ts';
import { kindOf, type Movable } from './motions.ts';
import { atPlayhead } from './moving-option.ts';
import { optionOf, optionsOf, type SceneOption } from './option.ts';
import { pause } from './playback.ts';
import { maskAt, outline, planned } from './preview.ts';
import { effectOf, layerOf, type Pair, withKeys, withOptions } from './project.ts';
import { notifyOf, selected, tool } from './session.ts';
import { noSource, sourceKeys, sourceOf } from './source.ts';

/** A painting, and where its top left corner is on the canvas. */
export interface Painting extends Bitmap {
  readonly x: number;
  readonly y: number;
}

export interface Stroke {
  to(point: Pair): void;
  end(): void;
}

/** Up to this many pixels, the scene follows the brush. Above it, the scene waits for the end of the stroke. */
const FOLLOWED_PIXELS = 250_000;

/** The brush's width in pixels. */
export const brushSize = signal(5);
export const painting = signal<Painting | undefined>(undefined);
export const isPainting = computed(() => tool.value === 'paint' || tool.value === 'erase');
const chosenKey = signal<string | undefined>(undefined);
let strokes = 0;

const isMask = ({ field }: SceneOption): boolean => field === COMMON_FIELDS.mask;
const isSource = ({ field }: SceneOption): boolean => Boolean(field.choices?.length);

/** What the brush can paint, the likeliest first: a source, a lamp's walls, and then a mask. */
export const paintables = computed(() => {
  const layer = layerOf(project.value, selected.value);
  const [own, lighting] = [layer ? optionsOf(selected.value) : [], canBeLit() ? lightingOptions() : []];
  const all = layer && effectOf(layer).light === 'lamp' ? [...lighting, ...own] : [...own, ...lighting];
  return all.filter(({ field }) => field.role === 'paintable');
});

function holdsPainting(option: SceneOption): boolean {
  const layer = layerOf(project.value, option.id);
  return layer && isSource(option) ? sourceOf(layer) === 'mask' : option.value !== undefined;
}

/** A source that is no painting, such as an edge, has nothing to rub out. The eraser then cuts into the layer's mask. */
export const paintTarget = computed<SceneOption | undefined>(() => {
  const target = paintables.value.find(({ key }) => key === chosenKey.value) ?? paintables.value[0];
  const cutsMask = target && tool.value === 'erase' && isSource(target) && !holdsPainting(target);
  return cutsMask ? paintables.value.find(isMask) : target;
});

export function paintOn(key: string): void {
  batch(() => {
    chosenKey.value = key;
    if (!isPainting.peek()) tool.value = 'paint';
  });
}

function positionWith(target: SceneOption): SceneOption<Movable> | undefined {
  const layer = layerOf(project.value, target.id);
  const spot = layer && isSource(target) && sourceKeys(effectOf(layer))?.spot;
  return spot ? optionOf(target.id, spot) : undefined;
}

/** A source's position places the center of its painting. */
function placed(bitmap: Bitmap, target: SceneOption): Painting {
  const { width = 0, height = 0, picture } = outline.value ?? {};
  const position = positionWith(target);
  const [x, y] = ((position && atPlayhead(position).value) as Pair | undefined) ?? [];
  if (x !== undefined && y !== undefined) return { ...bitmap, x: x - (bitmap.width >> 1), y: y - (bitmap.height >> 1) };
  if (picture && sameSize(picture, bitmap)) return { ...bitmap, x: picture.x, y: picture.y };
  return { ...bitmap, x: (width - bitmap.width) >> 1, y: (height - bitmap.height) >> 1 };
}

async function paintingOf(target: SceneOption): Promise<Painting | undefined> {
  const bitmap = holdsPainting(target) ? await maskAt(target.path) : undefined;
  return bitmap && placed(bitmap, target);
}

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

const asFile = (bitmap: Bitmap): string =>
  `data:image/png;base64,${toBase64(stillPng(bitmap, Uint32Array.of(BLACK, WHITE)))}`;

/** Puts a painting in its option. It fits only one canvas, so a canvas that the layers chose keeps its size from now on. */
function store(target: SceneOption, sheet: Painting, isOnCanvas: boolean, gesture: Gesture): void {
  const { picture } = outline.peek() ?? {};
  const layer = layerOf(project.peek(), target.id);
  const keys = layer && isSource(target) && isOnCanvas ? sourceKeys(effectOf(layer)) : undefined;
  const size = isOnCanvas && !(picture && sameSize(picture, sheet)) ? { size: [sheet.width, sheet.height] } : {};
  const changes = { ...(keys && noSource(keys)), [target.key]: asFile(sheet) };
  edit((now) => withOptions(withOptions(now, undefined, size), target.id, changes), gesture);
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
  strokes++;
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
  return { to, end: () => ready.then(({ keep }) => keep(), notifyOf).finally(() => strokes--) };
}

/** Keeps `painting` as the scene has it, while a brush is in hand. */
export function startShowingPainting(): void {
  effect(() => {
    const target = isPainting.value && planned.value ? paintTarget.value : undefined;
    if (strokes > 0) return;
    let isCurrent = true;
    Promise.resolve(target && paintingOf(target)).then((shown) => {
      if (isCurrent && strokes === 0) painting.value = shown;
    }, notifyOf);
    return () => {
      isCurrent = false;
    };
  });
}
