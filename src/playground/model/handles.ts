// The points on the canvas by which a layer is moved and shaped. All is in pixels of art.

import type { Motion, Orbit } from '../../options/motion.ts';
import { clamp, sequence } from '../../pixels/math.ts';
import type { Rect } from '../../pixels/types.ts';
import { companionsOf } from './groups.ts';
import { type Gesture, project } from './history.ts';
import { keysOf, kindOf, type Movable, type Plain, plus, shifted, valueAt, withShownValue } from './motions.ts';
import { atPlayhead, placeKey, playsOnce } from './moving-option.ts';
import { optionWithRole, type SceneOption } from './option.ts';
import { isPlaying } from './playback.ts';
import { moment, outline, planned } from './preview.ts';
import { layerOf, type Pair } from './project.ts';
import { canBePlaced, sourceOf } from './source.ts';

export interface Handle {
  readonly kind: 'position' | 'key' | 'orbit' | 'radius' | 'height' | 'angle';
  readonly label: string;
  readonly at: Pair;
  /** A length or a direction is measured from here. */
  readonly from?: Pair;
  /** Moves it from where it was when this handle was made. */
  move(by: Pair, gesture?: Gesture): void;
}

const PATH_POINTS = 120;
/** Where a layer has no height of its own, its handle is at this share of the canvas. */
const USUAL_HEIGHT = 0.3;

/** For a layer that comes from an edge: the middle of it, as shares of the canvas, and the way inward. */
const EDGES: Record<string, readonly [Pair, number]> = {
  bottom: [[0.5, 1], 0],
  left: [[0, 0.5], 90],
  top: [[0.5, 0], 180],
  right: [[1, 0.5], -90],
};

const minus = ([x, y]: Pair, [dx, dy]: Pair): Pair => [x - dx, y - dy];

function toward([x, y]: Pair, degrees: number, length: number): Pair {
  const turn = (degrees * Math.PI) / 180;
  return [x + Math.sin(turn) * length, y - Math.cos(turn) * length];
}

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

function positionOf(id: number): SceneOption<Motion<Pair>> | undefined {
  const layer = layerOf(project.value, id);
  return layer && !layer.hidden && canBePlaced(layer) ? optionWithRole(id, 'position', 'corner') : undefined;
}

/** From a layer's position to its middle, where its handle is. */
function inset(option: SceneOption): Pair {
  const { width, height } = reachOf(option.id ?? -1);
  return option.field.role === 'corner' ? [width >> 1, height >> 1] : [0, 0];
}

/** Moves the layer, with all of its path. With keyframes, it sits on the first. */
export function positionHandle(id: number): Handle | undefined {
  const option = positionOf(id);
  if (!option) return undefined;
  const motion = option.value ?? (usualValue(option) as Pair);
  const point = keysOf(motion, false)[0]?.value ?? atPlayhead({ ...option, value: motion }).value ?? [0, 0];
  const companions = companionsOf(project.value, id).flatMap((other) => positionOf(other) ?? []);
  const move: Handle['move'] = (by, gesture = {}) => {
    option.set(shifted(motion, by), gesture);
    for (const { value, set } of companions) if (value) set(shifted(value, by), gesture);
  };
  return { kind: 'position', label: 'position', at: plus(point as Pair, inset(option)), move };
}

/** The line that a layer follows, if it does. */
export function pathOf(id: number): Pair[] {
  const option = positionOf(id);
  const [first] = outline.value?.moments ?? [];
  const motion = option?.value;
  if (!option || !motion || !first || !['keys', 'orbit'].includes(kindOf(motion))) return [];
  const pointAt = (step: number): Pair => valueAt(motion, { ...first, time: step / PATH_POINTS }) as Pair;
  return sequence(PATH_POINTS + 1).map((step) => plus(pointAt(step), inset(option)));
}

/** The point of a path that is nearest to `near`, as a handle that makes it a key. */
export function bendHandle(id: number, near: Pair): Handle | undefined {
  const option = positionOf(id);
  const motion = option?.value;
  if (!option || !motion || kindOf(motion) !== 'keys') return undefined;
  const stops = (moment.value?.clip.moments ?? []).map((when) => ({ when, at: valueAt(motion, when) as Pair }));
  const distance = ({ at }: { at: Pair }): number => Math.hypot(...minus(plus(at, inset(option)), near));
  const [{ when, at }] = stops.sort((one, other) => distance(one) - distance(other));
  const move: Handle['move'] = (by, gesture) => option.set(withShownValue(motion, when, plus(at, by)), gesture);
  return { kind: 'key', label: 'new path point', at, move };
}

function pathHandles(option: SceneOption<Motion<Pair>>): Handle[] {
  if (kindOf(option.value) === 'orbit') {
    const orbit = option.value as Orbit<Pair>;
    const radius: Pair = typeof orbit.radius === 'number' ? [orbit.radius, orbit.radius] : orbit.radius;
    const move: Handle['move'] = (by, gesture) =>
      option.set({ ...orbit, radius: plus(radius, by).map(Math.abs) }, gesture);
    return [{ kind: 'orbit', label: 'orbit size', at: plus(plus(orbit.orbit, radius), inset(option)), move }];
  }
  return keysOf(option.value, playsOnce()).map(({ value }, index) => ({
    kind: 'key',
    label: `path point ${index + 1}`,
    at: plus(value, inset(option)),
    move: (by, gesture) => placeKey(option, index, plus(value, by), gesture),
  }));
}

/** Where a layer's lengths are measured from, and the way that it points when it is given no angle. */
function footOf(id: number): readonly [Pair, number] {
  const { width = 0, height = 0, picture } = outline.value ?? {};
  const position = positionOf(id);
  if (position) return [plus((atPlayhead(position).value ?? usualValue(position)) as Pair, inset(position)), 0];
  const layer = layerOf(project.value, id);
  const source = layer && sourceOf(layer);
  const edge = typeof source === 'object' ? EDGES[source.choice] : undefined;
  if (!edge && picture?.isSprite) return [[width >> 1, picture.y], 0];
  const [[across, down], angle] = edge ?? EDGES.bottom;
  return [[Math.round((width - 1) * across), Math.round((height - 1) * down)], angle];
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
  const lengths = [...length('radius', radius, degrees + 90), ...length('height', height, degrees)];
  if (!angle) return lengths;
  // A flame at a spot is small, so this goes beyond its tip, clear of the other handles.
  const at = toward(from, degrees, ((height ?? radius)?.now ?? 32) * (height && positionOf(id) ? 1.5 : 0.6));
  const move: Handle['move'] = (by, gesture) => {
    const [dx, dy] = minus(plus(at, by), from);
    angle.set(Math.round((Math.atan2(dx, -dy) * 180) / Math.PI) || 0, gesture);
  };
  return [...lengths, { kind: 'angle', label: 'angle', from, at, move }];
}

/** The handles of the selected layer. Those that would run along a path show only while it is paused. */
export function handlesOf(id: number): Handle[] {
  if (layerOf(project.value, id)?.hidden) return [];
  const [option, whole] = [positionOf(id), positionHandle(id)];
  if (!option || !whole) return shapeHandles(id);
  if (kindOf(option.value) !== 'keys') return [...shapeHandles(id), ...pathHandles(option), whole];
  return [...(isPlaying.value ? [] : shapeHandles(id)), ...pathHandles(option)];
}
