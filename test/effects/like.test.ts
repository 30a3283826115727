import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { animate, decode, explosion, flash, preset } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { fromHex, toHex } from '../../src/pixels/rgba.ts';
import { likenessOf } from '../../src/render/bold/likeness.ts';
import { colorsDrawn, inked } from '../support/levels.ts';
import { CORPUS, describeWith } from '../support/needs.ts';
import { drawing } from '../support/pictures.ts';

/** A loop's frames side by side, as one picture. */
function stripOf(loop) {
  const { width, height, frames, palette } = capture(loop);
  return drawing(
    width * frames.length,
    height,
    [...palette],
    (x, y) => frames[Math.floor(x / width)][y * width + (x % width)],
  );
}

const RAMP = ['204080', '4090d0', 'c0f0ff'];
const own = { colors: RAMP.map((color) => `#${color}`), outline: '#101018', style: 'bold' };
const like = stripOf(preset('poof', { ...own, outlineWidth: 2 }));

it("finds a strip's cells, colors and outline", () => {
  const side = fc.integer({ min: 24, max: 48 });
  fc.assert(
    fc.property(
      fc.constantFrom('pulse', 'hit', 'poof', 'explosion', 'torch'),
      side,
      fc.integer({ min: 1, max: 2 }),
      (name, length, outlineWidth) => {
        const found = likenessOf(stripOf(preset(name, { ...own, size: [length, length], outlineWidth, frames: 7 })));
        expect(found.cell).toEqual({ width: length, height: length });
        expect(found.colors.map(toHex)).toEqual(RAMP);
        expect(found.outline).toEqual({ color: fromHex('101018'), width: outlineWidth });
      },
    ),
    { numRuns: 15 },
  );
});

it('tells a bold effect from a flat one', () => {
  expect(['bold', 'flat'].map((style) => likenessOf(stripOf(preset('hit', { style, size: '48x48' }))).isBold)).toEqual([
    true,
    false,
  ]);
});

it('gives every layer what it took, and says so', () => {
  const loop = preset('hit', { like });
  expect(capture(loop)).toEqual(capture(preset('hit', { ...own, outlineWidth: 2 })));
  expect(loop.notes().map(({ message }) => message)).toEqual([
    'like: took colors #204080,#4090d0,#c0f0ff, outline #101018 of width 2 and style bold, from 8 frames of 32x32',
  ]);
  expect(colorsDrawn(animate(null, [explosion()], { like }))).toEqual(['101018', ...RAMP]);
});

it('yields to any option that is given, even at its default', () => {
  const given = { colors: 'fire', outline: '#000000', outlineWidth: 1 };
  const draw = (settings) => capture(animate(null, [explosion(given)], { style: 'flat', ...settings }));
  expect(draw({ like })).toEqual(draw({}));
});

it("has no say in a scene's time, though it is animated", () => {
  const animated = capture(preset('poof', own));
  expect(preset('explosion', { like: animated }).durations).toEqual(preset('explosion').durations);
});

it('lets a program go on moving a layer', () => {
  const layer = flash({ at: [12, 12], radius: 8 });
  const loop = animate(null, [layer], { like, size: [64, 32] });
  const before = inked(loop);
  layer.at = [40, 12];
  expect(inked(loop)).not.toEqual(before);
});

it("is not made pink by one last frame's color, and nor is a palette", () => {
  const colors = [0, ...['d430a8', 'f97c52', 'ffc21b', 'fbffff'].map(fromHex)];
  const strip = drawing(64, 16, colors, (x, y) => {
    const depth = 7 - Math.hypot((x % 16) - 7.5, y - 7.5);
    return depth < 0 ? 0 : x >= 48 ? 1 : Math.min(4, 2 + (depth >> 1));
  });
  for (const options of [{ like: strip }, { palette: strip.palette.slice(1) }])
    expect(colorsDrawn(preset('explosion', options))).toEqual(['f97c52', 'fbffff', 'ffc21b']);
});

it('names what it cannot use', () => {
  expect(() => preset('hit', { like: drawing(8, 8, [0]) })).toThrow('like: nothing is drawn in it');
  expect(() => preset('hit', { like, likeGrid: '999x8' })).toThrow(/^likeGrid: /);
  expect(() => preset('hit', { likeGrid: '8x8' })).toThrow(/likeGrid: .*give like/);
});

describeWith(['../shared'], 'hand-drawn strips', () => {
  it.each([
    ['diamond', 47, 45, '39bfc6,86f6ea,ffffff', undefined],
    ['earth', 16, 16, '8a4a37,b95234,d77b49,fb9c68', { color: fromHex('3e231a'), width: 1 }],
    ['fire-ring', 13, 13, '712b20,c32911,ff6027,ff934b,ffd47a', undefined],
    ['muzzle', 30, 40, 'ee810c,ffc90a,ffe485,ffffff', undefined],
  ])('reads the %s', (name, width, height, colors, outline) => {
    const found = likenessOf(decode(readFileSync(`${CORPUS}/../cases/art/fx-${name}.png`)));
    expect({ ...found, colors: found.colors.map(toHex).join() }).toMatchObject({
      cell: { width, height },
      colors,
      outline,
      isBold: true,
    });
  });
});
