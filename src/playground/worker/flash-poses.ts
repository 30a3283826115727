import { rampOf } from '../../effects/flash/colors.ts';
import type { FLASH } from '../../effects/flash/description.ts';
import { boldLife } from '../../effects/flash/lives.ts';
import type { Pose } from '../../effects/flash/poses.ts';
import type { Filled } from '../../options/fields.ts';
import { fail } from '../../pixels/errors.ts';
import type { Project } from '../project/project.ts';
import { branchOf, plannedOf } from './planned.ts';

/** The poses of a flash's built-in bold life, for the user to start from. */
export async function usualPoses(project: Project, id: number): Promise<Pose[]> {
  const planned = await plannedOf(project);
  const branch = branchOf(planned, id);
  const { layout, layers } = planned.loop.draft;
  const index = layout.timed.findIndex(({ leaf }) => leaf === branch);
  const { layer } = layout.timed[index] ?? fail('show the layer first');
  const { seed } = layers[index].tracks;
  const { shape, colors, spread, ...look } = layer as unknown as Filled<typeof FLASH.fields>;
  const { poses = [] } = boldLife(
    shape,
    { ...look, seed, spread: spread && spread / 360 },
    rampOf(colors ?? 'fire').length,
  );
  const tidy = (number: number): number => Number(number.toFixed(3));
  return poses.map(({ size, hole, heat, gap }) => ({
    size: tidy(size),
    hole: tidy(hole),
    heat: tidy(heat),
    gap: tidy(gap),
  }));
}
