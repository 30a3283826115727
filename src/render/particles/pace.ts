import type { Moment } from '../../options/time.ts';
import { hash } from '../../pixels/math.ts';
import { trait } from './chance.ts';

/** Particles of one stream can be told apart from frame to frame only if no more than this many are born in each. */
const NO_STROBE = 0.5;

/**
 * Times a stream of particles. A whole number are born in each clip, so the loop is exact, and a particle is a closed
 * form of its number and its age, so any frame stands alone.
 */
export class Pace {
  /** How many particles of one stream are alive at once. */
  readonly alive: number;
  /** Milliseconds that a particle should live. */
  readonly lifetime: number;
  /** Births in a clip, after which the particles repeat. */
  births = 1;
  /** The share of the clip that has passed. */
  phase = 0;
  /** Frames that a particle does live. */
  life = 0;
  /** The particle last picked: its age from 0 to 1, its number in the clip, and its traits. */
  age = 0;
  serial = 0;
  dice = 0;
  private readonly birthsAFrame: number;

  constructor(alive: number, lifetime: number, birthsAFrame = NO_STROBE) {
    this.alive = alive;
    this.lifetime = lifetime;
    this.birthsAFrame = birthsAFrame;
  }

  seek({ clip, phase }: Moment, chance: { readonly stagger: number }): void {
    const frames = clip.moments.length;
    const wanted = (clip.duration * this.alive) / this.lifetime;
    // An even number, since particles lean left and right in turn. A still has no motion to keep smooth.
    const pairs =
      frames === 1 ? this.alive : Math.min(Math.round(wanted / 2), Math.floor((frames * this.birthsAFrame) / 2));
    this.births = Math.max(frames < 4 ? 1 : 2, pairs * 2);
    this.phase = phase + chance.stagger;
    this.life = (this.alive * frames) / this.births;
  }

  /** Picks a living particle, where rank 0 is the youngest. `stream` is a hash, which makes each stream its own. */
  pick(stream: number, rank: number): void {
    const { births, alive } = this;
    const born = (this.phase + trait(stream, 0)) * births;
    const newest = Math.floor(born) | 0;
    this.age = (rank + born - newest) / alive;
    this.serial = (newest + births * alive - rank) % births;
    this.dice = hash(stream, this.serial, 0);
  }
}
