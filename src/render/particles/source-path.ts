import { type Moment, momentBefore, ranBefore, type Span } from '../../options/time.ts';
import type { Track, Tracks } from '../../options/track.ts';
import { sequence } from '../../pixels/math.ts';
import type { PlacedSource } from './placed-source.ts';
import type { SourceOptions } from './source.ts';

/** A source in one frame. */
export class Pose {
  /** Its top left on the canvas, and the way that it points, in turns. */
  left = 0;
  top = 0;
  turn = 0;
  /** False where it has no position, as when its marker is missing. It then keeps its last place. */
  isThere = true;
  /** Its layer ran. */
  ran = false;
  /** How strongly it bears, from 0 to 1. */
  power = 0;
}

/** The shorter way from one direction to another, in turns. */
export const turnBetween = (from: Pose, to: Pose): number => to.turn - from.turn - Math.round(to.turn - from.turn);

/** Where a source is, and where it was in each frame before. */
export class SourcePath {
  /** The first is now. */
  readonly poses: Pose[];
  private readonly source: PlacedSource;
  private readonly span: Span;
  private readonly at: Track;
  private readonly angle: Track;
  private readonly isPlaced: boolean;

  constructor(tracks: Tracks, source: PlacedSource, options: SourceOptions, span: Span, length: number) {
    this.poses = sequence(length).map(() => new Pose());
    this.source = source;
    this.span = span;
    this.at = tracks.follow(() => options.at);
    this.angle = tracks.followAngle(() => options.angle ?? 0);
    this.isPlaced = options.at !== undefined;
  }

  /** When `live`, the past is what really was; otherwise it is what the motions say. */
  update(moment: Moment, live: boolean): void {
    const { poses, at, angle, source } = this;
    const last = poses.length - 1;
    if (live) {
      const reused = poses[last];
      for (let ago = last; ago > 0; ago--) poses[ago] = poses[ago - 1];
      poses[0] = reused;
    }
    for (let ago = live ? 0 : last; ago >= 0; ago--) {
      const pose = poses[ago];
      const then = momentBefore(moment, ago);
      at.seek(then);
      angle.seek(then);
      pose.isThere = at.given || !this.isPlaced;
      pose.ran = ranBefore(this.span, moment, ago);
      if (pose.isThere || ago === last) {
        pose.left = at.given && source.anchor ? at.x - source.anchor[0] : source.x;
        pose.top = at.given && source.anchor ? at.y - source.anchor[1] : source.y;
      } else {
        pose.left = poses[ago + 1].left;
        pose.top = poses[ago + 1].top;
      }
      pose.turn = source.kind === 'edge' ? source.quarters / 4 : angle.value / 360;
    }
  }
}
