import { hash } from '../../pixels/math.ts';
import { GOLDEN, trait } from './chance.ts';
import type { Pace } from './pace.ts';
import type { Births, Particle, Supply } from './particle.ts';

/** Particles that keep coming. Each is a closed form of its number and its age, so any frame stands alone. */
export class Stream implements Supply {
  readonly births: Births;
  readonly pace: Pace;
  private readonly seed: number;

  constructor(births: Births, pace: Pace, seed: number) {
    this.births = births;
    this.pace = pace;
    this.seed = seed;
  }

  /** The hash that all particles of a lane share. */
  laneTraits(root: number, lane: number): number {
    return hash(this.seed, root % this.births.period, lane);
  }

  fill(particle: Particle, root: number, lane: number, rank: number): boolean {
    const { births, alive, phase } = this.pace;
    const laneTraits = this.laneTraits(root, lane);
    const born = (phase + trait(laneTraits, 0)) * births;
    const newest = Math.floor(born) | 0;
    particle.age = (rank + born - newest) / alive;
    particle.serial = (newest + births * alive - rank) % births;
    particle.laneTraits = laneTraits;
    particle.traits = hash(laneTraits, particle.serial, 0);
    particle.fan = ((particle.serial * GOLDEN + trait(laneTraits, 2)) % 1) * 2 - 1;
    particle.lag = trait(particle.traits, 0) * particle.age;
    return this.births.bear(particle, root);
  }

  /** The same for one with no traits, whose age is `part / whole`. Those are whole numbers, which cost no allocation. */
  fillAged(particle: Particle, root: number, part: number, whole: number): boolean {
    particle.age = part / whole;
    return this.births.bear(particle, root);
  }
}
