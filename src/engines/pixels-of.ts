import { fail } from '../pixels/errors.ts';
import type { Size } from '../pixels/types.ts';

/** What an engine makes a texture from. */
export type TextureImage = (CanvasImageSource | ArrayBufferView) & object;

/** RGBA, as a canvas gives it. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
  /** No other picture has this number, nor has this one once it has changed. */
  readonly id: number;
  /** It was given to `artOf`. */
  isArt?: boolean;
}

/** Stands in for a plain fill, and for a texture that cannot be read. */
export const SOLID: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray(4).fill(255), id: 0 };

const known = new WeakMap<object, Pixels>();
let count = 0;

function read(image: TextureImage, width: number, height: number): Uint8ClampedArray {
  if (ArrayBuffer.isView(image)) return new Uint8ClampedArray(image.buffer, image.byteOffset, image.byteLength);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) fail(`a texture of ${width}x${height} is too large to read`);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height).data;
}

export const knownPixels = (key: object): Pixels | undefined => known.get(key);

/** Reads a picture, and keeps its pixels under `key` for as long as that lives. */
export function keepPixels(key: object, image: TextureImage, width: number, height: number): Pixels {
  const pixels = { width, height, data: read(image, width, height), id: ++count, isArt: false };
  known.set(key, pixels);
  return pixels;
}

/** Call it when a picture has changed, so that it is read again. */
export function forgetPixels(key: object): void {
  known.delete(key);
}

export const markedAsArt = (pixels: Pixels): Pixels => Object.assign(pixels, { isArt: true });
