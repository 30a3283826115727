import { blendTable } from '../../color/blend-table.ts';
import { over } from '../../color/mix.ts';
import { addSwatch, heaviest, type Swatches } from '../../color/planner.ts';
import type { ScenePalette } from '../../color/scene-palette.ts';
import type { Compositor } from '../../kernels/compositor.ts';
import type { Moment } from '../../options/time.ts';
import type { BoundedTrack } from '../../options/track.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { TablePass } from '../pass.ts';
import { ShareSteps } from '../share-steps.ts';

/** The weight of a flat color, which must have a slot of its own before any mix does. */
const EXACT = 100_000;
/** The same for one of a gradient, and for all mixes with what is under it together. */
const SHADE = 0.2;
const MIXED = 0.1;
const BACKDROPS = 64;

/** The colors of levels 1 and up. */
export interface LevelColors {
  readonly wanted: readonly Color[];
  /** What stands in for them in a palette that has no slots to give. */
  inPalette(scenePalette: ScenePalette): readonly Color[];
}

export function colorsFor({ wanted, inPalette }: LevelColors, scenePalette: ScenePalette): readonly Color[] {
  return scenePalette.rules.fixed && scenePalette.usable.length ? inPalette(scenePalette) : wanted;
}

/** The pass that gives each level one color. `show` applies the table that it is given. */
export function levelPass(
  context: Context,
  colors: LevelColors,
  opacity: BoundedTrack | undefined,
  show: (table: Compositor, moment: Moment) => void,
): TablePass {
  const rows = colors.wanted.length + 1;
  const steps = new ShareSteps(opacity ?? context.tracks.followShare(() => 1), rows * 256);
  return {
    kind: 'table',
    wants(under) {
      const wanted: Swatches = new Map();
      const backdrops = heaviest(under, Math.ceil(BACKDROPS * context.effort));
      for (const share of steps.shares.filter(Boolean)) {
        for (const color of colors.wanted) {
          if (share === 1) addSwatch(wanted, color, context.style === 'flat' ? EXACT : SHADE);
          else
            for (const [backdrop, weight] of backdrops)
              addSwatch(wanted, over(backdrop, color, share), (weight * MIXED) / rows);
        }
      }
      return wanted;
    },
    tables({ scenePalette, slots }) {
      const own = colorsFor(colors, scenePalette);
      return steps.shares.map((share) => ({
        inks: blendTable(scenePalette, {
          rows,
          slots,
          wanted: (level, under) => (level ? over(under, own[level - 1], share) : under),
          solid: () => share === 1,
        }),
        idleLevel: 0,
      }));
    },
    draw: (moment, tables) => show(tables[steps.index], moment),
  };
}
