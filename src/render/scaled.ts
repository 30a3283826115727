// Scales options by their units.

import * as v from 'valibot';
import type { Field, Fields } from '../options/fields.ts';
import { optionOf, valueWithRole } from '../options/fields.ts';
import type { Motion, Value } from '../options/motion.ts';
import { component, extent, isAnchor, isKey, isMoving } from '../options/motion.ts';
import { clamp, sine } from '../pixels/math.ts';
import type { Position } from '../pixels/types.ts';

/** A motion with each of its values changed. `spread` changes a distance from such a value. */
export function mapMotion(
  motion: Motion<Value>,
  change: (value: Value) => Value,
  spread: (distance: Value) => Value = change,
): Motion<Value> {
  if (!isMoving(motion)) return change(motion as Value);
  if ('orbit' in motion) return { ...motion, orbit: change(motion.orbit), radius: spread(motion.radius) };
  if ('flicker' in motion) return { ...motion, flicker: change(motion.flicker), amount: spread(motion.amount) };
  if (!('keys' in motion)) return motion;
  const keys = motion.keys.map((key) => (isKey(key) ? { ...key, value: change(key.value) } : change(key)));
  return { ...motion, keys } as Motion<Value>;
}

/** How much a length of a layer grows: its height along the way that it points, and its width across that. */
function growthOf(layer: object, fields: Fields, key: string, { x, y }: Position): number {
  const [from, to] = extent((valueWithRole(layer, fields, 'angle') ?? 0) as Motion<number>);
  const lean = Math.abs(sine(from / 360));
  const isUpright = lean < 0.01;
  if (from !== to || (!isUpright && lean < 0.99)) return Math.min(x, y);
  if (fields[key].role === 'height') return isUpright ? y : x;
  return key === 'width' ? (isUpright ? x : y) : Math.min(x, y);
}

/** A length, kept to what its field takes. */
function allowed(length: number, { schema, slider = [0, 0, 0] }: Field): number {
  return [length, Math.round(length)].find((value) => v.is(schema, value)) ?? clamp(length, slider[0], slider[1]);
}

/** A copy of a layer or a group, with its places and lengths scaled. */
export function scaled<T extends object>(layer: T, fields: Fields, scale: Position): T {
  const scalePoint = (point: Value): Value => [component(point, 0) * scale.x, component(point, 1) * scale.y];
  const changes = Object.entries(fields).flatMap(([key, field]): [string, unknown][] => {
    const value = optionOf(layer, key) as Motion<Value> | undefined;
    if (value === undefined || isAnchor(value)) return [];
    if (field.kind === 'point') return [[key, mapMotion(value, scalePoint)]];
    if (field.unit === 'size') return [[key, (scalePoint(value as Value) as [number, number]).map(Math.round)]];
    if (field.unit === 'row') return [[key, allowed((value as number) * scale.y, field)]];
    if (field.unit !== 'length') return [];
    const grow = (length: Value): number => (length as number) * growthOf(layer, fields, key, scale);
    return [[key, mapMotion(value, (length) => allowed(grow(length), field), grow)]];
  });
  return { ...layer, ...Object.fromEntries(changes) };
}
