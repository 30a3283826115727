import { hexList } from '../../src/color/names.ts';
import { still } from '../../src/pixels/picture.ts';
import { CLEAR } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { Sketch } from './sketch.ts';

const CELL = 24;
const COLORS = '1a1420 4a5578 8494b8 d0dcec b02e3c e8604c f0c090 2c5aa0 4c8cd8 e8b040 6a4028';

const BODY = `
  ......11111.....
  .....1666651....
  ....166555551...
  ....1111115551..
  ...14444331151..
  ..1444433332111.
  ..144333333221..
  ..143111111321..
  ..131777777121..
  ..131717717121..
  ..131717717121..
  ..123177771221..
  ...1231111221...
  .11119999881111.
  1443199a98813321
  133219aaa8812221
  .177199a9881771.
  ..111bbaabb111..`;

const STANDING = `
  ....19988881....
  ....13211321....
  ....13211321....
  ...1bbb11bbb1...
  ...1111111111...`;

const LEFT_UP = `
  ....19988881....
  ...1bbb11321....
  ...111111321....
  ........1bbb1...
  ........11111...`;

const RIGHT_UP = `
  ....19988881....
  ....13211bbb1...
  ....132111111...
  ...1bbb1........
  ...11111........`;

/** A row that stands and breathes, and a row that walks. */
const ROWS: [legs: string, dip: number][][] = [
  [0, 0, 1, 1].map((dip) => [STANDING, dip]),
  [
    [LEFT_UP, 0],
    [STANDING, 1],
    [RIGHT_UP, 0],
    [STANDING, 1],
  ],
];

/** A marker for the sheet: one pixel in each cell, just above the hand. */
export function knightHand(): Picture {
  const sheet = new Sketch(CELL * 4, CELL * 2);
  for (const [row, poses] of ROWS.entries())
    for (const [column, [, dip]] of poses.entries()) sheet.stamp(column * CELL + 20, row * CELL + 15 + dip, '\n1');
  return still(sheet.bitmap, Uint32Array.of(CLEAR, ...hexList('ff00ff')));
}

/** A sheet of 24x24 cells. */
export function knight(): Picture {
  const sheet = new Sketch(CELL * 4, CELL * 2);
  ROWS.forEach((poses, row) => {
    poses.forEach(([legs, dip], column) => {
      sheet.stamp(column * CELL + 4, row * CELL + 19, legs);
      sheet.stamp(column * CELL + 4, row * CELL + 1 + dip, BODY);
    });
  });
  return still(sheet.bitmap, Uint32Array.of(CLEAR, ...hexList(COLORS)));
}
