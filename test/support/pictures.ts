import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { hexList } from '../../src/color/names.ts';
import { luminance } from '../../src/color/oklab.ts';
import { decode } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { hash } from '../../src/pixels/math.ts';
import type { Animation, Art, Picture } from '../../src/pixels/types.ts';

export const sha256 = (data: ArrayBufferView): string =>
  createHash('sha256')
    .update(data as Uint8Array)
    .digest('hex');

export const example = (name: string) => decode(readFileSync(`examples/art/${name}`)) as Picture;

export function drawing(
  width: number,
  height: number,
  colors: string | number[],
  brush = (_x: number, _y: number, _frame: number) => 0,
  durations = [100],
): Picture {
  const frames = durations.map((_, frame) =>
    new Uint8Array(width * height).map((_, i) => brush(i % width, Math.floor(i / width), frame)),
  );
  return {
    width,
    height,
    frames,
    durations,
    palette: Uint32Array.from(typeof colors === 'string' ? hexList(colors) : colors),
  };
}

/** A frame's colors, with fully transparent pixels as 0. */
export function colorsOf(art: Art | Animation, frame = 0): Uint32Array {
  if ('draw' in art) return colorsOf(capture(art), frame);
  const { palette } = art;
  const colors = new Uint32Array(art.frames[frame]);
  for (let i = 0; i < colors.length; i++) {
    const color = palette ? palette[colors[i]] : colors[i];
    colors[i] = color >>> 24 ? color : 0;
  }
  return colors;
}

export const allColors = (art: Art): Uint32Array =>
  Uint32Array.from(art.frames.flatMap((_, frame) => [...colorsOf(art, frame)]));

/** The mean light of a rectangle. */
export function lightIn(colors: Uint32Array, stride: number, left: number, top: number, width = 4, height = 4): number {
  const pixels = Array.from(
    { length: width * height },
    (_, i) => colors[(top + Math.floor(i / width)) * stride + left + (i % width)],
  );
  return pixels.reduce((total, color) => total + luminance(color), 0) / pixels.length;
}

export const noiseBytes = (length: number, seed: number, below = 256) =>
  new Uint8Array(length).map((_, i) => hash(seed, i, 0) % below);

/** Small animations with patches that change, and sometimes a transparent slot. */
export const anyPicture = fc
  .record({
    width: fc.integer({ min: 1, max: 70 }),
    height: fc.integer({ min: 1, max: 40 }),
    colors: fc.constantFrom(1, 2, 3, 16, 17, 200, 256),
    frames: fc.integer({ min: 1, max: 5 }),
    patch: fc.constantFrom(1, 3, 9),
    clear: fc.boolean(),
    seed: fc.nat(9999),
  })
  .map(({ width, height, colors, frames, patch, clear, seed }) => {
    const palette = Array.from(
      { length: colors },
      (_, slot) => hash(seed, slot, 1) + (clear && slot === seed % colors ? 0 : 0xff000000),
    );
    const brush = (x: number, y: number, frame: number) => {
      const cell = Math.floor(x / patch) + 100 * Math.floor(y / patch);
      return hash(seed, cell, hash(seed, cell, frame) % 3 ? 0 : frame) % colors;
    };
    return drawing(
      width,
      height,
      palette,
      brush,
      Array.from({ length: frames }, (_, frame) => 20 + 30 * frame),
    );
  });
