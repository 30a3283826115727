import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decode, decodePalette, EmberglassError } from '../../src/index.ts';
import { crop } from '../../src/pixels/bitmap.ts';
import { alpha, toHex } from '../../src/pixels/rgba.ts';
import { CORPUS, describeWith } from '../support/needs.ts';
import { colorsOf, sha256 } from '../support/pictures.ts';

const read = (name) => readFileSync(`${CORPUS}/${name}`);
const { images = {}, palettes = {} } = existsSync(CORPUS) ? JSON.parse(read('expected.json').toString()) : {};

/** Files with frames of 10 ms or less, and the times at which browsers play them. */
const SLOWED = {
  'gif/dispose_prev.gif': [100, 1000, 1000, 1000, 1000],
  'gif/first_frame_transparency.gif': [100],
  'gif/hopper.gif': [100],
  'gif/test.colors.gif': [100],
};

describeWith(['../shared'], 'the corpus', () => {
  it.each(Object.entries(images))('%s', (name, expected) => {
    const art = decode(read(name));
    expect([art.width, art.height, art.frames.length]).toEqual([expected.width, expected.height, expected.frames]);
    art.frames.forEach((_, frame) => {
      const right = [expected.rgbaSha256?.[frame], ...Object.values(expected.otherRoundings ?? {})].filter(Boolean);
      if (right.length) expect(right).toContain(sha256(colorsOf(art, frame)));
    });
    if (expected.indexSha256) {
      const [x, y, width, height] = expected.indexRect ?? [0, 0, art.width, art.height];
      expect(sha256(crop({ ...art, data: art.frames[0] }, { x, y, width, height }).data)).toBe(expected.indexSha256);
    }
    // A color that only a later frame or a mix of layers has goes after the file's own or, in a full palette, last.
    const own = expected.frames > 1 || name.includes('aseprite') ? Math.min(255, expected.paletteHex?.length) : 256;
    if (expected.paletteHex)
      expect(Array.from(art.palette, toHex).slice(0, own)).toEqual(expected.paletteHex.slice(0, own));
    if (expected.paletteAlpha) {
      expect(Array.from(art.palette, alpha).slice(0, expected.paletteAlpha.length)).toEqual(
        expected.paletteAlpha.with(expected.transparentIndex, 0),
      );
    }
    if (expected.transparentIndex !== undefined && !name.includes('bg-index'))
      expect(alpha(art.palette[expected.transparentIndex])).toBe(0);
    if (expected.delaysMs) expect(art.durations).toEqual(SLOWED[name] ?? expected.delaysMs);
    if (expected.tags) expect(art.tags).toMatchObject(expected.tags);
  });

  it.each(Object.entries(palettes))('%s', (name, expected) => {
    const palette = decodePalette(read(name));
    expect(Array.from(palette, toHex)).toEqual(expected.colors);
    expect(Array.from(palette, alpha)).toEqual(
      expected.alpha ?? expected.colors.map((_, slot) => (slot === expected.transparentIndex ? 0 : 255)),
    );
  });

  it.each(Object.keys(images))('%s is refused when cut short', (name) => {
    const bytes = read(name);
    for (const share of [0.1, 0.5, 0.9])
      expect(() => decode(bytes.subarray(0, bytes.length * share))).toThrow(EmberglassError);
  });
});
