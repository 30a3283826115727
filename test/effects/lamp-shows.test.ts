// A white lamp's core is at least 0.1 lighter than the same pixels unlit, in Oklab, on any art.

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { toLab } from '../../src/color/oklab.ts';
import { animate, createLighting, decode, light } from '../../src/index.ts';
import { hash, sequence, sum } from '../../src/pixels/math.ts';
import { alpha, rgba } from '../../src/pixels/rgba.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const SHOWS = 0.1;

/** The mean over the pixels that are within `radius` of the middle. */
function gain({ width, height }, lit, unlit, radius) {
  const isCore = (i) => Math.hypot((i % width) - width / 2, Math.floor(i / width) - height / 2) < radius;
  const core = sequence(lit.length).filter((i) => isCore(i) && alpha(lit[i]));
  return sum(core.map((i) => toLab(lit[i]).l - toLab(unlit[i]).l)) / core.length;
}

function inScene(art, settings = {}) {
  const still = { ...art, frames: [art.frames[0]], durations: [100] };
  const at = {
    keys: [
      [art.width >> 1, art.height >> 1],
      [-5000, -5000],
    ],
  };
  const loop = animate(still, [light({ at })], { frames: 2, ...settings });
  return gain(art, colorsOf(loop, 0), colorsOf(loop, 1), Math.min(art.width, art.height) * 0.22);
}

function live(art, all, settings = {}) {
  const night = createLighting(all, settings);
  const shown = () => {
    const colors = colorsOf(art);
    night.apply({ ...art, data: new Uint8Array(colors.buffer) });
    return colors;
  };
  const unlit = shown();
  night.addLamp({ at: [art.width >> 1, art.height >> 1], radius: Math.min(art.width, art.height) / 2 });
  return gain(art, shown(), unlit, Math.min(art.width, art.height) * 0.22);
}

it.each(['keep.png', 'camp.png', 'hall.png'])('on %s, in a scene and live', (name) => {
  const art = example(name);
  for (const settings of [{}, { palette: 'db32' }]) {
    expect(inScene(art, settings)).toBeGreaterThan(SHOWS);
    expect(live(art, art, settings)).toBeGreaterThan(SHOWS);
    expect(live(art, [art, art], settings)).toBeGreaterThan(SHOWS);
  }
});

it('on any few colors, however dark', () => {
  const channel = fc.integer({ min: 0, max: 255 });
  const colors = fc.array(fc.tuple(channel, channel, channel), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(colors, fc.constantFrom(0, 0.1, 0.25, 0.5, 1), (listed, brightness) => {
      const palette = listed.map((rgb) => rgba(...rgb.map((value) => Math.round(value * brightness))));
      const art = drawing(48, 48, palette, (x, y) => hash(1, x >> 1, y >> 1) % palette.length);
      expect(inScene(art)).toBeGreaterThan(SHOWS);
    }),
    { numRuns: 40 },
  );
});

it('shows bright art as it was drawn', () => {
  const art = example('island.png');
  const middle = (art.height >> 1) * art.width + (art.width >> 1);
  const lit = colorsOf(animate(art, [light({ at: [art.width >> 1, art.height >> 1] })]));
  expect(lit.subarray(middle - 12, middle + 12)).toEqual(colorsOf(art).subarray(middle - 12, middle + 12));
});

describeWith(['../shared'], "on artists' pictures", () => {
  const files = ['corpus', 'cases'].flatMap((folder) =>
    readdirSync(`../shared/${folder}/art`).map((name) => `../shared/${folder}/art/${name}`),
  );
  const read = (file) => decode(readFileSync(file));

  it.each(files)('%s', (file) => expect(inScene(read(file))).toBeGreaterThan(SHOWS));

  it.each(files.filter((file) => /freedoom|night|storm/.test(file)))('%s in palettes that cannot grow', (file) => {
    for (const settings of [{ lock: true }, { palette: 'db32' }])
      expect(inScene(read(file), settings)).toBeGreaterThan(SHOWS);
  });
});
