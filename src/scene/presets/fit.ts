// Fits a preset to a box of any size. Its lengths are shares of its own box, and stay those shares of the new one.

import * as v from 'valibot';
import { type Field, keyWithRole } from '../../options/fields.ts';
import { component, extent, isAnchor, isKey, isMoving, type Motion, type Value } from '../../options/motion.ts';
import { clamp, sine } from '../../pixels/math.ts';
import type { Position, Rect, Size } from '../../pixels/types.ts';
import { type AnyLayer, type Edge, fieldsOf, PASSED_FIELDS, type Preset, type PresetLayer } from '../tree/nodes.ts';

/** A preset's box, and how its lengths are scaled to it. */
export interface Fit extends Size {
  /** In the box. */
  readonly pivot: Position;
  readonly scale: Position;
}

const COLOR_KEYS = ['colors', 'color', 'outline'];

const widens = (layer: AnyLayer): boolean => 'effect' in layer && layer.effect.widensWhenSmooth?.(layer) === true;

/** The preset in a box. It keeps a pixel clear of each edge that it is not meant to touch, and one for an outline. */
export function fitToBox(preset: Preset, { width, height }: Size, outline?: string, isSmooth = false): Fit {
  const { size, pivot, touches, stretch, layers } = preset;
  const least = outline === undefined ? 1 : 2;
  // A smooth flame is wider than a flat one.
  const blur = isSmooth && outline === undefined && layers.some(widens) ? Math.ceil(width / 16) : 0;
  const axes = [
    { own: size[0], given: width, pivot: pivot[0], margin: least + blur, edges: ['left', 'right'] as Edge[] },
    { own: size[1], given: height, pivot: pivot[1], margin: least, edges: ['top', 'bottom'] as Edge[] },
  ].map((axis) => {
    const [before, after] = axis.edges.map((edge) => (touches.includes(edge) ? 0 : 1));
    const room = Math.max(1, axis.given - (before + after) * axis.margin);
    return { ...axis, before, after, room, most: room / Math.max(1, axis.own - before - after) };
  });
  const [x, y] = axes.map((axis, index) => {
    const { own, before, after, room, most, margin } = axis;
    const scale = before + after ? Math.min(most, axes[1 - index].most * component(stretch, index)) : most;
    const share = (axis.pivot + 0.5 - before) / Math.max(1, own - before - after);
    // What stands on an edge stays on it. Otherwise the pivot keeps its share of the box.
    const spare = (room - (own - before - after) * scale) * (before === after ? share : before);
    const place = Math.round(before * margin + spare + (axis.pivot + 0.5 - before) * scale - 0.5);
    return { scale, pivot: before === after && axis.pivot === own >> 1 ? axis.given >> 1 : place };
  });
  return { width, height, pivot: { x: x.pivot, y: y.pivot }, scale: { x: x.scale, y: y.scale } };
}

/** The preset round a sprite's figure, which stands for its box. */
export function fitToFigure({ size, pivot }: Preset, { width, height }: Rect): Fit {
  const scale = Math.max(width, height) / Math.max(...size);
  const place = (length: number, axis: number): number => Math.round(((pivot[axis] + 0.5) * length) / size[axis] - 0.5);
  return { width, height, pivot: { x: place(width, 0), y: place(height, 1) }, scale: { x: scale, y: scale } };
}

/** The largest box of the preset's shape that can turn all the way round its pivot within a canvas. */
export function boxToTurnIn({ size, pivot }: Preset, canvas: Size): Size {
  const [across, down] = size.map((side, axis) => Math.max(pivot[axis] + 0.5, side - pivot[axis] - 0.5));
  const scale = (Math.min(canvas.width, canvas.height) / 2 - 0.5) / Math.hypot(across, down);
  return { width: Math.max(3, Math.floor(size[0] * scale)), height: Math.max(3, Math.floor(size[1] * scale)) };
}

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
function growthOf(layer: AnyLayer, key: string, { x, y }: Position): number {
  const fields = fieldsOf(layer);
  const [from, to] = extent(Reflect.get(layer, keyWithRole(fields, 'angle') ?? '') ?? 0);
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

function scaled(layer: AnyLayer, scale: Position): AnyLayer {
  const scalePoint = (point: Value): Value => [component(point, 0) * scale.x, component(point, 1) * scale.y];
  const changes = Object.entries(fieldsOf(layer)).flatMap(([key, field]): [string, unknown][] => {
    const value = Reflect.get(layer, key) ?? (key === 'size' && 'preset' in layer ? layer.preset.size : undefined);
    if (value === undefined || isAnchor(value)) return [];
    if (field.kind === 'point') return [[key, mapMotion(value, scalePoint)]];
    if (field.unit === 'size') return [[key, (scalePoint(value) as [number, number]).map(Math.round)]];
    if (field.unit === 'row') return [[key, allowed(value * scale.y, field)]];
    if (field.unit !== 'length') return [];
    const grow = (length: Value): number => (length as number) * growthOf(layer, key, scale);
    return [[key, mapMotion(value, (length) => allowed(grow(length), field), grow)]];
  });
  return { ...layer, ...Object.fromEntries(changes) };
}

/** The preset's layers for a box, with the options that the scene gave it. */
export function layersFor(given: PresetLayer, fit: Fit): AnyLayer[] {
  const side = Math.min(fit.width, fit.height);
  const passed = Object.keys(PASSED_FIELDS).filter((key) => Reflect.get(given, key) !== undefined);
  const fitAll = (layers: readonly AnyLayer[], keys: readonly string[]): AnyLayer[] => {
    const shown = layers.filter(({ minSize = 0, maxSize = side }) => side >= minSize && side <= maxSize);
    // One lamp is enough.
    const lamp = shown.findLast((layer) => 'group' in layer || 'cast' in fieldsOf(layer));
    return shown.map((layer) => {
      const own = keys.filter(
        (key) => !(layer.ownColors && COLOR_KEYS.includes(key)) && (layer === lamp || !key.startsWith('cast')),
      );
      const sized = fit.scale.x === 1 && fit.scale.y === 1 ? layer : scaled(layer, fit.scale);
      if ('group' in sized) return { ...sized, group: fitAll(sized.group, own) };
      const taken = own.filter((key) => key in fieldsOf(layer)).map((key) => [key, Reflect.get(given, key)]);
      // A tint's list of colors is its ramp.
      if (own.includes('colors') && Reflect.get(layer, 'ramp')) taken.push(['ramp', given.colors]);
      return { ...sized, ...Object.fromEntries(taken) };
    });
  };
  return fitAll(given.preset.layers, passed);
}
