// One scene for all three engines, and what `apply` makes of it. The walls here are worked out by other code than theirs.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { timesOfDay } from '../../src/engines/godot/day.ts';
import { createLighting, decode, encodePng } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { hash } from '../../src/pixels/math.ts';
import { colorsOf, drawing } from './pictures.ts';

const ART = 'test/town';
const COLORS = ['#ffc070', '#70c8ff', '#80ff80', '#ff60c0'];
export const FLAGS = `--colors ${COLORS} --wall-depth 20 --times 3 --ambient 0.8,0.3 --ambient-color #ff9878,#6070e0`;
const DAY = timesOfDay(3, [0.8, 0.3], ['#ff9878', '#6070e0']);

/** The world lies this far from 0, so that the views cross both axes. */
const [LEFT, TOP] = [-368, -176];
const at = (x: number, y: number) => [x + LEFT, y + TOP];

const FIRST = {
  size: [240, 160],
  scroll: at(250, 90),
  zoom: 1,
  hour: 2,
  time: 0,
  torch: at(340, 190),
  door: 0,
  hero: { at: at(312, 186), frame: 0, flip: false },
  /** Cells of the walls that are taken away. */
  gaps: [] as number[][],
};

/** Each is the one before it, with a change. */
const CHANGES: Record<string, Partial<typeof FIRST>> = {
  'at first': {},
  'scrolled by a pixel': { scroll: at(251, 90) },
  'with the door open, later': { door: 3, time: 1.3, torch: at(352.4, 181.6), hour: 1 },
  'with a sprite moved and flipped': { hero: { at: at(366, 170), frame: 3, flip: true }, time: 2.05 },
  'with tiles taken away': {
    gaps: [
      [22, 7],
      [22, 8],
    ],
    hour: 2,
  },
  'scrolled by a fraction': { scroll: at(283.25, 71.75) },
  'zoomed in, by a fraction': { zoom: 3, scroll: at(330.4, 140.1) },
  'zoomed by 2.5': { zoom: 2.5, scroll: at(301.1, 150.3) },
  'far away': { zoom: 1, scroll: at(40, 40), torch: at(100, 150), hour: 0 },
  'resized, and back there': { size: [301, 190], scroll: at(240, 60), hour: 2 },
};
let last = FIRST;
export const SHOTS = Object.entries(CHANGES).map(([name, change]) => {
  last = { ...last, ...change };
  return { ...last, name, ...DAY[last.hour] };
});

export const TOWN = {
  corner: [LEFT, TOP],
  settings: { colors: COLORS, wallDepth: 20 },
  /** The first is the torch. Others are in a wall, beyond the view, and of colors that the tables lack. */
  lamps: [
    { at: FIRST.torch, radius: 64, color: '#ffc070', flicker: 0.8 },
    { at: at(432, 124), radius: 130, color: '#ffc070', flicker: 0.3 },
    { at: at(262, 136), radius: 50, color: '#70c8ff' },
    { at: at(225, 222), radius: 150, color: '#60b8ff', cone: 50, angle: 80 },
    { at: at(400, 222), radius: 60, color: '#408040', squash: 0.5, intensity: 2 },
    { at: at(320, 110), radius: 45, color: '#ff60c0', cone: 250, angle: -160, intensity: 0.8 },
    { at: at(300, 236), radius: 9, color: '#ffc070' },
  ].map((lamp, seed) => ({ ...lamp, seed: seed * 77 })),
  door: at(416, 160),
  /** Where a picture of colors that the art lacks is drawn lit, and where unlit. */
  stray: at(345, 200),
  unlit: at(385, 150),
  shots: SHOTS,
};

const STRAY = drawing(
  16,
  16,
  Array.from({ length: 256 }, (_, i) => (i % 7 ? 0xff000000 + hash(1, i, 0) : 0)),
  (x, y) => y * 16 + x,
);

export function writeTown(folder: string): void {
  cpSync(ART, folder, { recursive: true });
  writeFileSync(join(folder, 'stray.png'), encodePng(play(STRAY)));
  writeFileSync(join(folder, 'scene.json'), JSON.stringify(TOWN));
}

const [tiles, hero, door] = ['tiles', 'hero', 'door'].map((name) => decode(readFileSync(`${ART}/${name}.png`)));
const map = JSON.parse(readFileSync(`${ART}/town.tmj`, 'utf8'));
const [WIDTH, HEIGHT] = [map.width * 16, map.height * 16];

/** The whole world, a pixel to a pixel. */
function litWorld(shot: (typeof SHOTS)[number]): Uint32Array {
  const [colors, walls, glows] = [0, 1, 2].map(() => new Uint32Array(WIDTH * HEIGHT));
  const cutter = (art, width: number, height: number) => {
    const sheet = colorsOf(art);
    return (frame: number, [left, top]: number[], planes: Uint32Array[], flip = false) => {
      const corner = ((frame * width) % art.width) + Math.floor((frame * width) / art.width) * height * art.width;
      for (let i = 0; i < width * height; i++) {
        const [x, y] = [i % width, Math.floor(i / width)];
        const color = sheet[corner + y * art.width + (flip ? width - 1 - x : x)];
        if (color) for (const plane of planes) plane[(top - TOP + y) * WIDTH + left - LEFT + x] = color;
      }
    };
  };
  const [putTile, putStray] = [cutter(tiles, 16, 16), cutter(STRAY, 16, 16)];
  for (const { name, data = [] } of map.layers) {
    data.forEach((tile: number, i: number) => {
      const cell = [i % map.width, Math.floor(i / map.width)];
      if (!tile || (name === 'Walls' && shot.gaps.some((gap) => String(gap) === String(cell)))) return;
      putTile(tile - 1, at(cell[0] * 16, cell[1] * 16), [
        colors,
        ...({ Walls: [walls], Windows: [glows] }[name] ?? []),
      ]);
    });
  }
  cutter(door, 32, 16)(shot.door, TOWN.door, [colors, walls]);
  cutter(hero, 16, 20)(shot.hero.frame, shot.hero.at, [colors, walls], shot.hero.flip);
  putStray(0, TOWN.stray, [colors]);

  const night = createLighting([tiles, hero, door], TOWN.settings);
  night.walls.paint(
    LEFT,
    TOP,
    WIDTH,
    HEIGHT,
    walls.map((color) => color >>> 24),
  );
  night.glows.paint(
    LEFT,
    TOP,
    WIDTH,
    HEIGHT,
    glows.map((color) => color >>> 24),
  );
  const [torch] = TOWN.lamps.map((lamp) => night.addLamp(lamp));
  torch.at = shot.torch;
  Object.assign(night, { time: shot.time, ambient: shot.ambient, ambientColor: shot.ambientColor });
  night.apply({ width: WIDTH, height: HEIGHT, data: new Uint8Array(colors.buffer) }, { x: LEFT, y: TOP });
  putStray(0, TOWN.unlit, [colors]);
  return colors;
}

const worlds = new Map<object, Uint32Array>();

/** Every pixel of the screen must be that of the world under its center. */
export function expectShot(screen: Uint32Array, shot: (typeof SHOTS)[number]): void {
  const world = worlds.get(shot) ?? litWorld(shot);
  worlds.set(shot, world);
  const { size, scroll, zoom } = shot;
  const wrong = [];
  expect(screen.length, shot.name).toBe(size[0] * size[1]);
  screen.forEach((color, i) => {
    const x = Math.floor(scroll[0] + ((i % size[0]) + 0.5) / zoom);
    const y = Math.floor(scroll[1] + (Math.floor(i / size[0]) + 0.5) / zoom);
    if (color !== world[(y - TOP) * WIDTH + x - LEFT]) wrong.push(`${x - LEFT},${y - TOP}`);
  });
  expect(wrong.length, `wrong pixels ${shot.name}, such as ${wrong.slice(0, 8).join(' ')}`).toBe(0);
}
