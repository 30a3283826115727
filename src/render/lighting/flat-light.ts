import { Compositor } from '../../kernels/compositor.ts';
import { Box, Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Moment } from '../../options/time.ts';
import { clamp } from '../../pixels/math.ts';
import { blue, green, red } from '../../pixels/rgba.ts';
import type { Context } from '../context.ts';
import type { Beams } from './beams.ts';
import { bandStarts, FLAT_FULL, FLAT_HIGHLIGHT } from './flat-beam.ts';
import { FlatShades } from './flat-shades.ts';
import type { LightStyle, ShadeRules } from './light-style.ts';
import { Mixes } from './mixes.ts';
import { colorAt, groupByColor, Moods } from './moods.ts';
import type { SceneLighting } from './scene-lighting.ts';

/** Lamps of more colors than this take the nearest of these. */
const MOST_COLORS = 12;
/** The tables of all moods together hold at most about this many shades, which take a second or two to choose. */
const MOST_SHADES = 100_000;
const MOST_MOODS = 250;
/** The share of a glint, in 256ths, that is added to the light. */
const GLINT = 64;

/** Light in a few flat bands. Lamps of one color add up before they are cut into bands, so their rings merge. */
export function flatLight(context: Context, options: SceneLighting, beams: Beams, rules: ShadeRules): LightStyle {
  const { lamps } = beams;
  const bands = options.get('bands');
  const starts = [...bandStarts(bands), ...(rules.highlights ? [FLAT_HIGHLIGHT] : [])];
  const groups = groupByColor(context, lamps, MOST_COLORS);
  const mixes = new Mixes(groups.length, starts.length, 256);
  const leaders = groups.map(([leader]) => lamps[leader]);
  const shadesAMood = mixes.all.length * Math.max(16, new Set(context.palette).size);
  const moods = new Moods(context, options, leaders, clamp(Math.floor(MOST_SHADES / shadesAMood), 4, MOST_MOODS));
  const shades = new FlatShades(context, mixes, bands, rules);
  const adders = groups
    .slice(1)
    .map((_, index) => new Compositor(context.workspace, mixes.adding(index + 1, starts), 0));
  const startBytes = context.workspace.store(Uint8Array.from(starts));
  const sum = new Plane(context.workspace, context);
  const rows = new Plane(context.workspace, context);
  const lit = new Box();

  const sumGroup = (group: readonly number[], moment: Moment): void => {
    lit.set(0, 0, 0, 0);
    for (let i = 0; i < group.length; i++) {
      if (!beams.draw(group[i], moment)) continue;
      const tint = colorAt(lamps[group[i]], moment);
      const peak = Math.max(red(tint), green(tint), blue(tint));
      beams.addLight(sum, Math.ceil(((FLAT_FULL + 1) * peak) / 255), FLAT_FULL);
      beams.addHighlight(sum, GLINT, 255);
      lit.include(beams.area);
    }
  };

  return {
    moods,
    fullRow: bands - 1,
    wants: (mood, under) => shades.wants(mood, under),
    tables: (inputs) => shades.tables(moods.all, inputs),
    rows(moment) {
      // The first color's bands are the first rows. Each other color then moves a pixel on to the row of a mix.
      sumGroup(groups[0], moment);
      kernels().takeBands(rows.at(0, 0), sum.at(0, 0), sum.block.size, startBytes.address, starts.length);
      for (let i = 0; i < adders.length; i++) {
        sumGroup(groups[i + 1], moment);
        adders[i].apply(rows, sum, 0, 0, lit);
        sum.bytes.fill(0, lit.top * sum.stride, lit.bottom * sum.stride);
      }
      return rows;
    },
  };
}
