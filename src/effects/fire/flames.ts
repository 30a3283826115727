import { FULL_HEAT, OUTLINE_HEAT } from '../../kernels/constants.ts';
import type { Moment } from '../../options/time.ts';
import { girthOf } from '../../render/bold/style.ts';
import type { Context } from '../../render/context.ts';
import { FlameHeat } from '../../render/flames/flame-heat.ts';
import { FlamePainter, flameMargins } from '../../render/flames/flame-painter.ts';
import { Floor } from '../../render/flames/floor.ts';
import { ShapeGlow } from '../../render/flames/glow.ts';
import { flamePace } from '../../render/flames/style.ts';
import type { LevelPlane } from '../../render/particles/level-plane.ts';
import type { Pace } from '../../render/particles/pace.ts';
import type { PlacedSource } from '../../render/particles/placed-source.ts';
import { SourceBirths } from '../../render/particles/source-births.ts';
import { Stream } from '../../render/particles/stream.ts';
import type { Build } from './builds.ts';
import type { Fire } from './fields.ts';

/** The flames of one source, as a plane of bands. */
export class Flames {
  readonly births: SourceBirths;
  readonly pace: Pace;
  readonly levels: LevelPlane;
  private readonly heat: FlameHeat;
  private readonly painter: FlamePainter;
  private readonly glow?: ShapeGlow;
  private readonly floor?: Floor;
  private readonly bands: number;

  constructor(context: Context, source: PlacedSource, options: Fire, build: Build, bands: number) {
    const { form, radius, crowding, warmth, bed = 0, isLoose = false, isBold = false, roots, glow } = build;
    const style = {
      form,
      radius,
      crowding,
      warmth,
      bed,
      isLoose,
      isBold,
      girth: Math.max(1, girthOf(context, options)),
      tallest: source.tallest,
      turbulence: options.turbulence ?? 1,
    };
    this.bands = bands;
    this.pace = flamePace(source.tallest, form);
    const layout = { ...roots, margins: flameMargins(style), flaresUp: true };
    this.births = new SourceBirths(context, source, options, this.pace, layout);
    const { flight, shape } = this.births;
    // A tiny flame or a jet's mouth has no room for every band between its rim and its core.
    const rim = Math.max(radius < 2.6 || options.spread ? bands - 1 : bands - 2, 1);
    this.heat = new FlameHeat(context, flight, isBold ? rim : 0);
    this.levels = this.heat.levels;
    const stream = new Stream(this.births, this.pace, context.seed);
    this.painter = new FlamePainter(context, this.heat, stream, flight, style, bands);
    // A glow is part of the outer shell, with a rim of a pixel or so.
    const [outer, middle = outer] = this.painter.stems.map(({ shell }) => shell.fill);
    const { limit, climb } = outer;
    const heat = { unit: (FULL_HEAT / climb) * (1 + radius * 0.03), hottest: (limit - OUTLINE_HEAT) / FULL_HEAT };
    if (source.kind === 'edge' && !options.spread)
      this.floor = new Floor(context, this.heat, source.quarters, middle.limit);
    this.glow = glow && shape && new ShapeGlow(context, shape, { ...glow, ...heat });
  }

  update(moment: Moment, live: boolean): void {
    const { heat, births } = this;
    births.update(moment, live);
    heat.cover(births.area);
    this.floor?.add(births);
    this.painter.paint();
    heat.turn();
    this.glow?.add(heat, births, moment);
    heat.cut(this.bands);
  }
}
