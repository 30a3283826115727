import type { Motion } from '../../options/motion.ts';
import type { Track, Tracks } from '../../options/track.ts';
import { LIMITS } from '../../pixels/limits.ts';
import type { Position } from '../../pixels/types.ts';
import { wave } from './chance.ts';

/** What rises from an edge leans at most this many turns from square. */
const STEEPEST = 0.18;

export interface FlightOptions {
  readonly height?: Motion<number>;
  readonly wind?: Motion<number>;
  readonly angle?: Motion<number>;
}

/** How far, and which way, particles go in the frame being drawn. */
export class Flight {
  height = 0;
  /** The way that is up for them is `sine`, `-cosine` on the canvas. */
  sine = 0;
  cosine = 0;
  /** At `height` they have drifted by `wind` and slanted by `slant` times that, to their own right. Wind bends them. */
  wind = 0;
  slant = 0;
  /** A particle's way from where it was born, in its own up and right; `carry` turns that into its place. */
  rise = 0;
  side = 0;
  x = 0;
  y = 0;
  /** It can be anything but upright. */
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
    this.sine = wave(turn);
    this.cosine = wave(turn + 0.25);
    this.slant = wave(off) / wave(off + 0.25);
    this.height = Math.max(0, Math.min(LIMITS.side, tracks.height.value)) * wave(off + 0.25);
    // Upside down, their right is the canvas's left.
    this.wind = Math.max(-1, Math.min(1, tracks.wind.value)) * (this.cosine < -0.01 ? -1 : 1);
  }

  carry(from: Position): void {
    const { rise, sine, cosine } = this;
    const side = this.side + rise * (this.slant + this.wind * (0.35 + (0.45 * rise) / Math.max(1, this.height)));
    this.x = from.x + rise * sine + side * cosine;
    this.y = from.y - rise * cosine + side * sine;
  }
}
