import { still } from '../../src/pixels/picture.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { Sketch } from './sketch.ts';
import { INK, PALETTE, SLIME } from './town-palette.ts';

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

/** One row of 24x24 frames that face right, in which a horned slime hops once. */
export function slime(): Picture {
  const side = 24;
  const poses: [across: number, tall: number, lift: number][] = [
    [8.6, 14, 0],
    [9.6, 12, 0],
    [7.6, 16, 1],
    [8, 15, 3],
    [7.6, 16, 1],
    [10.2, 11, 0],
  ];
  const sheet = new Sketch(side * poses.length, side);
  poses.forEach(([across, tall, lift], frame) => {
    const [middle, bottom] = [frame * side + 11.5, side - 2 - lift];
    const waist = bottom - tall * 0.3;
    const out = (x: number, y: number): number =>
      Math.hypot((x - middle) / across, (y - waist) / (tall * (y < waist ? 0.7 : 0.42)));
    const [left, top] = [Math.round(middle), Math.ceil(bottom - tall)];
    sheet.stamp(left - 7, top - 1, 'a... a9.. aa9. .99.');
    sheet.stamp(left + 3, top - 1, '...a ..aa .aa9 .99.');
    sheet.where(
      (x, y) => y <= bottom && out(x, y) <= 1,
      (x, y) => SLIME[out(x + 1.5, y + 2.5) > 1.02 ? 0 : out(x + 3, y + 4) < 0.5 ? 2 : 1],
    );
    sheet.stamp(left - 5, top + 3, '.zz z..');
    sheet.stamp(left - 3, Math.round(waist) - 4, '11....11 1m1..1m1 1mm..mm1 ........ ..1111.. .1a11a1.');
  });
  return still(sheet.outlined(INK).bitmap, PALETTE);
}
