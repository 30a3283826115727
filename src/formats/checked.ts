import { highestSlot } from '../kernels/highest-slot.ts';
import { carryAll } from '../pixels/carried.ts';
import { fail, quote } from '../pixels/errors.ts';
import { checkFrameCount, checkSize } from '../pixels/limits.ts';
import type { Animation, Bitmap, Tag } from '../pixels/types.ts';

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) > 0;

function expected(what: string, value: unknown): never {
  return fail(`the animation must have ${what}, not ${quote(value)}`);
}

function checkTag({ name, from, to, repeat }: Tag, frames: number): void {
  if (typeof name !== 'string') expected('a name for each tag', name);
  if (!isCount(from + 1) || !isCount(to - from + 1) || to >= frames)
    expected(`its tag ${quote(name)} within frames 0 to ${frames - 1}`, [from, to]);
  if (repeat !== undefined && !isCount(repeat)) expected('a whole number of repeats, from 1', repeat);
}

/** Every encoder starts here, so that a faulty animation is refused and never becomes a corrupt file. */
export function checked(animation: Animation): Animation {
  if (typeof animation?.draw !== 'function') {
    const given = Array.isArray(animation?.frames) ? 'a picture' : quote(animation);
    fail(`expected an Animation, such as animate(picture, layers) returns, not ${given}`);
  }
  const { width, height, frames, durations, palette, plays, tags = [] } = animation;
  if (!isCount(width) || !isCount(height)) expected('a width and a height in whole pixels', [width, height]);
  checkSize(width, height);
  if (!isCount(frames)) expected('a whole number of frames, from 1', frames);
  checkFrameCount(frames);
  if (!isCount(palette?.length) || palette.length > 256) expected('a palette of 1 to 256 colors', palette?.length);
  if (durations?.length !== frames) expected(`a duration for each of its ${frames} frames`, durations?.length);
  for (const time of durations)
    if (!Number.isFinite(time) || time < 0 || (time === 0 && frames > 1)) expected('durations of over 0 ms', time);
  if (plays !== undefined && !isCount(plays)) expected('a whole number of plays, or none for forever', plays);
  if (!Array.isArray(tags)) expected('a list of tags', tags);
  for (const tag of tags) checkTag(tag, frames);

  const draw = (frame: number, target: Bitmap): void => {
    animation.draw(frame, target);
    if (palette.length < 256 && highestSlot(target.data) >= palette.length)
      fail(`frame ${frame} has a slot beyond the palette, which has ${palette.length} colors`);
  };
  const colors = Uint32Array.from(palette);
  return { ...carryAll(animation, frames), width, height, frames, durations: [...durations], palette: colors, draw };
}
