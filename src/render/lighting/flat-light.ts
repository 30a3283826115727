import { brightest, NIGHTFALL } from '../../color/lit-colors.ts';
import { FULL_LIGHT } from '../../kernels/constants.ts';
import { Box, type Plane } from '../../kernels/plane.ts';
import { ArtSurvey } from '../../light/art-survey.ts';
import { WAVER_STEPS, WAVERS_A_SECOND } from '../../light/beam.ts';
import { FlatDriver } from '../../light/flat-driver.ts';
import { AMBIENT_STEPS } from '../../light/illumination.ts';
import { LampState } from '../../light/lamp-state.ts';
import { KeptShadow, WorldLamp } from '../../light/lit-world.ts';
import { NightColors } from '../../light/night-colors.ts';
import { MOST_COLORS, Rows } from '../../light/rows.ts';
import { rulesOf } from '../../light/rules.ts';
import { Shades } from '../../light/shades.ts';
import { Sun } from '../../light/sun.ts';
import type { Moment } from '../../options/time.ts';
import { fail } from '../../pixels/errors.ts';
import { clamp } from '../../pixels/math.ts';
import { blue, green, red } from '../../pixels/rgba.ts';
import type { Context } from '../context.ts';
import { colorAt, groupByColor, Illuminations } from './illuminations.ts';
import type { Lamp } from './lamp.ts';
import type { LightInputs, LightStyle } from './light-style.ts';
import { NightDetails } from './night-details.ts';

/** All tables together hold at most about this many shades, which take a second or two to choose, and this many rows. */
const MOST_SHADES = 100_000;
const MOST_ROWS = 8000;
const MOST_TABLES = 250;

/** A scene's lamps as flat light, in a world whose corner is the canvas's. */
export function flatLight(context: Context, inputs: LightInputs): LightStyle {
  const { workspace, width, height, dither } = context;
  const { options, picture, world, glow, relief, exposed } = inputs;
  const suns = inputs.lamps.filter(({ aimSun }) => aimSun);
  const given = inputs.lamps.filter(({ aimSun }) => !aimSun);
  const lamps: readonly Lamp[] = glow ? [...given, { color: glow.color, aim() {} }] : given;
  // By color, so that the order of the layers does not matter.
  const groups = groupByColor(context, lamps, MOST_COLORS).sort(
    ([p], [q]) => brightest(lamps[p].color) - brightest(lamps[q].color),
  );
  const rows = new Rows(groups.length, options.get('bands'), inputs.rules.highlights, suns.length > 0);
  const glowColor = groups.findIndex((group) => group.includes(given.length));
  const rules = rulesOf(rows, { dither, wallDepth: options.get('wallDepth'), glowColor });
  const shadesATable = rows.mixes.all.length * Math.max(16, new Set(context.palette).size);
  const mostTables = clamp(Math.floor(Math.min(MOST_SHADES / shadesATable, MOST_ROWS / rows.count)), 4, MOST_TABLES);
  const leaders = groups.map(([leader]) => lamps[leader]);
  const illuminations = new Illuminations(context, options, leaders, {
    usual: suns.length ? 1 : NIGHTFALL,
    steps: AMBIENT_STEPS,
    mostTables,
  });
  const night = options.use('night', (art) => new NightColors([[picture ?? fail('there is no picture'), art]]));
  const survey = new ArtSurvey(picture, inputs.exposure);
  const shades = new Shades(rows, survey, { ...inputs.rules, night });
  const details = night && options.use('night', (art) => new NightDetails(context, inputs, art, night, shades));

  const driver = new FlatDriver(workspace, context, rules, true);
  const canvas = new Box().set(0, 0, width, height);
  const states = given.map(({ cast = false }) => Object.assign(new LampState(), { flickers: cast }));
  const placed = given.map(({ cast = false }, index) => {
    const lamp = Object.assign(new WorldLamp(), { shadow: new KeptShadow(), exposed, isFixed: cast });
    lamp.beam.color = groups.findIndex((group) => group.includes(index));
    return lamp;
  });

  const addLamp = (index: number, moment: Moment, waver: number): void => {
    const lamp = lamps[index];
    const inWorld = placed[index];
    const tint = colorAt(lamp, moment);
    lamp.aim(states[index], moment);
    inWorld.beam.aim(states[index], Math.max(red(tint), green(tint), blue(tint)), waver, rules);
    if (!inWorld.beam.mayReach(canvas)) return;
    const slopes = lamp.relief ?? relief;
    inWorld.picture = lamp.beam?.at(moment);
    inWorld.normalX = slopes?.x.at(moment);
    inWorld.normalY = slopes?.y.at(moment);
    inWorld.mask = lamp.mask?.at(moment);
    inWorld.carrier = lamp.standsWith && world.carrierIn(lamp.standsWith, inWorld.beam.x);
    world.lamps.add(inWorld);
  };

  const sun = new Sun();
  const sunState = new LampState();
  const day = { ambient: 0.5, morning: false };
  /** Of several suns, the last that is up shines. It gives that one's mask. */
  const aimSun = (moment: Moment): Plane | undefined => {
    let mask: Plane | undefined;
    world.sun = undefined;
    illuminations.dayAt(moment, day);
    for (let i = 0; i < suns.length; i++) {
      suns[i].aim(sunState, moment);
      if (sunState.strength <= 0.5) continue;
      suns[i].aimSun?.(sun, day, moment);
      world.sun = sun;
      mask = suns[i].mask?.at(moment);
    }
    return mask;
  };

  return {
    illuminations,
    fullRow: groups.length ? rows.rowOf(0, rows.steps.ofLevel[FULL_LIGHT]) : rows.glowRow,
    wants(illumination, under) {
      const wanted = shades.wants(illumination, under);
      details?.addWants(wanted, illumination);
      return wanted;
    },
    tables: (given) => shades.tables(illuminations.all, given),
    exceptions: (given) => details?.exceptions(illuminations.all, given),
    rows(moment) {
      // Whole turns in a loop.
      const turns = Math.max(1, Math.round((WAVERS_A_SECOND * moment.clip.duration) / 1000));
      const waver = (turns * WAVER_STEPS * moment.phase) | 0;
      world.listPieces(moment);
      world.lamps.count = 0;
      for (let i = 0; i < placed.length; i++) addLamp(i, moment, waver);
      return driver.draw(world, canvas, aimSun(moment));
    },
    retouch: (moment, exceptions, unlit) => details?.draw(moment, exceptions, driver.rows, unlit),
  };
}
