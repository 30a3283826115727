import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { luminance } from '../../src/color/oklab.ts';
import { animate, fire, light, loadScene } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { normalize } from '../../src/scene/normalize.ts';
import { colorsOf, drawing, sha256 } from '../support/pictures.ts';

const gray = drawing(40, 40, 'c8c8c8');
const lamp = (options = {}) => light({ at: [0, 0], radius: 5, ...options });
const darkOf = (loop) => {
  const { data } = drawFrame(loop, 0);
  return loop.palette[data.at(-1)];
};
const darkAt = (ambient) => darkOf(animate(gray, [lamp()], { ambient }));

it("takes the scene's value, or else that of the last light that gives one", () => {
  const lamps = [lamp({ ambient: 0.7 }), lamp({ ambient: 0.1 }), lamp()];
  expect(darkOf(animate(gray, lamps))).toBe(darkAt(0.1));
  expect(darkOf(animate(gray, lamps, { ambient: 0.5 }))).toBe(darkAt(0.5));
});

it("does not take a fire's bands for the light's", () => {
  const colors = colorsOf(animate(gray, [lamp({ radius: 30 }), fire({ at: [-50, 0], bands: 2 })], { frames: 1 }));
  expect(new Set(colors).size).toBe(4);
});

it('follows changes on the loop', () => {
  const loop = animate(gray, [lamp({ ambient: 0.3 })]);
  loop.lighting.ambient = 0.5;
  expect(darkOf(loop)).toBe(darkAt(0.5));
  loop.lighting.ambient = 0.1;
  expect(darkOf(loop)).toBe(darkAt(0.1));
  loop.lighting.ambientColor = 'red';
  expect(darkOf(loop)).toBe(darkOf(animate(gray, [lamp()], { ambient: 0.1, ambientColor: 'red' })));
  loop.lighting.bands = 99;
  expect(() => darkOf(loop)).toThrow(/bands: expected a whole number from 2 to 8/);
});

it('lays a fault at the scene key', () => {
  const walls = drawing(3, 3, 'ffffff');
  expect(() => animate(gray, [lamp()], { walls })).toThrow(/^walls: it is 3x3, but must be 40x40/);
  expect(() => animate(gray, [lamp(), lamp({ walls })])).toThrow(/^walls: it is 3x3/);
  expect(() => lamp({ color: { keys: ['red', 'rde'] } })).toThrow(/expected a color/);
});

it('says so when nothing gives light', () => {
  const notesOf = (layer) =>
    animate(gray, [layer], { bands: 3 })
      .notes()
      .map(({ path }) => path);
  expect([notesOf(fire()), notesOf(fire({ cast: 20 }))]).toEqual([[['bands']], []]);
});

it("moves a light's scene keys to the top when the scene is read", () => {
  const flicker = { flicker: 0.4, amount: 0.1 };
  const layers = [
    { effect: 'light', ambient: 0.7, bands: 3, walls: 'w.png' },
    { effect: 'light', ambient: flicker, seed: 5, ownRelief: true, bump: true },
    { effect: 'light', ambient: 0.9, hidden: true },
  ];
  expect(normalize({ version: 2, bands: 5, layers }).document).toEqual({
    ...{ version: 3, bands: 5, ambient: flicker, ambientSeed: 5, walls: 'w.png' },
    layers: [{ effect: 'light' }, { effect: 'light', seed: 5, ownRelief: true, bump: true }, layers[2]],
  });
});

it.each(['flat', 'smooth'])('is night with no lamp, but day where the last lamp is hidden: %s', async (style) => {
  const cornerOf = async (...layers) => {
    const scene = { version: 2, style, size: [40, 40], background: '#c8c8c8', ambient: 0.3, frames: 2, layers };
    const loop = await loadScene(JSON.stringify(scene), readFileSync);
    return darkOf(loop) & 0xff;
  };
  const [lamp, torch] = [
    { effect: 'light', radius: 5 },
    { effect: 'fire', height: 4, cast: 5 },
  ].map((layer) => ({ ...layer, at: [0, 0] }));
  expect(await cornerOf({ ...lamp, hidden: true })).toBe(0xc8);
  expect(await cornerOf({ group: [torch], hidden: true })).toBe(0xc8);
  expect(await cornerOf()).toBeLessThan(0xa0);
  expect(await cornerOf({ ...lamp, hidden: true }, torch)).toBeLessThan(0xa0);
});

it("moves a version 1 scene's lighting to the top", () => {
  const layers = [
    { effect: 'light', ambient: 0.1, glow: 3, depth: 3, radius: 9 },
    { effect: 'light', ambient: 0.3, glow: '5-6', heightMap: 'h.png', depth: 2, table: 'a.png' },
    { effect: 'light', table: 'b.png', bump: true },
    { effect: 'light', ambient: 0.9, hidden: true },
  ];
  const { document } = normalize({ version: 1, picture: 'p.png', layers });
  expect(document).toMatchObject({ ambient: 0.3, glow: [3, '5-6'], heightMap: 'h.png', depth: 2, table: 'a.png' });
  expect(document.layers).toEqual([
    { effect: 'light', radius: 9, seed: 0 },
    { effect: 'light', seed: 1 },
    { effect: 'light', seed: 2, ownRelief: true, bump: true },
    { effect: 'light', ambient: 0.9, hidden: true, seed: 3 },
  ]);
});

const released = (layers, frames = 1) =>
  loadScene(JSON.stringify({ version: 1, picture: 'dungeon.png', frames, layers }), (name) =>
    readFileSync(`test/released/art/${name}`),
  );

// The figures in these two tests came from 0.1.0.
it("keeps each version 1 light's own relief", async () => {
  const loop = await released([
    { effect: 'light', bump: true, depth: 3, at: [30, 30] },
    { effect: 'light', heightMap: 'dungeon-height.png', at: [100, 40] },
    { effect: 'light', at: [160, 60] },
  ]);
  expect(sha256(colorsOf(loop)).slice(0, 16)).toBe('972bba4f67d3c898');
});

it('keeps the time of a version 1 ambient that flickers', async () => {
  const lamp = { effect: 'light', at: [30, 30], radius: 20 };
  const art = capture(await released([lamp, { ...lamp, ambient: { flicker: 0.4, amount: 0.3, speed: 25 } }], 6));
  const lights = art.frames.map((_, frame) => colorsOf(art, frame).reduce((sum, color) => sum + luminance(color), 0));
  const darkestFirst = [...lights.keys()].sort((p, q) => lights[p] - lights[q]);
  expect(darkestFirst.slice(0, 3)).toEqual([1, 5, 4]);
});
