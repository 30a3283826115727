import { type Moment, momentBefore, ranBefore, type Span } from '../../options/time.ts';
import { Track } from '../../options/track.ts';
import { sequence, sine } from '../../pixels/math.ts';
import type { Bitmap } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { Pace } from './pace.ts';
import type { PlacedSource } from './placed-source.ts';
import { edgeRoots, ROOT_SIZE, RootFinder, type Roots, spotRoots } from './roots.ts';
import { Shape } from './shape.ts';
import { type SourceOptions, usualTurn } from './source.ts';

/** A source takes this many frames to catch, and to die down. */
const CATCHING_FRAMES = 5;
/** A trail is at most this many frames long. */
const LONGEST_TRAIL = 512;

/** Where particles are born. */
export interface Emitters {
  readonly count: number;
  /** Emitters whose numbers are this far apart give the same particles. */
  readonly period: number;
  /** Set by `locate`. The strength is from 0 to 1. */
  readonly x: number;
  readonly y: number;
  readonly strength: number;
  /** The source has moved within its particles' lives. */
  readonly hasMoved?: boolean;
  /** Finds an emitter as it was when the particle that its pace last picked was born. */
  locate(index: number): void;
}

export interface Spacing {
  /** Between roots. */
  readonly spacing: number;
  /** The width of a spot. */
  readonly width: number;
  /** How far beyond an edge its roots are. */
  readonly depth?: number;
  /** In place of the usual way to find a shape's roots. */
  readonly finder?: { readonly count: number; find(shape: Bitmap, roots: Roots): void };
}

/** A source's roots, with their past: what was born where the source used to be stays behind as a trail. */
export class SourceEmitters implements Emitters {
  readonly count: number;
  readonly period: number;
  readonly shape?: Shape;
  x = 0;
  y = 0;
  strength = 0;
  hasMoved = false;
  /** For this frame and each before it: the source's top left, whether it ran, how strongly, and its roots. */
  readonly lefts: Int32Array;
  readonly tops: Int32Array;
  readonly powers: Float64Array;
  private readonly ran: Uint8Array;
  /** What was born more frames ago than this is from an earlier run, and gone. */
  private oldest = 0;
  /** How much older than their years particles are, so that they are gone in the time that is left after `end`. */
  private hurry = 0;
  private readonly past: Roots[];
  private readonly source: PlacedSource;
  private readonly span: Span;
  private readonly pace: Pace;
  private readonly at: Track;
  private readonly rootsAt: (moment: Moment) => Roots;

  constructor(context: Context, source: PlacedSource, options: SourceOptions & Span, pace: Pace, layout: Spacing) {
    const lives = context.clips.map(({ moments: [first] }) => {
      pace.seek(first, context.tracks);
      return pace.life;
    });
    const length = Math.min(LONGEST_TRAIL, Math.ceil(Math.max(...lives))) + CATCHING_FRAMES + 2;
    [this.lefts, this.tops] = [new Int32Array(length), new Int32Array(length)];
    this.powers = new Float64Array(length);
    this.ran = new Uint8Array(length);
    this.source = source;
    this.span = options;
    this.pace = pace;
    this.at = new Track(() => options.at, context.tracks);

    const up = [sine(usualTurn(options)), -sine(usualTurn(options) + 0.25)] as const;
    if (source.kind === 'point' || source.kind === 'edge') {
      const { roots, period } =
        source.kind === 'edge'
          ? edgeRoots(context, source.quarters, layout.spacing, layout.depth ?? 0, source.tallest * 2.5, context.seed)
          : { roots: spotRoots(layout.width, layout.spacing, up), period: undefined };
      this.count = roots.length / ROOT_SIZE;
      this.period = period ?? this.count;
      this.rootsAt = () => roots;
    } else {
      const finder =
        layout.finder ?? new RootFinder(source.art, layout.spacing, up, source.kind === 'mask', context.seed);
      this.shape = new Shape(context, source.art, source.coverage, source.kind === 'mask');
      this.count = finder.count;
      this.period = finder.count;
      this.rootsAt = rootsOfShape(this.shape, finder, source.kind === 'mask' ? length : 1);
    }
    this.past = Array<Roots>(length).fill(this.rootsAt(context.clips[0].moments[0]));
  }

  /** When `live`, the past is what really was; otherwise it is what the motions say. */
  update(moment: Moment, live: boolean): void {
    const { lefts, tops, powers, ran, past, at, source } = this;
    const isStill = this.shape?.art.frames.length === 1;
    if (live) {
      lefts.copyWithin(1, 0);
      tops.copyWithin(1, 0);
      ran.copyWithin(1, 0);
      for (let ago = past.length - 1; ago > 0; ago--) past[ago] = past[ago - 1];
    }
    for (let ago = 0; ago < (live ? 1 : past.length); ago++) {
      const then = momentBefore(moment, ago);
      at.seek(then);
      lefts[ago] = at.given && source.anchor ? at.x - source.anchor[0] : source.x;
      tops[ago] = at.given && source.anchor ? at.y - source.anchor[1] : source.y;
      ran[ago] = ranBefore(this.span, moment, ago) ? 1 : 0;
      past[ago] = ago && isStill ? past[0] : this.rootsAt(then);
    }
    this.hasMoved = false;
    for (let ago = 0; ago < past.length - CATCHING_FRAMES; ago++) {
      let frames = 0;
      for (let step = 0; step < CATCHING_FRAMES; step++) frames += ran[ago + step];
      powers[ago] = frames / CATCHING_FRAMES;
      this.hasMoved ||= lefts[ago] !== lefts[0] || tops[ago] !== tops[0];
    }
    this.dieDown(moment);
  }

  private dieDown({ clip, index }: Moment): void {
    const { ran, span, powers } = this;
    const since = ran.indexOf(1);
    const stopped = ran.indexOf(0);
    this.oldest = since === 0 && stopped > 0 ? stopped : ran.length;
    const frames = clip.moments.length;
    const rest = clip.once
      ? since + frames - 1 - index
      : Math.round(frames * (1 - (span.end ?? 1) + (span.start ?? 0)));
    const gone = since > 0 && rest < this.pace.life + CATCHING_FRAMES ? Math.min(1, since / Math.max(1, rest)) : 0;
    this.hurry = gone * gone;
    powers[0] *= 1 - gone;
  }

  /** A root's x, y and strength in the frame last drawn, for planning. */
  rootOf(index: number): Int32Array {
    return this.past[0].subarray(index * ROOT_SIZE, (index + 1) * ROOT_SIZE);
  }

  locate(index: number): void {
    const { lefts, tops, powers } = this;
    const ago = Math.min(this.pace.age * this.pace.life, LONGEST_TRAIL);
    const frame = ago | 0;
    const share = ago - frame;
    const roots = this.past[frame];
    this.pace.age += this.hurry;
    this.strength = 0;
    if (this.pace.age >= 1 || frame > this.oldest) return;
    this.x = roots[index * ROOT_SIZE] + lefts[frame] + (lefts[frame + 1] - lefts[frame]) * share;
    this.y = roots[index * ROOT_SIZE + 1] + tops[frame] + (tops[frame + 1] - tops[frame]) * share;
    this.strength =
      (roots[index * ROOT_SIZE + 2] / 255) * (powers[frame] + (powers[frame + 1] - powers[frame]) * share);
  }
}

/** An animation's roots are found once. A still's are found again when it is painted, in the next of `kept` buffers. */
function rootsOfShape(shape: Shape, finder: NonNullable<Spacing['finder']>, kept: number): (moment: Moment) => Roots {
  const poses = shape.art.frames.length;
  const buffers = sequence(poses > 1 ? poses : kept).map(() => new Int32Array(finder.count * ROOT_SIZE));
  if (poses > 1) {
    for (const [pose, roots] of buffers.entries()) finder.find(shape.load(pose), roots);
    return (moment) => buffers[shape.poseAt(moment)];
  }
  let found = -1;
  return () => {
    const bitmap = shape.load(0);
    const roots = buffers[shape.version % kept];
    if (found !== shape.version) finder.find(bitmap, roots);
    found = shape.version;
    return roots;
  };
}
