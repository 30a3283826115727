import { checkTarget, createBitmap, enlarge } from './bitmap.ts';
import { carry, carryAll, IN_PLACE } from './carried.ts';
import { underOption } from './errors.ts';
import { checkPicture, checkSize } from './limits.ts';
import { modulo, sequence } from './math.ts';
import type { Animation, Bitmap, Picture } from './types.ts';

/** A picture as it is: every slot, index and frame time. */
export function play(picture: Picture): Animation {
  const { width, height, palette, durations, frames } = picture;
  const draw = (frame: number, target: Bitmap): void => target.data.set(frames[modulo(frame, frames.length)]);
  return { ...carryAll(picture, frames.length), width, height, palette, durations, frames: frames.length, draw };
}

/** Every frame at once. */
export function capture(animation: Animation): Picture {
  const { width, height, palette, durations } = animation;
  checkPicture(width, height, animation.frames);
  const frames = durations.map((_, frame) => drawFrame(animation, frame).data);
  return { ...carryAll(animation, frames.length), width, height, palette, durations, frames };
}

export function drawFrame(animation: Animation, frame: number): Bitmap {
  const bitmap = createBitmap(animation);
  animation.draw(frame, bitmap);
  return bitmap;
}

export function oneFrame(animation: Animation, frame: number): Animation {
  const { width, height, palette } = animation;
  const shown = modulo(frame, animation.frames);
  return {
    ...carry(animation, IN_PLACE, [shown]),
    width,
    height,
    palette,
    frames: 1,
    durations: [animation.durations[shown]],
    draw: (_, target) => animation.draw(frame, target),
  };
}

export function scaled(animation: Animation, scale: number): Animation {
  if (scale === 1) return animation;
  const size = { width: animation.width * scale, height: animation.height * scale };
  underOption(['scale'], () => checkSize(size.width, size.height));
  const small = createBitmap(animation);
  return {
    ...animation,
    ...size,
    ...carry(animation, { x: 0, y: 0, scale }, sequence(animation.frames)),
    draw(frame, target) {
      checkTarget(target, size);
      animation.draw(frame, small);
      enlarge(target, small, scale);
    },
  };
}

/** Finds the frame that shows at a time in milliseconds. The count runs on past the end of the loop. */
export function frameClock(durations: readonly number[]): (time: number) => number {
  let total = 0;
  const ends = durations.map((duration) => {
    total += duration;
    return total;
  });
  return (time) => {
    const within = time - Math.floor(time / total) * total;
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] > within) high = middle;
      else low = middle + 1;
    }
    return Math.floor(time / total) * ends.length + low;
  };
}
