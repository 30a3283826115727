// A position counts from the stage's corner or, in a group, from the group's origin. This converts to and from the canvas.

import { lineageOf } from '../project/layer-tree.ts';
import { minus, plus } from '../project/positions.ts';
import type { Pair } from '../project/project.ts';
import { anchorNow } from './anchors.ts';
import { project } from './history.ts';
import type { Movable } from './motions.ts';
import { valueNow } from './moving-option.ts';
import { optionOf } from './option.ts';
import { moment, outline } from './preview.ts';

export interface Space {
  toCanvas(point: Pair): Pair;
  fromCanvas(point: Pair): Pair;
}

/** From one space out to the next: a turn, a mirror, and then a move. */
interface Step {
  readonly at: Pair;
  readonly angle: number;
  readonly flip?: boolean;
}

function turned([x, y]: Pair, degrees: number): Pair {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

const mirrored = ([x, y]: Pair, flip?: boolean): Pair => [flip ? -x : x, y];
const rounded = ([x, y]: Pair): Pair => [Math.round(x) || 0, Math.round(y) || 0];

function spaceFrom(steps: readonly Step[]): Space {
  const outward = (point: Pair, { at, angle, flip }: Step): Pair => plus(at, mirrored(turned(point, angle), flip));
  const inward = (point: Pair, { at, angle, flip }: Step): Pair => turned(mirrored(minus(point, at), flip), -angle);
  return {
    toCanvas: (point) => rounded(steps.reduceRight(outward, point)),
    fromCanvas: (point) => rounded(steps.reduce(inward, point)),
  };
}

/** The stage, turned round its pivot for the direction on show. */
function stageSteps(): Step[] {
  const { stage = { x: 0, y: 0 }, pivot, clips } = outline.value ?? {};
  if (!pivot) return [{ at: [stage.x, stage.y], angle: 0 }];
  const angle = clips?.[moment.value?.clip.number ?? 0].turn ?? 0;
  return [
    { at: [stage.x + pivot.x, stage.y + pivot.y], angle },
    { at: [-pivot.x, -pivot.y], angle: 0 },
  ];
}

/** That of a group's layers in the frame on show or, with no id, of the scene's. */
export function spaceInside(group: number | undefined): Space {
  const steps = stageSteps();
  for (const { id, layer } of lineageOf(project.value, group)) {
    const anchor = anchorNow(id);
    const at = anchor
      ? spaceFrom(steps).fromCanvas(anchor)
      : (valueNow(optionOf<Movable>(id, 'at')) as Pair | undefined);
    steps.push({
      at: at ?? [0, 0],
      angle: Number(valueNow(optionOf<Movable>(id, 'angle')) ?? 0),
      flip: layer.flip === true,
    });
  }
  return spaceFrom(steps);
}

/** The one that a layer's own position is in. */
export const spaceOf = (id: number | undefined): Space => spaceInside(lineageOf(project.value, id).at(-1)?.parent);
