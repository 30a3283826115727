// Writing a group's place, turn and time into one of its layers, and the reverse. Each function gives undefined where
// a layer's options cannot express the result. What they give is a proposal: the worker checks it by drawing.

import * as v from 'valibot';
import { keyWithRole } from '../../options/fields.ts';
import { component, isAnchor, isKey, isKeyframes, isMoving, type Motion, type Value } from '../../options/motion.ts';
import type { Time } from '../../options/time.ts';
import { rehashed } from '../../pixels/math.ts';
import type { Position, Size } from '../../pixels/types.ts';
import { usualSpotHeight } from '../../render/particles/source.ts';
import { mapMotion, scaled } from '../../render/scaled.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { effectOf } from './layer-kinds.ts';
import { mirrored, turned } from './positions.ts';
import { type Pair, withKeys } from './project.ts';

type Any = Motion<Value>;

/** A layer's option, parsed, since a motion can be written in several ways. */
export function motionIn(layer: LayerDocument, key: string | undefined): Any | undefined {
  const field = effectOf(layer).fields[key ?? ''];
  return key && field && layer[key] !== undefined ? (v.parse(field.schema, layer[key]) as Any) : undefined;
}

/** To six places, so that a quarter turn leaves whole numbers. */
const tidy = (number: number): number => Number(number.toFixed(6)) || 0;

function added(one: Value, other: Value, times = 1): Value {
  const sum = (axis: number): number => tidy(component(one, axis) + times * component(other, axis));
  return typeof one === 'number' && typeof other === 'number' ? sum(0) : [sum(0), sum(1)];
}

const unchanged = (distance: Value): Value => distance;

export function negated(motion: Any): Any | undefined {
  const opposite = mapMotion(motion, (value) => added(0, value, -1), unchanged);
  if (!isMoving(opposite)) return isAnchor(motion) ? undefined : opposite;
  if (!('orbit' in opposite)) return 'keys' in opposite ? opposite : undefined;
  // Half a turn on, an orbit is on its other side.
  const { phase = 0, turns = 1 } = opposite;
  return { ...opposite, phase: tidy((phase + 0.5 / (component(turns, 0) || 1)) % 1) };
}

type Orbit = Extract<Any, { orbit: unknown }>;

/** Whether two orbits are always on opposite sides of their centers. */
function areOpposite(one: Orbit, other: Orbit): boolean {
  const pathOf = ({ radius, turns = 1, phase = 0 }: Orbit): string =>
    [0, 1].map((axis) => [component(radius, axis), component(turns, axis), tidy(phase % 1)]).join();
  return pathOf(negated(one) as Orbit) === pathOf(other) || pathOf(one) === pathOf(negated(other) as Orbit);
}

/** Two motions added. Keys are added in pairs. Two orbits have a sum only if they cancel out, which leaves their centers. */
function sumOf(one: Any, other: Any): Any | undefined {
  const isZero = (motion: Any): boolean => !isMoving(motion) && !isAnchor(motion) && !/[1-9]/.test(String(motion));
  if (isAnchor(one) || isAnchor(other)) return isZero(one) ? other : isZero(other) ? one : undefined;
  if (!isMoving(one)) return mapMotion(other, (value) => added(value, one as Value), unchanged);
  if (!isMoving(other)) return sumOf(other, one);
  if ('orbit' in one && 'orbit' in other) return areOpposite(one, other) ? added(one.orbit, other.orbit) : undefined;
  if (!isKeyframes(one) || !isKeyframes(other) || one.keys.length !== other.keys.length) return undefined;
  const valueIn = (key: unknown): Value => (isKey(key as Value) ? (key as { value: Value }).value : (key as Value));
  const sums = one.keys.map((key, index) => added(valueIn(key), valueIn(other.keys[index])));
  if (sums.every((sum) => String(sum) === String(sums[0]))) return sums[0];
  return {
    ...one,
    keys: one.keys.map((key, index) => (isKey(key) ? { ...key, value: sums[index] } : sums[index])),
  } as Any;
}

/** Adds `by` to a layer's position. One with none counts as at the origin if it is a group or `isAtOrigin`, and else stays. */
export function moved(layer: LayerDocument, by: Any | undefined, isAtOrigin: boolean): LayerDocument | undefined {
  const at = motionIn(layer, 'at');
  if (!by) return undefined;
  // An anchor is on the picture, whatever group it is in.
  if (isAnchor(at) || (!at && !layer.group && !isAtOrigin)) return layer;
  const sum = sumOf(at ?? [0, 0], by);
  return sum === undefined ? undefined : { ...layer, at: sum };
}

export function scaledLayer(layer: LayerDocument, scale: Position): LayerDocument {
  if (scale.x === 1 && scale.y === 1) return layer;
  const { fields } = effectOf(layer);
  const pairs = Object.keys(fields).filter((key) => fields[key].kind === 'point' || fields[key].unit === 'size');
  return scaled(withKeys(layer, Object.fromEntries(pairs.map((key) => [key, motionIn(layer, key)]))), fields, scale);
}

/** Turned round the origin, and then mirrored. `facing` is the way that it points when it is given no angle. */
export function turnedLayer(
  layer: LayerDocument,
  by: Any | undefined,
  flip: boolean,
  facing: number,
): LayerDocument | undefined {
  if (by === undefined) return undefined;
  if (by === 0 && !flip) return layer;
  const { fields } = effectOf(layer);
  const [at, key] = [motionIn(layer, 'at'), keyWithRole(fields, 'angle')];
  const turn = (point: Value): Value =>
    added([0, 0], mirrored(turned(point as Pair, isMoving(by) ? 0 : (by as number)), flip));
  const changes: Record<string, unknown> = { at: at && !isAnchor(at) ? mapMotion(at, turn, unchanged) : layer.at };
  // A group's or a preset's mirror comes after its own turn, and an effect's before it.
  const extra = !layer.effect && layer.flip ? negated(by) : by;
  const sum = extra === undefined ? undefined : sumOf(motionIn(layer, key) ?? facing, extra);
  const angle = flip && layer.effect && sum !== undefined ? negated(sum) : sum;
  if (key && angle === undefined) return undefined;
  if (key) changes[key] = angle === facing ? undefined : angle;
  for (const [name, { unit }] of flip ? Object.entries(fields) : []) {
    const value = motionIn(layer, name);
    if (unit === 'mirror' || name === 'flip') changes[name] = layer[name] ? undefined : true;
    else if (unit === 'sideways' && layer.effect && value !== undefined) changes[name] = negated(value);
  }
  return withKeys(layer, changes);
}

/** Passes a layer's start, end and key times through `timeOf`. A key with no time first gets one from `spread`. */
export function retimed(
  layer: LayerDocument,
  timeOf: (time: Time) => Time,
  spread: (index: number, count: number) => number,
): LayerDocument {
  const keyed = Object.entries(effectOf(layer).fields).flatMap(([name, { movable }]) => {
    const motion = movable ? motionIn(layer, name) : undefined;
    if (!isKeyframes(motion)) return [];
    const keys = motion.keys.map((key, index) =>
      isKey(key) ? { ...key, time: timeOf(key.time) } : { time: timeOf(spread(index, motion.keys.length)), value: key },
    );
    return [[name, { ...motion, keys }]];
  });
  const [start, end] = [layer.start, layer.end].map((time) => (time === undefined ? time : timeOf(time as Time)));
  return withKeys(layer, { ...Object.fromEntries(keyed), start, end });
}

/** Changes a layer's own seed so that it draws the same when the seed handed down to it goes from `from` to `to`. */
export function reseeded(layer: LayerDocument, from: number, to: number): LayerDocument {
  if (from === to) return layer;
  if (layer.effect || layer.seed !== undefined) return { ...layer, seed: rehashed(Number(layer.seed ?? 0), from, to) };
  return layer.group ? { ...layer, group: layer.group.map((inner) => reseeded(inner, from, to)) } : layer;
}

/** A source at a point takes its default height from the stage. This writes that down, so that another stage keeps it. */
export function withHeightsKept(layer: LayerDocument, stage: Size): LayerDocument {
  if (layer.group && !layer.box) return { ...layer, group: layer.group.map((inner) => withHeightsKept(inner, stage)) };
  const isSpot =
    effectOf(layer).trails && layer.at !== undefined && (layer.from ?? layer.text ?? layer.shape) === undefined;
  return isSpot && layer.height === undefined && 'height' in effectOf(layer).fields
    ? { ...layer, height: usualSpotHeight(stage) }
    : layer;
}
