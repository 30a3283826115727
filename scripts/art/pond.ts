// A pond, and the masks of what stands by it and of its water.

import { still } from '../../src/pixels/picture.ts';
import { fromHex } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { noise, random, Sketch } from './sketch.ts';
import { AUTUMN, EARTH, GRASS, PALETTE, WATER } from './town-palette.ts';
import { BARREL, SIGN } from './town-pieces.ts';
import { bush, oak, pine } from './town-plants.ts';

const [WIDTH, HEIGHT] = [176, 128];

export function pond(): [art: Picture, standing: Picture, water: Picture] {
  const [art, standing, water] = [0, 1, 2].map(() => new Sketch(WIDTH, HEIGHT));
  const isWithin = (margin: number) => (x: number, y: number) =>
    ((x - 88) / (80 + margin)) ** 4 + ((y - 94 - 6 * (noise(1, x / 24) - 0.5)) / (28 + margin)) ** 4 < 1;
  art.fill((x, y) => (random(1, x / 2, y) > 0.985 ? GRASS[2] : GRASS[1]));
  art.where(isWithin(2), EARTH[0]);
  art.where(isWithin(0), WATER[1]);
  water.where(isWithin(0), 1);
  const things: [Sketch, left: number, foot: number][] = [
    [bush(), 70, 30],
    [pine(), 18, 62],
    [oak(AUTUMN, 1), 108, 62],
    [Sketch.of(SIGN), 56, 62],
    [Sketch.of(BARREL), 92, 63],
  ];
  for (const [thing, left, foot] of things) {
    const { width, height } = thing.bitmap;
    const slotAt = (x: number, y: number): number | undefined => thing.get(x - left, y - foot + height) || undefined;
    art.box(left, foot - height, width, height, slotAt);
    standing.box(left, foot - height, width, height, (x, y) => slotAt(x, y) && 1);
  }
  const mask = Uint32Array.of(fromHex('000000'), fromHex('ffffff'));
  return [still(art.bitmap, PALETTE), still(standing.bitmap, mask), still(water.bitmap, mask)];
}
