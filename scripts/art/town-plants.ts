// What grows or lies about in the demo. Each piece stands on its lowest row.

import { clamp, sequence } from '../../src/pixels/math.ts';
import { random, Sketch } from './sketch.ts';
import { INK, LEAF, STONE, WOOD } from './town-palette.ts';

export const REEDS = `...6....... ...7...6... ...7...7... .e.c...7... .e.c.e.c..e ..dc.e.c.e. ..dc.d.c.d. e.dcd..cd..
  .d.cd.dcd.. .dccdcdcc.. ..bcbcbcb..`;

type Lobe = [x: number, y: number, radius: number];

/** Round masses of leaves, back to front. Each is covered in tufts, which are lit from the upper left. */
function foliage(art: Sketch, lobes: Lobe[], ramp: number[], seed: number): void {
  const { height } = art.bitmap;
  lobes.forEach(([cx, cy, radius], lobe) => {
    art.oval(cx, cy + 1, radius - 0.5, radius - 0.5, ramp[0]);
    const rows = Math.ceil(radius / 1.5);
    // From the bottom up, so that each tuft hangs over those below it.
    for (const row of sequence(rows + 1)) {
      for (const column of sequence(rows + 1)) {
        const chance = (salt: number): number => random(seed + lobe * 9 + salt, column, row) - 0.5;
        const dx = (column - rows / 2 + (row % 2) / 2) * 4 + chance(0) * 2;
        const dy = (rows / 2 - row) * 3 + chance(1) * 1.5;
        if (Math.hypot(dx, dy) > radius - 1.6) continue;
        const light = 3.9 - (Math.hypot(dx + radius * 0.35, dy + radius * 0.6) / radius) * 2.1 - (cy / height) * 1.3;
        const shade = clamp(Math.round(light + chance(2) * 0.7), 0, ramp.length - 1);
        art.stamp(
          Math.round(cx + dx) - 2,
          Math.round(cy + dy) - 2,
          '.xxx. xxxxx xxxxx .xx.x ..x..'.replaceAll('x', ramp[shade].toString(36)),
        );
      }
    }
  });
}

function trunk(art: Sketch, top: number, half: number): void {
  const { width, height } = art.bitmap;
  const middle = (width - 1) / 2;
  art.box(0, top, width, height - 1 - top, (x, y) => {
    const reach = half + Math.max(0, y - height + 6) ** 2 / 5;
    const across = (x - middle) / reach;
    if (Math.abs(across) > 1 || (y === height - 2 && Math.abs(Math.abs(across) - 0.45) < 0.12)) return undefined;
    if (y < top + 9 - across * 2 || across > 0.45 || random(2, x, y / 4) > 0.82) return WOOD[0];
    return WOOD[across < -0.3 ? 2 : 1];
  });
}

export function oak(ramp: number[], seed: number): Sketch {
  const art = new Sketch(48, 56);
  trunk(art, 34, 3.6);
  const lobes: Lobe[] = [
    [23.5, 12, 10],
    [13, 18, 9],
    [34, 18, 9],
    [10.5, 28, 8.5],
    [36.5, 28, 8.5],
    [23.5, 31, 9],
    [21, 21, 9],
  ];
  foliage(art, lobes, ramp, seed);
  return art.outlined(INK);
}

export function bush(): Sketch {
  const art = new Sketch(24, 17);
  const lobes: Lobe[] = [
    [11.5, 7, 5.5],
    [6.5, 10, 5],
    [16.5, 10, 5],
  ];
  art.box(5, 12, 14, 4, LEAF[0]);
  foliage(art, lobes, LEAF, 5);
  for (const [x, y] of [
    [6, 8],
    [13, 5],
    [16, 10],
  ])
    art.stamp(x, y, 'zh hg');
  return art.outlined(INK);
}

export function pine(): Sketch {
  const art = new Sketch(34, 58);
  trunk(art, 42, 2);
  for (const tier of [4, 3, 2, 1, 0]) {
    const [top, tall, half] = [1 + tier * 7.5, 12 + tier * 1.5, 5.5 + tier * 2.5];
    art.fill((x, y) => {
      const across = (x - 16.5) / half;
      const hem = tall - across ** 2 * 3 - [0, 1, 2, 1][(x + tier) % 4];
      const down = y - top;
      if (down < 0 || Math.abs(across) > Math.min(1, (down + 1) / (tall - 3))) return undefined;
      if (down > hem) return down < hem + 2.5 && art.get(x, y) ? LEAF[0] : undefined;
      const light = 1.3 - across * 1.3 + (down / hem - 0.6) * 1.4 + (random(7, x, y / 3) - 0.5) * 0.7;
      return LEAF[clamp(Math.round(light), 0, 3)];
    });
  }
  return art.outlined(INK);
}

export function rock(): Sketch {
  const art = new Sketch(20, 14);
  for (const [cx, cy, rx, ry] of [
    [8, 8, 7.2, 7.2],
    [14.5, 11, 4.2, 4],
  ]) {
    art.oval(cx, cy, rx, ry, (x, y) => {
      const [across, down] = [(x - cx) / rx, (y - cy) / ry];
      if (y > 12) return undefined;
      if (y === 12 || across + down * 0.5 > 0.75) return STONE[0];
      return STONE[down + Math.abs(across + 0.2) * 0.4 < -0.35 ? 3 : across < 0.15 ? 2 : 1];
    });
  }
  return art.outlined(INK);
}
