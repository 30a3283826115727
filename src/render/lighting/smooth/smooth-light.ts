import { Plane } from '../../../kernels/plane.ts';
import { smoothKernels } from '../../../kernels/wasm.ts';
import type { Illumination } from '../../../light/illumination.ts';
import type { Moment } from '../../../options/time.ts';
import { blue, green, red, WHITE } from '../../../pixels/rgba.ts';
import type { Context } from '../../context.ts';
import { colorAt, groupByColor, Illuminations } from '../illuminations.ts';
import type { LightInputs, LightStyle } from '../light-style.ts';
import { Beams, type SmoothLamp } from './beams.ts';
import { type Shading, shadeTable, wantedShades } from './shade-table.ts';
import { Shadows } from './shadows.ts';
import { spillFrom } from './spill.ts';
import { BRIGHTEST, chooseTints, FULL, tintCube } from './tints.ts';
import { Walls } from './walls.ts';

const USUAL_AMBIENT = 0.2;
/** The tables need a tint, even in a scene with no lamp. */
const UNLIT: SmoothLamp = { color: WHITE, aim() {} };
/** A smooth table is slow to build, and one of several tints is five times as large. */
const MOST_TABLES = 48;
const MOST_TINTED_TABLES = 12;

/** Soft light. Lamps add up in one plane of levels or, if their colors differ, in one for each of red, green and blue. */
export function smoothLight(context: Context, inputs: LightInputs): LightStyle {
  const { options, rules, world, glow, relief, exposed } = inputs;
  const walls =
    options.get('walls') || world.casters.length ? new Walls(context, world.walls, world.casters) : undefined;
  const lamps: SmoothLamp[] = inputs.lamps.length ? [...inputs.lamps] : [UNLIT];
  const shadows = walls && new Shadows(context, walls, options.get('wallDepth'), lamps.length);
  if (glow) lamps.push({ color: glow.color, spill: glow.spill(spillFrom), aim() {} });
  const beams = new Beams(context, lamps, { shadows, relief, exposed });
  const leaders = groupByColor(context, lamps, lamps.length).map(([leader]) => lamps[leader]);
  const isTinted = leaders.length > 1;
  const illuminations = new Illuminations(context, options, leaders, {
    usual: USUAL_AMBIENT,
    mostTables: isTinted ? MOST_TINTED_TABLES : MOST_TABLES,
  });
  const moving = illuminations.all.flatMap(({ tints }) =>
    tints.filter((tint, group) => tint !== illuminations.all[0].tints[group]),
  );
  const mixed = isTinted ? chooseTints([...leaders.map(({ color }) => color), ...moving]) : undefined;
  const shadingOf = ({ ambient, ambientColor, tints }: Illumination): Shading => ({
    ...rules,
    ambient,
    ambientColor,
    isShared: illuminations.all.length > 1,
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
    illuminations,
    fullRow: FULL,
    wants: (illumination, under) => wantedShades(shadingOf(illumination), under),
    tables: (given) => illuminations.all.map((illumination) => shadeTable(shadingOf(illumination), given)),
    rows(moment) {
      walls?.update(moment);
      for (let i = 0; i < sums.length; i++) sums[i].bytes.fill(0);
      for (let i = 0; i < lamps.length; i++) addLamp(i, moment);
      if (cube) {
        const { width, height } = context;
        smoothKernels().mixTints(sums[0].at(0, 0), sums[1].at(0, 0), sums[2].at(0, 0), width, height, cube.address);
      }
      return sums[0];
    },
  };
}
