// A village green, and the mask of what stands on it.

import { still } from '../../src/pixels/picture.ts';
import { fromHex } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { noise, random, Sketch } from './sketch.ts';
import { EARTH, GRASS, LEAF, PALETTE, RED } from './town-palette.ts';
import { BARREL, house, SIGN, well } from './town-pieces.ts';
import { bush, oak, pine } from './town-plants.ts';

const [WIDTH, HEIGHT] = [208, 128];

export function green(): [art: Picture, standing: Picture] {
  const [art, standing] = [new Sketch(WIDTH, HEIGHT), new Sketch(WIDTH, HEIGHT)];
  art.fill((x, y) => (random(1, x / 2, y) > 0.985 ? GRASS[2] : GRASS[1]));
  const isRoad = (x: number, y: number): boolean =>
    Math.abs(y - 84 - 14 * (noise(2, x / 60) - 0.5)) < 10 + noise(3, x / 5) * 2 ||
    (y > 68 && y < 84 && Math.abs(x - 68) < 6 + noise(4, y / 4) * 2);
  art.where(isRoad, (x, y) => (random(5, x / 2, y) > 0.97 ? EARTH[0] : EARTH[1]));
  const things: [Sketch, left: number, foot: number][] = [
    [pine(), 2, 58],
    [Sketch.of(BARREL), 112, 66],
    [house('wdww', RED)[0], 44, 72],
    [oak(LEAF, 1), 152, 58],
    [well(), 126, 112],
    [Sketch.of(SIGN), 18, 80],
    [bush(), 180, 112],
    [bush(), 40, 116],
  ];
  for (const [thing, left, foot] of things) {
    const { width, height } = thing.bitmap;
    const slotAt = (x: number, y: number): number | undefined => thing.get(x - left, y - foot + height) || undefined;
    art.box(left, foot - height, width, height, slotAt);
    standing.box(left, foot - height, width, height, (x, y) => slotAt(x, y) && 1);
  }
  return [still(art.bitmap, PALETTE), still(standing.bitmap, Uint32Array.of(fromHex('000000'), fromHex('ffffff')))];
}
