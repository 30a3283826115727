// The handles that shape the selected layer: its radius, its height and its angle.

import { clamp } from '../../pixels/math.ts';
import { isPreset } from '../project/layer-kinds.ts';
import { isHidden, layerOf } from '../project/layer-tree.ts';
import { minus, plus } from '../project/positions.ts';
import type { Pair } from '../project/project.ts';
import { anchorNow } from './anchors.ts';
import { project } from './history.ts';
import { kindOf, type Movable } from './motions.ts';
import { atPlayhead, valueNow } from './moving-option.ts';
import { optionOf, optionWithRole } from './option.ts';
import { pathHandles } from './paths.ts';
import { type Handle, inset, onCanvas, positionHandle, positionOf, usualValue } from './placement.ts';
import { isPlaying } from './playback.ts';
import { outline } from './preview.ts';
import { sourceOf } from './source.ts';
import { spaceOf } from './space.ts';
import { sunHandle } from './sun.ts';

/** For a layer that comes from an edge: the middle of it, as shares of the canvas, and the way inward. */
const EDGES: Record<string, readonly [Pair, number]> = {
  bottom: [[0.5, 1], 0],
  left: [[0, 0.5], 90],
  top: [[0.5, 0], 180],
  right: [[1, 0.5], -90],
};

function toward([x, y]: Pair, degrees: number, length: number): Pair {
  const turn = (degrees * Math.PI) / 180;
  return [x + Math.sin(turn) * length, y - Math.cos(turn) * length];
}

/** Where a layer's lengths are measured from, and the way that it points when it is given no angle. */
function footOf(id: number): readonly [Pair, number] {
  const { stage, picture, layers } = outline.value ?? {};
  const { y = 0, width = 0, height = 0 } = stage ?? {};
  const [position, anchor] = [positionOf(id), anchorNow(id)];
  const facing = layers?.get(id)?.preset?.facing ?? 0;
  if (anchor) return [spaceOf(id).fromCanvas(anchor), facing];
  if (position) return [plus((valueNow(position) ?? usualValue(position)) as Pair, inset(position)), facing];
  const layer = layerOf(project.value, id);
  const source = layer && sourceOf(layer);
  const edge = typeof source === 'object' ? EDGES[source.choice] : undefined;
  if (!edge && picture?.isSprite) return [[width >> 1, picture.y - y], 0];
  const [[across, down], angle] = edge ?? EDGES.bottom;
  return [[Math.round((width - 1) * across), Math.round((height - 1) * down)], angle];
}

/** A corner of a preset's box, which scales it. */
function sizeHandles(id: number, from: Pair): Handle[] {
  const { width, height } = outline.value?.layers.get(id)?.preset ?? {};
  if (!width || !height || !isPreset(layerOf(project.value, id))) return [];
  const [side, option] = [Math.max(width, height), optionOf(id, 'size')];
  const move: Handle['move'] = ([dx], gesture) =>
    option.set(
      [width, height].map((length) => Math.max(3, Math.round(length * (1 + (2 * dx) / side)))),
      gesture,
    );
  return [{ kind: 'height', label: 'size', from, at: plus(from, [side >> 1, 0]), move }];
}

function shapeHandles(id: number): Handle[] {
  const [from, inward] = footOf(id);
  const [radius, height, angle] = (['radius', 'height', 'angle'] as const).map((role) => {
    const option = optionWithRole<Movable>(id, role);
    const shown = option && atPlayhead(option);
    return (
      option && shown && { ...shown, now: Number(shown.value ?? (role === 'angle' ? inward : usualValue(option))) }
    );
  });
  const degrees = angle?.now ?? inward;
  const length = (kind: 'radius' | 'height', option: typeof radius, way: number): Handle[] => {
    if (!option) return [];
    const [across, down] = toward([0, 0], way, 1);
    const move: Handle['move'] = ([dx, dy], gesture) =>
      option.set(clamp(Math.round(option.now + dx * across + dy * down), 1, 16_384), gesture);
    return [{ kind, label: kind, from, at: toward(from, way, option.now), move }];
  };
  const lengths = [
    ...length('radius', radius, degrees + 90),
    ...length('height', height, degrees),
    ...sizeHandles(id, from),
  ];
  if (!angle) return lengths;
  // A flame at a spot is small, so this goes beyond its tip, clear of the other handles.
  const box = outline.value?.layers.get(id)?.preset;
  const far = box
    ? Math.max(box.width, box.height) * 0.8
    : ((height ?? radius)?.now ?? 32) * (height && positionOf(id) ? 1.5 : 0.6);
  // A group's or a preset's mirror comes after its turn.
  const way = layerOf(project.value, id)?.flip && !layerOf(project.value, id)?.effect ? -1 : 1;
  const at = toward(from, degrees * way, far);
  const move: Handle['move'] = (by, gesture) => {
    const [dx, dy] = minus(plus(at, by), from);
    angle.set(Math.round((Math.atan2(dx * way, -dy) * 180) / Math.PI) || 0, gesture);
  };
  return [...lengths, { kind: 'angle', label: 'angle', from, at, move }];
}

/** The handles of the selected layer. Those that would run along a path show only while it is paused. */
export function handlesOf(id: number): Handle[] {
  if (isHidden(project.value, id)) return [];
  const sun = sunHandle(id);
  if (sun) return [sun];
  const [option, whole] = [positionOf(id), positionHandle(id)];
  const isOnPath = kindOf(option?.value) === 'keys';
  const isAway = kindOf(option?.value) === 'anchor' && (isPlaying.value || !anchorNow(id));
  const own = [
    ...(isAway || (isOnPath && isPlaying.value) ? [] : shapeHandles(id)),
    ...(option ? pathHandles(option) : []),
  ];
  return [...own.map((handle) => onCanvas(id, handle)), ...(whole && !isOnPath ? [whole] : [])];
}
