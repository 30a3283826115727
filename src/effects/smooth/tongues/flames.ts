import type { Moment } from '../../../options/time.ts';
import type { Context } from '../../../render/context.ts';
import { FlameHeat } from '../../../render/flames/flame-heat.ts';
import { Floor } from '../../../render/flames/floor.ts';
import { type GlowStyle, ShapeGlow } from '../../../render/flames/glow.ts';
import type { Flight } from '../../../render/particles/flight.ts';
import type { LevelPlane } from '../../../render/particles/level-plane.ts';
import type { Pace } from '../../../render/particles/pace.ts';
import type { PlacedSource } from '../../../render/particles/placed-source.ts';
import type { SourceOptions } from '../../../render/particles/source.ts';
import { SourceBirths } from '../../../render/particles/source-births.ts';
import type { Spacing } from '../../../render/particles/source-roots.ts';
import { Stream } from '../../../render/particles/stream.ts';
import type { Fire } from '../../fire/fields.ts';
import { flamePace, flameRadius, type TongueStyle, Tongues, tongueMargins } from './tongues.ts';

/** How one kind of source burns. */
interface Build {
  readonly tongues: Omit<TongueStyle, 'tallest'>;
  readonly roots: Spacing;
  readonly glow?: GlowStyle;
}

/** A torch is about this wide for its height. A spot over `widest` has several roots. */
const TORCH = { width: 0.42, widest: 0.62 } as const;

function torchBuild(
  height: number,
  width = Math.max(height * TORCH.width, Math.min(height * 0.7, 3 + height * 0.3)),
): Build {
  if (width <= Math.max(6, height * TORCH.widest))
    return {
      tongues: { radius: width / 2, hardness: 1, heat: 1.3, standing: 1.05, footHeat: 1.8 },
      roots: { spacing: width, width: 0 },
    };
  const radius = Math.max(2, height * 0.27);
  return {
    tongues: { radius, hardness: 0, heat: 1.15, standing: 1.08, footHeat: 0.7 },
    roots: { spacing: radius * 0.95, width: width - radius * 0.5 },
  };
}

function buildFor(source: PlacedSource, { width }: SourceOptions, context: Context): Build {
  const { tallest } = source;
  if (source.kind === 'point') return torchBuild(tallest, width);
  const usual = flameRadius(tallest);
  if (source.kind === 'edge') {
    // A narrow tile still gets a tall tongue and a short one.
    const radius = Math.max(1.5, Math.min(usual * 1.15, (source.quarters % 2 ? context.height : context.width) / 2.6));
    return {
      tongues: { radius, hardness: 0, heat: 1.25, standing: 1.08 },
      roots: { spacing: radius * 1.45, width: 0, depth: 1 },
    };
  }
  if (source.kind === 'mask') {
    const radius = Math.max(2, usual * 0.9);
    return {
      tongues: { radius, hardness: 0, heat: 1.2, standing: 0 },
      roots: { spacing: radius * 1.4, width: 0 },
      glow: { rim: 0, unit: radius * 0.6, hottest: 0.55 },
    };
  }
  const radius = Math.max(2.5, usual * (source.kind === 'text' ? 0.85 : 1));
  return {
    tongues: { radius, hardness: 0, heat: 1, standing: 1 },
    roots: { spacing: radius * 1.55, width: 0 },
    glow: { rim: Math.max(1, radius * 0.2), unit: radius * 0.7, hottest: 0.7 },
  };
}

/** The flames of one source, as a plane of bands. */
export class TurnedFlames {
  readonly births: SourceBirths;
  readonly flight: Flight;
  readonly pace: Pace;
  readonly levels: LevelPlane;
  private readonly heat: FlameHeat;
  private readonly tongues: Tongues;
  private readonly glow?: ShapeGlow;
  private readonly floor?: Floor;
  private readonly bands: number;

  constructor(context: Context, source: PlacedSource, options: Fire, bands: number) {
    const build = buildFor(source, options, context);
    const { tallest } = source;
    this.bands = bands;
    this.pace = flamePace(tallest);
    const style = { ...build.tongues, tallest, turbulence: options.turbulence };
    const { beside, behind, beyond } = tongueMargins(style);
    const row = build.roots.width / 2;
    this.births = new SourceBirths(context, source, options, this.pace, {
      ...build.roots,
      margins: { beside, behind: behind + row, beyond: beyond + row },
      turnsAsOne: true,
    });
    this.flight = this.births.flight;
    this.heat = new FlameHeat(context, this.flight);
    this.levels = this.heat.levels;
    this.tongues = new Tongues(
      context,
      this.heat,
      new Stream(this.births, this.pace, context.seed),
      this.flight,
      style,
    );
    this.glow = build.glow && this.births.shape && new ShapeGlow(context, this.births.shape, build.glow);
    if (source.kind === 'edge') this.floor = new Floor(context, this.heat, source.quarters);
  }

  update(moment: Moment, live: boolean): void {
    const { heat, births } = this;
    births.update(moment, live);
    heat.cover(births.area);
    this.floor?.add(births);
    this.tongues.draw();
    heat.turn();
    this.glow?.add(heat, births, moment);
    heat.cut(this.bands);
  }
}
