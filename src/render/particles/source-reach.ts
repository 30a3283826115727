import { Box } from '../../kernels/plane.ts';
import type { Track } from '../../options/track.ts';
import type { Size } from '../../pixels/types.ts';
import { type Flight, windBend } from './flight.ts';
import type { PlacedSource } from './placed-source.ts';
import { type Pose, turnBetween } from './source-path.ts';

/** How many pixels a drawing can stand out from the line that runs from a root to its full height, with no wind. */
export interface Margins {
  readonly beside: number;
  readonly behind: number;
  readonly beyond: number;
}

/** For rounding, and for an outline. */
const SPARE = 1.5;

/** Works out the box that holds all that rises from a source. */
export class SourceReach {
  private readonly canvas: Size;
  private readonly source: PlacedSource;
  private readonly size: Size;
  private readonly margins: Margins;
  private readonly flight: Flight;
  private readonly trail: Track;
  private readonly frames: number;
  private readonly round = new Box();
  private readonly one = new Box();

  /** A trail is so many `frames` long. */
  constructor(
    canvas: Size,
    source: PlacedSource,
    { margins, width }: { readonly margins: Margins; readonly width: number },
    flight: Flight,
    trail: Track,
    frames: number,
  ) {
    this.canvas = canvas;
    this.source = source;
    this.size = 'art' in source ? source.art : { width: 1, height: 1 };
    this.margins = { ...margins, beside: margins.beside + (source.kind === 'point' ? width / 2 : 0) };
    this.flight = flight;
    this.trail = trail;
    this.frames = frames;
  }

  sweep(box: Box, poses: readonly Pose[]): void {
    const { round, one, size } = this;
    if (this.source.kind === 'edge') {
      this.line(box, this.source.quarters);
      return;
    }
    this.surround(poses);
    box.set(0, 0, 0, 0);
    const trail = Math.max(0, Math.min(1, this.trail.value));
    for (let ago = 0; ago < this.frames; ago++) {
      if (!poses[ago].isThere) continue;
      const left = Math.round(poses[0].left + (poses[ago].left - poses[0].left) * trail) | 0;
      const top = Math.round(poses[0].top + (poses[ago].top - poses[0].top) * trail) | 0;
      box.include(one.set(left + round.left, top + round.top, round.width + size.width, round.height + size.height));
    }
  }

  /** Sets `box` to the strip along an edge. */
  private line(box: Box, quarters: number): void {
    const { width, height } = this.canvas;
    const { flight, margins, source } = this;
    const deep = Math.ceil(flight.height + margins.beyond * Math.max(1, flight.height / source.tallest) + SPARE) | 0;
    if (quarters % 2) box.set(quarters === 1 ? 0 : width - deep, 0, deep, height);
    else box.set(0, quarters === 0 ? height - deep : 0, width, deep);
    box.clip(0, 0, width, height);
  }

  /** Sets `round` to what can be touched from a root at 0, 0. */
  private surround(poses: readonly Pose[]): void {
    const { margins, round } = this;
    const { height, wind, sine, cosine } = this.flight;
    const scale = Math.max(1, height / this.source.tallest);
    const ahead = height + margins.beyond * scale;
    const behind = margins.behind * scale;
    const drift = wind * ahead * windBend(ahead / Math.max(1, height));
    // The middle and half the sides of a rectangle that is turned with the source.
    const rise = (ahead - behind) / 2;
    const long = (ahead + behind) / 2;
    const wide = margins.beside * scale + Math.abs(drift) / 2;
    let turned = 0;
    for (let ago = 1; ago < this.frames; ago++) turned = Math.max(turned, Math.abs(turnBetween(poses[0], poses[ago])));
    const widest = wide + Math.abs(drift) / 2;
    const furthest = Math.sqrt(Math.max(ahead * ahead, behind * behind) + widest * widest) + SPARE;
    // What was born at another angle is swung aside, and may feel the wind from its other side.
    const swing = turned > 0 ? furthest * turned * 2 * Math.PI + Math.abs(drift) : 0;
    const x = rise * sine + (drift / 2) * cosine;
    const y = (drift / 2) * sine - rise * cosine;
    const across = long * Math.abs(sine) + wide * Math.abs(cosine) + swing + SPARE;
    const down = long * Math.abs(cosine) + wide * Math.abs(sine) + swing + SPARE;
    round.left = Math.ceil(Math.max(-furthest, x - across)) | 0;
    round.top = Math.ceil(Math.max(-furthest, y - down)) | 0;
    round.right = Math.floor(Math.min(furthest, x + across)) | 0;
    round.bottom = Math.floor(Math.min(furthest, y + down)) | 0;
  }
}
