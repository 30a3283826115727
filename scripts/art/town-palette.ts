import { hexList } from '../../src/color/names.ts';
import { CLEAR } from '../../src/pixels/rgba.ts';

export const TILE = 16;
export const PALETTE = Uint32Array.of(
  CLEAR,
  ...hexList(
    '241a2c 4a4458 726c7c 9c949c c4bcb4 4c2c24 7c4a2c b0763c e0c8a0 f8ecd0 1c4440 2a6844 468c48 88c050 70283c a8403c d46c48 ' +
      '2c3c68 44609c 6c90c4 f8a838 ffe488 f0b088 9c7850 c4a070 5ca04c 6cac50 c0dc70 34709c 4490b4 98d4e0 50306c 8448a0 b870c4 f8c8d8 ' +
      'd4b480 5c9ce0 78b4e8 9ccaf0 c4e2f4 7c9ccc 98b8e0 54889c 3c6c7c',
  ),
);
export const INK = 1;
/** Ramps of slots, from dark to light. */
export const STONE = [2, 3, 4, 5];
export const WOOD = [6, 7, 8];
export const PLASTER = [9, 10];
export const LEAF = [11, 12, 13, 14, 28];
export const RED = [15, 16, 17];
export const BLUE = [18, 19, 20];
export const LAMPLIGHT = [21, 22];
export const AUTUMN = [...RED, ...LAMPLIGHT];
export const EARTH = [24, 25, 36];
export const GRASS = [13, 26, 27, 14];
export const WATER = [29, 30, 31];
export const SLIME = [32, 33, 34];
export const SKY = [37, 38, 39, 40];
export const PEAKS = [41, 42];
export const WOODS = [44, 43];
