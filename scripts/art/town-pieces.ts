// What people have built in the demo. Each piece stands on its lowest row.

import { random, Sketch } from './sketch.ts';
import { BLUE, EARTH, INK, LAMPLIGHT, PLASTER, RED, STONE, TILE, WOOD } from './town-palette.ts';

const GLASS = 'kvk.kkj vkj.kjj kjj.jjj ....... kjj.jjk jjj.jki jii.jii';
const PANES = 'mmm.mmm mml.mml mll.mll ....... mml.mll lll.lll lll.lll';
const FRONT_DOOR = `...111111... ..16666661.. .1687878761. 168787878761 168787878761 162222222261 168787878761 168787878761
  1687878l8761 168787868761 168787878761 168787878761 162222222261 167777777761 167676767661 144444444441 133333333331`;
const FLOWER_BOX = '.h.d.a.dh.. dcdhdcdcdad 18888888881 .177777771.';
export const BARREL = `....111111.... ..1188888811.. .188777777881. .187767767781. .168877778861. .126888888621. 17822222222661
  17887877767661 17887877767661 17887877767661 12433333222221 .178787776761. .178787776761. ..1177776611.. ....111111....`;
export const CRATE = `11111111111111 18888888888881 18777777777781 18666666666681 18777777777781 18888888888881 11111111111111
  18888888888881 17866666666771 17678667766671 17666786666671 17677667866671 17666666678671 17777777777771 11111111111111`;
const POST = `...111... ..12321.. .1233321. 111111111 .1.....1. .1.....1. .1.....1. .1.....1. .1111111. ...121... ...131...
  ...131... ...131... ...131... ...121... ...131... ...131... ...131... ...131... ...131... ..11311.. ..13321.. .1433221. .1111111.`;
const POST_GLASS = 'lmmml mmamm mmamm lmmml';
export const HEARTH = `....11111111.... ..114541154411.. .14431666613441. 1541668776661451 1431687117861341 1116771661776111
  1454116666114541 .13314541454131. ..111333133311.. .....111111.....`;

export const SIGN = `......111...... .1111111111111. 188888888888881 187667676676771 187777777777771 187676667677771
  177777777777761 .1111111111111. ......161...... ......171...... ......171...... ......171...... .....11711..... .....11111.....`;
export const FENCE = `..11......11.... .1881....1881... .1871....1871... 1187111111871111 8887688888876888 7787677777876777 1187111111871111
  8887688888876888 7787677777876777 1187111111871111 .1761....1761... .1111....1111...`;

/** A piece, and the parts of it that are lit at night, at the same size. */
export type Lit = [art: Sketch, windows: Sketch];

function shingle(x: number, y: number, [dark, middle, light]: number[]): number {
  const row = Math.floor(y / 5);
  const [across, down] = [(x + row * 4) % 8, y % 5];
  if (down === 4 || (across === 0 && down > 0) || (down === 3 && (across === 1 || across === 7))) return dark;
  return down < 2 && across > 1 && across < 6 - down && random(5, (x + row * 4) >> 3, row) > 0.25 + row / 9
    ? light
    : middle;
}

function roof(art: Sketch, top: number, height: number, shingles: number[]): void {
  const { width } = art.bitmap;
  const [dark, , light] = shingles;
  art.box(0, top, width, height, (x, row) => {
    const y = row - top;
    const side = Math.min(x, width - 1 - x) - Math.floor((height - 1 - y) / 5);
    if (side < 0) return undefined;
    if (side === 0 || y === 0 || y === height - 1) return INK;
    if (y < 4) return y === 3 || x % 8 === 7 ? dark : light;
    if (side === 1) return x < width / 2 ? light : dark;
    return shingle(x, y - 4, shingles);
  });
}

/** A gable that faces the street, with its tip at `top`. */
function gable(art: Sketch, middle: number, top: number, bottom: number, [dark, plain, light]: number[]): void {
  art.box(middle - 17, top, 34, bottom - top, (x, y) => {
    const out = Math.abs(x - middle + 0.5);
    const under = y - top - Math.floor(out);
    if (under < 0 || (out > 13 && under > 6)) return undefined;
    if (under === 0 || under === 6 || out > 16) return INK;
    if (under < 6) return under === 5 ? dark : x < middle ? (under < 3 ? light : plain) : under < 3 ? plain : dark;
    if (under < 9) return under === 7 ? WOOD[0] : WOOD[1];
    return out > 11 || y === bottom - 1 ? WOOD[1] : PLASTER[under < 11 ? 0 : 1];
  });
}

/** `front` has a letter for each tile: `w` is a window, and `d` a door, which has a gable over it. */
export function house(front: string, shingles: number[]): Lit {
  const [width, height, eaves] = [front.length * TILE, 68, 42];
  const [art, windows] = [new Sketch(width, height), new Sketch(width, height)];
  art.box(2, eaves, width - 4, height - eaves, (column, row) => {
    const [x, y] = [column - 2, row - eaves];
    const side = Math.min(x, width - 5 - x);
    if (side === 0 || y === 25) return INK;
    if (y > 19) return y === 20 || (x + (y > 22 ? 4 : 0)) % 8 === 0 ? STONE[0] : y === 21 ? STONE[2] : STONE[1];
    if (y < 2) return WOOD[0];
    if (side < 3 || y === 19 || (x + 3) % TILE < 2) return side === 2 || (x + 3) % TILE === 1 ? WOOD[0] : WOOD[1];
    return y < 3 ? EARTH[1] : PLASTER[y < 6 || y > 16 ? 0 : 1];
  });
  roof(art, 7, eaves - 7, shingles);
  art.stamp(
    width - 21,
    0,
    `1111111111 1555555541 1411111131 1444444431 1111111111 .14433221. .13232321. .14343221. .13323221. .14433321.
    .13232221. .14343321. .13333221. .11111111.`,
  );
  const pane = (x: number, y: number): void => {
    art.box(x - 1, y - 1, 9, 9, WOOD[0]);
    art.stamp(x, y, GLASS);
    windows.stamp(x, y, PANES);
  };
  [...front].forEach((kind, tile) => {
    const x = tile * TILE;
    if (kind === 'w') {
      pane(x + 4, eaves + 7);
      art.stamp(x + 2, eaves + 15, FLOWER_BOX);
      return;
    }
    gable(art, x + 8, 18, eaves + 5, shingles);
    pane(x + 4, eaves - 6);
    art.stamp(x + 2, eaves + 9, FRONT_DOOR);
  });
  return [art, windows];
}

export function lampPost(): Lit {
  const art = Sketch.of(POST);
  const windows = new Sketch(art.bitmap.width, art.bitmap.height);
  art.stamp(2, 4, 'kvkkj vk4kj kk4jj jj3jj');
  windows.stamp(2, 4, POST_GLASS);
  return [art, windows];
}

export function well(): Sketch {
  const art = new Sketch(30, 42);
  art.fill((x, y) => {
    const out = (cy: number): number => Math.hypot((x - 14.5) / 13, (y - cy) / 7);
    const rim = out(27);
    if (rim < 0.6) return out(31) > 0.6 ? STONE[0] : BLUE[0];
    if (rim < 0.7) return INK;
    if (rim < 0.92) return Math.round(Math.atan2(y - 27, x - 14.5) * 14) % 8 === 4 ? STONE[2] : STONE[3];
    const body = out(Math.max(27, Math.min(y, 34.4)));
    if (body > 1) return undefined;
    if (body > 0.89) return INK;
    const course = y - Math.round(7 * Math.sqrt(Math.max(0, 1 - ((x - 14.5) / 13) ** 2)));
    return course % 4 === 0 || (x + (course >> 2) * 3) % 6 === 0 ? STONE[0] : STONE[x < 17 ? 2 : 1];
  });
  for (const left of [2, 24])
    art.box(left, 12, 4, 16, (x, y) => (y === 27 ? INK : [INK, WOOD[2], WOOD[1], INK][x - left]));
  art.stamp(12, 13, '..9... ..9... ..9... .1111. 187761 143321 187761 .1111.');
  roof(art, 0, 14, RED);
  return art;
}

/** A market stall with a striped awning. */
export function stall(): Sketch {
  const art = new Sketch(40, 38);
  for (const left of [3, 34]) art.box(left, 14, 3, 14, (x) => (x === left + 1 ? WOOD[1] : INK));
  art.box(3, 27, 34, 10, (x, y) => (y < 29 ? WOOD[2] : y === 29 || x % 6 === 0 ? WOOD[0] : WOOD[1]));
  const fruits = [RED[1], RED[2], LAMPLIGHT[0], LAMPLIGHT[1], 13, 14];
  art.box(8, 23, 24, 4, (x, y) => {
    if (x % 8 === 7 || (y === 23 && x % 8 !== 3 && x % 8 !== 2)) return undefined;
    return fruits[((x >> 3) - 1) * 2 + Number((x + y * 2) % 3 === 0)];
  });
  art.box(1, 1, 38, 17, (x, y) => {
    const inset = Math.max(0, 3 - (y >> 2));
    const stripe = Math.floor(((x - 19.5) / (19 - inset)) * 3.5 + 3.5);
    if (stripe < 0 || stripe > 6 || (y === 17 && Math.abs(((((x - 1) * 7) / 38) % 1) - 0.45) > 0.3)) return undefined;
    return (stripe % 2 ? PLASTER : [RED[1], RED[2]])[y > 12 ? 0 : 1];
  });
  return art.outlined(INK);
}

/** What is left of a stone gateway. */
export function ruin(): Sketch {
  const art = new Sketch(60, 62);
  const top = (x: number): number => (x < 34 ? 1 + (x < 8 ? 10 : x < 14 ? 5 : 0) : 1 + Math.floor((x - 28) / 6) * 5);
  art.box(2, 1, 56, 60, (x, y) => {
    const opening = Math.hypot(x - 29.5, Math.min(0, y - 34));
    if (y < top(x) || opening < 14) return undefined;
    if (y - top(x) < 1 + random(3, x >> 1) * 4 || (x < 12 && random(4, x >> 1, y >> 1) > 0.45 + Math.abs(y - 34) / 40))
      return y === top(x) ? 14 : 12 + ((x + y) % 2);
    if (opening < 20 && y < 36)
      return opening > 19 || Math.round(Math.atan2(y - 34, x - 29.5) * 16) % 6 === 0
        ? STONE[0]
        : STONE[opening < 15.5 ? 2 : 3];
    const row = Math.floor((y - 1) / 5);
    const along = x + row * 5;
    if ((y - 1) % 5 === 4 || along % 9 === 0) return STONE[0];
    return STONE[Number(random(6, along / 9, row) > 0.35) + Number((y - 1) % 5 === 0) + 1];
  });
  return art.outlined(INK);
}
