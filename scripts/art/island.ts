import type { Picture } from '../../src/pixels/types.ts';
import { noise, random, Sketch } from './sketch.ts';

const COLORS =
  '2a2238 3478b8 48a0d0 88d8e0 f8f8ec f0d898 c8a068 80c050 50983c 2c6840 8a5a38 d04838 983038 b8b4b0 787484 ffd858';
/** The same slots by moonlight, and then the moon's glitter on the sea. */
const NIGHT_COLORS =
  '0c0a1e 101640 182c64 2c5c94 a8c0e8 6c70a8 484478 24585c 184050 102838 382840 702858 481c48 68709c 3c4068 ffd858 d0e4ff';
const [WIDTH, HEIGHT] = [192, 128];
const CLIFF = 5;

const LIGHTHOUSE = `......0...... .....0b0..... ....0bbc0.... ...0bbbcc0... ..000000000.. ...0f4f0f0... ...0f4f0f0...
  ...0fff0f0... .00000000000. .0d0d0d0e0e0. .00000000000. ...0444dd0... ...0444dd0... ...0444dd0... ...0bbbcc0...
  ..0bbb0bcc0.. ..0bbbfbcc0.. ..0bbbfbcc0.. ..044444dd0.. ..044444dd0.. ..044444dd0.. ..044444dd0.. .0bbbbbbbcc0.
  .0bbbbbbbcc0. .0bbbbbbbcc0. .0bbb000bcc0. .04440a04dd0. .04440a04dd0. 0ddd00a00eee0 .00000000000.`;
const COTTAGE = `............000... ..00000000000e00.. .0bbbbbbbbbb0e0b0. .0bcbbcbbcbbbbcb0. 0bbbbbbbbbbbbbbbb0
  0bbcbbcbbcbbcbbcb0 0cccccccccccccccc0 000000000000000000 .0dddddddddddddd0. .04ff44000044ff40. .04ff440aa044ff40.
  .04aa440aa044aa40. .0444440aa0444440. .0000000000000000.`;
const TREE = `...00000... ..0777880.. .077778880. 07787888890 07888889890 08889888990 .098899990. ..0099900.. ....0a0....
  ...00a00...`;
const BOAT = `.....0...... .....00..... ....4040.... ...440440... ..44404440.. .dddd0dddd0. .....0...... 000000000000
  0aa6666666a0 .0aaaaaaaa0. 430000000034`;
const ROCK = '..000.. .0dde0. 0ddeee0 0eeeee0 4000004';

/** Above 0 on land, and rising inland. */
const land = (x: number, y: number): number =>
  1 - Math.hypot((x - 96) / 70, (y - 62) / 39) + (noise(11, x / 19, y / 15) - 0.5) * 0.42;
const isMeadow = (x: number, y: number): boolean => land(x, y + 4) > 0.19;

function paintGround(art: Sketch): void {
  art.fill((x, y) => {
    if (isMeadow(x, y)) return !isMeadow(x, y + 1) || noise(12, x / 7, y / 4) > 0.7 ? 8 : 7;
    const drop = Array.from({ length: CLIFF }, (_, up) => isMeadow(x, y - up - 1)).indexOf(true);
    if (drop >= 0) return drop === 0 ? 9 : random(13, x / 2) > 0.6 || drop === CLIFF - 1 ? 10 : 6;
    const height = land(x, y);
    if (height > 0) return height > 0.035 ? 5 : 6;
    return height > -0.035 ? 4 : height > -0.12 ? 3 : height > -0.36 ? 2 : 1;
  });
  for (let wave = 0; wave < 90; wave++) {
    const [x, y] = [(wave % 10) * 20 + random(14, wave) * 12, Math.floor(wave / 10) * 15 + random(15, wave) * 9].map(
      Math.floor,
    );
    const height = land(x + 3, y);
    if (height < -0.2) art.stamp(x, y, height < -0.36 ? '..22... 22..222' : '..33... 33..333');
  }
  const road = (x: number): number => 68 + Math.sin(x / 13) * 3;
  art.where((x, y) => x > 52 && x < 140 && Math.abs(y - road(x)) < 2, 5);
  art.box(94, 56, 5, 36, (x, y) => (isMeadow(x, y) ? 5 : undefined));
  art.box(92, 88, 9, 28, (x, y) => (x === 92 || x === 100 || y === 115 ? 0 : y % 3 ? 6 : 10));
}

/** An island with a lighthouse, the windows that glow on it, and its night version. */
export function island(): [Picture, Picture, Picture] {
  const [art, glow] = [new Sketch(WIDTH, HEIGHT), new Sketch(WIDTH, HEIGHT)];
  paintGround(art);
  for (const [x, y] of [
    [62, 34],
    [73, 30],
    [69, 40],
    [112, 32],
    [123, 36],
    [44, 54],
    [141, 54],
    [72, 74],
    [133, 70],
  ])
    art.stamp(x, y, TREE);
  for (const [x, y] of [
    [54, 50],
    [116, 52],
    [106, 71],
  ])
    art.stamp(x, y, COTTAGE);
  for (const [x, y] of [
    [14, 96],
    [22, 101],
    [168, 20],
  ])
    art.stamp(x, y, ROCK);
  art.stamp(90, 28, LIGHTHOUSE);
  art.stamp(104, 104, BOAT);
  art.stamp(20, 14, BOAT);
  glow.where((x, y) => art.get(x, y) === 15, 1);
  const night = new Sketch(WIDTH, HEIGHT);
  night.fill((x, y) => {
    const isSea = art.get(x, y) === 1 || art.get(x, y) === 2;
    const glitters = y % 3 === 0 && random(16, Math.floor((x + y) / 4) + y * 50) > 0.45 + Math.abs(x - 172) / 22;
    return isSea && glitters ? 16 : art.get(x, y);
  });
  return [art.picture(COLORS), glow.picture('000000 ffffff'), night.picture(NIGHT_COLORS)];
}
