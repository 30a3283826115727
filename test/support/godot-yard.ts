// A yard of things that stand, for test/godot/light/yard.gd, and what the library makes of it.

import { timesOfDay } from '../../src/engines/godot/day.ts';
import { createLighting } from '../../src/index.ts';
import { FAR, GLOW, STANDING, UNLIT } from '../../src/kernels/constants.ts';
import { Cutout } from '../../src/light/cutout.ts';
import { drawing } from './pictures.ts';

const inOval = (x: number, y: number, [cx, cy, rx, ry]: number[]) =>
  ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 < 1;

/** Each has its width and height, and its color's number at a pixel. They lie side by side in the sheet. */
const SHAPES = {
  house: [64, 48, (x, y) => (y < 20 ? +(Math.abs(x - 31.5) < 22 + y / 2) * 4 : +(x > 1 && x < 62) * 2)],
  tree: [48, 48, (x, y) => (inOval(x, y, [24, 16, 19, 15]) ? 5 : +(y > 24 && Math.abs(x - 23.5) < 4) * 4)],
  post: [16, 32, (x, y) => +(y > 1 && x > 5 && x < 10) * 2],
  hero: [16, 32, (x, y) => +(y > 9 && x > 2 && x < 13 && !(y > 26 && x > 6 && x < 9)) * 3],
  light: [16, 16, (x, y) => +inOval(x, y, [8, 8, 4, 5]) * 6],
  sky: [16, 16, () => 7],
} satisfies Record<string, [number, number, (x: number, y: number) => number]>;
const COLORS = [0, 0xff8cb4c8, 0xffa06e82, 0xff3c3ce6, 0xff30508c, 0xff44904c, 0xff88e4ff, 0xfffabe78];

let sheetWidth = 0;
const regions = Object.fromEntries(
  Object.entries(SHAPES).map(([name, [width, height]]) => {
    sheetWidth += width;
    return [name, [sheetWidth - width, 0, width, height]];
  }),
);
export const YARD_SHEET = drawing(sheetWidth, 48, COLORS, (x, y) => {
  const name = Object.keys(regions).findLast((each) => regions[each][0] <= x);
  return y < SHAPES[name][1] ? SHAPES[name][2](x - regions[name][0], y) : +(name === 'sky');
});

const [WIDTH, HEIGHT] = [176, 128];
/** The floor has waves, for its normal map. */
export const YARD_NORMALS = drawing(WIDTH, HEIGHT, [0xffff8080, 0xffe080d0, 0xffe04038], (x, y) => ((x + y) >> 2) % 3);
export const YARD_SETTINGS = { colors: ['#ffc070', '#70c8ff'], glowColor: '#ffc070' };
export const YARD_DAY = timesOfDay(5);

export const YARD = {
  size: [WIDTH, HEIGHT],
  regions,
  /** Top left corners, on a grid of 16. The last two are beyond the view, and still cast. */
  things: [
    ['house', 16, 16],
    ['tree', 96, 16],
    ['post', 144, 64],
    ['tree', 16, 80],
    ['post', -32, 32],
    ['tree', 96, 144],
  ] as [string, number, number][],
  window: [40, 40],
  lamps: [
    { at: [70, 92], radius: 70, color: '#70c8ff', squash: 0.3 },
    { at: [152, 72], radius: 44, color: '#ffc070' },
    { at: [110, 150], radius: 90, color: '#70c8ff', cone: 70, angle: 10 },
  ],
  /** The hero has a torch, and a flame. */
  torch: { at: [4, -14], radius: 60, color: '#ffc070' },
  shots: [
    { name: 'before the house', hero: [60, 74], hour: 1 },
    { name: 'behind a tree', hero: [112, 50], hour: 1, scroll: [-9, 5] },
    { name: 'at noon', hero: [70, 100], hour: 0, sun: {} },
    { name: 'in the evening', hero: [90, 70], hour: 0.5, sun: { clouds: 0.4 }, time: 31 },
    { name: 'in the morning', hero: [130, 110], hour: -0.75, sun: {} },
    { name: 'with shadows upward', hero: [90, 90], hour: 0.25, sun: { angle: -20, length: 2.5 } },
    { name: 'on relief', hero: [90, 90], hour: 1, relief: true },
  ].map((shot) => ({ scroll: [0, 0], time: 0, sun: undefined, relief: false, ...shot })),
};

function pieceOf(name: string, x: number, y: number, more: object) {
  const [width, height, brush] = SHAPES[name];
  const data = Uint8Array.from({ length: width * height }, (_, i) => brush(i % width, Math.floor(i / width)));
  return { cutout: new Cutout({ width, height, data }), x, y, kind: STANDING, foot: y + height, ...more };
}

export function litYard(shot: (typeof YARD.shots)[number]): Uint32Array {
  const [x, y] = shot.hero;
  const things = YARD.things.map(([name, left, top]) => pieceOf(name, left, top, {}));
  const hero = pieceOf('hero', x - 8, y - 32, {});
  const [house] = things;
  const standing = [
    ...things,
    pieceOf('light', YARD.window[0], YARD.window[1], { kind: GLOW, foot: house.foot, depth: house.cutout.depth }),
    hero,
    pieceOf('light', x - 2, y - 28, { kind: UNLIT, foot: y }),
  ].sort((a, b) => a.foot - b.foot);
  const pieces = [pieceOf('sky', 128, 0, { kind: FAR, foot: undefined }), ...standing];

  const colors = new Uint32Array(WIDTH * HEIGHT).fill(COLORS[1]);
  const relief = new Uint8Array(YARD_NORMALS.frames[0]);
  for (const { cutout, x: left, y: top } of pieces) {
    cutout.data.forEach((color, i) => {
      const column = left + (i % cutout.width) - shot.scroll[0];
      const row = top + Math.floor(i / cutout.width) - shot.scroll[1];
      if (!color || column < 0 || column >= WIDTH || row < 0 || row >= HEIGHT) return;
      colors[row * WIDTH + column] = COLORS[color];
      relief[row * WIDTH + column] = 0;
    });
  }
  const normalMap = shot.relief ? { ...YARD_NORMALS, frames: [relief] } : undefined;
  const night = createLighting(YARD_SHEET, { ...YARD_SETTINGS, normalMap });
  for (const lamp of YARD.lamps) night.addLamp({ ...lamp, at: [lamp.at[0], lamp.at[1]], shine: 0 });
  night.addLamp({ ...YARD.torch, at: [x + YARD.torch.at[0], y + YARD.torch.at[1]], shine: 0 });
  night.ambient = YARD_DAY[Math.abs(shot.hour) * 4].ambient;
  night.time = shot.time;
  night.sun = shot.sun && { ...shot.sun, morning: shot.hour < 0 };
  const { data, stride } = night.rows({ x: shot.scroll[0], y: shot.scroll[1], width: WIDTH, height: HEIGHT }, pieces);
  const { table } = night;
  const shades = new Uint32Array(table.data.slice().buffer).map((color) => color | 0xff000000);
  const own = shades.subarray(night.rules.glowRow * table.width);
  return colors.map(
    (color, i) => shades[data[Math.floor(i / WIDTH) * stride + (i % WIDTH)] * table.width + own.indexOf(color)],
  );
}
