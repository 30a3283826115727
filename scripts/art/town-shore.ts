// The shore beyond the town, seen from the side, and the pictures that scroll behind it.

import { sequence } from '../../src/pixels/math.ts';
import { bands, noise, random, Sketch } from './sketch.ts';
import { placesOf } from './town.ts';
import type { Level } from './town-maps.ts';
import { EARTH, GRASS, INK, LEAF, PEAKS, PLASTER, SKY, STONE, TILE, WATER, WOOD, WOODS } from './town-palette.ts';
import { HEARTH } from './town-pieces.ts';

const [WIDTH, HEIGHT] = [60 * TILE, 15 * TILE];
/** The row that feet stand on, and the first row of water. */
const [FLOOR, WATERLINE] = [164, 176];
const BRIDGE = { left: 452, right: 572 };
/** The pictures behind repeat after this many pixels. */
const REPEAT = 480;

const THINGS: Record<string, number[]> = {
  pine: [14, 44, 196, 742, 900, 936],
  oak: [84, 404, 790],
  maple: [232, 648, 868],
  cabin: [312],
  cottage: [140],
  ruin: [700],
  fence: [252, 268],
  bush: [182, 378, 760, 832],
  barrel: [346],
  rock: [60, 816],
  sign: [424],
  lamp: [444, 580, 212],
};

/** Noise that repeats with the pictures, in `waves` humps. */
function rolling(seed: number, x: number, waves: number): number {
  const at = (((x + REPEAT) % REPEAT) / REPEAT) * waves;
  const share = at / waves;
  return noise(seed, at) * (1 - share) + noise(seed, at - waves) * share;
}

/** Draws a thing again on each side, so that it carries on over the picture's edge. */
function repeated(draw: (shift: number) => void): void {
  for (const shift of [-REPEAT, 0, REPEAT]) draw(shift);
}

function sky(): Sketch {
  const art = new Sketch(REPEAT, WATERLINE);
  art.fill((x, y) => bands(SKY, y / 140, x, y));
  return art;
}

function clouds(): Sketch {
  const art = new Sketch(REPEAT, WATERLINE);
  for (const [middle, base, length] of [
    [60, 52, 9],
    [190, 30, 5],
    [290, 66, 11],
    [410, 40, 6],
  ]) {
    for (const puff of sequence(length)) {
      const rise = Math.sin(((puff + 0.5) / length) * Math.PI) ** 2 * length * (0.5 + random(base, puff) * 1.3);
      const radius = 4 + rise * 0.3 + random(middle, puff) * 2;
      const [cx, cy] = [middle + (puff - length / 2) * 9, base - 1 - rise];
      art.box(cx - radius, cy, radius * 2, base - Math.round(cy) + 1, (_, y) => (y > base - 3 ? SKY[3] : PLASTER[1]));
      art.oval(cx, cy, radius * 1.2, radius, (x, y) => {
        if (y > base) return undefined;
        return y > base - 3 || Math.hypot(x - cx + 2, y - cy + 3) > radius * 1.15 ? SKY[3] : PLASTER[1];
      });
    }
  }
  return art;
}

function mountains(): Sketch {
  const art = new Sketch(REPEAT, WATERLINE);
  for (const [peak, top] of [
    [150, 84],
    [400, 78],
    [70, 62],
    [330, 92],
    [240, 70],
    [460, 100],
  ]) {
    repeated((shift) =>
      art.fill((column, y) => {
        const [x, down] = [column - peak - shift, y - top];
        if (down < Math.abs(x) * 0.8 + (noise(peak, x / 7) - 0.5) * Math.min(8, Math.abs(x))) return undefined;
        const isLit = x < (noise(top, y / 6) - 0.5) * down * 0.7 + down * 0.15;
        if (y < 88 + noise(peak + 1, x / 3) * 12) return isLit ? PLASTER[1] : SKY[3];
        return PEAKS[Number(isLit)];
      }),
    );
  }
  return art;
}

function forest(): Sketch {
  const art = new Sketch(REPEAT, WATERLINE);
  [WOODS[1], WOODS[0]].forEach((slot, near) => {
    const hill = (x: number): number => 128 + near * 22 + rolling(30 + near, x, 5) * 22;
    art.where((x, y) => y > hill(x), slot);
    for (const tree of sequence(REPEAT / 8)) {
      const x = tree * 8 + Math.floor(random(32 + near, tree) * 6);
      const height = Math.floor(12 + near * 6 + random(34 + near, tree) * 13);
      repeated((shift) => art.pine(x + shift, Math.round(hill(x)) + 5, height, slot));
    }
  });
  return art;
}

export const backdrops = (): Record<string, Sketch> => ({
  sky: sky(),
  clouds: clouds(),
  mountains: mountains(),
  forest: forest(),
});

function bankAt(x: number, y: number): number | undefined {
  const inland = Math.max(BRIDGE.left + 8 - x, x - BRIDGE.right + 8) + (y - FLOOR) * 0.8;
  const down = y - FLOOR;
  if (inland < 0 || y >= WATERLINE) return undefined;
  if (down < 0) return -down <= random(1, x) * 5 - 2.2 ? GRASS[2 + (x % 2)] : undefined;
  const turf = 3 + random(2, x / 2) * 2.5;
  if (down < turf) return GRASS[down < 1 ? 3 : down < 3 ? 1 : 0];
  if (down < turf + 1) return LEAF[0];
  const [stone, across] = [Math.floor(x / 9), x % 9];
  const boulder = Math.hypot(across - 4, (y - WATERLINE + 1) * 1.1) - 2.5 - random(3, stone) * 2.5;
  if (random(4, stone) > 0.45 && boulder < 1) return boulder > 0 ? INK : STONE[across + y - WATERLINE < 1 ? 2 : 1];
  return y > WATERLINE - 2 ? WOOD[0] : random(5, x / 2, y) > 0.85 ? EARTH[0] : WOOD[1];
}

function bridge(art: Sketch): void {
  const { left, right } = BRIDGE;
  art.box(left, FLOOR - 10, right - left, 2, (_, y) => WOOD[y % 2 ? 0 : 2]);
  for (let post = left; post <= right; post += 24)
    art.box(post - 2, FLOOR - 13, 4, WATERLINE - FLOOR + 13, (x, y) =>
      y === FLOOR - 13 ? INK : [INK, WOOD[2], WOOD[1], INK][x - post + 2],
    );
  art.box(left - 4, FLOOR, right - left + 8, 5, (x, y) =>
    y === FLOOR + 4 ? INK : WOOD[x % 6 === 0 ? 0 : y < FLOOR + 2 ? 2 : 1],
  );
}

export function shore(): Level {
  const [ground, water] = sequence(2).map(() => new Sketch(WIDTH, HEIGHT));
  bridge(ground);
  ground.fill(bankAt);
  ground.stamp(608, FLOOR - 6, HEARTH);
  water.box(0, WATERLINE, WIDTH, HEIGHT - WATERLINE, (x, y) => {
    const ripple = noise(6, (x % 96) / 12, y);
    if (y === WATERLINE) return WATER[ripple > 0.4 ? 2 : 1];
    return WATER[ripple > 0.25 + (y - WATERLINE) / 50 ? 1 : 0];
  });
  const onFloor = Object.entries(THINGS).flatMap(([name, list]) => list.map((x) => ({ name, x, y: FLOOR })));
  return {
    layers: { Ground: ground, Water: water },
    things: onFloor,
    places: placesOf({ start: [462, FLOOR], fire: [616, FLOOR - 1], slime: [550, FLOOR, 770, FLOOR] }),
  };
}
