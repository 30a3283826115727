// The demo's town, seen from above.

import { sequence } from '../../src/pixels/math.ts';
import type { Rect } from '../../src/pixels/types.ts';
import { noise, random, Sketch } from './sketch.ts';
import type { Level, Place } from './town-maps.ts';
import { EARTH, GRASS, INK, LEAF, STONE, TILE, WATER, WOOD } from './town-palette.ts';
import { HEARTH } from './town-pieces.ts';

const [WIDTH, HEIGHT] = [40 * TILE, 26 * TILE];

/** Each is a list of x and y. */
const ROADS = [
  [-10, 206, 120, 200, 220, 186, 330, 184, 450, 192, 540, 214, 650, 210],
  [330, 184, 322, 110, 338, 50, 330, -10],
  [226, 186, 214, 250, 190, 310, 140, 334],
  [246, 150, 246, 180],
  [402, 150, 402, 184],
  [104, 164, 108, 198],
  [536, 170, 530, 210],
];
const SQUARE = { x: 326, y: 178, rx: 66, ry: 32 };
const CAMP = { x: 474, y: 226, rx: 26, ry: 15 };
const JETTY = { x: 306, y: 228 };
const POND = [
  { x: 334, y: 272, rx: 74, ry: 40 },
  { x: 394, y: 294, rx: 56, ry: 36 },
];

/** Each name has a list of x and y. */
const THINGS: Record<string, number[]> = {
  inn: [246, 152],
  cottage: [410, 152, 112, 166],
  cabin: [536, 172, 140, 326],
  well: [326, 176],
  stall: [168, 176],
  oak: [186, 126, 468, 136, 488, 290, 92, 262, 290, 82, 560, 330, 300, 372],
  maple: [266, 246, 362, 100, 164, 256, 580, 268],
  pine: [452, 88, 484, 176, 222, 76, 60, 140, 236, 336, 440, 366],
  bush: [296, 146, 366, 154, 240, 262, 450, 262, 202, 156, 66, 184, 510, 268, 184, 340, 356, 342],
  rock: [416, 252, 258, 296, 132, 236, 520, 306],
  barrel: [450, 160, 140, 178, 174, 328],
  crate: [196, 172, 570, 180],
  sign: [346, 130],
  fence: [100, 226, 116, 226, 132, 226, 148, 226, 516, 250, 532, 250, 548, 250],
  reeds: [272, 262, 280, 296, 372, 246, 440, 290, 432, 316, 342, 320],
  lamp: [298, 230, 204, 216, 504, 196, 308, 112],
};
const PLACES: Record<string, number[]> = {
  start: [334, 226],
  fire: [CAMP.x, CAMP.y + 2],
  slime: [392, 226, 170, 206, 520, 226],
};

const TUFTS = ['d.d.d .ddd.', '.e..e e.ee. .dd..', 'd..d .dd.', 'e.e .e.', '..d.. d.d.d .d.d.'];
const FLOWERS = ['.a. ama .a. .c.', '.z. zlz .z. .c.', '.k. kak .k. .c.', 'm... d.m. ..d.'];
const LILIES = ['.eeed. eeed.. deeedd .dddd.', '..z... .zaz.. dezedd .dddd.', '.ee. eed. .ddd'];

export const placesOf = (lists: Record<string, number[]>): Place[] =>
  Object.entries(lists).flatMap(([name, list]) =>
    sequence(list.length / 2).map((i) => ({ name, x: list[2 * i], y: list[2 * i + 1] })),
  );

/** About how many pixels a point lies inside an oval. */
const inside = ({ x: cx, y: cy, rx, ry }: typeof SQUARE, x: number, y: number): number =>
  (1 - Math.hypot((x - cx) / rx, (y - cy) / ry)) * ry;

const inPond = (x: number, y: number): number =>
  Math.max(...POND.map((oval) => inside(oval, x, y))) + (noise(3, x / 18, y / 14) - 0.5) * 6;

function inRoad(x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const road of ROADS) {
    for (let i = 0; i + 3 < road.length; i += 2) {
      const [dx, dy, px, py] = [road[i + 2] - road[i], road[i + 3] - road[i + 1], x - road[i], y - road[i + 1]];
      const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy)));
      nearest = Math.min(nearest, Math.hypot(px - dx * along, py - dy * along) + (road === ROADS[0] ? 0 : 4));
    }
  }
  const ragged = (noise(4, x / 9, y / 9) - 0.5) * 5 + (random(5, x / 2, y / 2) - 0.5) * 2;
  return Math.max(12 - nearest, inside(SQUARE, x, y) + 4, inside(CAMP, x, y)) + ragged;
}

/** A cobble is laid whole or not at all, so the square frays at its edge. */
function cobble(x: number, y: number): number | undefined {
  const row = Math.floor(y / 5);
  const along = x + row * 3 + Math.floor(random(8, row) * 3);
  const [stone, across, down] = [along >> 3, along % 8, y % 5];
  if (inside(SQUARE, x - across + 4, row * 5 + 2) < random(9, stone, row) * 12 - 4) return undefined;
  if (across === 7 || down === 4 || (across % 6 === 0 && down % 3 === 0)) return down > 2 ? EARTH[0] : undefined;
  return STONE[random(10, stone, row) > (down === 0 ? 0.25 : down === 3 ? 1 : 0.6) ? 3 : 2];
}

function earthAt(x: number, y: number): number | undefined {
  const [pond, road] = [inPond(x, y), inRoad(x, y)];
  // The far bank shows its face.
  if (pond > 0) return inPond(x, y - 1) <= 0 ? LEAF[1] : inPond(x, y - 3) <= 0 ? WOOD[1] : WOOD[0];
  if (pond > -1.2) return GRASS[3];
  if (road <= 0) return inRoad(x, y + 1) > 0 ? GRASS[0] : undefined;
  if (inRoad(x, y - 1) <= 0) return EARTH[0];
  const speck = random(6, x / 2, y);
  return cobble(x, y) ?? EARTH[speck > 0.975 ? 0 : road > 4 && noise(7, x / 10, y / 4) > 0.6 ? 2 : 1];
}

function scatter(count: number, seed: number, put: (x: number, y: number, i: number) => void): void {
  for (const i of sequence(count))
    put(Math.floor(random(seed, i, 0) * WIDTH), Math.floor(random(seed, i, 1) * HEIGHT), i);
}

/** Strips that cover the pond, but for the jetty. */
function pondSolids(): Rect[] {
  return sequence(HEIGHT / 4).flatMap((strip) => {
    const y = strip * 4;
    const isJetty = (x: number): boolean => x >= JETTY.x && x < JETTY.x + 18 && y < JETTY.y + 24;
    const isWet = (x: number): boolean => inPond(x, y + 2) > 2 && !isJetty(x);
    const edges = sequence(WIDTH).filter((x) => isWet(x) !== isWet(x - 1));
    return sequence(edges.length / 2).map((i) => ({
      x: edges[2 * i],
      y,
      width: edges[2 * i + 1] - edges[2 * i],
      height: 4,
    }));
  });
}

function jetty(art: Sketch, left: number, top: number): void {
  art.box(left, top, 18, 32, (x, y) => {
    if (y - top > 27) return (x - left) % 14 < 4 ? [INK, WOOD[1], WOOD[0], INK][(x - left) % 14] : undefined;
    if (x === left || x === left + 17 || y === top + 27) return INK;
    return WOOD[(y - top) % 4 === 3 || y === top + 26 ? 0 : random(3, x / 5, y) > 0.75 ? 1 : 2];
  });
}

/** Trees stand all round the town, but for where the roads leave. */
function woods(): Place[] {
  const spots = [
    ...sequence(21).flatMap((i) => [
      [i * 32, 44],
      [i * 32 + 14, 18],
      [i * 32 + 8, HEIGHT + 14],
    ]),
    ...sequence(12).flatMap((i) => [
      [10 + (i % 2) * 14, 70 + i * 29],
      [WIDTH - 10 - (i % 2) * 14, 70 + i * 29],
    ]),
  ];
  return spots
    .map(([x, y], i) => ({
      name: ['pine', 'oak', 'pine', 'oak', 'pine', 'maple'][Math.floor(random(11, i) * 5.5)],
      x: x + Math.floor(random(12, i) * 10) - 5,
      y: y + Math.floor(random(13, i) * 12) - 6,
    }))
    .filter(({ x, y }) => inRoad(x, y) < -10 && inRoad(x, y - 20) < -4);
}

export function town(): Level {
  const [ground, water, floating] = sequence(3).map(() => new Sketch(WIDTH, HEIGHT));
  ground.fill((x, y) => GRASS[noise(1, x / 40, y / 26) + (random(2, x, y / 3) - 0.5) * 0.1 > 0.52 ? 2 : 1]);
  scatter(900, 20, (x, y, i) => ground.stamp(x, y, TUFTS[i % TUFTS.length]));
  scatter(1100, 21, (x, y) => {
    if (noise(22, x / 30, y / 30) > 0.68 && inRoad(x, y) < -5)
      ground.stamp(x, y, FLOWERS[Math.floor(noise(23, x / 50, y / 50) * FLOWERS.length)]);
  });
  ground.fill(earthAt);
  water.where(
    (x, y) => inPond(x, y) > 0 && inPond(x, y - 4) > 0,
    (x, y) => {
      const depth = Math.min(inPond(x, y), inPond(x, y - 4));
      if (depth < 1.1) return WATER[noise(24, x / 4, y / 4) > 0.35 ? 2 : 1];
      return WATER[depth + (noise(25, x / 7, y) - 0.5) * 7 > 11 ? 0 : 1];
    },
  );
  scatter(1000, 26, (x, y, i) => {
    if (inPond(x + 3, y) > 6 && inPond(x + 3, y) < 15 && y > 264) floating.stamp(x, y, LILIES[i % LILIES.length]);
  });
  jetty(floating, JETTY.x, JETTY.y);
  floating.stamp(CAMP.x - 8, CAMP.y - 3, HEARTH);
  return {
    layers: { Ground: ground, Water: water, Details: floating },
    things: [...placesOf(THINGS), ...woods()],
    places: placesOf(PLACES),
    solids: pondSolids(),
  };
}
