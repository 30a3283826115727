import { fail, failOption } from './errors.ts';

const MEGAPIXEL = 1_000_000;

export const LIMITS = {
  side: 16_384,
  framePixels: 64 * MEGAPIXEL,
  frames: 10_000,
  decodedPixels: 1024 * MEGAPIXEL,
  layers: 256,
  nesting: 16,
  fileBytes: 1024 ** 3,
  atlasBytes: 16 * 1024 * 1024,
  textBytes: 4 * 1024 * 1024,
} as const;

export function checkSize(width: number, height: number): void {
  if (width < 1 || height < 1) fail(`the size ${width}x${height} has no pixels`);
  if (Math.max(width, height) > LIMITS.side) fail(`${width}x${height} is too large: the limit is 16,384 pixels a side`);
  if (width * height > LIMITS.framePixels) fail(`${width}x${height} is too large: the limit is 64 megapixels a frame`);
}

export function checkFrameCount(frames: number): void {
  if (frames > LIMITS.frames) fail(`${frames} frames are too many: the limit is 10,000`);
}

export function checkDecodedPixels(pixels: number): void {
  if (pixels > LIMITS.decodedPixels) fail('too large: the limit is 1,024 megapixels over all frames');
}

/** Every decoder calls this before it allocates. */
export function checkPicture(width: number, height: number, frames = 1): void {
  checkSize(width, height);
  checkFrameCount(frames);
  checkDecodedPixels(width * height * frames);
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) fail('too large: the limit for a file is 1 GB');
}

export function checkTextSize(bytes: number): void {
  if (bytes > LIMITS.textBytes) fail('too large: the limit for a scene or palette file is 4 MB');
}

export function checkLayerCount(count: number): void {
  if (count > LIMITS.layers)
    failOption('layers', 'there are too many layers: the limit is 256, with those in groups and presets');
}

/** `nodes` counts every layer, group and preset so far. */
export function checkNesting(depth: number, nodes: number): void {
  if (depth > LIMITS.nesting)
    failOption('layers', `groups and presets nest too deeply: the limit is ${LIMITS.nesting}`);
  if (nodes > LIMITS.layers * 4)
    failOption('layers', 'there are too many layers: the limit is 256, and 1,024 with groups');
}
