import { hexList } from '../../../color/names.ts';
import type { Context } from '../../../render/context.ts';
import { wave } from '../../../render/particles/chance.ts';
import { type ColorList, graded } from '../../../render/particles/color-lists.ts';
import type { LevelColors } from '../../../render/particles/level-pass.ts';
import type { Blast, BlastPlan } from '../../explosion/blast.ts';
import { blastColors } from '../../explosion/colors.ts';
import { Lobes } from './lobes.ts';
import { SMOOTH_SHADES } from './puffs.ts';

const SMOKE = hexList('4c4154 786d80');

export const smoothBlastColors = (written: ColorList): LevelColors =>
  graded(
    blastColors(written, () => SMOKE),
    SMOOTH_SHADES,
  );

export function smoothBlast(context: Context, { place, radius, up, widest, progress, seed }: BlastPlan): Blast {
  const lobes = new Lobes(context, seed, widest);
  return {
    levels: lobes.puffs.levels,
    draw(area) {
      lobes.x = place.x;
      lobes.y = place.y;
      lobes.radius = radius.value;
      lobes.sine = wave(context.tracks.stagger + up.turn);
      lobes.cosine = wave(context.tracks.stagger + up.turn + 0.25);
      lobes.time = progress.value;
      lobes.draw(area);
    },
  };
}
