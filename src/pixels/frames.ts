import { sequence } from './math.ts';
import type { Art, Size } from './types.ts';

/** True color takes four bytes a pixel, so only this many pixels of an animation are held at once. */
const HELD_PIXELS = 8_000_000;

export function isSmallEnoughToHold({ width, height }: Size, frames: number): boolean {
  return frames === 1 || width * height * frames <= HELD_PIXELS;
}

/** True-color frames as an array. In a long one, each is made when it is read, and only the last is remembered. */
export function photoFrames<Pixels>(size: Size, count: number, make: (frame: number) => Pixels): Pixels[] {
  if (isSmallEnoughToHold(size, count)) return sequence(count).map(make);
  const frames: Pixels[] = [];
  let last: { frame: number; pixels: Pixels } | undefined;
  for (let frame = 0; frame < count; frame++) {
    const get = (): Pixels => {
      if (last?.frame !== frame) last = { frame, pixels: make(frame) };
      return last.pixels;
    };
    Object.defineProperty(frames, frame, { enumerable: true, get });
  }
  return frames;
}

/** `art` with `count` new frames of its own kind, slots or colors. */
export function withFrames<T extends Art>(art: T, count: number, make: (frame: number) => Uint8Array | Uint32Array): T {
  return { ...art, frames: art.palette ? sequence(count).map(make) : photoFrames(art, count, make) };
}

export function mapFrames<T extends Art>(art: T, change: (pixels: Uint8Array | Uint32Array) => typeof pixels): T {
  return withFrames(art, art.frames.length, (frame) => change(art.frames[frame]));
}
