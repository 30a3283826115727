// The line that a moving layer follows, and the handles on it.

import type { Motion, Orbit } from '../../options/motion.ts';
import type { Moment } from '../../options/time.ts';
import { sequence } from '../../pixels/math.ts';
import { layerOf } from '../project/layer-tree.ts';
import { minus, plus } from '../project/positions.ts';
import type { Pair } from '../project/project.ts';
import { Clock, clipLength } from './clock.ts';
import { project } from './history.ts';
import { kindOf, type Movable, valueAt, withShownValue } from './motions.ts';
import { keysIn, placeKey, removeKey } from './moving-option.ts';
import type { SceneOption } from './option.ts';
import { optionOf } from './option.ts';
import { type Handle, inset, onCanvas, positionOf } from './placement.ts';
import { playsOnce } from './playback.ts';
import { moment, outline } from './preview.ts';
import { spaceOf } from './space.ts';
import { barOf } from './timing.ts';

const PATH_POINTS = 120;
const FINENESS = 16;

const radiusOf = ({ radius }: Orbit<Pair>): Pair => (typeof radius === 'number' ? [radius, radius] : radius);

/** A position lands on whole pixels, so a smooth line takes an enlarged orbit. */
function orbitPoints(orbit: Orbit<Pair>, first: Moment): Pair[] {
  const [across, down] = radiusOf(orbit);
  const radius: Pair = [across * FINENESS, down * FINENESS];
  return sequence(PATH_POINTS + 1).map((step) => {
    const [x, y] = valueAt(
      { ...orbit, orbit: [0, 0], radius },
      { ...first, time: step / PATH_POINTS },
      new Clock(),
    ) as Pair;
    return plus(orbit.orbit, [x / FINENESS, y / FINENESS]);
  });
}

/** The line that a layer follows, if it does. */
export function pathOf(id: number): Pair[] {
  const option = positionOf(id);
  const [first] = outline.value?.moments ?? [];
  const motion = option?.value;
  if (!option || !motion || !first || !['keys', 'orbit'].includes(kindOf(motion))) return [];
  const keys = keysIn<Pair>(option).map(({ value }) => value);
  const points = keys.length
    ? [...keys, ...(playsOnce.value || barOf(id)[1] < clipLength() ? [] : [keys[0]])]
    : orbitPoints(motion as Orbit<Pair>, first);
  return points.map((point) => spaceOf(id).toCanvas(plus(point, inset(option))));
}

/** The point of a path that is nearest to `near`, as a handle that makes it a key. */
export function bendHandle(id: number, near: Pair): Handle | undefined {
  const option = positionOf(id);
  const motion = option?.value;
  if (!option || !motion || kindOf(motion) !== 'keys') return undefined;
  const stops = (moment.value?.clip.moments ?? []).map((when) => ({
    when,
    at: valueAt(motion, when, new Clock(id)) as Pair,
  }));
  const distance = ({ at }: { at: Pair }): number =>
    Math.hypot(...minus(plus(at, inset(option)), spaceOf(id).fromCanvas(near)));
  const [{ when, at }] = stops.sort((one, other) => distance(one) - distance(other));
  const move: Handle['move'] = (by, gesture) =>
    option.set(withShownValue(motion, when.index, plus(at, by), new Clock(id)), gesture);
  return onCanvas(id, { kind: 'key', label: 'new path point', at, move });
}

export function pathHandles(option: SceneOption<Motion<Pair>>): Handle[] {
  if (kindOf(option.value) === 'orbit') {
    const orbit = option.value as Orbit<Pair>;
    const radius = radiusOf(orbit);
    const move: Handle['move'] = (by, gesture) =>
      option.set({ ...orbit, radius: plus(radius, by).map(Math.abs) }, gesture);
    return [{ kind: 'orbit', label: 'orbit size', at: plus(plus(orbit.orbit, radius), inset(option)), move }];
  }
  return keysIn<Pair>(option).map(({ value }, index) => ({
    kind: 'key',
    label: `path point ${index + 1}`,
    at: plus(value, inset(option)),
    move: (by, gesture) => placeKey(option, index, plus(value, by), gesture),
    remove: () => removeKey(option, index),
  }));
}

export const canFacePath = (option: SceneOption<Movable>): boolean =>
  keysIn(option).length > 1 &&
  option.field.kind === 'point' &&
  outline.value?.layers.get(option.id ?? -1)?.preset !== undefined;

/** Turns a preset so that it points along each stretch of its path. */
export function facePath(option: SceneOption<Movable>): void {
  const keys = keysIn<Pair>(option);
  const way = layerOf(project.peek(), option.id)?.flip ? -1 : 1;
  const angles = keys.slice(1).map(({ value }, index) => {
    const [dx, dy] = minus(value, keys[index].value);
    return { time: keys[index].time, value: Math.round((Math.atan2(dx * way, -dy) * 180) / Math.PI) };
  });
  optionOf(option.id, 'angle').set(angles.length > 1 ? { keys: angles, ease: 'hold' } : angles[0].value);
}
