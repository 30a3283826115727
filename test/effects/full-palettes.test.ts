// Effects keep their colors where a palette has no room, and pictures lose no more of theirs than that takes.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isPhoto } from '../../src/color/drawn-art.ts';
import { toLab } from '../../src/color/oklab.ts';
import { quantize } from '../../src/color/quantize.ts';
import { ScenePalette } from '../../src/color/scene-palette.ts';
import { blastColors } from '../../src/effects/explosion/colors.ts';
import { animate, burn, decode, fire, light, smoke, tint } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { hash, sequence } from '../../src/pixels/math.ts';
import { indexExactly } from '../../src/pixels/picture.ts';
import { alpha, channels, fromHex, rgba, withClearSlot } from '../../src/pixels/rgba.ts';
import { flameBands } from '../../src/render/particles/color-lists.ts';
import { sandbox } from '../support/command.ts';
import { png } from '../support/editor-files.ts';
import { describeWith } from '../support/needs.ts';
import { allColors, colorsOf } from '../support/pictures.ts';

const FLAMES = flameBands('fire', 40);
const trueColor = (width: number, height: number, colorAt: (x: number, y: number) => number) =>
  indexExactly({
    width,
    height,
    durations: [100],
    frames: [Uint32Array.from(sequence(width * height), (i) => colorAt(i % width, Math.floor(i / width)))],
  });
/** Flat squares of 4x4, each in a blue of its own. */
const blues = (across: number) => trueColor(across * 4, 64, (x, y) => rgba(0, (x >> 2) * 4, 120 + (y >> 2) * 8));
const kept = (art, { palette }) => new Set(allColors(art).filter((color) => palette.includes(color))).size;
const worstMiss = (one: Uint32Array, other: Uint32Array) =>
  Math.max(
    ...Array.from(one, (color, i) =>
      Math.max(...channels(color).map((value, k) => Math.abs(value - channels(other[i])[k]))),
    ),
  );

describe('true color', () => {
  it.each([16, 24])('of %i times 16 colors gives flames the five slots that they need', (across) => {
    const art = blues(across);
    const loop = animate(art, [fire({ height: 24 })], { frames: 8 });
    const drawn = capture(loop);
    expect([...allColors(drawn)]).toEqual(expect.arrayContaining(FLAMES));
    expect(kept(art, loop)).toBe(251);
    const top = art.width * 16;
    expect(worstMiss(colorsOf(drawn).slice(0, top), allColors(art).slice(0, top))).toBeLessThanOrEqual(8);
  });

  it('says that it merged, and keeps all with lock or where there is room', () => {
    const notes = (art, settings = {}) =>
      animate(art, [fire()], settings)
        .notes()
        .map(({ message }) => message);
    expect(notes(blues(16))).toEqual([expect.stringMatching(/closest colors were merged/)]);
    expect([notes(blues(16), { lock: true }), notes(blues(15))]).toEqual([[], []]);
  });

  it('makes room for smooth flames only where it has nothing like them', () => {
    const warm = trueColor(16, 16, (x, y) => rgba(Math.min(255, y * 32 + x), y * 16, x * y));
    const [cold, own] = [blues(16), warm].map((art) => animate(art, [fire()], { style: 'smooth' }));
    expect(cold.palette.filter((color) => channels(color)[0] > 200).length).toBeGreaterThan(5);
    expect(own.palette).toEqual(warm.palette);
  });

  it('spares a slot for what burns away', () => {
    const drawn = capture(animate(blues(16), [burn()], { background: 'none' }));
    expect(colorsOf(drawn, drawn.frames.length - 1).some(alpha)).toBe(false);
  });

  it('keeps close to 256 of a few colors at many alphas, and all that shows', () => {
    const art = trueColor(18, 17, (x, y) => {
      const index = y * 18 + x;
      return index > 290
        ? 0
        : rgba((index % 6) * 50, (Math.floor(index / 6) % 6) * 50, 90, 1 + Math.floor(index / 36) ** 2 * 3);
    });
    for (const picture of [quantize(art, 256), capture(animate(art, [tint({ amount: 0 })]))]) {
      expect(new Set(allColors(picture)).size).toBeGreaterThan(245);
      expect(allColors(picture).map((color) => Math.sign(alpha(color)))).toEqual(
        allColors(art).map((color) => Math.sign(alpha(color))),
      );
    }
  });

  it('keeps the faint edge of a cut-out photo', () => {
    const art = trueColor(90, 90, (x, y) => rgba(x * 2, y * 2, hash(x, y, 0) & 63, x < 3 ? x * 3 : 255));
    expect([...colorsOf(quantize(art, 256)).slice(0, 4)].map((color) => alpha(color) > 0)).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });
});

it('tells pixel art from a photo by its flat areas, even on a plain backdrop', () => {
  const grain = (x: number, y: number) => rgba(x * 5, y * 5, hash(x, y, 0) & 31);
  const onWhite = trueColor(120, 120, (x, y) => (x < 40 && y < 40 ? grain(x, y) : rgba(255, 255, 255)));
  expect([blues(24), trueColor(40, 40, grain), onWhite].map(isPhoto)).toEqual([false, true, true]);
});

describe('a full indexed palette', () => {
  const art = { ...blues(16), trueColor: undefined };

  it.each([fire(), smoke({ colors: 'fire' }), tint({ color: 'red', amount: 1 })])(
    'refuses colors that it has nothing like',
    (layer) => {
      expect(() => animate(art, [layer])).toThrow(
        /palette is full, and has nothing like the colors of the \w+; .*--lock/,
      );
      expect(animate(art, [layer], { lock: true }).palette).toEqual(art.palette);
    },
  );

  it('keeps its slots for light, and for colors like its own', () => {
    for (const layer of [light(), fire({ colors: '#000080,#0030e0' })])
      expect(animate(art, [layer]).palette).toEqual(art.palette);
  });
});

it.each([128, 200])('gives flames their colors in a batch of two pictures of %i colors', (count) => {
  const { run, write, read } = sandbox();
  for (const [name, green] of [
    ['a', 0],
    ['b', 60],
  ])
    write(
      `${name}.png`,
      png(count, 48, (x) => [0, green, x, 255]),
    );
  expect(run('fire --each a.png b.png --frames 2 -o out/{name}.png').stderr).toMatch(/.png.*: .*were merged/);
  const [a, b] = ['a', 'b'].map((name) => decode(read(`out/${name}.png`)));
  expect([a.palette, [...new Set(allColors(b))]]).toEqual([b.palette, expect.arrayContaining(FLAMES)]);
  expect(worstMiss(colorsOf(b).slice(0, count), colorsOf(decode(read('b.png'))).slice(0, count))).toBeLessThanOrEqual(
    8,
  );
});

describeWith(['../shared'], 'the cases', () => {
  const read = (name: string) => decode(readFileSync(`../shared/cases/${name}`));

  it('lights beach-day.png in the flat style, with most of its colors', () => {
    const art = read('art/beach-day.png');
    const loop = animate(art, [light()]);
    expect(loop.palette).toEqual(animate(art, [light()], { style: 'flat' }).palette);
    expect(kept(art, loop)).toBeGreaterThan(170);
  });

  it('sets fullalpha.png on fire, and refuses blue256.png', () => {
    const loop = animate(read('outputs/fullalpha.png'), [fire({ bands: 5 })]);
    expect([...loop.palette]).toEqual(expect.arrayContaining(FLAMES));
    expect(() => animate(read('outputs/blue256.png'), [fire()])).toThrow(/--lock/);
  });

  it.each(['fire', 'green', 'blue', 'pink'])("burns a Doom sprite in Doom's own %s", (colors) => {
    expect(animate(read('imp.png'), [fire({ colors })]).palette).toEqual(read('imp.png').palette);
  });
});

it.each([[['#ffffff', '#ffff00', '#ff8000', '#ff00ff']], [['#ffffff', '#80ffff', '#00c0ff', '#80ff00']]])(
  'only ever cools an explosion in %s',
  (colors) => {
    const palette = Uint32Array.from(colors, (color) => fromHex(color.slice(1)));
    const shades = new ScenePalette(withClearSlot(palette), { fixed: true, dither: false, reserved: [], ramps: [] });
    const lightness = blastColors('fire')
      .inPalette(shades)
      .map((color) => toLab(color).l);
    expect(lightness).toEqual(lightness.toSorted((p, q) => p - q));
  },
);
