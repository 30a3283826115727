import { hash } from '../../pixels/math.ts';
import type { Context } from '../../render/context.ts';
import { trait, wave } from '../../render/particles/chance.ts';
import type { Emitters } from '../../render/particles/emitters.ts';
import type { Flight } from '../../render/particles/flight.ts';
import { Pace } from '../../render/particles/pace.ts';
import { Puffs } from '../../render/particles/puffs.ts';

/** What shapes a plume. */
const LOOK = {
  /** Puffs in the air from each root. */
  alive: 10,
  /** A grown puff's radius, as a share of the height. */
  radius: 0.16,
  /** In grown radii: how far puffs stray from the middle, and how far the whole plume sways. */
  straying: 0.9,
  sway: 0.4,
  /** The age from which a puff breaks up, at the earliest. */
  breaking: 0.56,
} as const;

const MOST_STREAMS = 12;

export const smokePace = (height: number): Pace => new Pace(LOOK.alive, 600 + 190 * Math.sqrt(height));

export const puffRadius = (height: number): number => 0.8 + height * LOOK.radius;

/** Streams of puffs that grow as they rise, and then break into crescents. */
export class Plume {
  readonly puffs: Puffs;
  /** Below 1 the puffs are smaller, and above it there are more streams of them. */
  amount = 1;
  /** How far from its root a puff can be born, to each side. */
  scatter = 0;
  private readonly emitters: Emitters;
  private readonly pace: Pace;
  private readonly flight: Flight;
  private readonly colors: number;
  private readonly mouth: number;
  private readonly seed: number;

  /** `mouth` is a puff's radius at birth. */
  constructor(context: Context, emitters: Emitters, pace: Pace, flight: Flight, colors: number, mouth: number) {
    this.puffs = new Puffs(context, colors);
    this.emitters = emitters;
    this.pace = pace;
    this.flight = flight;
    this.colors = colors;
    this.mouth = mouth;
    this.seed = context.seed;
  }

  draw(): void {
    const { emitters, pace, puffs } = this;
    const streams = Math.min(MOST_STREAMS, Math.ceil(this.amount));
    puffs.levels.clear();
    // The youngest are in front, so that each lit top stands against the shaded underside of one above.
    for (let rank = pace.alive - 1; rank >= 0; rank--) {
      for (let index = 0; index < emitters.count; index++) {
        for (let stream = streams - 1; stream >= 0; stream--) {
          const own = hash(this.seed, index % emitters.period, stream);
          pace.pick(own, rank);
          emitters.locate(index);
          if (emitters.strength > 0) this.addPuff(own, stream);
        }
      }
    }
    puffs.finish();
  }

  private addPuff(own: number, stream: number): void {
    const { puffs, flight, emitters, colors, mouth } = this;
    const { age, dice, serial, phase } = this.pace;
    const height = flight.height * emitters.strength;
    const grown = puffRadius(height);
    const side = (serial & 1 ? 1 : -1) * (0.25 + 0.75 * trait(dice, 0));
    const breaking = LOOK.breaking + 0.2 * trait(dice, 2);
    const broken = Math.max(0, (age - breaking) / (1 - breaking));
    const swelling = Math.min(1, 0.4 + age * 10) * (mouth + (grown - mouth) * Math.min(1, age * (2.2 - 1.2 * age)));
    const sway = LOOK.sway * wave(age * 0.9 - phase + trait(own, 1) + 2);
    flight.rise = (height - grown * 0.8) * age * (1.25 - 0.25 * age);
    flight.side =
      grown * Math.sqrt(age) * (sway + side * LOOK.straying * (1 + 0.3 * stream) * Math.min(1, 0.3 + age * 1.3));
    flight.side += this.scatter * side;
    flight.carry(emitters);
    puffs.x = flight.x;
    puffs.y = flight.y;
    puffs.radius =
      swelling * (0.72 + 0.36 * trait(dice, 1)) * (1 - 0.55 * broken) * Math.sqrt(Math.min(1, this.amount - stream));
    puffs.lightX = -0.3;
    puffs.lightY = -0.4;
    // It is darkest where it is born, and pales as it thins.
    puffs.peak = 1 + colors * (0.6 + 0.2 * Math.min(1, age * 2.5));
    puffs.falloff = colors * 0.36;
    puffs.bitten = Math.max(0, broken * 1.25 - 0.25);
    puffs.biteX = -side * 0.7 * flight.cosine - 0.7 * flight.sine;
    puffs.biteY = -side * 0.7 * flight.sine + 0.7 * flight.cosine;
    puffs.add();
  }
}
