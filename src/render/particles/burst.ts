import type { Progress } from '../../options/time.ts';
import type { Chance } from '../../options/track.ts';
import { gcd, hash } from '../../pixels/math.ts';
import { trait, wave } from './chance.ts';
import { Pace } from './pace.ts';
import type { Births, Particle, Supply } from './particle.ts';

/** When a burst happens, as shares of its layer's time. Its particles are born over the first `stagger` of that. */
export interface BurstTimes {
  readonly from?: number;
  readonly to?: number;
  readonly stagger?: number;
}

/** With no `variety`, they lie evenly over their `spread`. */
interface BurstFan {
  readonly variety?: number;
  readonly spread?: number;
}

/** Particles that leave together, evenly round their fan, and live once. */
export class Burst implements Supply {
  readonly births: Births;
  readonly pace: Pace;
  private readonly progress: Progress;
  private readonly times: Required<BurstTimes>;
  private readonly chance: Chance;
  private readonly part: number;
  private readonly stride: number;
  /** Where each lies in its share of the fan, and how far chance takes it from there. */
  private readonly even: number;
  private readonly stray: number;

  /** The `part`s of one layer differ, but fall short on the same sides. */
  constructor(
    births: Births,
    count: number,
    progress: Progress,
    times: BurstTimes & BurstFan,
    chance: Chance,
    part = 0,
  ) {
    const { from = 0, to = 1, stagger = 0, variety = 0.5, spread = 0 } = times;
    this.births = births;
    this.pace = new Pace(count, 0);
    this.progress = progress;
    this.times = { from, to, stagger };
    this.chance = chance;
    this.part = part;
    this.stride = strideThrough(count);
    // In a full circle, one particle must go straight ahead, whether the count is odd or even.
    this.even = Math.abs(spread) >= 360 && count % 2 === 0 ? 0 : 0.5;
    this.stray = Math.min(1, variety * 4);
  }

  fill(particle: Particle, root: number, lane: number, rank: number): boolean {
    const { from, to, stagger } = this.times;
    const { chance } = this;
    const { alive } = this.pace;
    const outline = hash(chance.seed, (chance.stagger * 1000) | 0, 0);
    const laneTraits = hash(outline + this.part, root % this.births.period, lane);
    const traits = hash(laneTraits, rank, 0);
    const more = hash(traits, 2, 0);
    const born = from + ((to - from) * stagger * (alive - 1 - rank)) / alive;
    const age = (this.progress.value - born) / ((to - from) * (1 - stagger));
    particle.age = 0;
    // A part may be born before 0, so as to be under way in the first frame, but it does not show until then.
    const isOn = this.progress.value >= 0 && this.progress.value < 1;
    if (!isOn || age < 0 || age >= 1 || !this.births.bear(particle, root)) return false;
    const within = this.even * (1 - this.stray) + this.stray * (0.15 + 0.7 * trait(more, 0));
    const place = (((rank * this.stride + (laneTraits >> 8)) % alive) + within) / alive;
    const dents = wave(place * (2 + (outline & 1)) + trait(outline, 1)) + 0.6 * wave(place + trait(outline, 2));
    particle.age = age;
    particle.serial = rank;
    particle.traits = traits;
    particle.laneTraits = laneTraits;
    particle.fan = alive > 1 ? place * 2 - 1 : 0;
    particle.lag = Math.max(0, Math.min(1, 0.22 + 0.45 * dents + 0.36 * trait(traits, 0)));
    return true;
  }
}

/** A step that visits each of `count` places once and jumps about, so that neighbors do not overlap like shingles. */
function strideThrough(count: number): number {
  let stride = Math.max(1, Math.round(count * 0.38));
  while (gcd(count, stride) > 1) stride++;
  return stride;
}
