// A bold flash's life is a list of poses.

import * as v from 'valibot';
import type { Field } from '../../options/fields.ts';
import { numberSchema } from '../../options/motion-schema.ts';
import { expected, keyed as withKeys } from '../../options/validate.ts';
import { keyed, MOST_POSES } from './life.ts';

export interface Pose {
  /** As a share of its full size. For a slash or a bolt, how far it has come. */
  readonly size: number;
  /** How much of it is hollow, from 0 to 1. A slash or a bolt thins instead. */
  readonly hole: number;
  /** How many colors it has cooled by. Below 0, its rim is hot too. */
  readonly heat: number;
  /** How far its pieces have parted, from 0 to 1. */
  readonly gap: number;
}

export const pose = (size = 1, hole = 0, heat = 0, gap = 0): Pose => ({ size, hole, heat, gap });

const share = v.optional(numberSchema(0, 1));

export const POSES: Field<readonly Partial<Pose>[]> = {
  kind: 'list',
  about:
    'Its life, in the bold style: for each drawn frame its size, hole and gap from 0 to 1, and the colors it has cooled by',
  hint: '[{size,hole,heat,gap},...]',
  schema: v.pipe(
    v.array(
      withKeys({ size: share, hole: share, heat: v.optional(numberSchema(-16, 16)), gap: share }),
      expected('a list of poses, such as [{ size: 0.4 }, { size: 1 }, { hole: 0.6, heat: 1 }]'),
    ),
    v.minLength(1, 'the list is empty'),
    v.maxLength(MOST_POSES, `there are over ${MOST_POSES} poses`),
  ),
};

export function poseAt(poses: readonly Pose[], time: number): Pose {
  const between = (key: keyof Pose): number =>
    keyed(
      time,
      poses.map((each) => each[key]),
    );
  return pose(between('size'), between('hole'), between('heat'), between('gap'));
}

/** The first of the poses that have most drawn. */
export function peakOf(poses: readonly Pose[]): number {
  const areas = poses.map(({ size, hole, gap }) => size * size * (1 - hole * hole) * (1 - gap));
  return areas.indexOf(Math.max(...areas));
}
