// Moving what a layer's position says, whichever way it is written.

import * as v from 'valibot';
import { keyWithRole } from '../../options/fields.ts';
import { isAnchor, isKey, isMoving, type Motion } from '../../options/motion.ts';
import type { Bitmap } from '../../pixels/types.ts';
import { mapMotion } from '../../render/scaled.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { effectOf } from './layer-kinds.ts';
import type { Pair, Project } from './project.ts';

export const plus = ([x, y]: Pair, [dx, dy]: Pair): Pair => [x + dx, y + dy];

export const minus = ([x, y]: Pair, [dx, dy]: Pair): Pair => [x - dx, y - dy];

export function turned([x, y]: Pair, degrees: number): Pair {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export const mirrored = ([x, y]: Pair, flip?: boolean): Pair => [flip ? -x : x, y];

/** The indices of the pixels on a bitmap's border. */
export const edgeOf = ({ width, data }: Bitmap): number[] =>
  [...data.keys()].filter((i) => i < width || i >= data.length - width || (i + 1) % width < 2);

/** A whole path, with each of its points changed. An anchor stays on the picture. */
function withPoints(motion: Motion<Pair>, change: (point: Pair) => Pair): Motion<Pair> {
  if (isAnchor(motion)) return motion;
  return mapMotion(
    motion,
    (point) => change(point as Pair),
    (distance) => distance,
  ) as Motion<Pair>;
}

export const shifted = (motion: Motion<Pair>, by: Pair): Motion<Pair> => withPoints(motion, (point) => plus(point, by));

/** In its normal form, if the layer gives one. */
export function positionIn(layer: LayerDocument): Motion<Pair> | undefined {
  const { fields } = effectOf(layer);
  const key = keyWithRole(fields, 'position', 'corner');
  return key && layer[key] !== undefined ? (v.parse(fields[key].schema, layer[key]) as Motion<Pair>) : undefined;
}

/** Where a motion begins, or what it goes round. */
export function firstPoint(motion: Motion<Pair>): Pair | undefined {
  if (!isMoving(motion)) return isAnchor(motion) ? undefined : (motion as Pair);
  if ('keys' in motion) return (isKey(motion.keys[0]) ? motion.keys[0].value : motion.keys[0]) as Pair;
  return ('orbit' in motion ? motion.orbit : 'flicker' in motion ? motion.flicker : undefined) as Pair | undefined;
}

/** A group with no position of its own moves by those of its layers. */
export function withPosition(layer: LayerDocument, change: (point: Pair) => Pair): LayerDocument {
  const at = positionIn(layer);
  if (at) return { ...layer, at: withPoints(at, change) };
  return layer.group && !layer.box
    ? { ...layer, group: layer.group.map((inner) => withPosition(inner, change)) }
    : layer;
}

/** The layers as a group that draws the same. Its origin is where the top one stands, if each has a position. */
export function groupOf(layers: readonly LayerDocument[]): LayerDocument {
  const points = layers.map(positionIn).map((at) => at && firstPoint(at));
  const origin = points.includes(undefined) ? undefined : (points.at(-1)?.map(Math.round) as Pair | undefined);
  if (!origin) return { group: [...layers] };
  return { at: origin, group: layers.map((layer) => withPosition(layer, (point) => minus(point, origin))) };
}

/** With every layer that has a position moved. */
export function withLayersMoved(project: Project, by: Pair): Project {
  if (!by[0] && !by[1]) return project;
  const layers = project.scene.layers.map((layer) => withPosition(layer, (point) => plus(point, by)));
  return { ...project, scene: { ...project.scene, layers } };
}
