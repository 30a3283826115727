/** A run of frames that is a loop, or a one-shot, of its own: the whole scene, or one tag of a character. */
export interface Clip {
  /** Its place among the scene's clips. */
  readonly number: number;
  /** Its frames, in the order in which they play. */
  readonly moments: readonly Moment[];
  /** Milliseconds. */
  readonly duration: number;
  /** It plays once, so its end does not lead back to its start. */
  readonly once: boolean;
}

/** One frame's place in time. */
export interface Moment {
  /** Its number among the frames that were planned. */
  readonly frame: number;
  readonly clip: Clip;
  /** Its number in the clip. */
  readonly index: number;
  /** The share of the clip's duration that has passed when it appears. */
  readonly phase: number;
  /** 0 in the clip's first frame, and 1 in its last. */
  readonly progress: number;
  /** What motions, `start` and `end` go by: `progress` in a clip that plays once, and otherwise `phase`. */
  readonly time: number;
  /**
   * A loop's `start` and `stop` are its own moments, with less of a past. These count the frames, this one included,
   * since its layers were started, or since they were stopped.
   */
  readonly started?: number;
  readonly stopped?: number;
}

/** A share of the time from 0 to 1, frames such as `10f`, or seconds such as `0.4s`. */
export type Time = number | `${number}${'f' | 's'}`;

/** When a layer runs in one clip. */
export interface Run {
  /** As a moment's `time`. Without a start, it has always run. */
  readonly start?: number;
  readonly end?: number;
  /** The same as a moment's `progress`, for a one-shot. */
  readonly first: number;
  readonly last: number;
  /** In a preset that plays once: the index of that one's last frame, by which all must have died down. */
  readonly over?: number;
}

/** When a layer runs. The scene works this out from its `start` and `end`, and those of its groups. */
export interface Span {
  /** By clip. */
  readonly runs?: readonly Run[];
}

// With every key, it has the shape of any other run, so that reading one allocates nothing.
const ALWAYS: Run = { start: undefined, end: undefined, first: 0, last: 1, over: undefined };
/** What does not catch and die down by itself fades over this many frames of a `start` or a `stop`. */
const FADING_FRAMES = 6;

const runOf = ({ runs }: Span, clip: Clip): Run => (runs ? runs[clip.number] : ALWAYS);

/** The frame so many before another. A loop goes round, and a clip that plays once stays at its first. */
export function momentBefore({ clip, index }: Moment, frames: number): Moment {
  const { moments } = clip;
  return moments[
    clip.once ? Math.max(0, index - frames) : (index + moments.length - (frames % moments.length)) % moments.length
  ];
}

/** Whether a moment lies between the layer's `start` and `end`. */
export function isWithin(span: Span, { clip, time }: Moment): boolean {
  const { start, end } = runOf(span, clip);
  if (start === undefined || time >= start) return end === undefined || end === 1 || time < end;
  // What runs past the end of a loop comes round again.
  return !clip.once && end !== undefined && time + 1 < end;
}

/** Whether it ran so many frames before. Before a clip that plays once, only a layer with no `start` did. */
export function ranBefore(span: Span, moment: Moment, frames: number): boolean {
  const { clip, index, started, stopped } = moment;
  if ((started !== undefined && frames >= started) || (stopped !== undefined && frames < stopped)) return false;
  if (clip.once && frames > index) return runOf(span, clip).start === undefined;
  return isWithin(span, momentBefore(moment, frames));
}

/** For a layer that stopped `since` frames ago: the frames from then until its clip or preset ends, or it starts again. */
export function framesAtRest(span: Span, { clip, index, stopped }: Moment, since: number): number {
  if (stopped !== undefined) return 0x3fffffff;
  const frames = clip.moments.length;
  const { start = 0, end = 1, over } = runOf(span, clip);
  const rest = clip.once ? since + frames - 1 - index : Math.round(frames * (1 - end + start));
  if (over === undefined) return rest;
  const left = over - (index - since);
  return Math.min(rest, clip.once ? left : ((left % frames) + frames) % frames);
}

/** How far a layer has faded in during a `start`, or has yet to fade during a `stop`. Otherwise 1. */
export function presenceAt({ started, stopped }: Moment): number {
  const come = started === undefined ? 1 : Math.min(1, started / FADING_FRAMES);
  return stopped === undefined ? come : come * Math.max(0, 1 - stopped / FADING_FRAMES);
}

/** How far a one-shot has come, in `value`: 0 at its `start` and 1 at its `end`, and beyond those before and after. */
export class Progress {
  value = 0;
  /** How many frames it takes from 0 to 1, which need not be whole. In a still, 0. */
  frames = 0;
  private readonly span: Span;

  constructor(span: Span) {
    this.span = span;
  }

  seek({ clip, progress, started, stopped }: Moment): void {
    const { first, last } = runOf(this.span, clip);
    const frames = clip.moments.length;
    // A still has no last frame to be empty in, so it shows the middle.
    if (frames === 1) {
      this.frames = 0;
      this.value = (0.35 - first) / (last - first);
      return;
    }
    const comesRound = !clip.once && last > 1 && progress < first;
    const elapsed = progress - first + (comesRound ? frames / (frames - 1) : 0);
    const age = Math.round(elapsed * (frames - 1));
    const wentOff = (started === undefined || age < started) && (stopped === undefined || age >= stopped);
    // In whole frames, it comes out the same to the last bit wherever it starts.
    const length = (last - first) * (frames - 1);
    const isWhole = Math.abs(elapsed * (frames - 1) - age) + Math.abs(length - Math.round(length)) < 1e-9;
    this.frames = isWhole ? Math.round(length) : length;
    if (!wentOff) this.value = -1;
    else this.value = isWhole ? age / Math.round(length) : elapsed / (last - first);
  }
}
