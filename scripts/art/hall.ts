import { sequence } from '../../src/pixels/math.ts';
import { CLEAR } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { bands, random, Sketch } from './sketch.ts';

const COLORS =
  '1a1428 3a2c4e 5a4470 74588a 4a2c26 7a4a32 a8703e e0b050 1c2c5c 34508c e8f0ff 8a2038 b8404a 8c8698 c4bcc0 e8c4a0';

/** A manor's hall at night. Slots 8 to 10 are the sky and the moon. */
export function hall(): Picture {
  const art = new Sketch(160, 96);
  art.fill((x, y) => (x % 10 < 5 ? 2 : x % 10 === 7 && (y + (x % 20 < 10 ? 0 : 4)) % 8 === 0 ? 2 : 3));
  art.box(0, 0, 160, 5, (_, y) => [4, 5, 6, 4, 1][y]);
  art.box(0, 56, 160, 18, (x, y) =>
    y === 56
      ? 6
      : y === 58 || y > 71
        ? 4
        : y > 60 && y < 70 && x % 20 > 2 && x % 20 < 18
          ? y === 61 || x % 20 === 3
            ? 0
            : 4
          : 5,
  );
  art.box(0, 74, 160, 22, (x, y) =>
    (Math.floor(((x - 80) * 2) / (y - 50) + 100) + Math.floor(Math.sqrt((y - 73) * 1.2))) % 2 ? 13 : 14,
  );
  art.box(0, 80, 160, 11, (x, y) =>
    y === 81 || y === 89 ? 7 : Math.abs((x % 12) - 6) + Math.abs(y - 85) === 3 ? 12 : 11,
  );
  for (const cx of [32, 128]) {
    art.arch(cx, 24, 14.5, 52, 4);
    art.arch(cx, 24, 12.5, 50, (x, y) => (random(1, x, y) > 0.982 ? 10 : bands([8, 8, 9], (y - 10) / 40, x, y)));
    if (cx > 80) art.oval(cx + 5, 22, 5.4, 5.4, 10);
    art.box(cx, 12, 1, 38, 4);
    for (const y of [28, 39]) art.box(cx - 12, y, 25, 1, 4);
    art.box(cx - 16, 50, 33, 3, (_, y) => [6, 5, 0][y - 50]);
    for (const side of [-1, 1]) {
      const inner = (y: number): number => (y < 38 ? 17 - ((38 - y) / 30) ** 0.6 * 8 : 17 - (y - 38) / 6);
      art.where(
        (x, y) => y > 7 && y < 58 && (x - cx) * side > inner(y) && (x - cx) * side < 22,
        (x, y) => (y === 38 || y === 39 ? 7 : x % 3 ? 11 : 12),
      );
    }
    art.box(cx - 23, 7, 47, 1, 7);
  }
  art.box(67, 14, 26, 32, 0);
  art.box(68, 15, 24, 30, (x, y) => ((x + y) % 3 ? 7 : 6));
  art.box(71, 18, 18, 24, 1);
  art.stamp(
    73,
    22,
    '....eeeeee.... ...eeeeeeee... ...eeffffee... ...ef0ff0fe... ...effffffe... ...effffffe... ..eeffbbffee.. ..ee.ffff.ee.. ......ff...... ....0eeee0.... ..0000ee0000.. .000007700000. .000000000000. 00000000000000 00000000000000 00000ffff00000 00000000000000 00000000000000 00000000000000 00000000000000',
  );
  return art.picture(COLORS);
}

/** Four frames, with a hem that ripples. */
export function ghost(): Picture {
  const frames = sequence(4).map((frame) => {
    const art = new Sketch(26, 32);
    const inside = (x: number, y: number): boolean => {
      const sway = y > 16 ? ((y - 16) / 14) ** 2 * 2 * Math.sin((frame * Math.PI) / 2) : 0;
      const body =
        Math.hypot(x - 12.5 - sway, Math.min(0, y - 11)) < 9.6 && y < 28 + 2 * Math.sin(x + (frame * Math.PI) / 2);
      return body || Math.hypot(Math.abs(x - 12.5) - 9.5, y - 17 - (frame >> 1)) < 2.6;
    };
    art.where((x, y) => inside(x - 1, y) || inside(x + 1, y) || inside(x, y - 1) || inside(x, y + 1), 1);
    art.where(inside, (x, y) => (inside(x + 3, y + 1) && y < 25 ? 3 : 2));
    art.stamp(7, 9, '.44....44. 444....444 444....444 .4......4. .......... ....44.... ...4444... ....44....');
    return art.picture('000000 4cc8d8 a8ecf0 f4ffff 142040');
  });
  return {
    ...frames[0],
    palette: frames[0].palette.with(0, CLEAR),
    frames: frames.map((frame) => frame.frames[0]),
    durations: frames.map(() => 160),
  };
}
