import { hash } from '../../pixels/math.ts';
import type { Context } from '../context.ts';
import { trait, wave } from './chance.ts';
import type { Emitters } from './emitters.ts';
import type { Flight } from './flight.ts';
import { BORDER, LevelPlane } from './level-plane.ts';
import type { Pace } from './pace.ts';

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

/** Sparks of a pixel or two, which sway, cool through the levels and go out. */
export class SparkStream {
  readonly levels: LevelPlane;
  /** How many streams each emitter has. Part of one shows that share of its sparks. */
  amount = 1;
  /** How far from its emitter a spark can be born, to each side. */
  scatter = 0;
  private readonly emitters: Emitters;
  private readonly pace: Pace;
  private readonly flight: Flight;
  private readonly colors: number;
  private readonly seed: number;

  constructor(context: Context, emitters: Emitters, pace: Pace, flight: Flight, colors: number) {
    this.levels = new LevelPlane(context, false);
    this.emitters = emitters;
    this.pace = pace;
    this.flight = flight;
    this.colors = colors;
    this.seed = context.seed;
  }

  draw(): void {
    const { emitters, pace, levels } = this;
    const streams = Math.min(Math.ceil(this.amount), Math.ceil(MOST_SPARKS / emitters.count / pace.alive));
    levels.clear();
    for (let index = 0; index < emitters.count; index++) {
      for (let stream = 0; stream < streams; stream++) {
        const own = hash(this.seed, index % emitters.period, stream);
        for (let rank = 0; rank < pace.alive; rank++) {
          pace.pick(own, rank);
          emitters.locate(index);
          // Steps of the golden ratio thin a stream out evenly.
          const turn = (pace.serial * 0.618 + trait(own, 1)) % 1;
          if (emitters.strength > 0.05 && turn < this.amount - stream) this.addSpark();
        }
      }
    }
    levels.finish();
  }

  private addSpark(): void {
    const { pace, flight, emitters } = this;
    const { dice } = pace;
    const more = hash(dice, 0, 0);
    // Each has a life of its own, so that they do not leave in step.
    const age = (pace.age - 0.2 * trait(more, 1)) / 0.8;
    if (age < 0 || age >= 1) return;
    const reach = flight.height * Math.sqrt(emitters.strength) * (LOOK.lowest + (1 - LOOK.lowest) * trait(dice, 0));
    const outward = trait(dice, 1) * 2 - 1;
    const sway = LOOK.sway * wave(age * (1 + trait(more, 2)) + trait(dice, 2));
    flight.rise = reach * age * (1.4 - 0.4 * age);
    flight.side = this.scatter * outward + reach * age * (LOOK.fan * outward + sway);
    flight.carry(emitters);
    const x = (Math.round(flight.x) | 0) + BORDER;
    const y = (Math.round(flight.y) | 0) + BORDER;
    const level = Math.max(1, Math.ceil(this.colors * (0.98 - age) * (0.8 + 0.2 * trait(dice, 2)))) | 0;
    this.plot(x, y, level);
    if (age > LOOK.tailUntil || flight.height < 12) return;
    const backX = Math.round(-flight.sine) | 0;
    const backY = Math.round(flight.cosine) | 0;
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
