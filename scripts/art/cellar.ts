import { hexList } from '../../src/color/names.ts';
import { CLEAR } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { noise, random, Sketch } from './sketch.ts';

const COLORS =
  '1c1622 3c3448 5e5462 8a7c78 a89888 c8b8a0 52301e 86502a b87c3c 7a2434 b83c3c e8c060 4c7038 7ca048 60e0d0 f4ecd8';
const [WIDTH, HEIGHT] = [192, 128];
/** The rows of a wall's front that show from above. */
const FRONT = 11;

const PILLAR = `..00000000.. .0555555550. 055444444540 055555555540 043333333320 .0000000000. .0454433320. .0454433320.
  .0454433320. .0454333320. .0444433220. 005443333200 054444333320 043333332220 .0000000000.`;
const BARREL = `..000000.. .08888880. 0877777780 0876776780 0688888860 0200000020 0787777660 0787677660 0332222110
  0787677660 .07777660. ..000000..`;
const CRATE = `000000000000 088888888880 087777777780 086666666680 087777777780 088888888880 000000000000 078666666770
  076786677670 076667876670 076776667870 000000000000`;
const CHEST = `.000000000000. 0b8888888888b0 0b7777777777b0 0b6666666666b0 000000bb000000 0b7770bb0777b0 0b7777007777b0
  0b6666666666b0 00000000000000`;
const MUSHROOMS = '..eee...... .eefee..... eeeeeee.ee. ..040..eefe ..040...40. ...4....4..';
const BONES = '.ffff........ ffffff....f.. f0ff0f.ffff5. 5ffff5..5..f. .f55f........';
const KEEPER = `...0000.... ..0cddc0... .0cdddcc0.. .0c5555c0.. .0505505c0. .0c5555c0.. ..0cccc0.0. .0ddcccc060
  0cddccc50b0 05dccc00bfb .066b660bfb .0cccc0.0b0`;
const KEEPER_FEET = [
  '.060060.... .00..00....',
  '.0600.0.... .00........',
  '.060060.... .00..00....',
  '..0.060.... .....00....',
];
const SLIME = [
  '............ ....0000.... ..00dddd00.. .0ddfddddc0. .0dfdddddc0. 0ddd0dd0ddc0 0ddd0dd0dcc0 0cddddddccc0 .0000000000.',
  '....0000.... ...0dddd0... ..0dfdddc0.. ..0fddddc0.. .0dd0dd0dc0. .0dd0dd0dc0. .0dddddddc0. .0cddddccc0. ..00000000..',
];

function layFloor(art: Sketch): void {
  art.fill((x, y) => {
    const row = Math.floor(y / 10);
    const along = x + (row % 2) * 7;
    const [column, across, down] = [Math.floor(along / 14), along % 14, y % 10];
    const isGap = across === 0 || down === 0;
    const moss = noise(3, x / 14, y / 12) + noise(4, x / 2.5, y / 2.5) * 0.2;
    if (moss > (isGap ? 0.82 : 0.96)) return isGap ? 12 : 13;
    if (isGap) return 3;
    if (random(2, column, row) > 0.85 && across > 6 && down === across - 5) return 3;
    return (down === 1 && across < 11) || (across === 1 && down < 6) ? 5 : 4;
  });
  art.box(41, 58, 38, 26, (x, y) => {
    const edge = Math.min(x - 41, 78 - x, y - 58, 83 - y);
    const diamond = Math.floor(Math.abs(x - 59.5) / 1.5 + Math.abs(y - 70.5));
    return edge === 0 ? 9 : edge === 2 || diamond === 7 || diamond < 3 ? 11 : diamond < 7 || edge < 2 ? 9 : 10;
  });
}

/** The walls' tops, and under each the bricks of its front. */
function raiseWalls(art: Sketch, walls: Sketch): void {
  const tops = new Sketch(WIDTH, HEIGHT);
  tops.where((x, y) => x < 7 || y < 6 || x >= WIDTH - 7 || y >= HEIGHT - 7, 1);
  tops.box(114, 0, 8, 44, 1);
  tops.box(114, 86, 8, 40, 1);
  const isTop = (x: number, y: number): boolean => x < 0 || x >= WIDTH || tops.get(x, y) !== 0;
  art.fill((x, y) => {
    const down = Array.from({ length: FRONT + 1 }, (_, up) => y >= up && isTop(x, y - up)).indexOf(true);
    if (down < 0) return undefined;
    walls.box(x, y, 1, 1, 1);
    if (down === FRONT) return 0;
    if (down > 0) return down % 4 === 0 || (x + (down >> 2) * 4) % 8 === 0 ? 2 : down % 4 === 1 ? 4 : 3;
    const isWithin = (reach: number): boolean =>
      [-reach, 0, reach].every((dx) => [-reach, 0, reach].every((dy) => isTop(x + dx, y + dy)));
    return !isWithin(1) ? 0 : !isWithin(2) ? 5 : !isWithin(3) ? 3 : 1;
  });
}

/** A cellar from above, what casts shadows in it, and what glows. */
export function cellar(): [Picture, Picture, Picture] {
  const [art, walls, glow] = [0, 1, 2].map(() => new Sketch(WIDTH, HEIGHT));
  const stand = (x: number, y: number, rows: string): void => {
    art.stamp(x, y, rows);
    walls.stamp(x, y, rows.replace(/\w/g, '1'));
  };
  layFloor(art);
  raiseWalls(art, walls);
  for (const x of [26, 82]) for (const y of [36, 88]) stand(x, y, PILLAR);
  for (const [x, y] of [
    [8, 15],
    [18, 17],
    [174, 108],
    [148, 84],
  ])
    stand(x, y, BARREL);
  for (const [x, y] of [
    [101, 15],
    [150, 44],
    [123, 108],
  ])
    stand(x, y, CRATE);
  stand(146, 17, CHEST);
  art.stamp(54, 106, BONES);
  for (const [x, y] of [
    [10, 111],
    [171, 22],
  ]) {
    art.stamp(x, y, MUSHROOMS);
    glow.stamp(x, y, MUSHROOMS.replace(/[04]/g, '.').replace(/\w/g, '1'));
  }
  return [art.picture(COLORS), walls.picture('000000 ffffff'), glow.picture('000000 ffffff')];
}

function sprite(poses: readonly string[], duration: number): Picture {
  const palette = Uint32Array.of(...hexList(COLORS), CLEAR);
  const lines = poses[0].trim().split(/\s+/);
  const [width, height] = [lines[0].length, lines.length];
  const frames = poses.map((pose) => {
    const sketch = new Sketch(width, height);
    sketch.fill(palette.length - 1);
    sketch.stamp(0, 0, pose);
    return sketch.bitmap.data;
  });
  return { width, height, palette, frames, durations: poses.map(() => duration) };
}

export const keeper = (): Picture =>
  sprite(
    KEEPER_FEET.map((feet) => `${KEEPER} ${feet}`),
    120,
  );
export const slime = (): Picture => sprite(SLIME, 240);
