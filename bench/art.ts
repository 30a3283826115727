import { existsSync, readFileSync } from 'node:fs';
import { decode } from '../src/formats/decode.ts';
import { createBitmap } from '../src/pixels/bitmap.ts';
import { hash } from '../src/pixels/math.ts';
import { still } from '../src/pixels/picture.ts';
import type { Bitmap, Picture, Size } from '../src/pixels/types.ts';

const CORPUS = '../shared/corpus/art';

const STAND_INS = {
  'superpowers-temple.png': 'keep.png',
  'superpowers-dragon.gif': 'ghost.gif',
  'superpowers-volcano.png': 'desert.png',
  'superpowers-storm-castle.png': 'hall.png',
  'freedoom-titlepic.png': '../../docs/gallery/cellar.gif',
};

export const hasCorpus = existsSync(CORPUS);

export const SIZES: readonly Size[] = [
  { width: 320, height: 200 },
  { width: 1920, height: 1080 },
];

export const named = ({ width, height }: Size): string => `${width}x${height}`;

/** Other people's art where the corpus is beside the project, and otherwise our own. */
export function artPath(name: keyof typeof STAND_INS): string {
  return hasCorpus ? `${CORPUS}/${name}` : `examples/art/${STAND_INS[name]}`;
}

export function art(name: keyof typeof STAND_INS): Picture {
  return decode(readFileSync(artPath(name))) as Picture;
}

export function paint(size: Size, brush: (x: number, y: number) => number): Bitmap {
  const bitmap = createBitmap(size);
  for (let i = 0; i < bitmap.data.length; i++) bitmap.data[i] = brush(i % size.width, Math.floor(i / size.width));
  return bitmap;
}

export function tiled({ width, height, frames, palette }: Picture, size: Size): Picture {
  return still(
    paint(size, (x, y) => frames[0][(y % height) * width + (x % width)]),
    palette,
  );
}

export function stretched({ width, height, frames, palette }: Picture, size: Size): Picture {
  const at = (step: number, steps: number, length: number): number => Math.floor(((step + 0.5) * length) / steps);
  return still(
    paint(size, (x, y) => frames[0][at(y, size.height, height) * width + at(x, size.width, width)]),
    palette,
  );
}

export function speckled(size: Size, slots: number, seed: number): Bitmap {
  return paint(size, (x, y) => hash(seed, x, y) % slots);
}
