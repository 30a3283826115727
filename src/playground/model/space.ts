// A layer in a group counts its position and its angle from the group's. This converts to and from the canvas.

import { lineageOf } from '../project/layer-tree.ts';
import type { Pair } from '../project/project.ts';
import { project } from './history.ts';
import { type Movable, minus, plus } from './motions.ts';
import { valueNow } from './moving-option.ts';
import { optionOf } from './option.ts';

export interface Space {
  toCanvas(point: Pair): Pair;
  fromCanvas(point: Pair): Pair;
}

function turned([x, y]: Pair, degrees: number): Pair {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

const rounded = ([x, y]: Pair): Pair => [Math.round(x) || 0, Math.round(y) || 0];

/** That of a group's layers in the frame on show or, with no id, the canvas's. */
export function spaceInside(group: number | undefined): Space {
  const steps = lineageOf(project.value, group).map(({ id, layer }) => ({
    at: (valueNow(optionOf<Movable>(id, 'at')) ?? [0, 0]) as Pair,
    angle: Number(valueNow(optionOf<Movable>(id, 'angle')) ?? 0),
    mirror: ([x, y]: Pair): Pair => [layer.flip ? -x : x, y],
  }));
  return {
    toCanvas: (point) =>
      rounded(steps.reduceRight((inner, { at, angle, mirror }) => plus(at, turned(mirror(inner), angle)), point)),
    fromCanvas: (point) =>
      rounded(steps.reduce((outer, { at, angle, mirror }) => mirror(turned(minus(outer, at), -angle)), point)),
  };
}

/** The one that a layer's own position is in. */
export const spaceOf = (id: number | undefined): Space => spaceInside(lineageOf(project.value, id).at(-1)?.parent);
