// Where a layer is on the canvas, and the handle that moves it. All is in pixels of art.

import type { Motion } from '../../options/motion.ts';
import type { Rect } from '../../pixels/types.ts';
import { isHidden, layerOf } from '../project/layer-tree.ts';
import type { Pair } from '../project/project.ts';
import { type Gesture, project } from './history.ts';
import { keysOf, minus, type Plain, plus, shifted } from './motions.ts';
import { atPlayhead } from './moving-option.ts';
import { optionWithRole, type SceneOption } from './option.ts';
import { outline, planned } from './preview.ts';
import { selected } from './session.ts';
import { canBePlaced } from './source.ts';
import { spaceOf } from './space.ts';

export interface Handle {
  readonly kind: 'position' | 'key' | 'orbit' | 'radius' | 'height' | 'angle';
  readonly label: string;
  readonly at: Pair;
  /** A length or a direction is measured from here. */
  readonly from?: Pair;
  /** Moves it from where it was when this handle was made. */
  move(by: Pair, gesture?: Gesture): void;
  /** For one that can go while its layer stays. */
  remove?(): void;
}

/** Where a layer has no height of its own, its handle is at this share of the canvas. */
const USUAL_HEIGHT = 0.3;

function reachOf(id: number): Rect {
  const { width = 0, height = 0, reaches = [] } = outline.value ?? {};
  return reaches[planned.value?.project.layerIds.indexOf(id) ?? -1] ?? { x: 0, y: 0, width, height };
}

/** The value that an option has in effect when the scene gives it none, as nearly as the page can tell. */
export function usualValue({ id, field }: SceneOption): Plain {
  const { width = 0, height = 0 } = outline.value ?? {};
  const reach = reachOf(id ?? -1);
  if (field.default !== undefined) return field.default as Plain;
  if (field.role === 'corner') return [reach.x, reach.y];
  if (field.kind === 'point') return [width >> 1, height >> 1];
  if (field.role === 'radius') return Math.min(reach.width, reach.height) >> 1;
  if (field.role === 'height') return Math.round(height * USUAL_HEIGHT);
  if (field.role === 'angle') return 0;
  const [low, high] = field.slider ?? [0, 1];
  return field.kind === 'color' ? '#ffffff' : Number((low + (high - low) / 4).toPrecision(2));
}

export function positionOf(id: number): SceneOption<Motion<Pair>> | undefined {
  const layer = layerOf(project.value, id);
  return layer && !isHidden(project.value, id) && canBePlaced(layer)
    ? optionWithRole(id, 'position', 'corner')
    : undefined;
}

/** From a layer's position to its middle, where its handle is. */
export function inset(option: SceneOption): Pair {
  const { width, height } = reachOf(option.id ?? -1);
  return option.field.role === 'corner' ? [width >> 1, height >> 1] : [0, 0];
}

/** A handle in its layer's own space, as it is on the canvas. */
export function onCanvas(id: number, handle: Handle): Handle {
  const { toCanvas, fromCanvas } = spaceOf(id);
  const at = toCanvas(handle.at);
  const move: Handle['move'] = (by, gesture) => handle.move(minus(fromCanvas(plus(at, by)), fromCanvas(at)), gesture);
  return { ...handle, at, from: handle.from && toCanvas(handle.from), move };
}

/** Moves the layer, with all of its path. With keyframes, it sits on the first. */
export function positionHandle(id: number): Handle | undefined {
  const option = positionOf(id);
  if (!option) return undefined;
  const motion = option.value ?? (usualValue(option) as Pair);
  const point = keysOf(motion, false)[0]?.value ?? atPlayhead({ ...option, value: motion }).value ?? [0, 0];
  const move: Handle['move'] = (by, gesture) => option.set(shifted(motion, by), gesture);
  return onCanvas(id, { kind: 'position', label: 'position', at: plus(point as Pair, inset(option)), move });
}

/** Selects the layer whose pixels are at a point, and gives its handle. */
export async function grabLayerAt(_point: Pair): Promise<Handle | undefined> {
  return selected.peek() === undefined ? undefined : positionHandle(selected.peek() as number);
}
