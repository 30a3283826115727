import { createBitmap } from '../pixels/bitmap.ts';
import { failOption } from '../pixels/errors.ts';
import { clamp } from '../pixels/math.ts';
import { brightness, measure } from '../pixels/picture.ts';
import { alpha, green, red } from '../pixels/rgba.ts';
import type { Art, Bitmap, Color } from '../pixels/types.ts';

/** A surface's normals, as signed bytes, with y downward. */
export interface Normals {
  readonly x: Bitmap;
  readonly y: Bitmap;
}

/** The normals in each frame of the art that they come from. */
export interface NormalMap {
  readonly art: Art;
  at(frame: number): Normals;
}

export interface ReliefOptions {
  readonly bump?: boolean;
  readonly heightMap?: Art;
  readonly normalMap?: Art;
  readonly normalGreen: 'up' | 'down';
  readonly depth: number;
}

/** The slope that a typical edge gets. */
const TYPICAL_SLOPE = 0.6;
/** In a longer input, only some frames are measured to find that edge. */
const MOST_MEASURED = 64_000_000;

/** Calls `visit` with the Sobel gradient of each pixel that has one. */
function eachSlope({ width, height, data }: Bitmap, visit: (index: number, dx: number, dy: number) => void): void {
  for (let y = 0; y < height; y++) {
    const [up, row, down] = [Math.max(0, y - 1) * width, y * width, Math.min(height - 1, y + 1) * width];
    for (let x = 0; x < width; x++) {
      const left = Math.max(0, x - 1);
      const right = Math.min(width - 1, x + 1);
      const falling = data[down + right] - data[up + left];
      const rising = data[up + right] - data[down + left];
      const dx = falling + rising + 2 * (data[row + right] - data[row + left]);
      const dy = falling - rising + 2 * (data[down + x] - data[up + x]);
      if (dx || dy) visit(row + x, dx, dy);
    }
  }
}

/** From brightness as height. Slopes are measured against the picture's own, so dark art is as deep as bright. */
function fromHeights(art: Art, depth: number): NormalMap {
  let [squares, edges] = [0, 0];
  const tally = (_: number, dx: number, dy: number): void => {
    squares += dx * dx + dy * dy;
    edges++;
  };
  const pixels = art.width * art.height * art.frames.length;
  const stride = Math.ceil(pixels / MOST_MEASURED);
  for (let frame = 0; frame < art.frames.length; frame += stride) eachSlope(measure(art, frame, brightness), tally);
  const scale = (TYPICAL_SLOPE * depth) / Math.max(8, Math.sqrt(squares / (edges || 1)));

  const at = (frame: number): Normals => {
    const [x, y] = [createBitmap(art), createBitmap(art)];
    eachSlope(measure(art, frame, brightness), (index, dx, dy) => {
      const length = (-127 * scale) / Math.sqrt((dx * dx + dy * dy) * scale * scale + 1);
      x.data[index] = Math.trunc(dx * length);
      y.data[index] = Math.trunc(dy * length);
    });
    return { x, y };
  };
  return { art, at };
}

function fromColors(art: Art, depth: number, greenIs: 'up' | 'down'): NormalMap {
  const axis = (frame: number, channel: (color: Color) => number, sign: number): Bitmap => {
    const tilt = (color: Color): number => Math.trunc(clamp((channel(color) - 127.5) * depth * sign, -127, 127));
    // 127 and 128 both mean flat, whatever the depth.
    return measure(art, frame, (color) =>
      alpha(color) && Math.abs(channel(color) - 127.5) > 1 ? tilt(color) & 255 : 0,
    );
  };
  return { art, at: (frame) => ({ x: axis(frame, red, 1), y: axis(frame, green, greenIs === 'up' ? -1 : 1) }) };
}

/** The relief that the options ask for, if any. `picture` is what `bump` takes its heights from. */
export function normalsOf(options: ReliefOptions, picture: Art | undefined): NormalMap | undefined {
  const { bump, heightMap, normalMap, normalGreen, depth } = options;
  if (normalMap && heightMap) failOption('heightMap', 'give a height map or a normal map, not both');
  if (normalMap) return fromColors(normalMap, depth, normalGreen);
  if (heightMap) return fromHeights(heightMap, depth);
  return bump ? fromHeights(picture ?? failOption('bump', 'there is no picture'), depth) : undefined;
}
