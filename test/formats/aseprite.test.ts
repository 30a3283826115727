import { readFileSync } from 'node:fs';
import Aseprite from 'ase-parser';
import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { BLACK, rgba, WHITE } from '../../src/pixels/rgba.ts';
import * as write from '../support/aseprite.ts';
import { CORPUS, describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

const { aseprite, cel, layer } = write;
const RED = rgba(255, 0, 0);
const COLORS = write.palette([RED, BLACK, WHITE, rgba(0, 0, 255), rgba(0, 255, 0)]);
const dot = (index, slot, place = {}) => cel(index, 1, 1, [slot], place);
const shown = (options, ...chunks) => colorsOf(decode(aseprite(options, [COLORS, ...chunks])))[0];

it('shows white at 50% over black as gray in indexed mode, in a new slot', () => {
  const art = decode(aseprite({}, [COLORS, layer(), layer({ opacity: 128 }), dot(0, 1), dot(1, 2)]));
  expect([art.frames[0][0], art.palette[5], art.palette[2]]).toEqual([5, rgba(128, 128, 128), WHITE]);
});

it('applies the transparent index only to layers that are not the background', () => {
  expect(shown({}, layer(), dot(0, 0))).toBe(0);
  expect(shown({}, layer({ flags: 9 }), dot(0, 0))).toBe(RED);
  expect(shown({ transparent: 2 }, layer({ flags: 9 }), layer(), dot(0, 1), dot(1, 2))).toBe(BLACK);
});

it('leaves out hidden layers, hidden groups and reference layers', () => {
  const layers = [
    layer(),
    layer({ flags: 0, mode: 3 }),
    layer({ flags: 0, type: 1 }),
    layer({ level: 1 }),
    layer({ flags: 65 }),
  ];
  expect(shown({}, ...layers, dot(0, 1), dot(1, 2), dot(3, 2), dot(4, 2))).toBe(BLACK);
});

it("honors a group's opacity only where the file says that it has one", () => {
  const chunks = [
    layer(),
    layer({ type: 1, opacity: 128 }),
    layer({ level: 1 }),
    layer({ level: 1 }),
    dot(0, 1),
    dot(2, 3),
    dot(3, 2),
  ];
  expect([shown({ flags: 3 }, ...chunks), shown({ flags: 1 }, ...chunks)]).toEqual([rgba(128, 128, 128), WHITE]);
});

it('orders cels by their z-index', () => {
  expect(shown({}, layer(), layer(), dot(0, 1, { z: 1 }), dot(1, 2))).toBe(BLACK);
});

it('draws multiply, and names a layer whose blend mode is unknown', () => {
  expect(shown({}, layer(), layer({ mode: 1 }), dot(0, 3), dot(1, 2))).toBe(rgba(0, 0, 255));
  expect(() => shown({}, layer({ name: 'Tint', mode: 19 }), dot(0, 1))).toThrow(/"Tint".*19/);
});

it("keeps an RGB document's swatches as its slots", () => {
  const art = decode(
    aseprite({ width: 2, depth: 32 }, [COLORS, layer(), cel(0, 2, 1, [0, 0, 255, 255, 9, 9, 9, 255])]),
  );
  expect([[...art.frames[0]], art.palette[2], art.palette[5]]).toEqual([[3, 5], WHITE, rgba(9, 9, 9)]);
});

it('reads gray with alpha', () => {
  expect(shown({ depth: 16 }, layer(), cel(0, 1, 1, [90, 200]))).toBe(rgba(90, 90, 90, 200));
});

it('prefers the new palette chunk, and widens the 6-bit one', () => {
  const first = (...chunks) => decode(aseprite({ transparent: 1 }, [...chunks, layer(), dot(0, 0)])).palette[0];
  expect(first(COLORS, write.oldPalette(4, [1, 2, 3]))).toBe(RED);
  expect(first(write.oldPalette(4, [1, 2, 63]))).toBe(rgba(1, 2, 63));
  expect(first(write.oldPalette(0x11, [0, 32, 63]))).toBe(rgba(0, 130, 255));
});

it('flips tiles', () => {
  const tiles = [1, 1 | write.FLIP_X, 1 | write.FLIP_Y, 1 | write.FLIP_DIAGONAL, 0];
  const file = aseprite({ width: 10, height: 2 }, [
    COLORS,
    write.tileset(2, [0, 0, 0, 0, 1, 2, 3, 4]),
    layer({ type: 2 }),
    write.tilemap(0, tiles),
  ]);
  expect(decode(file).frames[0].join('')).toBe('1221341300' + '3443122400');
});

it('plays a tag in its direction, with linked cels and frame times', () => {
  const file = aseprite(
    {},
    [COLORS, layer(), write.tags(['Walk', 0, 2, 2], ['Back', 1, 3, 1]), dot(0, 1)],
    [dot(0, 2)],
    [dot(0, 3)],
    [write.linkedCel(0, 0)],
  );
  expect(decode(file, { tag: 'walk' }).frames.join()).toBe('1,2,3,2');
  expect(decode(file, { tag: 'Back' })).toMatchObject({
    durations: [130, 120, 110],
    frames: [[1], [3], [2]].map((slots) => Uint8Array.from(slots)),
  });
  expect(() => decode(file, { tag: 'run' })).toThrow(/"run".*"Walk", "Back"/);
});

describeWith(['../shared'], 'another reader', () => {
  it.each(['4f-index-4x4', 'bg-index-3'])('agrees on the indices of %s', (name) => {
    const bytes = readFileSync(`${CORPUS}/aseprite/${name}.aseprite`);
    const theirs = new Aseprite(bytes, name);
    theirs.parse();
    const expected = theirs.frames.map(({ cels }) => {
      const slots = new Uint8Array(16).fill(theirs.paletteIndex);
      for (const { rawCelData, w, xpos, ypos } of cels) {
        for (const [i, slot] of rawCelData.entries())
          if (slot !== theirs.paletteIndex) slots[(ypos + Math.floor(i / w)) * 4 + xpos + (i % w)] = slot;
      }
      return slots;
    });
    expect(decode(bytes).frames).toEqual(expected);
  });
});
