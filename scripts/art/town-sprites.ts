import { still } from '../../src/pixels/picture.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { Sketch } from './sketch.ts';
import { INK, PALETTE, STONE, TILE, WOOD } from './town-pieces.ts';

const HERO = [16, 20];
const BODY = `
  ....11111.......
  ..11hhhgg1......
  .1hhhggggg1.....
  1fggggggggg1....
  .11gg666661..11.
  ..1g6nnnnn1.1881
  ..1g6n1nn11.1661
  ..1fgn1nn11..171
  ..1fgnnnnn1..171
  ...1ffnnn1..1171
  ..1ghhgggg111nn1
  .1fg1kkjjjjj1nn1
  .1fg1kjjji111171
  .1f1n166l61..11.
  ..1111jjji1.....`;
const STANDING = '....1jjiii1..... ....161161...... ....1771771..... ....1111111.....';
const STRIDES = [
  '....1jjiii1..... ...1661.1661.... ...171...1771... ...11....1111...',
  '....1jjiii1..... .....16661...... .....17771...... .....11111......',
  '....1jjiii1..... ...1661.1671.... ...1771..171.... ...1111...1.....',
];

/** One row of 16x20 frames that face right: one that stands, and four that walk. */
export function hero(): Picture {
  const [width, height] = HERO;
  const poses: [legs: string, dip: number][] = [
    [STANDING, 1],
    [STRIDES[0], 1],
    [STRIDES[1], 0],
    [STRIDES[2], 1],
    [STRIDES[1], 0],
  ];
  const sheet = new Sketch(width * poses.length, height);
  poses.forEach(([legs, dip], frame) => {
    if (!dip) sheet.stamp(frame * width, height - 5, legs.split(' ')[0]);
    sheet.stamp(frame * width, height - 4, legs);
    sheet.stamp(frame * width, dip, BODY);
  });
  return still(sheet.bitmap, PALETTE);
}

/** One row of 32x16 frames, in which two leaves swing from shut to open. */
export function door(): Picture {
  const leaves = [16, 12, 7, 3];
  const sheet = new Sketch(2 * TILE * leaves.length, TILE);
  sheet.fill((x, y) => {
    const leaf = leaves[Math.floor(x / (2 * TILE))];
    const fromHinge = Math.min(x % (2 * TILE), 2 * TILE - 1 - (x % (2 * TILE)));
    if (fromHinge >= leaf) return undefined;
    if (y === 0 || y === TILE - 1 || fromHinge === leaf - 1) return INK;
    if (y === 4 || y === 11) return STONE[fromHinge % 4 === 1 ? 2 : 0];
    const plank = Math.floor((fromHinge * TILE) / leaf) % 4;
    return WOOD[plank === 3 ? 0 : y === 1 || plank === 0 ? 2 : 1];
  });
  return still(sheet.bitmap, PALETTE);
}
