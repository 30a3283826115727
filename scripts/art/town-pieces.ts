// What stands in the demo's town. Each piece is drawn the same wherever it is, so that its tiles repeat.

import { hexList } from '../../src/color/names.ts';
import { CLEAR } from '../../src/pixels/rgba.ts';
import { random, type Sketch } from './sketch.ts';

export const TILE = 16;
export const PALETTE = Uint32Array.of(
  CLEAR,
  ...hexList(
    '241a2c 4a4458 726c7c 9c949c c4bcb4 4c2c24 7c4a2c b0763c e0c8a0 f8ecd0 1c4838 2c6c3c 4c9044 7cb450 70283c a8403c d46c48 ' +
      '2c3c68 44609c 6c90c4 f8a838 ffe488 f0b088 8c6848 a8845c',
  ),
);
export const INK = 1;
/** Ramps of slots, from dark to light. */
export const STONE = [2, 3, 4, 5];
export const WOOD = [6, 7, 8];
export const LEAF = [11, 12, 13, 14];
export const RED = [15, 16, 17];
export const BLUE = [18, 19, 20];
export const EARTH = [24, 25];
const PLASTER = [9, 10];

const PANES = 'mmm.mmm mml.mml mll.mll ....... mml.mll lll.lll lll.lll';
const FRONT_DOOR = `...111111... ..16666661.. .1687878761. 168787878761 168787878761 162222222261 168787878761 168787878761
  1687878l8761 168787868761 168787878761 168787878761 162222222261 167777777761 167676767661 144444444441 133333333331`;
const FLOWER_BOX = '.h.d.a.dh.. dcdhdcdcdad 18888888881 .177777771.';
export const BARREL = `....111111.... ..1188888811.. .188777777881. .187767767781. .168877778861. .126888888621. 17822222222661
  17887877767661 17887877767661 17887877767661 12433333222221 .178787776761. .178787776761. ..1177776611.. ....111111....`;
export const CRATE = `11111111111111 18888888888881 18777777777781 18666666666681 18777777777781 18888888888881 11111111111111
  18888888888881 17866666666771 17678667766671 17666786666671 17677667866671 17666666678671 17777777777771 11111111111111`;
export const POST = `...111... ..12321.. .1233321. 111111111 .1.....1. .1.....1. .1.....1. .1.....1. .1111111. ...121... ...131...
  ...131... ...131... ...131... ...121... ...131... ...131... ...131... ...131... ...131... ..11311.. ..13321.. .1433221. .1111111.`;
export const POST_GLASS = 'lmmml mmamm mmamm lmmml';
export const HEARTH = `....11111111.... ..114541154411.. .14431666613441. 1541668776661451 1431687117861341 1116771661776111
  1454116666114541 .13314541454131. ..111333133311.. .....111111.....`;

/** Draws in a piece's own coordinates. */
function paint(
  art: Sketch,
  left: number,
  top: number,
  [width, height]: [number, number],
  brush: (x: number, y: number) => number | undefined,
): void {
  art.box(left, top, width, height, (x, y) => brush(x - left, y - top));
}

function roof(art: Sketch, left: number, top: number, width: number, [dark, middle, light]: number[]): void {
  const height = 38;
  paint(art, left, top, [width, height], (x, y) => {
    const side = Math.min(x, width - 1 - x) - Math.max(0, 3 - (y >> 1));
    if (side < 0) return undefined;
    if (side === 0 || y === 0 || y === height - 1) return INK;
    if (y < 4) return y === 3 || x % 8 === 7 ? dark : light;
    if (side === 1) return x < 8 ? light : dark;
    const row = Math.floor((y - 4) / 5.5);
    const [across, down] = [(x + row * 4) % 8, Math.floor(y - 4 - row * 5.5)];
    const isLast = Math.floor((y - 3) / 5.5) > row;
    if (isLast || (across === 0 && down > 0) || (down >= 3 && (across === 1 || across === 7))) return dark;
    return down === 1 && across > 1 && across < 6 && random(5, ((x + row * 4) >> 3) % 4, row) > 0.35 ? light : middle;
  });
}

/** `front` has a letter for each tile: `w` is a window, and `d` a door. A house is 4 tiles tall. */
export function house(art: Sketch, glow: Sketch, left: number, top: number, front: string, shingles: number[]): void {
  const width = front.length * TILE;
  paint(art, left + 2, top + 38, [width - 4, 26], (x, y) => {
    const side = Math.min(x, width - 5 - x);
    if (side === 0 || y === 25) return INK;
    if (y > 19) return y === 20 || (x + (y > 22 ? 4 : 0)) % 8 === 0 ? STONE[0] : y === 21 ? STONE[2] : STONE[1];
    if (y < 2) return WOOD[0];
    if (side < 3 || y === 19 || (x + 3) % TILE < 2) return side === 2 || (x + 3) % TILE === 1 ? WOOD[0] : WOOD[1];
    return y < 3 ? EARTH[1] : PLASTER[y < 6 || y > 16 ? 0 : 1];
  });
  roof(art, left, top, width, shingles);
  art.stamp(
    left + width - 27,
    top + 3,
    '11111111 15555541 14111131 14444431 11111111 .143321. .133221. .143321. .111111.',
  );
  [...front].forEach((kind, tile) => {
    const x = left + tile * TILE;
    if (kind === 'd') art.stamp(x + 2, top + 47, FRONT_DOOR);
    if (kind !== 'w') return;
    art.box(x + 3, top + 44, 9, 9, WOOD[0]);
    for (const sketch of [art, glow]) sketch.stamp(x + 4, top + 45, PANES);
    art.stamp(x + 2, top + 53, FLOWER_BOX);
  });
}

/** Clumps of leaves, back to front, each lit from the upper left. */
function foliage(art: Sketch, left: number, top: number, clumps: number[][]): void {
  const within = (x: number, y: number, [cx, cy, radius]: number[]): boolean => Math.hypot(x - cx, y - cy) <= radius;
  const covered = (x: number, y: number): boolean => clumps.some((clump) => within(x, y, clump));
  paint(art, left, top, [32, 32], (x, y) => {
    const clump = clumps.findLast((each) => within(x, y, each));
    if (!clump)
      return covered(x - 1, y) || covered(x + 1, y) || covered(x, y - 1) || covered(x, y + 1) ? INK : undefined;
    const [cx, cy, radius] = clump;
    const shade =
      Math.hypot(x - cx + radius * 0.3, y - cy + radius * 0.45) / radius + random(8, x >> 1, y) * 0.3 + cy / 70;
    return LEAF[shade < 0.72 ? 3 : shade < 1.1 ? 2 : shade < 1.5 ? 1 : 0];
  });
}

/** Two tiles each way. */
export function tree(art: Sketch, left: number, top: number): void {
  art.stamp(left + 11, top + 24, '..166661.. ..176661.. ..187761.. ..187761.. .18777661. 1871771661 .11.11.11.');
  foliage(art, left, top, [
    [15.5, 18, 7.4],
    [7.5, 17, 6.4],
    [23.5, 17, 6.4],
    [21.5, 10, 6.4],
    [9.5, 10, 6.4],
    [15.5, 7.5, 6.4],
    [15, 14, 5.4],
  ]);
}

export function bush(art: Sketch, left: number, top: number): void {
  foliage(art, left, top, [
    [5, 10, 3.9],
    [10.5, 10, 3.9],
    [7.5, 6.5, 4.4],
  ]);
}

/** Two tiles each way. */
export function well(art: Sketch, left: number, top: number): void {
  paint(art, left, top, [32, 32], (x, y) => {
    const out = (cy: number): number => Math.hypot((x - 15.5) / 14, (y - cy) / 9.5);
    const rim = out(12);
    if (rim < 0.62) return out(18) > 0.62 ? STONE[0] : (x + y * 3) % 11 < 3 && y % 2 ? BLUE[2] : BLUE[1];
    if (rim < 0.7) return INK;
    if (rim < 0.92) return Math.round(Math.atan2(y - 12, x - 15.5) * 14) % 8 === 4 ? STONE[2] : STONE[3];
    const body = out(Math.max(12, Math.min(y, 21)));
    if (body > 1) return undefined;
    if (body > 0.92) return INK;
    const course = y - Math.round(9 * Math.sqrt(Math.max(0, 1 - ((x - 15.5) / 14) ** 2)));
    return course % 4 === 0 || (x + (course >> 2) * 3) % 6 === 0 ? STONE[0] : STONE[x < 18 ? 2 : 1];
  });
}

/** One tile of a garden wall. Its front shows unless the wall goes on below. */
export function masonry(art: Sketch, left: number, top: number, goesOn: (dx: number, dy: number) => boolean): void {
  paint(art, left, top, [TILE, TILE], (x, y) => {
    const side = Math.min(goesOn(-1, 0) ? TILE : x, goesOn(1, 0) ? TILE : TILE - 1 - x);
    if (side === 0 || (y === 0 && !goesOn(0, -1)) || (y === TILE - 1 && !goesOn(0, 1))) return INK;
    if (goesOn(0, 1) || y < 6) return x % 8 === 7 || y % 8 === 7 ? STONE[2] : STONE[3];
    return y % 3 === 0 || (x + Math.floor(y / 3) * 4) % 8 === 0 ? STONE[0] : STONE[y < 9 ? 1 : 2];
  });
}
