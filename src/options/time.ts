/** A run of frames that is a loop, or a one-shot, of its own: the whole scene, or one tag of a character. */
export interface Clip {
  /** Its frames, in the order in which they play. */
  readonly moments: readonly Moment[];
  /** Milliseconds. */
  readonly duration: number;
  /** It plays once, so its end does not lead back to its start. */
  readonly once: boolean;
}

/** One frame's place in time. */
export interface Moment {
  /** Its number in the output. */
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
}

/** When a layer runs, as shares of the time. */
export interface Span {
  readonly start?: number;
  readonly end?: number;
}

/** The frame so many before another. A loop goes round, and a clip that plays once stays at its first. */
export function momentBefore({ clip, index }: Moment, frames: number): Moment {
  const { moments } = clip;
  return moments[
    clip.once ? Math.max(0, index - frames) : (index + moments.length - (frames % moments.length)) % moments.length
  ];
}

export function runsAt(span: Span, moment: Moment): boolean {
  return moment.time >= (span.start ?? 0) && (span.end === undefined || span.end === 1 || moment.time < span.end);
}

/** Whether it ran so many frames before. Before a clip that plays once, only a layer with no `start` did. */
export function ranBefore(span: Span, moment: Moment, frames: number): boolean {
  if (moment.clip.once && frames > moment.index) return span.start === undefined;
  return runsAt(span, momentBefore(moment, frames));
}

/** For a layer that stopped `since` frames ago: the frames from then until its clip ends or it starts again. */
export function framesAtRest(span: Span, { clip, index }: Moment, since: number): number {
  const frames = clip.moments.length;
  return clip.once ? since + frames - 1 - index : Math.round(frames * (1 - (span.end ?? 1) + (span.start ?? 0)));
}

/** How far a one-shot has come, in `value`: 0 at its `start` and 1 at its `end`, and beyond those before and after. */
export class Progress {
  value = 0;
  private readonly span: Span;

  constructor(span: Span) {
    this.span = span;
  }

  seek(moment: Moment): void {
    const start = this.span.start ?? 0;
    // A still has no last frame to be empty in, so it shows the middle.
    const progress = moment.clip.moments.length > 1 ? moment.progress : 0.35;
    this.value = (progress - start) / ((this.span.end ?? 1) - start);
  }
}
