import fc from 'fast-check';
import { expect, it } from 'vitest';
import { luminance } from '../../src/color/oklab.ts';
import { animate as animateIn, createBitmap, fire, light } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { sequence } from '../../src/pixels/math.ts';
import { BLACK, fromHex, luma } from '../../src/pixels/rgba.ts';
import { allColors, colorsOf, drawing, example, lightIn, sha256 } from '../support/pictures.ts';

// The flat style has a file of its own.
const animate = (art, layers, settings = {}) => animateIn(art, layers, { style: 'smooth', ...settings });
const between = (min, max) => fc.integer({ min, max });

/** Around every pixel that is ever not slot 0. */
function reach(loop) {
  const { frames } = capture(loop);
  return boundsOf({ ...loop, data: frames.reduce((all, frame) => all.map((slot, i) => slot | frame[i])) });
}

it('gives the same frame alone as in turn, and the same again a loop later', () => {
  const sources = [
    {},
    { at: [20, 30] },
    { at: { orbit: [20, 25], radius: 12 } },
    { text: 'Hi' },
    { from: example('ghost.gif') },
    { cast: 20 },
  ];
  const wind = fc.constantFrom(0, 0.6, -1, { keys: [-0.5, 1] });
  const height = fc.constantFrom(3, 14, 40, 230, { flicker: 20, amount: 9 });
  fc.assert(
    fc.property(
      fc.constantFrom(...sources),
      wind,
      height,
      between(1, 40),
      between(30, 71),
      fc.nat(99),
      (source, wind, height, frames, width, seed) => {
        const create = () => animate(null, [fire({ ...source, wind, height })], { frames, size: [width, 45], seed });
        const [inTurn, alone] = [create(), create()];
        const hashes = sequence(frames * 2).map((frame) => sha256(drawFrame(inTurn, frame).data));
        expect(hashes.slice(frames)).toEqual(hashes.slice(0, frames));
        for (const frame of [seed % frames, 0, frames - 1])
          expect(sha256(drawFrame(alone, frame).data)).toBe(hashes[frame]);
      },
    ),
  );
});

it.each([16, 48, 331])('has no seam in %i frames: the last leads into the first as any other does', (count) => {
  const loop = capture(animate(null, [fire()], { frames: count, size: [120, 60] }));
  const lumas = Array.from(loop.palette, luma);
  const changes = loop.frames.map((frame, n) =>
    frame.reduce((total, slot, i) => total + Math.abs(lumas[slot] - lumas[loop.frames.at(n - 1)[i]]), 0),
  );
  expect(changes[0]).toBeLessThan(Math.max(...changes.slice(1)) * 1.1);
  expect(new Set(loop.frames.map(sha256)).size).toBe(count);
});

it.each([1, 2, 5, 20, 90, 201, 450])('reaches toward a height of %i, and never past it', (height) => {
  const risen = reach(animate(null, [fire({ height })], { size: [Math.max(200, height), height + 20] })).height - 1;
  expect(risen).toBeLessThanOrEqual(height);
  expect(risen).toBeGreaterThanOrEqual(Math.floor(height * 0.7) - 1);
});

it('is exact when only one cell wide', () => {
  const create = () => animate(null, [fire({ height: 492, wind: 1 })], { size: [4, 240] });
  expect(drawFrame(create(), 20).data).toEqual(capture(create()).frames[20]);
});

it("sizes a sprite's flames by its tallest frame", () => {
  const spawning = (full) =>
    animate(
      drawing(20, 90, [0, BLACK], (x, _, frame) => Number(frame === full && x > 0), [100, 100]),
      [fire()],
    );
  expect([spawning(0).height, spawning(1).height]).toEqual([153, 153]);
});

it('lights a burning sprite with its own flames', () => {
  const sprite = drawing(9, 9, [0, fromHex('0000ff')], (x) => Math.sign(x));
  const loop = animate(sprite, [fire({ cast: 80, castColor: 'white' }), light({ at: [-999, 0] })]);
  expect(colorsOf(loop)[(loop.height - 4) * loop.width + (loop.width >> 1)] >>> 16).toBeGreaterThan(0xffa0);
});

it('is as hot at its edges as in the middle', () => {
  const loop = capture(animate(null, [fire()], { size: [200, 60] }));
  const column = (x) =>
    loop.frames.reduce((total, _, frame) => total + lightIn(colorsOf(loop, frame), 200, x, 45, 1, 15), 0);
  expect(Math.min(column(0), column(199)) / column(100)).toBeGreaterThan(0.8);
});

it('leans with the wind', () => {
  const [left, right] = [-1, 1].map((wind) =>
    reach(animate(null, [fire({ at: [60, 60], height: 50, wind })], { size: [120, 70] })),
  );
  expect(left.x).toBeLessThan(35);
  expect(left.x + left.width).toBeLessThan(76);
  expect(right.x).toBeGreaterThan(44);
  expect(right.x + right.width).toBeGreaterThan(85);
});

it.each(['202040', '608050', '909090'])('leaves no dark fringe on %s', (color) => {
  const colors = allColors(capture(animate(drawing(80, 50, color), [fire()], { frames: 6 })));
  expect(colors.reduce((least, pixel) => Math.min(least, luma(pixel)), 255)).toBeGreaterThan(luma(fromHex(color)) - 2);
});

it('stands an animated sprite, untouched, at the bottom center of its flames', () => {
  const ghost = example('ghost.gif');
  const loop = capture(animate(ghost, [fire({ height: 20 })], { frames: 4, fps: 6.25 }));
  const [x, y] = [(loop.width - ghost.width) / 2, loop.height - ghost.height];
  expect([x, y]).toEqual([8, 20]);
  ghost.frames.forEach((frame, n) => {
    expect(
      frame.map(
        (slot, i) => slot && loop.frames[n][(y + Math.floor(i / ghost.width)) * loop.width + x + (i % ghost.width)],
      ),
    ).toEqual(frame);
    expect(colorsOf(loop, n)[0]).toBe(0);
  });
  expect(reach(animate(ghost, [fire({ height: 20 })])).y).toBeLessThan(12);
});

it('burns a mask where it is bright, or where it is opaque', () => {
  const brush = (x, y) => Number(x > 60 && y > 30 && y < 36);
  const [bright, opaque] = ['000000 ffffff', [0, BLACK]].map((colors) =>
    reach(animate(null, [fire({ from: drawing(80, 50, colors, brush), height: 10 })])),
  );
  expect(bright).toEqual(opaque);
  expect(bright.x).toBeGreaterThan(50);
  expect(bright.y).toBeGreaterThanOrEqual(21);
  expect(bright.y + bright.height).toBe(36);
});

it("uses the user's colors exactly, and nothing at opacity 0", () => {
  const colors = ['#2040c0', '#40ffff', '#ffffff'];
  const shown = new Set(allColors(capture(animate(null, [fire({ colors })], { size: [60, 40], frames: 4 }))));
  for (const color of colors) expect(shown).toContain(fromHex(color.slice(1)));
  const hall = example('hall.png');
  expect(drawFrame(animate(hall, [fire({ opacity: 0 })]), 3).data).toEqual(hall.frames[0]);
});

it.each(['game-boy', 'pico-8', 'db16', 'db32', 'cga', 'vga'])(
  'rises in brightness toward its fuel in %s',
  (palette) => {
    for (const colors of ['fire', 'blue', 'green', 'pink']) {
      const [free, locked] = [undefined, palette].map((own) =>
        allColors(capture(animate(null, [fire({ colors })], { size: [60, 40], frames: 3, palette: own }))),
      );
      const steps = [...new Map(Array.from(free, (color, i) => [luminance(color), luminance(locked[i])]))]
        .sort((p, q) => p[0] - q[0])
        .map(([, level]) => level);
      expect(steps).toEqual(steps.toSorted((p, q) => p - q));
      expect(new Set(steps).size).toBeGreaterThanOrEqual(4);
    }
  },
);

it('casts light that flickers', () => {
  const loop = capture(animate(drawing(120, 60, 'c0c0c0'), [fire({ at: [30, 40], height: 20, cast: 40 })]));
  const [near, far] = [52, 112].map((x) => loop.frames.map((_, frame) => lightIn(colorsOf(loop, frame), 120, x, 36)));
  expect(new Set(far).size).toBe(1);
  expect(Math.min(...near) / far[0]).toBeGreaterThan(2);
  expect(Math.max(...near) / Math.min(...near)).toBeGreaterThan(1.1);
});

it('follows a position that a game changes: exactly with draw, and with a trail under step', () => {
  const at = { x: 20, y: 40 };
  const torch = fire({ at, height: 30 });
  const loop = animate(null, [torch], { size: [120, 50] });
  const screen = createBitmap(loop);
  torch.at = at;
  loop.draw(0, screen);
  at.x = 100;
  loop.step(screen);
  expect(boundsOf(screen).x).toBeLessThan(30);
  expect(boundsOf(screen).width).toBeGreaterThan(80);
  loop.draw(2, screen);
  expect(screen.data).toEqual(
    drawFrame(animate(null, [fire({ at: [100, 40], height: 30 })], { size: [120, 50] }), 2).data,
  );
});
