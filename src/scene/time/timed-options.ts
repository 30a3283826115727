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

/** Gives any option with its keyframes in the scene's time. */
export const timedIn =
  (clips: readonly KeyClip[]) =>
  (key: string, value: unknown): unknown =>
    isKeyframes(value) ? withShares(value, key, clips) : value;
