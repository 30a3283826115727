import { sequence } from './math.ts';
import type { Carried, Position, Rect, Slice, SliceKey } from './types.ts';

/** Where a picture is on an output's canvas, and how much that canvas is then enlarged. */
export interface Placement extends Position {
  readonly scale: number;
}

export const IN_PLACE: Placement = { x: 0, y: 0, scale: 1 };

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

function movePoint(point: Position, { x, y, scale }: Placement): Position {
  return { x: (point.x + x) * scale, y: (point.y + y) * scale };
}

function moveRect(rect: Rect, placement: Placement): Rect {
  return { ...movePoint(rect, placement), width: rect.width * placement.scale, height: rect.height * placement.scale };
}

function moveKey({ bounds, center, pivot }: SliceKey, frame: number, placement: Placement): SliceKey {
  const within = { ...IN_PLACE, scale: placement.scale };
  return {
    frame,
    bounds: moveRect(bounds, placement),
    ...(center && { center: moveRect(center, within) }),
    ...(pivot && { pivot: movePoint(pivot, within) }),
  };
}

function moveSlice(slice: Slice, placement: Placement, shown: ArrayLike<number>): Slice {
  const keys: SliceKey[] = [];
  let previous: SliceKey | undefined;
  for (let frame = 0; frame < shown.length; frame++) {
    const key = slice.keys.findLast((candidate) => candidate.frame <= shown[frame]);
    if (key !== previous) keys.push(key ? moveKey(key, frame, placement) : { frame, bounds: NOWHERE });
    previous = key;
  }
  return { ...slice, keys };
}

/**
 * What `source` carries, for an output whose frame `i` shows its frame `shown[i]` at `placement`. Tags, the play count
 * and the grid are left to the caller. Whatever the source lacks has no key in the result.
 */
export function carry(source: Carried, placement: Placement, shown: ArrayLike<number>): Carried {
  const { slices, pivots, pivot, offset, origin, foot, facing, shining, profile, ratio } = source;
  return {
    ...(slices && {
      slices: slices.map((slice) => moveSlice(slice, placement, shown)).filter(({ keys }) => keys.length),
    }),
    ...(pivots && { pivots: Array.from(shown, (frame) => movePoint(pivots[frame], placement)) }),
    ...(pivot && { pivot: movePoint(pivot, placement) }),
    ...(offset && { offset: movePoint(offset, placement) }),
    ...(origin && { origin: movePoint(origin, placement) }),
    ...(foot && { foot: movePoint(foot, placement) }),
    ...(facing && { facing }),
    ...(shining?.length && { shining }),
    ...(profile && { profile }),
    ...(ratio && { ratio }),
  };
}

/** All that `source` carries, for an output with the same frames in the same place. */
export function carryAll(source: Carried, frames: number): Carried {
  const { tags, plays, grid } = source;
  return {
    ...carry(source, IN_PLACE, sequence(frames)),
    ...(tags && { tags }),
    ...(plays && { plays }),
    ...(grid && { grid }),
  };
}
