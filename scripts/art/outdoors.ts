import { namedPalette } from '../../src/color/names.ts';
import { modulo } from '../../src/pixels/math.ts';
import { still } from '../../src/pixels/picture.ts';
import type { Palette, Picture } from '../../src/pixels/types.ts';
import { bands, noise, random, Sketch } from './sketch.ts';

/** A waterfall. Slots 16 to 23 are the falling water, 24 to 27 the pool, and 28 to 31 the foam. */
export function falls(): Picture {
  const art = new Sketch(160, 96);
  art.fill((x, y) => bands([0, 1, 2], y / 30, x, y));
  art.where((x, y) => noise(1, x / 14, y / 4) > 0.7 && y < 16, 3);
  art.where((x, y) => y > 8 + noise(2, x / 18) * 14, 4);
  const rim = (x: number): number => 27 - Math.min(7, Math.abs(x - 80) / 5) + noise(3, x / 9) * 3;
  for (const x of [6, 19, 31, 47, 112, 126, 141, 153]) art.pine(x, rim(x) + 2, 15 + random(4, x) * 8, 9, 10);
  const rock = (x: number, y: number): number =>
    noise(5, x / 8 + noise(6, y / 5), y / 13) * 0.7 + noise(7, x / 14, y / 3) * 0.3;
  art.where(
    (x, y) => y > rim(x),
    (x, y) =>
      rock(x, y) - rock(x + 1, y + 1) > 0.075
        ? 5
        : bands([5, 6, 7, 7, 8], rock(x, y) - (Math.abs(x - 80) < 23 ? 0.25 : 0), x, y),
  );
  art.where(
    (x, y) => y > rim(x) && y < rim(x) + 3 + noise(8, x / 2) * 5,
    (x, y) => (y < rim(x) + 2 ? 12 : y < rim(x) + 4 ? 11 : 10),
  );
  art.where(
    (x, y) => y > 73 + noise(9, x / 9) * 2,
    (x, y) => 24 + modulo(Math.floor(Math.hypot((x - 80) / 4.5, y - 73) / 1.5 + noise(10, x / 7, y) * 1.8), 4),
  );
  art.where(
    (x, y) => y > 25 && y < 76 && Math.abs(x - 80) < 12 + y / 18,
    (x, y) => 16 + modulo(Math.floor(Math.sqrt(y - 24) * 2.6 + random(11, x / 2) * 5 + random(12, x)), 8),
  );
  art.where(
    (x, y) => ((x - 80) / 24) ** 2 + ((y - 75) / 6) ** 2 < 0.5 + noise(13, x / 2, y / 2) * 0.7,
    (x, y) => 28 + modulo(Math.floor(noise(14, x / 2.5, y / 2) * 5 - y / 2), 4),
  );
  const bank = (x: number): number => 104 - (Math.abs(x - 80) / 80) ** 2 * 26 + noise(15, x / 4) * 3;
  art.where(
    (x, y) => y > bank(x),
    (x, y) =>
      random(16, x, y) > 0.985
        ? 13 + Math.floor(random(17, x) * 2)
        : y < bank(x) + 2
          ? 12
          : bands([11, 10, 9], (y - bank(x)) / 18 + noise(18, x / 2, y / 3) * 0.3, x, y),
  );
  const land =
    '5ca8e8 84c4f0 b8e0f4 ffffff 6c9cb8 34303c 54484c 7c6860 a48c74 1c4034 2c6840 4c9444 8cc454 f8d848 f080a0 102030';
  return art.picture(
    `${land} 3478c8 4090dc 58acec 84ccf8 e0f8ff a8e0fc 64b8f0 4088d4 2460ac 2868b4 3c88cc 2c70bc ffffff d8f0fc a0d4f4 c0e8fc`,
  );
}

/** A keep on a hill at dusk, with room in the sky for a title. */
export function keep(): Picture {
  const art = new Sketch(240, 135);
  art.fill((x, y) => (y < 70 && random(1, x, y) > 0.994 ? 7 : bands([0, 0, 1, 1, 2, 3, 4, 5], y / 112, x, y)));
  art.where(
    (x, y) => y > 78 && noise(2, x / 30, y / 2.5) > 0.74,
    (_, y) => (y > 92 ? 5 : 3),
  );
  art.where((x, y) => y > 88 + noise(3, x / 22) * 20 + noise(4, x / 5) * 3, 8);
  art.where((x, y) => y > 104 + noise(5, x / 30) * 12 + noise(6, x / 4) * 2, 9);
  const hill = (x: number): number => 121 - 15 * Math.exp(-(((x - 196) / 34) ** 2)) + noise(7, x / 9) * 3;
  art.where((x, y) => y > hill(x), 10);
  for (const [left, top, width] of [
    [178, 96, 38],
    [176, 87, 9],
    [191, 79, 11],
    [209, 90, 9],
  ]) {
    art.box(left, top, width, 30, (x, y) => (y < top + 2 && (x - left) % 4 > 1 + (width % 2) ? undefined : 10));
    if (width < 20) art.box(left + (width >> 1), top + 5, 1, 3, 6);
  }
  art.stamp(196, 72, 'a444. a4444 a44.. a.... a.... a.... a....');
  for (const x of [8, 20, 30, 47, 60, 150, 232]) art.pine(x, hill(x) + 3, 14 + random(8, x) * 14, 10);
  return art.picture('0c0a20 1c1438 38204c 5c2c58 944058 d0685c ffd070 c8c8f0 442850 281a3c 0a0814');
}

/** A camp in the woods, in PICO-8's slots, lit as if by day. */
export function camp(): Picture {
  const art = new Sketch(128, 96);
  art.fill((x, y) => (random(1, x, y) > 0.988 ? 7 : 1));
  art.oval(100, 15, 7.5, 7.5, 7);
  art.oval(104, 13, 6.5, 6.5, 1);
  for (let x = 0; x < 132; x += 9) art.pine(x, 60, 22 + random(2, x) * 14, 0);
  art.box(0, 57, 128, 39, (x, y) => (random(3, x, y / 2) > 0.94 ? 11 : 3));
  art.where(
    (x, y) => ((x - 66) / 40) ** 2 + ((y - 77) / 13) ** 2 < 0.7 + noise(4, x / 3, y / 2) * 0.5,
    (x, y) => (random(5, x / 2, y) > 0.93 ? 9 : 4),
  );
  for (const [x, bottom, height] of [
    [8, 66, 44],
    [92, 62, 34],
    [116, 68, 48],
  ])
    art.pine(x, bottom, height, 3, 11);
  art.where(
    (x, y) => y > 46 && y < 72 && x < 36 + (y - 46) * 0.55 && x > 24 - (y - 46) * 0.4,
    (x, y) => (x < 36 - (y - 46) * 0.45 ? 8 : Math.abs(x - 36) < (y - 52) * 0.25 ? 2 : 15),
  );
  art.stamp(56, 75, '..6..4....4..6... .665.44..44.665.. 6655..4444..6556. .55.665445665.55. ....655..655.....');
  art.stamp(
    80,
    63,
    '...4444... ..444444.. ..ff4444.. ..0fff44.. .fffff4... ..ffff.... ..ccccc... ffcccccc.. ..cccccc.. ..cccccc.. .111111c.. 11111111.. 11.4444444 11.4994444 55.4444444',
  );
  return still(art.bitmap, namedPalette('pico-8') as Palette);
}

/** Mesas and a road at noon. */
export function desert(): Picture {
  const art = new Sketch(160, 96);
  art.fill((x, y) => bands([0, 1, 2, 3], y / 60, x, y));
  art.oval(122, 18, 9.5, 9.5, 4);
  const mesa = (x: number): number =>
    60 - Math.min(22, Math.max(0, noise(21, x / 20) - 0.42) * 150) + noise(2, x / 3) * 2;
  art.where(
    (x, y) => y > mesa(x),
    (x, y) => (mesa(x + 3) > y || noise(3, x / 2, y / 12) > 0.72 ? 5 : y % 6 === 0 ? 7 : 6),
  );
  art.box(0, 60, 160, 36, (x, y) => (noise(4, x / 12, y / 1.5) > 0.7 ? 7 : 8));
  art.where(
    (x, y) => y >= 60 && Math.abs(x - 80) < (y - 59) * 0.9,
    (x, y) => (Math.abs(x - 80) < (y - 58) * 0.04 && Math.floor(Math.sqrt(y - 59) * 2) % 2 ? 4 : 9),
  );
  for (const [x, y] of [
    [22, 66],
    [132, 58],
  ]) {
    art.stamp(
      x,
      y,
      '....ab.... ....ab.... ....ab..ab ab..ab..ab ab..ab..ab ab..abaaab abaaabbbb. .bbbab.... ....ab.... ....ab.... ....ab.... ....ab.... ...5ab555.',
    );
  }
  return art.picture('3c8cd8 6cb4e4 a8d8e8 f4ecc8 fffce8 843c34 b85c3c d88c50 ecc078 5c5058 5c9c44 2c6440');
}
