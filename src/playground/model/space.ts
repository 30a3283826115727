// A position counts from the stage's corner or, in a group, from the group's origin. This converts to and from the canvas.

import type { Position } from '../../pixels/types.ts';
import { lineageOf } from '../project/layer-tree.ts';
import { minus, mirrored, plus, turned } from '../project/positions.ts';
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

/** From one space out to the next: a scale, a turn, a mirror, and then a move. */
interface Step {
  readonly at: Pair;
  readonly angle: number;
  readonly flip?: boolean;
  readonly scale?: Position;
}

const UNSCALED: Position = { x: 1, y: 1 };

const rounded = ([x, y]: Pair): Pair => [Math.round(x) || 0, Math.round(y) || 0];

function spaceFrom(steps: readonly Step[]): Space {
  const outward = ([x, y]: Pair, { at, angle, flip, scale = UNSCALED }: Step): Pair =>
    plus(at, mirrored(turned([x * scale.x, y * scale.y], angle), flip));
  const inward = (point: Pair, { at, angle, flip, scale = UNSCALED }: Step): Pair => {
    const [x, y] = turned(mirrored(minus(point, at), flip), -angle);
    return [x / scale.x, y / scale.y];
  };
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

/** The steps from the canvas into a group or, with no id, into the scene, in the frame on show. */
function stepsInto(group: number | undefined): Step[] {
  const steps = stageSteps();
  let isPlaced = false;
  for (const { id, layer } of lineageOf(project.value, group)) {
    const [anchor, box] = [anchorNow(id), outline.value?.layers.get(id)?.preset];
    const at = anchor
      ? spaceFrom(steps).fromCanvas(anchor)
      : (valueNow(optionOf<Movable>(id, 'at')) as Pair | undefined);
    steps.push({
      at: at ?? (box && !isPlaced ? [box.home.x, box.home.y] : [0, 0]),
      angle: Number(valueNow(optionOf<Movable>(id, 'angle')) ?? box?.facing ?? 0) - (box?.facing ?? 0),
      scale: box?.scale,
      flip: layer.flip === true,
    });
    isPlaced ||= (layer.at ?? layer.box) !== undefined;
  }
  return steps;
}

/** The space of a group's layers or, with no id, of the scene's. */
export const spaceInside = (group: number | undefined): Space => spaceFrom(stepsInto(group));

/** The space of a layer as it would be if nothing were turned or mirrored, which is how its paintings are kept. */
export function uprightSpaceOf(id: number | undefined): Space {
  const steps = stepsInto(lineageOf(project.value, id).at(-1)?.parent);
  return spaceFrom(steps.map(({ at, scale }) => ({ at, scale, angle: 0 })));
}

/** Whether a layer's groups or the direction on show turn it. With `byGroups`, the direction does not count. */
export function isTurned(id: number | undefined, byGroups: boolean): boolean {
  const steps = stepsInto(lineageOf(project.value, id).at(-1)?.parent).slice(byGroups ? stageSteps().length : 0);
  return steps.some(({ angle, flip }) => angle % 360 !== 0 || flip);
}

/** The one that a layer's own position is in. */
export const spaceOf = (id: number | undefined): Space => spaceInside(lineageOf(project.value, id).at(-1)?.parent);
