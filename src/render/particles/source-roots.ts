// The roots of each kind of source.

import type { Moment } from '../../options/time.ts';
import { sequence, sine } from '../../pixels/math.ts';
import type { Bitmap } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { PlacedSource } from './placed-source.ts';
import { edgeRoots, ROOT_SIZE, RootFinder, type Roots, spotRoots } from './roots.ts';
import { Shape } from './shape.ts';
import { type SourceOptions, usualTurn } from './source.ts';

export interface Spacing {
  /** Between roots. */
  readonly spacing: number;
  /** The width of a spot. */
  readonly width: number;
  /** How much weaker a wide spot is at its ends. By default half. */
  readonly dome?: number;
  /** How far beyond an edge its roots are. */
  readonly depth?: number;
  /** In place of the usual way to find a shape's roots. */
  readonly finder?: { readonly count: number; find(shape: Bitmap, roots: Roots): void };
}

export interface SourceRoots {
  readonly count: number;
  readonly period: number;
  readonly shape?: Shape;
  at(moment: Moment): Roots;
}

/** A mask that is painted keeps its roots of so many `frames`. */
export function sourceRoots(
  context: Context,
  source: PlacedSource,
  options: SourceOptions,
  layout: Spacing,
  frames: number,
): SourceRoots {
  if (source.kind === 'point' || source.kind === 'edge') {
    const { roots, period } =
      source.kind === 'edge'
        ? edgeRoots(context, source.quarters, layout.spacing, layout.depth ?? 0, source.tallest * 2.5, context.seed)
        : { roots: spotRoots(layout.width, layout.spacing, layout.dome), period: undefined };
    const count = roots.length / ROOT_SIZE;
    return { count, period: period ?? count, at: () => roots };
  }
  const isMask = source.kind === 'mask';
  const up = [sine(usualTurn(options)), -sine(usualTurn(options) + 0.25)] as const;
  const finder = layout.finder ?? new RootFinder(source.art, layout.spacing, up, isMask, context.seed);
  const shape = new Shape(context, source.art, source.coverage, isMask);
  return { count: finder.count, period: finder.count, shape, at: rootsOfShape(shape, finder, isMask ? frames : 1) };
}

/** An animation's roots are found once. A still's are found again when it is painted, in the next of `kept` buffers. */
function rootsOfShape(shape: Shape, finder: NonNullable<Spacing['finder']>, kept: number): (moment: Moment) => Roots {
  const poses = shape.art.frames.length;
  const buffers = sequence(poses > 1 ? poses : kept).map(() => new Float64Array(finder.count * ROOT_SIZE));
  if (poses > 1) {
    for (const [pose, roots] of buffers.entries()) finder.find(shape.load(pose), roots);
    return (moment) => buffers[shape.poseAt(moment)];
  }
  let found = -1;
  return () => {
    const bitmap = shape.load(0);
    const roots = buffers[shape.version % kept];
    if (found !== shape.version) finder.find(bitmap, roots);
    found = shape.version;
    return roots;
  };
}
