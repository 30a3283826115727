import type { Moment, Progress } from '../../options/time.ts';

/** Particles of one lane can be told apart from frame to frame only if no more than this many are born in each. */
const NO_STROBE = 0.5;

/** Times a stream of particles. A whole number are born in each clip, so the loop is exact. */
export class Pace {
  /** How many particles of one lane are alive at once. */
  readonly alive: number;
  /** Milliseconds that a particle should live. */
  readonly lifetime: number;
  /** Births in a clip, after which the particles repeat. */
  births = 1;
  /** The share of the clip that has passed. */
  phase = 0;
  /** Frames that a particle does live. */
  life = 0;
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

  /** In place of `seek`, for a one-shot in which each lane has so many `births`, whatever its frames. */
  follow(progress: Progress, births: number): void {
    this.births = births;
    this.phase = Math.max(0, Math.min(1, progress.value));
  }
}
