import { still } from '../../src/pixels/picture.ts';
import { rgba } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { noise, random, Sketch } from './sketch.ts';

const COLORS =
  '16121c 332b3a 554a58 70646c 8a7e80 a89c94 ccc2b0 3e2418 663c20 8e5a2c 3e5a34 66803e 2c3040 6a7488 f0e6cc e03838';
const FLOOR = 86;

function paveWall(art: Sketch, heights: Sketch): void {
  art.fill((x, y) => {
    const onFloor = y >= FLOOR;
    const row = onFloor ? Math.floor(Math.sqrt((y - FLOOR) * 0.62)) + 20 : Math.floor(y / 9);
    const down = onFloor ? y - FLOOR - Math.ceil((row - 20) ** 2 / 0.62) : y % 9;
    const along = onFloor
      ? ((x - 96) * 26) / (y - FLOOR + 22) + 400 + row * 9
      : x + row * 11 + Math.floor(random(1, row) * 5);
    const [column, across] = [Math.floor(along / 19), Math.floor(along % 19)];
    const isGap =
      down === 0 || across === 0 || (!onFloor && (down === 1 || down === 8) && (across === 1 || across === 18));
    const worn = noise(2, x / 3, y / 2);
    heights.box(x, y, 1, 1, isGap ? 3 : Math.round(9 + random(3, column, row) * 2 + (worn > 0.78 ? -2 : 0)));
    if (!onFloor && noise(5, x / 11, y / 8) + y / 400 + worn * 0.2 > 1.02) return isGap || worn < 0.5 ? 10 : 11;
    if (isGap) return onFloor ? 1 : 2;
    return 3 + Math.floor(random(4, column, row) * 2.3) + (down === 1 ? 1 : worn > 0.8 ? -1 : 0);
  });
  art.box(0, FLOOR - 1, 192, 2, 1);
}

function hangDoor(art: Sketch, heights: Sketch): void {
  const isJoint = (x: number, y: number): boolean =>
    y < 50 ? ((Math.atan2(50 - y, x - 95.5) * 9) / Math.PI) % 1 < 0.11 : (y - 50) % 9 === 0;
  art.arch(95.5, 50, 29, FLOOR, 1);
  art.arch(95.5, 50, 28, FLOOR, (x, y) => (isJoint(x, y) ? 2 : noise(6, x / 4, y / 4) > 0.6 ? 6 : 5));
  heights.arch(95.5, 50, 28, FLOOR, (x, y) => (isJoint(x, y) ? 8 : 15));
  art.arch(95.5, 50, 21, FLOOR, 0);
  art.arch(95.5, 50, 19.5, FLOOR, (x, y) => (x % 6 === 0 ? 7 : noise(7, x, y / 9) > 0.55 ? 9 : 8));
  heights.arch(95.5, 50, 21, FLOOR, (x) => (x % 6 === 0 ? 1 : 4));
  for (const y of [47, 73]) {
    art.box(77, y, 38, 4, (x, row) => (row === y || (x % 6 === 3 && row === y + 2) ? 13 : 12));
    heights.box(77, y, 38, 4, 8);
  }
  art.stamp(104, 58, '..c.. .dcd. d...d d...d .ddd.');
  art.stamp(
    91,
    19,
    '..eeeeee.. .eeeeeeee. eeeeeeeeee e00feef00e e000ee000e 6eee00eee6 .66eeee66. ..e0ee0e.. ..666666..',
  );
}

/** A wall with a door and two empty sconces, and its height map. */
export function dungeon(): [Picture, Picture] {
  const [art, heights] = [new Sketch(192, 108), new Sketch(192, 108)];
  paveWall(art, heights);
  hangDoor(art, heights);
  for (const x of [36, 156]) {
    art.stamp(
      x - 4,
      48,
      'd.0ddd0.d cdddddddc 0ccccccc0 .0c987c0. ..09870.. ..09870.. .0ddddc0. .0ccccc0. ..09870.. ...0870.. ...080... ....0....',
    );
    heights.box(x - 2, 49, 5, 9, 15);
  }
  art.oval(173, 82, 10, 14, 0);
  art.oval(173, 82, 9, 13, (x, y) =>
    y === 76 || y === 88 ? 13 : y === 77 || y === 89 ? 12 : x % 4 === 0 ? 7 : x < 172 ? 9 : 8,
  );
  heights.where(
    (x, y) => ((x - 173) / 10) ** 2 + ((y - 82) / 14) ** 2 <= 1,
    (x) => 15 - Math.round((x - 173) ** 2 / 12),
  );
  art.stamp(20, 90, '.eeee........ eeeeee....e.. e0ee0e.eeee6. 6eeee6..6..e. .e66e........');
  return [
    art.picture(COLORS),
    still(
      heights.bitmap,
      Uint32Array.from({ length: 16 }, (_, level) => rgba(level * 17, level * 17, level * 17)),
    ),
  ];
}
