import type { Fields } from '../../options/fields.ts';
import { isKey, isKeyframes, type Keyframes, type Value } from '../../options/motion.ts';
import { failOption } from '../../pixels/errors.ts';
import { between, type Period, shareOf, type TimedClip, whenIn } from './when.ts';

/** A clip, and the period within it that keys count in. */
export interface KeyClip {
  readonly timed: TimedClip;
  readonly period: Period;
}

function withShares(motion: Keyframes<Value>, key: string, clips: readonly KeyClip[]): Keyframes<Value> {
  const { keys } = motion;
  const isInPeriod = clips.some(({ period }) => period.start ?? period.end);
  if (!isInPeriod && keys.every((one) => !isKey(one) || typeof one.time === 'number')) return motion;
  const shares = clips.map(({ timed, period }) => {
    const times = keys.map((one, index) =>
      shareOf(isKey(one) ? whenIn(period, one.time) : between(period, index / Math.max(1, keys.length - 1)), timed),
    );
    if (times.some((time, index) => time < times[index - 1]))
      failOption(key, 'each key must be later than the one before');
    return timed.clip.once ? times : times.map((time) => Math.min(1, time));
  });
  return { ...motion, shares };
}

/** A copy of some options in which keyframes are in the scene's time. It keeps up with those that are live. */
export class TimedOptions<T extends object> {
  readonly values: T;
  private readonly given: Record<string, unknown>;
  private readonly clips: readonly KeyClip[];
  private readonly liveKeys: readonly string[];
  private readonly seen: unknown[];

  constructor(given: T, fields: Fields, clips: readonly KeyClip[]) {
    this.given = given as Record<string, unknown>;
    this.clips = clips;
    this.liveKeys = Object.keys(fields).filter((key) => fields[key].live);
    this.seen = this.liveKeys.map((key) => this.given[key]);
    this.values = { ...given };
    for (const key of Object.keys(fields)) if (fields[key].movable) this.take(key);
  }

  /** Says whether any has changed. */
  refresh(): boolean {
    const { given, liveKeys, seen } = this;
    let changed = false;
    for (let i = 0; i < liveKeys.length; i++) {
      const value = given[liveKeys[i]];
      if (value === seen[i]) continue;
      seen[i] = value;
      this.take(liveKeys[i]);
      changed = true;
    }
    return changed;
  }

  private take(key: string): void {
    const value = this.given[key];
    (this.values as Record<string, unknown>)[key] = isKeyframes(value) ? withShares(value, key, this.clips) : value;
  }
}
