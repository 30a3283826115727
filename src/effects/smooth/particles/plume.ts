import type { Box } from '../../../kernels/plane.ts';
import type { Context } from '../../../render/context.ts';
import { trait, wave } from '../../../render/particles/chance.ts';
import { type Flight, Way } from '../../../render/particles/flight.ts';
import { Pace } from '../../../render/particles/pace.ts';
import { Particle } from '../../../render/particles/particle.ts';
import type { Margins } from '../../../render/particles/source-reach.ts';
import type { Stream } from '../../../render/particles/stream.ts';
import { Puff, Puffs } from './puffs.ts';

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

export function plumeMargins(height: number, amount: number, width: number): Margins {
  const grown = puffRadius(height);
  const straying = LOOK.straying * (1 + 0.3 * Math.min(MOST_STREAMS, Math.ceil(amount)));
  return {
    beside: grown * (LOOK.sway + straying + 1),
    behind: grown * 1.4 + width / 2,
    beyond: grown * 0.5 + width / 2,
  };
}

/** Streams of puffs that grow as they rise, and then break into crescents. */
export class Plume {
  readonly puffs: Puffs;
  /** Below 1 the puffs are smaller, and above it there are more streams of them. */
  amount = 1;
  /** How far from its root a puff can be born, to each side. */
  scatter = 0;
  private readonly stream: Stream;
  private readonly particle = new Particle();
  private readonly way = new Way();
  private readonly puff = new Puff();
  private readonly flight: Flight;
  private readonly colors: number;
  private readonly mouth: number;

  /** `mouth` is a puff's radius at birth. */
  constructor(context: Context, stream: Stream, flight: Flight, colors: number, mouth: number) {
    this.puffs = new Puffs(context, colors);
    this.stream = stream;
    this.flight = flight;
    this.colors = colors;
    this.mouth = mouth;
  }

  draw(area: Box): void {
    const { stream, particle, puffs } = this;
    const lanes = Math.min(MOST_STREAMS, Math.ceil(this.amount));
    puffs.levels.cover(area);
    // The youngest are in front, so that each lit top stands against the shaded underside of one above.
    for (let rank = stream.pace.alive - 1; rank >= 0; rank--)
      for (let root = 0; root < stream.births.count; root++)
        for (let lane = lanes - 1; lane >= 0; lane--) if (stream.fill(particle, root, lane, rank)) this.addPuff(lane);
    puffs.finish();
  }

  private addPuff(lane: number): void {
    const { puff, flight, way, particle, colors, mouth } = this;
    const { age, traits, serial, laneTraits } = particle;
    const { phase } = this.stream.pace;
    const height = flight.height * particle.strength;
    const grown = puffRadius(height);
    const side = (serial & 1 ? 1 : -1) * (0.25 + 0.75 * trait(traits, 0));
    const breaking = LOOK.breaking + 0.2 * trait(traits, 2);
    const broken = Math.max(0, (age - breaking) / (1 - breaking));
    const swelling = Math.min(1, 0.4 + age * 10) * (mouth + (grown - mouth) * Math.min(1, age * (2.2 - 1.2 * age)));
    const sway = LOOK.sway * wave(age * 0.9 - phase + trait(laneTraits, 1) + 2);
    way.rise = (height - grown * 0.8) * age * (1.25 - 0.25 * age);
    way.side = grown * Math.sqrt(age) * (sway + side * LOOK.straying * (1 + 0.3 * lane) * Math.min(1, 0.3 + age * 1.3));
    way.side += this.scatter * side;
    flight.carry(particle, way);
    puff.x = way.x;
    puff.y = way.y;
    puff.radius =
      swelling * (0.72 + 0.36 * trait(traits, 1)) * (1 - 0.55 * broken) * Math.sqrt(Math.min(1, this.amount - lane));
    puff.lightX = -0.3;
    puff.lightY = -0.4;
    // It is darkest where it is born, and pales as it thins.
    puff.peak = 1 + colors * (0.6 + 0.2 * Math.min(1, age * 2.5));
    puff.falloff = colors * 0.36;
    puff.bitten = Math.max(0, broken * 1.25 - 0.25);
    puff.biteX = -side * 0.7 * particle.cosine - 0.7 * particle.sine;
    puff.biteY = -side * 0.7 * particle.sine + 0.7 * particle.cosine;
    this.puffs.add(puff);
  }
}
