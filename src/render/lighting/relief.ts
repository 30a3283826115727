import { createBitmap } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import { clamp } from '../../pixels/math.ts';
import { brightness, measure } from '../../pixels/picture.ts';
import { alpha, green, red } from '../../pixels/rgba.ts';
import type { Art, Bitmap, Color } from '../../pixels/types.ts';
import { AnimatedPlane, perFrame } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import type { SceneLighting } from './scene-lighting.ts';

/** The surface's normals, as signed bytes, with y downward. */
export interface Relief {
  readonly x: AnimatedPlane;
  readonly y: AnimatedPlane;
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

/** Relief from brightness as height. Slopes are measured against the picture's own, so dark art is as deep as bright. */
function reliefFromHeights(context: Context, art: Art, depth: number): Relief {
  let [squares, edges] = [0, 0];
  const tally = (_: number, dx: number, dy: number): void => {
    squares += dx * dx + dy * dy;
    edges++;
  };
  const pixels = art.width * art.height * art.frames.length;
  const stride = Math.ceil(pixels / MOST_MEASURED);
  for (let frame = 0; frame < art.frames.length; frame += stride) eachSlope(measure(art, frame, brightness), tally);
  const scale = (TYPICAL_SLOPE * depth) / Math.max(8, Math.sqrt(squares / (edges || 1)));

  // The two axes ask for the same frame in turn, so the last one is kept.
  let last: { frame: number; x: Bitmap; y: Bitmap } | undefined;
  const normals = (frame: number): { x: Bitmap; y: Bitmap } => {
    if (last?.frame === frame) return last;
    const [x, y] = [createBitmap(art), createBitmap(art)];
    eachSlope(measure(art, frame, brightness), (index, dx, dy) => {
      const length = (-127 * scale) / Math.sqrt((dx * dx + dy * dy) * scale * scale + 1);
      x.data[index] = Math.trunc(dx * length);
      y.data[index] = Math.trunc(dy * length);
    });
    last = { frame, x, y };
    return last;
  };
  const kept = perFrame(art, normals);
  return {
    x: new AnimatedPlane(context, art, (frame) => kept(frame).x, 0),
    y: new AnimatedPlane(context, art, (frame) => kept(frame).y, 0),
  };
}

function reliefFromNormals(context: Context, art: Art, depth: number, greenIs: 'up' | 'down'): Relief {
  const axis = (channel: (color: Color) => number, sign: number): AnimatedPlane => {
    const tilt = (color: Color): number => Math.trunc(clamp((channel(color) - 127.5) * depth * sign, -127, 127));
    // 127 and 128 both mean flat, whatever the depth.
    const byteOf = (color: Color): number =>
      alpha(color) && Math.abs(channel(color) - 127.5) > 1 ? tilt(color) & 255 : 0;
    return new AnimatedPlane(context, art, (frame) => measure(art, frame, byteOf), 0);
  };
  return { x: axis(red, 1), y: axis(green, greenIs === 'up' ? -1 : 1) };
}

export function reliefOf(context: Context, options: SceneLighting): Relief | undefined {
  const depth = options.get('depth');
  if (options.get('normalMap')) options.use('heightMap', () => fail('give a height map or a normal map, not both'));
  const fromPicture = (): Relief =>
    reliefFromHeights(context, context.picture?.art ?? fail('the scene has no picture'), depth);
  return (
    options.use('normalMap', (map) => reliefFromNormals(context, map, depth, options.get('normalGreen'))) ??
    options.use('heightMap', (map) => reliefFromHeights(context, map, depth)) ??
    options.use('bump', (bump) => (bump ? fromPicture() : undefined))
  );
}
