import type { Motion } from '../../options/motion.ts';
import type { Track, Tracks } from '../../options/track.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { wave } from './chance.ts';
import type { Particle } from './particle.ts';

/** What rises from an edge leans at most this many turns from square. */
const STEEPEST = 0.18;

/** How far a full wind has carried a particle sideways for each pixel that it has risen, at a share of the height. */
export const windBend = (share: number): number => 0.35 + 0.45 * share;

/** A particle's way from where it was born, in its own up and right, and the place on the canvas that this comes to. */
export class Way {
  rise = 0;
  side = 0;
  x = 0;
  y = 0;
}

export interface FlightOptions {
  readonly height?: Motion<number>;
  readonly wind?: Motion<number>;
  readonly angle?: Motion<number>;
}

/** How far, and which way, particles go in the frame being drawn. */
export class Flight {
  height = 0;
  /** The way that is up for those born now: in turns, and as `sine`, `-cosine` on the canvas. */
  turn = 0;
  sine = 0;
  cosine = 0;
  /** They are bent by `wind`, and slanted by `slant` times their rise, to their own right. */
  wind = 0;
  slant = 0;
  /** False if the particles always go straight up, so that nothing need be turned. */
  readonly turns: boolean;
  private readonly tracks: { readonly height: Track; readonly wind: Track; readonly angle: Track };
  private readonly quarters?: number;

  /** What rises from an edge, which `quarters` names, stays square to it and takes its angle as a slant. */
  constructor(tracks: Tracks, options: FlightOptions, tallest: number, quarters?: number) {
    this.tracks = {
      height: tracks.follow(() => options.height ?? tallest),
      wind: tracks.follow(() => options.wind ?? 0),
      angle: tracks.followAngle(() => options.angle ?? (quarters ?? 0) * 90),
    };
    this.quarters = quarters;
    this.turns = quarters === undefined ? options.angle !== undefined : quarters !== 0;
  }

  update(): void {
    const { tracks, quarters } = this;
    const pointing = tracks.angle.value / 360;
    const turn = quarters === undefined ? pointing : quarters / 4;
    const off = Math.max(-STEEPEST, Math.min(STEEPEST, pointing - turn - Math.round(pointing - turn)));
    this.turn = turn;
    this.sine = wave(turn);
    this.cosine = wave(turn + 0.25);
    this.slant = wave(off) / wave(off + 0.25);
    this.height = Math.max(0, Math.min(LIMITS.side, tracks.height.value)) * wave(off + 0.25);
    this.wind = Math.max(-1, Math.min(1, tracks.wind.value)) * rightward(this);
  }

  /** Works out where a particle's way ends. */
  carry(particle: Particle, way: Way): void {
    const { sine, cosine } = particle;
    const { rise } = way;
    const wind = this.wind * rightward(this) * rightward(particle);
    const side = way.side + rise * (this.slant + (rise > 0 ? wind * windBend(rise / Math.max(1, this.height)) : 0));
    way.x = particle.x + rise * sine + side * cosine;
    way.y = particle.y - rise * cosine + side * sine;
  }
}

/** Upside down, a particle's right is the canvas's left. */
const rightward = ({ cosine }: { readonly cosine: number }): number => (cosine < -0.01 ? -1 : 1);
