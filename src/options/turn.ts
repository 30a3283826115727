import { isKey, type Keyframes, keyTime, keyValue, type Value } from './motion.ts';

/**
 * Keys of an angle in a loop, closed so that they go on turning. That is done if the last is whole turns from the
 * first, as in 0, 360, or if they go one way round in steps, and the shorter way back to the first is onward, as in
 * 0, 120, 240. Any other keys swing to and fro. A turn is steady unless it is given an ease.
 */
export function asFullTurn(motion: Keyframes<Value>): Keyframes<Value> {
  const angles = motion.keys.map((key) => keyValue(key, 0));
  const span = angles[angles.length - 1] - angles[0];
  const way = Math.sign(span);
  const isClosed = span !== 0 && span % 360 === 0;
  const isOneWay = angles.length > 2 && angles.every((angle, i) => i === 0 || (angle - angles[i - 1]) * way >= 0);
  if (!isClosed && !(isOneWay && Math.abs(span % 360) > 180)) return motion;
  const keys = motion.keys.map((key, index) => ({
    ...(isKey(key) ? key : { value: key }),
    time: keyTime(motion, index, isClosed),
  }));
  const [first, last] = [keys[0], keys[keys.length - 1]];
  if (!isClosed && last.time - first.time === 1) return motion;
  // A copy of each end, a loop away, carries the turn across the seam.
  const whole = way * Math.ceil(Math.abs(span) / 360) * 360;
  const before = { ...last, time: last.time - 1, value: angles[angles.length - 1] - whole };
  const after = { time: first.time + 1, value: angles[0] + whole };
  return { keys: [before, ...keys, after], ease: motion.ease ?? 'linear' };
}
