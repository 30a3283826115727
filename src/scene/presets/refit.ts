// A preset that fills a canvas is fitted to it again when it is turned, and its pivot moves. An upright bold
// one may round past the edge of a small box, and is shrunk toward its pivot, which stays.

import { extent } from '../../options/motion.ts';
import { modulo } from '../../pixels/math.ts';
import type { Position, Size } from '../../pixels/types.ts';
import { type Margins, pivotOf } from '../canvas.ts';
import { overhangOf } from '../drawn-bounds.ts';
import type { Layout } from '../layout.ts';
import { withLayers } from '../layout.ts';
import type { Branch } from '../tree/leaves.ts';
import { fillsCanvas, leavesOf, lineOf } from '../tree/leaves.ts';
import type { PresetLayer } from '../tree/nodes.ts';
import { fitToBox } from './fit.ts';

interface Refit {
  readonly size: Size;
  readonly home: Position;
}

/** Clockwise, so that a quarter turn takes each to the next. */
const SIDES = ['top', 'right', 'bottom', 'left'] as const;
/** Detail differs with size, so a smaller drawing is measured again. */
const MOST_TRIES = 6;
const LEAST_STEP = 0.9;

function withRefit(layout: Layout, branch: Branch, refit: Refit): Layout {
  const ground = { ...layout.ground, refits: new Map(layout.ground.refits).set(String(branch.path), refit) };
  const leaves = leavesOf(layout.given.layers, ground);
  return withLayers({ ...layout, ground, pivot: pivotOf(leaves, layout, layout.settings) }, leaves);
}

/** The box that becomes the canvas when it is turned by quarters and then mirrored, and where its pivot lands. */
function squareFit(layer: PresetLayer, quarters: number, { stage, ground }: Layout): Refit {
  const { preset, flip } = layer;
  const size = quarters % 2 ? { width: stage.height, height: stage.width } : stage;
  let { x, y } = fitToBox(layer, size, ground).pivot;
  if (preset.touches.length === 0 && x === size.width >> 1 && y === size.height >> 1)
    return { size, home: { x: stage.width >> 1, y: stage.height >> 1 } };
  for (let turn = 0; turn < quarters; turn++) [x, y] = [(turn % 2 ? size.width : size.height) - 1 - y, x];
  return { size, home: { x: flip ? stage.width - 1 - x : x, y } };
}

const shrunk = ({ width, height }: Size, scale: number): Size => ({
  width: Math.max(3, Math.floor(width * scale)),
  height: Math.max(3, Math.floor(height * scale)),
});

function shrunkInPlace({ size, home }: Refit, { width, height }: Size, over: Margins): Refit {
  const room = { top: home.y, right: width - home.x, bottom: height - home.y, left: home.x };
  const scales = SIDES.map((side) => (over[side] > 0 ? room[side] / (room[side] + over[side]) : 1));
  // A side that the pivot is close to would shrink it to nothing at once.
  return { size: shrunk(size, Math.max(LEAST_STEP, Math.min(...scales))), home };
}

/** It stays on the sides that are open, and is centered between the others. */
function shrunkAndMoved({ size, home }: Refit, { width, height }: Size, over: Margins, isOpen: boolean[]): Refit {
  const { top, right, bottom, left } = over;
  const scale = Math.min(1, (width - 2) / (width - 2 + left + right), (height - 2) / (height - 2 + top + bottom));
  const place = (from: number, side: number, before: number, after: number, [first, last]: boolean[]): number => {
    const held = first ? 0 : last ? side - 1 : (side - 1) / 2;
    return Math.round(held + (from - held - (first || last ? 0 : (after - before) / 2)) * scale);
  };
  const x = place(home.x, width, left, right, [isOpen[3], isOpen[1]]);
  const y = place(home.y, height, top, bottom, [isOpen[0], isOpen[2]]);
  return { size: shrunk(size, scale), home: { x, y } };
}

function refitted(given: Layout, branch: Branch<PresetLayer>): Layout {
  const { preset, angle = preset.facing, flip } = branch.layer;
  const [least, most] = extent(angle).map((degrees) => degrees - preset.facing);
  const isSquare = least === most && least % 90 === 0;
  const quarters = modulo(Math.round((least + most) / 180), 4);
  const isUpright = isSquare && !quarters;

  let refit = squareFit(branch.layer, quarters, given);
  let layout = isUpright && !flip ? given : withRefit(given, branch, refit);
  if (isUpright && !branch.fit?.isBold) return layout;
  // What stands on an edge is meant to run off it.
  const open = (isSquare ? preset.touches : []).map((side) => (SIDES.indexOf(side) + quarters) * (flip ? -1 : 1));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const own = layout.leaves.filter((leaf) => branch.path.every((index, depth) => leaf.path[depth] === index));
    const measured = overhangOf(layout, own, { isExact: true });
    if (!measured) break;
    const isOpen = SIDES.map((_, side) => open.some((other) => modulo(other, 4) === side));
    // Any other edge is kept a pixel clear. A turned drawing may touch one, if it need not move otherwise.
    const [top, right, bottom, left] = SIDES.map((side, index) => (isOpen[index] ? 0 : measured[side] + 1));
    if (Math.max(top, right, bottom, left) <= (tries || isUpright ? 0 : 1)) break;
    const over = { top, right, bottom, left };
    refit = isUpright ? shrunkInPlace(refit, layout.stage, over) : shrunkAndMoved(refit, layout.stage, over, isOpen);
    layout = withRefit(layout, branch, refit);
  }
  return layout;
}

/** The layout with each turned or bold preset that fills its canvas fitted to that. */
export function withRefits(layout: Layout): Layout {
  if (layout.settings.directions) return layout;
  const filling = new Set(layout.leaves.flatMap(lineOf).filter((branch) => fillsCanvas(branch, layout.ground)));
  return ([...filling] as Branch<PresetLayer>[]).reduce(refitted, layout);
}
