// Masks and painted fuel under a transform. They are turned when the layer is prepared, once for each way that they lie.

import type { Derived } from '../options/motion.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { checkPicture } from '../pixels/limits.ts';
import { coverageOf, measure } from '../pixels/picture.ts';
import { rgba } from '../pixels/rgba.ts';
import type { Art, Bitmap, Position, Size } from '../pixels/types.ts';
import type { Context } from './context.ts';
import type { PlacedBox } from './transform.ts';
import { PixelMap, type Transform } from './transform.ts';

/** Each slot is its own coverage. */
const GRAYS = Uint32Array.from({ length: 256 }, (_, level) => rgba(level, level, level));

/** A map, with the frame of it that shows in each frame of the output. */
export interface TurnedMap {
  readonly art: Art;
  readonly order: Uint16Array;
}

function resampled(source: Bitmap, map: PixelMap, size: Size): Uint8Array {
  const { width, height, data } = createBitmap(size);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      map.toSource(x, y);
      if (map.x >= 0 && map.y >= 0 && map.x < source.width && map.y < source.height)
        data[y * width + x] = source.data[map.y * source.width + map.x];
    }
  }
  return data;
}

function mapped(context: Context, art: Art, map: PixelMap, { width, height }: Size): TurnedMap {
  const [poses, coverage] = [context.framesOf(art), coverageOf(art)];
  const order = new Uint16Array(poses.length);
  const numbers = new Map<string, number>();
  const frames: Uint8Array[] = [];
  const planned = new Float64Array(poses.length * 6);
  for (const moment of context.clips.flatMap(({ moments }) => moments)) {
    map.seek(moment);
    planned.set(map.corners, moment.frame * 6);
    const key = `${poses[moment.frame]} ${map.corners.map(Math.fround)}`;
    if (!numbers.has(key)) {
      checkPicture(width, height, frames.length + 1);
      numbers.set(key, frames.push(resampled(measure(art, poses[moment.frame], coverage), map, { width, height })) - 1);
    }
    order[moment.frame] = numbers.get(key) as number;
  }
  // The frames hold only for the transform as it is now. If a program moves it at all, the layer is prepared again.
  const drift: Derived = {
    sample(moment, axes) {
      map.seek(moment);
      axes[0] = 0;
      for (let i = 0; i < 6; i++) axes[0] += Math.abs(map.corners[i] - planned[moment.frame * 6 + i]);
      return true;
    },
  };
  context.tracks.limit(
    context.tracks.follow(() => drift),
    0,
    0,
  );
  return { art: { width, height, palette: GRAYS, frames, durations: frames.map(() => 1) }, order };
}

/** Turns the pixels of something whose top left corner is at `corner` of the canvas, where they lie. */
export function turningInPlace(corner: Position, transform: Transform): PixelMap {
  return new PixelMap((moment, axes) => {
    axes[0] += corner.x;
    axes[1] += corner.y;
    transform.turnInPlace(moment, axes);
  });
}

export function turnedInPlace(context: Context, art: Art, corner: Position, transform: Transform): TurnedMap {
  return mapped(context, art, turningInPlace(corner, transform), context);
}

/** A map that is placed by its center, turned round that. */
export function turnedRoundCenter(context: Context, art: Art, transform: Transform): TurnedMap {
  const radius = Math.ceil(Math.hypot(art.width, art.height) / 2) + 1;
  const origin = new Float64Array(2);
  const map = new PixelMap((moment, axes) => {
    axes[0] -= art.width >> 1;
    axes[1] -= art.height >> 1;
    transform.place(moment, axes);
    transform.place(moment, origin.fill(0));
    for (let axis = 0; axis < 2; axis++) axes[axis] = Math.fround(axes[axis] - origin[axis] + radius);
  });
  return mapped(context, art, map, { width: radius * 2 + 1, height: radius * 2 + 1 });
}

/** A map that covers a preset's box, as that is scaled and placed. */
export function laidOnBox(context: Context, art: Art, { width, height, pivot, transform }: PlacedBox): TurnedMap {
  const map = new PixelMap((moment, axes) => {
    axes[0] = ((axes[0] + 0.5) * width) / art.width - 0.5 - pivot.x;
    axes[1] = ((axes[1] + 0.5) * height) / art.height - 0.5 - pivot.y;
    transform.place(moment, axes);
  });
  return mapped(context, art, map, context);
}
