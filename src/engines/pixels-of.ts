import { fail } from '../pixels/errors.ts';
import type { Size } from '../pixels/types.ts';

/** What an engine makes a texture from. */
export type TextureImage = (CanvasImageSource | Uint8Array) & object;

/** RGBA, as a canvas gives it. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
  /** No other picture has this number. */
  readonly id: number;
}

const known = new WeakMap<object, Pixels>();
let count = 0;

function read(image: TextureImage, width: number, height: number): Uint8ClampedArray {
  if (image instanceof Uint8Array) return new Uint8ClampedArray(image);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) fail(`a texture of ${width}x${height} is too large to read`);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height).data;
}

/** Reads the picture that a texture was made from, once. The GPU is not asked. */
export function pixelsOf(image: TextureImage | null | undefined, width: number, height: number): Pixels {
  if (!image) fail('a texture that exists only on the GPU, such as a render texture, cannot be art, a wall or a glow');
  let pixels = known.get(image);
  if (!pixels) {
    pixels = { width, height, data: read(image, width, height), id: ++count };
    known.set(image, pixels);
  }
  return pixels;
}
