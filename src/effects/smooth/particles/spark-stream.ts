import type { Box } from '../../../kernels/plane.ts';
import { hash } from '../../../pixels/math.ts';
import type { Context } from '../../../render/context.ts';
import { GOLDEN, trait, wave } from '../../../render/particles/chance.ts';
import { type Flight, Way } from '../../../render/particles/flight.ts';
import { LevelPlane } from '../../../render/particles/level-plane.ts';
import { Particle } from '../../../render/particles/particle.ts';
import type { Margins } from '../../../render/particles/source-reach.ts';
import type { Stream } from '../../../render/particles/stream.ts';

/** What shapes a spark's flight, in shares of the height. */
const LOOK = {
  lowest: 0.45,
  fan: 0.2,
  sway: 0.05,
  /** A spark has a tail until this age. One in `bigOneIn` is two pixels wide, where they fly at least `bigFrom` high. */
  tailUntil: 0.55,
  bigOneIn: 5,
  bigFrom: 56,
} as const;

/** No frame has more sparks than this. */
const MOST_SPARKS = 20_000;

export const sparkMargins = (height: number, scatter: number): Margins => ({
  beside: scatter + height * (LOOK.fan + LOOK.sway) + 1,
  behind: 1,
  beyond: 1,
});

/** Sparks of a pixel or two, which sway, cool through the levels and go out. */
export class SparkStream {
  readonly levels: LevelPlane;
  /** How many lanes each root has. Part of one shows that share of its sparks. */
  amount = 1;
  /** How far from its root a spark can be born, to each side. */
  scatter = 0;
  private readonly stream: Stream;
  private readonly flight: Flight;
  private readonly colors: number;
  private readonly spark = new Particle();
  private readonly way = new Way();

  constructor(context: Context, stream: Stream, flight: Flight, colors: number) {
    this.levels = new LevelPlane(context, false);
    this.stream = stream;
    this.flight = flight;
    this.colors = colors;
  }

  draw(area: Box): void {
    const { stream, spark, levels } = this;
    const { births, pace } = stream;
    const lanes = Math.min(Math.ceil(this.amount), Math.ceil(MOST_SPARKS / births.count / pace.alive));
    levels.cover(area);
    for (let root = 0; root < births.count; root++) {
      for (let lane = 0; lane < lanes; lane++) {
        for (let rank = 0; rank < pace.alive; rank++) {
          if (!stream.fill(spark, root, lane, rank)) continue;
          // Steps of the golden ratio thin a lane out evenly.
          const turn = (spark.serial * GOLDEN + trait(spark.laneTraits, 1)) % 1;
          if (spark.strength > 0.05 && turn < this.amount - lane) this.addSpark(spark);
        }
      }
    }
    levels.finish();
  }

  private addSpark(spark: Particle): void {
    const { flight, way, levels } = this;
    const { traits } = spark;
    const more = hash(traits, 0, 0);
    // Each has a life of its own, so that they do not leave in step.
    const age = (spark.age - 0.2 * trait(more, 1)) / 0.8;
    if (age < 0 || age >= 1) return;
    const reach = flight.height * Math.sqrt(spark.strength) * (LOOK.lowest + (1 - LOOK.lowest) * trait(traits, 0));
    const outward = trait(traits, 1) * 2 - 1;
    const sway = LOOK.sway * wave(age * (1 + trait(more, 2)) + trait(traits, 2));
    way.rise = reach * age * (1.4 - 0.4 * age);
    way.side = this.scatter * outward + reach * age * (LOOK.fan * outward + sway);
    flight.carry(spark, way);
    const x = (Math.round(way.x) | 0) - levels.left;
    const y = (Math.round(way.y) | 0) - levels.top;
    const level = Math.max(1, Math.ceil(this.colors * (0.98 - age) * (0.8 + 0.2 * trait(traits, 2)))) | 0;
    this.plot(x, y, level);
    if (age > LOOK.tailUntil || flight.height < 12) return;
    const backX = Math.round(-spark.sine) | 0;
    const backY = Math.round(spark.cosine) | 0;
    this.plot(x + backX, y + backY, Math.max(1, level - 1));
    if (flight.height < LOOK.bigFrom || more % LOOK.bigOneIn) return;
    this.plot(x + backY, y - backX, level);
    this.plot(x + backX + backY, y + backY - backX, Math.max(1, level - 1));
  }

  private plot(x: number, y: number, level: number): void {
    const { plane } = this.levels;
    if (x < 0 || y < 0 || x >= plane.width || y >= plane.height) return;
    plane.bytes[y * plane.stride + x] = level;
    this.levels.touch(x, y, x + 1, y + 1);
  }
}
