import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  animate,
  burn,
  decode,
  effectsOnly,
  encodeGodot,
  encodeSheet,
  fire,
  fog,
  halo,
  preset,
  presetLayer,
  shafts,
  tint,
} from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { colorsOf, example } from '../support/pictures.ts';

const knight = decode(readFileSync('examples/art/knight.png'), { grid: '24x24', tags: 'rows=idle,walk' });
const palette = Uint32Array.of(0, 0xff401030, 0xffa040e0);
const alpha = (color: number) => color >>> 24;

/** A picture from a function for each of its frames, which gives a pixel's slot. */
const pictureOf = (width: number, height: number, ...poses: ((x: number, y: number) => number | boolean)[]) => ({
  width,
  height,
  palette,
  durations: poses.map(() => 100),
  frames: poses.map((slot) => Uint8Array.from({ length: width * height }, (_, i) => +slot(i % width, (i / width) | 0))),
});

/** The rows that have one of these colors. */
const rowsWith = (loop, frame: number, colors: number[]) => [
  ...new Set([...colorsOf(loop, frame)].flatMap((color, i) => (colors.includes(color) ? (i / loop.width) | 0 : []))),
];

describe('effects only', () => {
  it('gives a bubble with no sprite and no holes in it', () => {
    const loop = preset('shield', { picture: knight });
    const alone = effectsOnly(loop, loop.separate());
    const colors = colorsOf(alone);
    for (const [i, slot] of knight.frames[0].entries()) {
      if (!alpha(knight.palette[slot])) continue;
      const color = colors[(loop.origin.y + ((i / 24) | 0)) * loop.width + loop.origin.x + (i % 24)];
      expect(alpha(color)).toBeGreaterThan(0);
    }
    expect(new Set(colors).size).toBeLessThanOrEqual(6);
  });

  it('keeps a sprite that a tint repaints', () => {
    const loop = animate(knight, [halo(), tint({ ramp: 'ice' })]);
    expect(colorsOf(effectsOnly(loop, loop.separate()))).toEqual(colorsOf(loop));
  });

  it.each([fog, shafts])('gives the same see-through layer over any backdrop', (effect) => {
    const [one, other] = ['hall.png', 'falls.png'].map((name) => {
      const loop = animate(example(name), [effect()], { frames: 2 });
      return colorsOf(effectsOnly(loop, loop.separate()));
    });
    expect(one).toEqual(other);
    expect(Math.max(...one.map(alpha))).toBeLessThan(255);
  });
});

it('holds every version of a character by the bottom center of its own cell', () => {
  for (const name of ['ghost', 'glow', 'shield', 'frozen', 'hit-flash']) {
    const loop = preset(name, { picture: knight, scale: 2 });
    const { pivot, anchor } = JSON.parse(encodeSheet(loop, { name }).json).frames[0];
    const foot = { x: loop.origin.x + 24, y: loop.origin.y + 48 };
    expect([pivot, anchor]).toEqual(Array(2).fill({ x: foot.x / loop.width, y: foot.y / loop.height }));
    expect(encodeGodot(loop, { name }).tres).toContain(`metadata/offset = Vector2(0, ${loop.height / 2 - foot.y})`);
  }
});

it.each(['glow', 'shield', 'frozen'])('puts %s round a sprite that has no transparency', (name) => {
  const gem = pictureOf(6, 6, (x, y) => (x % 5 && y % 5 ? 2 : 1));
  const loop = preset(name, { picture: gem });
  const colors = colorsOf(loop);
  const at = (x: number, y: number) => colors[(loop.origin.y + y) * loop.width + loop.origin.x + x];
  for (const [x, y] of [
    [-1, 2],
    [6, 2],
    [2, -1],
    [2, 6],
  ])
    expect(alpha(at(x, y))).toBeGreaterThan(0);
  if (name === 'glow') expect(at(0, 2)).toBe(palette[1]);
});

describe('ice', () => {
  const distinct = (frames: readonly Uint8Array[]) => new Set(frames.map((frame) => frame.join())).size;

  it('holds one pose in each animation, which keeps its frames', () => {
    const { frames, tags } = capture(preset('frozen', { picture: knight }));
    expect(tags.map(({ from, to }) => [to - from + 1, distinct(frames.slice(from, to + 1))])).toEqual([
      [4, 1],
      [4, 1],
    ]);
  });

  it('holds the pose that it caught, and only where it shows', () => {
    const poses = pictureOf(8, 8, ...[0, 1, 2, 3].map((pose) => (x: number) => x === pose + 2));
    const { frames } = capture(animate(poses, [halo({ shape: 'block', start: '2f' })], { frames: 4, fps: 10 }));
    expect([distinct(frames.slice(0, 3)), distinct(frames.slice(2))]).toEqual([3, 1]);
    const partly = capture(animate(knight, [presetLayer('frozen', { only: 'idle' })]));
    expect(distinct(partly.frames.slice(4))).toBeGreaterThan(1);
  });
});

describe('a sprite in flames', () => {
  const standing = (x: number, y: number) => x >= 12 && x < 36 && y >= 4;
  const lying = (_: number, y: number) => y >= 38;

  it('has no bar under its feet', () => {
    const loop = animate(pictureOf(48, 48, standing), [fire()], { frames: 8 });
    const floor = loop.origin.y + 48;
    for (let frame = 0; frame < 8; frame++) {
      const under = colorsOf(loop, frame)
        .slice(floor * loop.width)
        .slice(loop.origin.x + 12, loop.origin.x + 36);
      expect(under.length === 0 || under.some((color) => !alpha(color))).toBe(true);
    }
  });

  it('sinks as it burns, and so never hangs in the air', () => {
    const loop = animate(pictureOf(48, 48, standing), [burn()]);
    const tops = [0, 8, 12].map((frame) => Math.min(...rowsWith(loop, frame, [palette[1]])));
    expect(tops[1]).toBeGreaterThan(tops[0]);
    expect(tops[2]).toBeGreaterThan(tops[1]);
    for (let frame = 0; frame < 22; frame++)
      expect(colorsOf(loop, frame).findLastIndex(alpha) / loop.width).toBeGreaterThan(loop.origin.y + 44);
  });

  it('takes the whole time over a pose that lies down', () => {
    const poses = { ...pictureOf(48, 48, standing, lying), grid: undefined };
    const tags = ['stand', 'lie'].map((name, from) => ({ name, from, to: from, direction: 'forward' }));
    const loop = animate({ ...poses, tags }, [burn()]);
    for (const { from, to } of loop.tags) {
      const shown = Array.from({ length: to - from + 1 }, (_, i) => colorsOf(loop, from + i).some(alpha));
      expect(shown.filter(Boolean).length / shown.length).toBeGreaterThan(0.8);
    }
  });
});

it('tiles shafts from side to side', () => {
  const loop = animate(null, [shafts({ angle: 135 })], { size: [100, 120], frames: 2 });
  const colors = colorsOf(loop);
  // At this angle a beam goes one pixel across in each row.
  const leaving = Array.from({ length: 60 }, (_, y) => alpha(colors[y * 100 + 99]) > 0);
  const entering = Array.from({ length: 60 }, (_, y) => alpha(colors[(y + 1) * 100]) > 0);
  expect(leaving).toContain(true);
  expect(entering).toEqual(leaving);
});
