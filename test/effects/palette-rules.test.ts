import fc from 'fast-check';
import { expect, it } from 'vitest';
import { namedPalette } from '../../src/color/names.ts';
import {
  animate,
  cycle,
  explosion,
  fire,
  flash,
  fog,
  glass,
  halo,
  haze,
  light,
  shafts,
  smoke,
  sparks,
  tint,
} from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { sequence } from '../../src/pixels/math.ts';
import { countSlots, freeSlots } from '../../src/pixels/picture.ts';
import { alpha, BLACK, rgba, WHITE } from '../../src/pixels/rgba.ts';
import { allColors, anyPicture, colorsOf, drawing, example } from '../support/pictures.ts';

const hall = example('hall.png');
const everything = () => [
  glass({ picture: example('ghost.gif') }),
  light({ bump: true }),
  fire({ from: 'bottom' }),
  haze(),
  smoke({ from: 'bottom' }),
  sparks({ from: 'bottom' }),
  explosion(),
  tint(),
  flash(),
  halo(),
  shafts(),
  fog(),
];

it('rule 1: no slot moves, whatever the picture and the layers', () => {
  fc.assert(
    fc.property(
      anyPicture,
      fc.boolean(),
      fc.constantFrom(0, 1, 2, 40),
      fc.constantFrom('flat', 'smooth'),
      (own, lock, spare, style) => {
        // The padding is put there by hand, so that which slots are free is known without asking.
        const padding = Math.min(spare, 256 - own.palette.length);
        const picture = { ...own, palette: Uint32Array.of(...own.palette, ...Array(padding).fill(rgba(1, 2, 3))) };
        const { palette, frames } = capture(animate(picture, everything(), { frames: 3, lock, style }));
        const free = lock || padding < 2 ? [] : sequence(padding).map((index) => own.palette.length + index);
        const kept = (colors) =>
          [...picture.palette.keys()].filter((slot) => !free.includes(slot)).map((slot) => colors[slot]);
        expect(kept(palette)).toEqual(kept(picture.palette));
        expect(Math.max(...frames.flatMap((frame) => [...frame]))).toBeLessThan(palette.length);
      },
    ),
    { numRuns: 25 },
  );
});

it('rule 1: an untouched pixel keeps its index, even a duplicate', () => {
  const twins = drawing(40, 40, '804020 804020 00ff00', (x) => x & 1);
  const { data } = drawFrame(
    animate(twins, [fire({ height: 10 }), glass({ picture: drawing(4, 4, 'ffffff'), at: [0, 0] })]),
    5,
  );
  expect(data.subarray(40 * 4, 40 * 29)).toEqual(twins.frames[0].subarray(40 * 4, 40 * 29));
});

it('rule 2: a photo is quantized closely, with room left for effects', () => {
  const colors = Uint32Array.from({ length: 64 * 64 }, (_, i) => rgba((i % 64) * 4, (i >> 6) * 4, 90));
  const photo = { width: 64, height: 64, durations: [100], frames: [colors] };
  const plain = animate(photo, []);
  const bytes = [colorsOf(plain), colors].map((pixels) => new Uint8Array(pixels.buffer));
  expect(plain.palette).toHaveLength(256);
  expect(bytes[0].reduce((error, byte, i) => error + Math.abs(byte - bytes[1][i]), 0) / bytes[0].length).toBeLessThan(
    3,
  );
  expect(animate(photo, [fire()]).addedSlots.length).toBeGreaterThan(64);
});

it('rule 2: a soft glow of over 256 colors keeps its alpha', () => {
  const colors = Uint32Array.from({ length: 64 * 64 }, (_, i) => rgba(255, (i % 64) * 4, 0, (i >> 6) * 2));
  const shown = colorsOf(animate({ width: 64, height: 64, durations: [100], frames: [colors] }, []));
  expect(Math.max(...colors.map((color, i) => Math.abs(alpha(color) - alpha(shown[i]))))).toBeLessThanOrEqual(9);
});

it('rule 3: padding is free, but not a single spare slot, a used one or the transparent one', () => {
  const free = (palette, used = 0) =>
    freeSlots(Uint32Array.from(palette), countSlots([Uint8Array.of(used)])).filter((slot) => slot < palette.length);
  expect(free([WHITE, BLACK, BLACK, BLACK])).toEqual([1, 2, 3]);
  expect(free([WHITE, BLACK])).toEqual([]);
  expect(free([WHITE, BLACK, BLACK, BLACK], 2)).toEqual([]);
  expect(free([WHITE, BLACK, BLACK, 0])).toEqual([1, 2]);
  const padded = drawing(20, 20, [WHITE, ...Array(255).fill(BLACK)]);
  expect(new Set(animate(padded, [fire()], { style: 'smooth' }).palette).size).toBeGreaterThan(20);
});

it('rule 4: a lock adds no color, and may use an unused slot', () => {
  expect(animate(hall, everything(), { lock: true }).palette).toEqual(hall.palette);
  const loop = animate(drawing(2, 2, '000000 808080 ffffff'), [glass({ picture: drawing(2, 2, 'ffffff') })], {
    lock: true,
  });
  expect([...drawFrame(loop, 0).data]).toEqual([1, 1, 1, 1]);
});

it.each(['pico-8', 'db16', 'db32', 'game-boy', 'cga', 'ega', 'vga'])(
  'rule 5: %s is kept whole and in order',
  (name) => {
    expect(animate(hall, everything(), { palette: name, frames: 2 }).palette).toEqual(namedPalette(name));
  },
);

it('rule 5: a cycle still turns the slots of the picture', () => {
  const loop = animate(
    drawing(2, 1, 'ff004d 000000 29adff', (x) => x * 2),
    [cycle({ range: '0-1' })],
    { palette: 'pico-8', frames: 2 },
  );
  expect(capture(loop).frames.join(' ')).toBe('8,12 0,12');
});

it('rule 6: needing transparency appends a slot and moves none', () => {
  const pico = namedPalette('pico-8');
  const { palette } = animate(example('ghost.gif'), [fire()], { palette: pico });
  expect([palette.slice(0, 16), palette.length, alpha(palette[16])]).toEqual([pico, 17, 0]);
  const roomy = animate(hall, [], { size: [200, 100], background: 'none' });
  expect([roomy.palette.slice(0, 16), drawFrame(roomy, 0).data[0]]).toEqual([hall.palette, 16]);
});

it('rule 6: the transparent slot is never used as a color', () => {
  const picture = drawing(30, 30, [0, WHITE, rgba(90, 90, 90)], () => 1);
  expect(allColors(capture(animate(picture, [light({ ambient: 0 })], { lock: true, frames: 4 })))).not.toContain(0);
});

it('gives up only a duplicate when a full palette needs transparency', () => {
  const { palette } = animate(example('ghost.gif'), [], { palette: 'vga' });
  expect(sequence(256).filter((slot) => palette[slot] !== namedPalette('vga')[slot])).toEqual([255]);
});

it("refuses transparency that would cost one of the picture's colors, or a slot that cycles", () => {
  const unique = sequence(256).map((slot) => rgba(slot, 0, 0));
  const settings = { size: [8, 8], background: 'none' };
  expect(() => animate(drawing(2, 2, unique), [], settings)).toThrow(/background: none of the 256/);
  expect(() => animate(drawing(2, 2, unique.with(255, unique[9])), [cycle({ range: '250-255' })], settings)).toThrow(
    /background/,
  );
});

it('keeps effects off reserved slots', () => {
  const loop = animate(null, [fire()], { palette: 'pico-8', reserve: '7,9', size: [60, 40], frames: 4 });
  const counts = countSlots(capture(loop).frames);
  expect([counts[7], counts[9]]).toEqual([0, 0]);
  expect(counts[10]).toBeGreaterThan(0);
  const { palette } = animate(hall, [fire()], { reserve: '16-19' });
  expect([...palette.subarray(16, 20)]).toEqual(Array(4).fill(BLACK));
});

it('maps a photo straight onto a palette, so that colors which it has stay exact', () => {
  const vga = namedPalette('vga');
  const colors = Uint32Array.from({ length: 256 * 40 }, (_, i) => (i < 256 ? vga[i] : rgba(i & 255, (i >> 8) * 6, 90)));
  const photo = { width: 256, height: 40, durations: [100], frames: [colors] };
  for (const dither of ['none', 'ordered'])
    expect(colorsOf(animate(photo, [], { palette: 'vga', dither })).subarray(0, 256)).toEqual(vga);
});

it('does not dither pixel art onto a palette in the flat style', () => {
  const colorsUsed = (style) =>
    new Set(colorsOf(animate(drawing(8, 8, '6070c0'), [], { palette: ['#101840', '#ffffff'], style }))).size;
  expect([colorsUsed('flat'), colorsUsed('smooth')]).toEqual([1, 2]);
});

it('finds a transparent slot in a small palette for a picture that uses all 256 of its own', () => {
  const full = drawing(
    16,
    16,
    sequence(256).map((slot) => rgba(slot, slot, 40)),
    (x, y) => y * 16 + x,
  );
  const loop = animate(full, [tint({ opacity: 0 })], { palette: 'game-boy' });
  expect([loop.palette.length, new Set(colorsOf(loop))]).toEqual([5, new Set([0])]);
});
