// What the brush works on. A painting is a one-bit PNG inside the scene, in any option of the role `paintable`.

import { batch, computed, effect, signal } from '@preact/signals';
import { sameSize } from '../../pixels/bitmap.ts';
import type { Bitmap } from '../../pixels/types.ts';
import { COMMON_FIELDS } from '../../render/effect.ts';
import { effectOf, layerOf, type Pair } from '../project/project.ts';
import { project } from './history.ts';
import { canBeLit, lightingOptions } from './lighting.ts';
import type { Movable } from './motions.ts';
import { atPlayhead } from './moving-option.ts';
import { optionOf, optionsOf, type SceneOption } from './option.ts';
import { maskAt, outline, planned } from './preview.ts';
import { notifyOf, selected, tool } from './session.ts';
import { sourceKeys, sourceOf } from './source.ts';

/** A painting, and where its top left corner is on the canvas. */
export interface Painting extends Bitmap {
  readonly x: number;
  readonly y: number;
}

/** The brush's width in pixels. */
export const brushSize = signal(5);
export const painting = signal<Painting | undefined>(undefined);
export const isPainting = computed(() => tool.value === 'paint' || tool.value === 'erase');
const chosenKey = signal<string | undefined>(undefined);
/** Strokes under way. Until they end, they keep `painting` themselves. */
export const strokes = signal(0);

export const isMask = ({ field }: SceneOption): boolean => field === COMMON_FIELDS.mask;
export const isSource = ({ field }: SceneOption): boolean => Boolean(field.choices?.length);

/** What the brush can paint, the likeliest first: a source, a lamp's walls, and then a mask. */
export const paintables = computed(() => {
  const layer = layerOf(project.value, selected.value);
  const [own, lighting] = [layer ? optionsOf(selected.value) : [], canBeLit() ? lightingOptions() : []];
  const all = layer && effectOf(layer).light === 'lamp' ? [...lighting, ...own] : [...own, ...lighting];
  return all.filter(({ field }) => field.role === 'paintable');
});

export function holdsPainting(option: SceneOption): boolean {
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

export function positionWith(target: SceneOption): SceneOption<Movable> | undefined {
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

export async function paintingOf(target: SceneOption): Promise<Painting | undefined> {
  const bitmap = holdsPainting(target) ? await maskAt(target.path) : undefined;
  return bitmap && placed(bitmap, target);
}

/** Keeps `painting` as the scene has it, while a brush is in hand. */
export function startShowingPainting(): void {
  effect(() => {
    const target = isPainting.value && planned.value ? paintTarget.value : undefined;
    if (strokes.peek() > 0) return;
    let isCurrent = true;
    Promise.resolve(target && paintingOf(target)).then((shown) => {
      if (isCurrent && strokes.peek() === 0) painting.value = shown;
    }, notifyOf);
    return () => {
      isCurrent = false;
    };
  });
}
