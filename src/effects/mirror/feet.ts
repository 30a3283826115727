// The reflections of what stands by water, each about its own foot.

import { blendTable } from '../../color/blend-table.ts';
import { inTheDark, NIGHTFALL } from '../../color/lit-colors.ts';
import { over } from '../../color/mix.ts';
import { type Lab, squaredDistance, toLab } from '../../color/oklab.ts';
import { addSwatch, heaviest, type Swatches } from '../../color/planner.ts';
import { Plane } from '../../kernels/plane.ts';
import { exposureOf } from '../../light/exposure.ts';
import type { Motion } from '../../options/motion.ts';
import type { Moment } from '../../options/time.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import type { Heights } from '../../render/lighting/heights.ts';
import type { TablePass } from '../../render/pass.ts';
import { ShareSteps } from '../../render/share-steps.ts';
import type { Current } from '../fog/banks.ts';
import { HIGHEST_REFLECTED, swayed, swayOf } from './surface.ts';

/** Roughly the share of a thing that shows in water, and the most colors that ask for a reflection. */
const COVER = 0.1;
const MOST_REFLECTED = 96;

/** The colors among these that the water's is likely to have become, by day, at dusk and by night. */
function shadesOf(water: Color, under: Swatches): Set<Color> {
  const colors = Array.from(under.keys(), (color) => ({ color, lab: toLab(color) }));
  const nearest = (to: Lab): Color =>
    colors.reduce((p, q) => (squaredDistance(q.lab, to) < squaredDistance(p.lab, to) ? q : p)).color;
  return new Set([1, 0.68, NIGHTFALL].map((ambient) => nearest(inTheDark(toLab(water), { ambient }, exposureOf([])))));
}

/** Lays reflections on the screen, mixed with what was there by `opacity`. `water` is the water's main color. */
export function reflectFeet(
  context: Context,
  heights: Heights,
  ripple: Current,
  opacity: () => Motion<number>,
  water: Color,
): TablePass {
  const { screen, width, height } = context;
  const steps = new ShareSteps(context.tracks.followShare(opacity), 256 * 256);
  const before = new Plane(context.workspace, context);

  /** It goes from the top down, so that a nearer thing's reflection covers that of a further one. */
  const reflect = (moment: Moment): void => {
    heights.update(moment);
    const { all: rises, flames } = heights;
    const own = before.bytes;
    const shown = screen.bytes;
    const turn = (moment.phase * 256) | 0;
    const sixteenths = Math.round(ripple.value * 16) | 0;
    own.set(shown);
    for (let from = 0; from < width * height; from++) {
      const rise = rises[from];
      if (rise === 0 || rise > HIGHEST_REFLECTED) continue;
      const y = ((from / width) | 0) + 2 * rise - 1;
      const x = (from % width) - swayed(swayOf(y, turn), sixteenths, rise);
      const to = y * width + x;
      if (y >= height || x < 0 || x >= width || rises[to]) continue;
      shown[to] = own[from];
      // Mixed with itself, a flame stays bright.
      if (flames[from]) own[to] = own[from];
    }
  };

  return {
    kind: 'table',
    wants(under) {
      const wanted: Swatches = new Map();
      for (const shade of under.size ? shadesOf(water, under) : [])
        for (const share of steps.shares)
          for (const [color, weight] of heaviest(under, MOST_REFLECTED))
            addSwatch(wanted, over(color, shade, share), (weight * COVER) / steps.shares.length);
      return wanted;
    },
    tables: ({ scenePalette, slots }) =>
      steps.shares.map((share) => {
        const shown = new Set(slots);
        const wanted = (own: number, color: Color): Color =>
          shown.has(own) ? over(color, scenePalette.palette[own], share) : color;
        const inks = blendTable(scenePalette, { rows: 256, slots, wanted, solid: () => true });
        for (const slot of slots) inks[slot * 257] = slot;
        return { inks, idleLevel: -1 };
      }),
    draw(moment, tables) {
      reflect(moment);
      tables[steps.index].apply(screen, before, 0, 0);
    },
  };
}
