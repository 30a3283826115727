// Times as the scene has them, and as frames of the animation on show. A layer's times count from its group's start.

import { computed } from '@preact/signals';
import type { Time } from '../../options/time.ts';
import { clamp, sequence } from '../../pixels/math.ts';
import {
  BEGINNING,
  END,
  frameOf,
  isShare,
  type Period,
  shareOf,
  type TimedClip,
  type When,
  whenIn,
} from '../../scene/time/when.ts';
import { lineageOf, nodeOf } from '../project/layer-tree.ts';
import { project } from './history.ts';
import { moment, outline } from './preview.ts';

/** To four places, so that a scene stays readable. It is rounded down, so that it has been passed in its own frame. */
const keptShare = (share: number): number => Math.floor(share * 1e4 + 1e-6) / 1e4;

const clipOnShow = computed<TimedClip | undefined>(() => outline.value?.clips[moment.value?.clip.number ?? 0]);

export const clipLength = (): number => clipOnShow.value?.times.length ?? 1;

/** The time of a group's layers or, with no id, the scene's. */
function periodInside(group: number | undefined): Period {
  const narrowed = (outer: Period, { start, end }: Record<string, unknown>): Period => ({
    start: start === undefined ? outer.start : whenIn(outer, start as Time),
    end: end === undefined ? outer.end : whenIn(outer, end as Time),
  });
  return lineageOf(project.value, group).reduce<Period>((outer, { id, layer }) => {
    // A group that plays once has a length of its own.
    const { isOneShot, period } = outline.value?.layers.get(id) ?? {};
    return isOneShot && period ? period : narrowed(outer, layer);
  }, {});
}

/** Converts the times that one layer's options are written in. It keeps to the frames that were on show when it was made. */
export class Clock {
  readonly period: Period;
  private readonly timed = clipOnShow.value;
  private readonly length = clipLength();

  /** With no id, those of the scene's own options. */
  constructor(id?: number) {
    this.period = periodInside(nodeOf(project.value, id)?.parent);
  }

  /** The first frame of its time, and the one after the last. */
  get span(): readonly [number, number] {
    const { start = BEGINNING, end = END } = this.period;
    return [this.frameAt(start), end.share === 1 ? this.length : this.frameAt(end)];
  }

  frameOf(time: Time): number {
    return this.frameAt(whenIn(this.period, time));
  }

  /** As a moment's `time`. */
  shareOf(time: Time): number {
    return this.timed ? shareOf(whenIn(this.period, time), this.timed) : 0;
  }

  /** The time of one of some keys that give none. */
  spread(index: number, count: number): number {
    const goesRound = !this.timed?.clip.once && !(this.period.start ?? this.period.end);
    return keptShare(index / (goesRound ? count : Math.max(1, count - 1)));
  }

  /** As a share of its time. */
  shareAt(frame: number): number {
    const [from, to] = [this.shareOf(0), this.shareOf(1)];
    const time = this.timed?.clip.moments[frame]?.time ?? 1;
    return keptShare(clamp((time - from) / (to - from), 0, 1));
  }

  /** A frame as the user counts it. A character's are counted as they were drawn, even where a one-shot has split them. */
  countAt(frame: number): number {
    const poses = this.timed?.poseStarts;
    if (!poses) return Math.max(0, frame - this.span[0]);
    return sequence(poses.length + 1).findLast((pose) => this.frameOf(`${pose}f`) <= frame) ?? 0;
  }

  timeAt(frame: number): Time {
    return `${this.countAt(frame)}f`;
  }

  private frameAt(when: When): number {
    if (!this.timed) return 0;
    if (!isShare(when)) return Math.round(frameOf(when, this.timed));
    // A share is passed at the first frame that is not before it.
    const passed = this.timed.clip.moments.findIndex(({ time }) => time >= when.share - 1e-9);
    return passed < 0 ? this.length : passed;
  }
}
