// The smooth style: heat that rises through noise, in 32 shades.

import { over } from '../../../color/mix.ts';
import { heaviest, type Swatches } from '../../../color/planner.ts';
import type { Compositor } from '../../../kernels/compositor.ts';
import { Box } from '../../../kernels/plane.ts';
import type { Clip, Moment } from '../../../options/time.ts';
import { alpha, BLACK } from '../../../pixels/rgba.ts';
import type { Color } from '../../../pixels/types.ts';
import type { Context } from '../../../render/context.ts';
import type { Drawing } from '../../../render/effect.ts';
import { castFromFlames } from '../../../render/flames/cast.ts';
import type { Lamp } from '../../../render/lighting/lamp.ts';
import { overlay } from '../../../render/overlay.ts';
import type { CastLight } from '../../../render/particles/cast-light.ts';
import { castOf } from '../../../render/particles/cast-light.ts';
import { behindSource } from '../../../render/particles/in-front.ts';
import { type PlacedSource, sourceChecks } from '../../../render/particles/placed-source.ts';
import { recolored } from '../../../render/particles/source-text.ts';
import type { TablePass } from '../../../render/pass.ts';
import { ShareSteps } from '../../../render/share-steps.ts';
import type { Fire } from '../../fire/fields.ts';
import { TurnedFlames } from '../tongues/flames.ts';
import { Burner } from './burner.ts';
import { castFromHeat } from './cast.ts';
import { flameTable, wantedFlames } from './flame-table.ts';
import { fuelOf } from './fuel.ts';
import { HEAT_LEVELS } from './heat.ts';
import { flameRamp, TIP_LEVELS } from './ramp.ts';

/** The levels of heat whose colors fill letters, from their tops down. */
const FILL_LEVELS = [HEAT_LEVELS - 1, HEAT_LEVELS - 1, 27, 25, 23];

/** A plane of heat levels, and the light that it casts. */
interface Heated {
  /** The share of the canvas that the flames can reach. */
  readonly area: number;
  update(moment: Moment, live: boolean): void;
  show(table: Compositor, moment: Moment): void;
  lamps(light: CastLight): Lamp[];
  bounds(box: Box): void;
}

function simulated(layer: Fire, source: PlacedSource, context: Context): Heated {
  const fuel = fuelOf(source, layer, context);
  // One simulation for each length of clip, since its noise repeats with the clip.
  const byLength = new Map<string, Burner>();
  const burners = new Map<Clip, Burner>();
  for (const clip of context.clips) {
    const length = `${clip.moments.length} ${clip.duration}`;
    const burner = byLength.get(length) ?? new Burner(context, clip, fuel, layer, source.tallest);
    byLength.set(length, burner);
    burners.set(clip, burner);
  }
  const box = new Box();
  const [{ area }] = burners.values();
  const warmed = ({ heat: { active, shift } }: Burner): Box =>
    box.set(active.left << shift, active.top << shift, active.width << shift, active.height << shift);
  const { bounds } = sourceChecks(source, layer, context);
  return {
    area,
    update: (moment, live) => burners.get(moment.clip)?.advance(moment, live),
    show(table, { clip }) {
      const burner = burners.get(clip) as Burner;
      table.apply(context.screen, burner.heat.planes[burner.heat.shift], 0, 0, warmed(burner));
    },
    bounds(all) {
      if (bounds) bounds(all);
      else all.set(0, 0, context.width, context.height);
      const burner = burners.get((context.tracks.moment ?? context.clips[0].moments[0]).clip);
      if (burner) all.include(warmed(burner));
    },
    lamps: (light) => castFromHeat(context, burners, light, source.tallest),
  };
}

/** The simulation only rises, so flames that point any other way are tongues. */
function turned(layer: Fire, source: PlacedSource, context: Context): Heated {
  const flames = new TurnedFlames(context, source, layer, HEAT_LEVELS - 1);
  return {
    area: 0.25,
    update: (moment, live) => flames.update(moment, live),
    show: (table) => flames.levels.show(table),
    lamps: (light) => castFromFlames(context, flames, light),
    bounds: (box) => flames.births.bounds(box),
  };
}

/** Flames behind a sprite never mix with its colors. The commonest color is the background, even if the sprite has it too. */
function withoutSprite(under: Swatches, { picture }: Context): Swatches {
  return new Map([
    ...heaviest(under, 1),
    ...[...under].filter(([ink]) => alpha(ink) < 128 || !picture?.art.palette?.includes(ink)),
  ]);
}

function letterPasses(layer: Fire, source: PlacedSource, context: Context, ramp: readonly Color[]): TablePass[] {
  if (source.kind !== 'text') return [];
  const letters = recolored(
    source.art,
    over(BLACK, ramp[TIP_LEVELS], 0.12),
    FILL_LEVELS.map((level) => ramp[level]),
  );
  const placement = {
    get at() {
      return layer.at;
    },
  };
  return [overlay(context, letters, placement, { centered: true, home: [source.x, source.y] })];
}

export function smoothFire(layer: Fire, source: PlacedSource, context: Context): Drawing {
  const ramp = flameRamp(layer.colors);
  const rises = (layer.angle ?? 0) === 0 && (source.kind !== 'edge' || source.quarters === 0);
  if (rises)
    context.tracks.limit(
      context.tracks.follow(() => layer.angle),
      0,
      0,
    );
  const heated = (rises ? simulated : turned)(layer, source, context);
  const opacity = context.tracks.followShare(() => layer.opacity);
  const steps = new ShareSteps(opacity, HEAT_LEVELS * 256);
  const flames: TablePass = {
    kind: 'table',
    wants: (under) =>
      wantedFlames(ramp, steps.shares, source.kind === 'shape' ? withoutSprite(under, context) : under, heated.area),
    tables: (inputs) => steps.shares.map((shown) => ({ inks: flameTable(ramp, shown, inputs), idleLevel: 0 })),
    draw: (moment, tables) => heated.show(tables[steps.index], moment),
  };
  const light = castOf(layer, context, opacity, ramp[20]);
  return {
    passes: [behindSource(context, source, flames), ...letterPasses(layer, source, context, ramp)],
    lamps: light && heated.lamps(light),
    update: heated.update,
    bounds: heated.bounds,
  };
}
