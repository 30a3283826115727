// Where a layer is on the canvas, and the handle that moves it. All is in pixels of art.

import type { Motion } from '../../options/motion.ts';
import { isAnchor } from '../../options/motion.ts';
import type { Rect } from '../../pixels/types.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { effectOf, isPreset } from '../project/layer-kinds.ts';
import { isHidden, layerOf, lineageOf, nodeAt, nodeOf, withOptions } from '../project/layer-tree.ts';
import { firstPoint, minus, plus, shifted, withPosition } from '../project/positions.ts';
import type { Pair } from '../project/project.ts';
import { anchorNow, movedOnPicture, onPicture, poseOnShow, setAnchor } from './anchors.ts';
import { hasMargins } from './canvas.ts';
import { edit, type Gesture, project } from './history.ts';
import type { Plain } from './motions.ts';
import { optionWithRole, type SceneOption } from './option.ts';
import { isPlaying } from './playback.ts';
import { outline, playhead, previewEngine } from './preview.ts';
import { select, selected } from './session.ts';
import { canBePlaced } from './source.ts';
import { spaceOf } from './space.ts';

export interface Handle {
  readonly kind: 'position' | 'key' | 'orbit' | 'radius' | 'height' | 'angle' | 'sun';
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

/** From the corner of the stage. */
function reachOf(id: number): Rect {
  const { stage = { x: 0, y: 0, width: 0, height: 0 }, layers } = outline.value ?? {};
  const reach = layers?.get(id)?.reach ?? stage;
  return { ...reach, x: reach.x - stage.x, y: reach.y - stage.y };
}

/** Where a layer that gives no position stands. */
function homeOf(id: number | undefined): Pair {
  const { stage, layers } = outline.value ?? {};
  const [node, home] = [nodeOf(project.value, id), layers?.get(id ?? -1)?.preset?.home];
  const above = layerOf(project.value, node?.parent);
  if ((node?.layer.group && !home) || above?.at || above?.box) return [0, 0];
  return home ? [home.x, home.y] : [(stage?.width ?? 0) >> 1, (stage?.height ?? 0) >> 1];
}

/** The value that an option has in effect when the scene gives it none, as nearly as the page can tell. */
export function usualValue({ id, field }: SceneOption): Plain {
  const { stage, layers } = outline.value ?? {};
  const reach = reachOf(id ?? -1);
  if (field.default !== undefined) return field.default as Plain;
  if (field.role === 'corner') return [reach.x, reach.y];
  if (field.kind === 'point') return homeOf(id);
  if (field.role === 'radius') return Math.min(reach.width, reach.height) >> 1;
  if (field.role === 'height') return Math.round((stage?.height ?? 0) * USUAL_HEIGHT);
  if (field.role === 'angle') return layers?.get(id ?? -1)?.preset?.facing ?? 0;
  const [low, high] = field.slider ?? [0, 1];
  if (low < 0) return 0;
  // What a preset hands on is whole until it is given.
  if (high === 1 && isPreset(layerOf(project.value, id))) return 1;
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

/** A group with no position has its handle in its middle, and moves its layers one by one. */
function looseGroupHandle(id: number, group: LayerDocument): Handle {
  const { x, y, width, height } = outline.value?.layers.get(id)?.reach ?? { x: 0, y: 0, width: 0, height: 0 };
  const move: Handle['move'] = (by, gesture) =>
    edit(
      (now) =>
        withOptions(
          now,
          id,
          withPosition(group, (point) => plus(point, by)),
        ),
      gesture,
    );
  return { kind: 'position', label: 'position', at: [x + (width >> 1), y + (height >> 1)], move };
}

/** It moves the anchor in the frame on show, and so is there only while that stands still. */
function anchorHandle(id: number): Handle | undefined {
  const at = isPlaying.value ? undefined : anchorNow(id);
  if (!at || 'slice' in (positionOf(id)?.value ?? {})) return undefined;
  const [pose, point] = [poseOnShow.value, onPicture(at)];
  const move: Handle['move'] = (by, gesture) => setAnchor(id, pose, movedOnPicture(point, by), gesture);
  return { kind: 'position', label: 'position', at, move, remove: () => setAnchor(id, pose) };
}

/** Moves the layer, with all of its path. With keyframes, it sits on the first. */
export function positionHandle(id: number): Handle | undefined {
  const [option, layer] = [positionOf(id), layerOf(project.value, id)];
  if (!option) return undefined;
  // Alone and turned, it is what the canvas is fitted round.
  if (!option.value && !outline.value?.picture && hasMargins()) return undefined;
  if (isAnchor(option.value)) return anchorHandle(id);
  if (layer?.group && !layer.box && !option.value) return looseGroupHandle(id, layer);
  const motion = option.value ?? (usualValue(option) as Pair);
  const move: Handle['move'] = (by, gesture) => option.set(shifted(motion, by), gesture);
  return onCanvas(id, {
    kind: 'position',
    label: 'position',
    at: plus(firstPoint(motion) ?? [0, 0], inset(option)),
    move,
  });
}

/** A group is taken as a whole, unless one of its own layers is selected. */
function layerToTake(path: readonly number[]): number | undefined {
  const line = lineageOf(project.peek(), nodeAt(project.peek(), path)?.id);
  const entered = lineageOf(project.peek(), selected.peek()).slice(0, -1);
  return line.find((node) => !entered.some(({ id }) => id === node.id))?.id;
}

/** Selects the layer that is drawn at a point, and gives its handle. A lamp is taken only if it is selected. */
export async function grabLayerAt(point: Pair): Promise<Handle | undefined> {
  const paths = await previewEngine.run((api) => api.layersAt(playhead.peek(), point)).catch(() => []);
  const chosen = layerOf(project.peek(), selected.peek());
  const lamp = chosen && effectOf(chosen).light === 'lamp' ? [selected.peek()] : [];
  const id = [...paths.map(layerToTake), ...lamp].find((one) => one !== undefined && positionHandle(one));
  if (id === undefined) return undefined;
  select(id);
  return positionHandle(id);
}
