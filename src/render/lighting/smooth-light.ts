import { Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Moment } from '../../options/time.ts';
import { blue, green, red } from '../../pixels/rgba.ts';
import type { Context } from '../context.ts';
import type { Beams } from './beams.ts';
import type { LightStyle, ShadeRules } from './light-style.ts';
import { colorAt, groupByColor, type Mood, Moods } from './moods.ts';
import type { SceneLighting } from './scene-lighting.ts';
import { type Shading, shadeTable, wantedShades } from './shade-table.ts';
import { BRIGHTEST, chooseTints, FULL, tintCube } from './tints.ts';

/** A smooth table is slow to build, and one of several tints is five times as large. */
const MOST_MOODS = 48;
const MOST_TINTED_MOODS = 12;

/** Soft light. Lamps add up in one plane of levels or, if their colors differ, in one for each of red, green and blue. */
export function smoothLight(context: Context, options: SceneLighting, beams: Beams, rules: ShadeRules): LightStyle {
  const { lamps } = beams;
  const leaders = groupByColor(context, lamps, lamps.length).map(([leader]) => lamps[leader]);
  const isTinted = leaders.length > 1;
  const moods = new Moods(context, options, leaders, isTinted ? MOST_TINTED_MOODS : MOST_MOODS);
  const moving = moods.all.flatMap(({ tints }) => tints.filter((tint, group) => tint !== moods.all[0].tints[group]));
  const mixed = isTinted ? chooseTints([...leaders.map(({ color }) => color), ...moving]) : undefined;
  const shadingOf = ({ ambient, ambientColor, tints }: Mood): Shading => ({
    ...rules,
    ambient,
    ambientColor,
    isShared: moods.all.length > 1,
    tints: mixed ?? chooseTints(moving.length ? tints : [leaders[0].color]),
  });
  const sums = Array.from({ length: mixed ? 3 : 1 }, () => new Plane(context.workspace, context));
  const cube = mixed && context.workspace.store(tintCube(mixed, context.dither));

  const addLamp = (index: number, moment: Moment): void => {
    const state = beams.draw(index, moment);
    if (!state) return;
    const color = colorAt(lamps[index], moment);
    const peak = Math.max(red(color), green(color), blue(color));
    for (let i = 0; i < sums.length; i++) {
      const channel = cube ? (color >>> (i * 8)) & 255 : peak;
      const weight = Math.min(255, Math.round((FULL * Math.round(state.strength * 256) * channel) / (256 * 255)));
      beams.addLight(sums[i], weight, FULL);
      beams.addHighlight(sums[i], weight, BRIGHTEST);
    }
  };

  return {
    moods,
    fullRow: FULL,
    wants: (mood, under) => wantedShades(shadingOf(mood), under),
    tables: (inputs) => moods.all.map((mood) => shadeTable(shadingOf(mood), inputs)),
    rows(moment) {
      for (let i = 0; i < sums.length; i++) sums[i].bytes.fill(0);
      for (let i = 0; i < lamps.length; i++) addLamp(i, moment);
      if (cube) {
        const { width, height } = context;
        kernels().mixTints(sums[0].at(0, 0), sums[1].at(0, 0), sums[2].at(0, 0), width, height, cube.address);
      }
      return sums[0];
    },
  };
}
