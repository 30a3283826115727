import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { encodeBmp } from '../../src/formats/bmp.ts';
import { cadence } from '../../src/formats/cadence.ts';
import { encodePcx } from '../../src/formats/pcx.ts';
import { animate, decode, encodeGif, encodePng, fire, light } from '../../src/index.ts';
import { capture, drawFrame, oneFrame, play } from '../../src/pixels/animation.ts';
import { hash, sequence, sum } from '../../src/pixels/math.ts';
import { BLACK, rgba } from '../../src/pixels/rgba.ts';
import { ffmpeg, ffmpegColors, sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { allColors, anyPicture, colorsOf, drawing, example } from '../support/pictures.ts';

const ANIMATED = { gif: encodeGif, png: encodePng };
const STILLS = { bmp: encodeBmp, pcx: encodePcx };
const fullPalette = sequence(256).map((slot) => rgba(slot, 255 - slot, slot * 7));
const opaque = (picture) => ({ ...picture, palette: picture.palette.map((color) => color | BLACK) });

it.each(Object.keys(ANIMATED))('%s keeps every slot, index and frame time', (format) => {
  fc.assert(
    fc.property(anyPicture, (picture) => {
      const back = decode(ANIMATED[format](play(picture)));
      expect(back.frames).toEqual(picture.frames);
      expect(back.palette.slice(0, picture.palette.length)).toEqual(picture.palette);
      if (picture.frames.length > 1) expect(back.durations).toEqual(picture.durations);
    }),
  );
});

it.each(Object.keys(STILLS))('%s keeps every slot and index', (format) => {
  fc.assert(
    fc.property(anyPicture.map(opaque), (picture) => {
      const back = decode(STILLS[format](drawFrame(play(picture), 0), picture.palette));
      expect([back.frames[0], back.palette.slice(0, picture.palette.length)]).toEqual([
        picture.frames[0],
        picture.palette,
      ]);
    }),
  );
});

it.each(Object.keys(ANIMATED))('%s keeps unused and duplicate slots, and a transparent index of 255', (format) => {
  const palette = fullPalette.with(7, fullPalette[3]).with(255, 0x00123456);
  const picture = drawing(4, 1, palette, (x) => [3, 7, 255, 0][x]);
  expect(decode(ANIMATED[format](play(picture)))).toMatchObject({ palette: picture.palette, frames: picture.frames });
});

it('keeps partial alpha in PNG, as another decoder confirms, and dithers it in GIF', () => {
  const picture = drawing(4, 4, [rgba(255, 0, 0, 64)]);
  expect([...PNG.sync.read(Buffer.from(encodePng(play(picture)))).data.subarray(0, 4)]).toEqual([255, 0, 0, 64]);
  expect(colorsOf(decode(encodeGif(play(picture)))).filter(Boolean)).toHaveLength(4);
});

it('lets faint pixels vanish in a GIF of 256 colors', () => {
  const picture = drawing(2, 1, fullPalette.with(9, rgba(1, 2, 3, 20)), (x) => 9 - x);
  expect([...colorsOf(decode(encodeGif(play(picture))))]).toEqual([0, fullPalette[8]]);
});

it('has no GIF delay under 2 cs, and the right total', () => {
  for (const fps of [7, 24, 30, 50, 60, 144]) {
    const { durations } = decode(encodeGif(animate(null, [fire()], { size: [8, 8], frames: fps, fps })));
    expect(Math.min(...durations)).toBeGreaterThanOrEqual(20);
    expect(sum(durations)).toBe(1000);
    if (fps <= 50) expect(durations).toHaveLength(fps);
  }
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }), (durations) => {
      const ticks = cadence(durations, 10, 2).map((beat) => beat.ticks);
      expect(Math.min(...ticks)).toBeGreaterThanOrEqual(2);
      expect(sum(ticks)).toBe(Math.max(2, Math.round(sum(durations) / 10)));
    }),
  );
});

it.each(Object.keys(ANIMATED))('%s stores only what changed', (format) => {
  const busy = (frames) =>
    drawing(99, 99, fullPalette, (x, y, frame) => (x + y === 0 ? frame : hash(1, x, y) & 255), Array(frames).fill(40));
  expect(ANIMATED[format](play(busy(11))).length - ANIMATED[format](play(busy(1))).length).toBeLessThan(800);
});

describeWith(['ffmpeg', 'gifsicle'], "other people's decoders", () => {
  const cases = {
    'a light': () => capture(animate(example('hall.png'), [light()], { frames: 8 })),
    'a burning sprite': () => capture(animate(example('ghost.gif'), [fire()], { frames: 8 })),
    'all 256 slots, with no holes': () =>
      drawing(128, 128, fullPalette, (x, y, frame) => hash(x > 9 ? frame : 0, x, y) & 255, [40, 40, 40]),
    'a moving sprite, with no trail': () =>
      drawing(20, 5, [0, BLACK], (x, _, frame) => Number(x >> 2 === frame), [40, 40, 40, 40]),
  };

  it.each(Object.keys(cases))('read %s', (name) => {
    const { write, path } = sandbox();
    const picture = cases[name]();
    write('a.png', encodePng(play(picture)));
    write('a.gif', encodeGif(play(picture)));
    execFileSync('gifsicle', [path('a.gif'), '-o', path('b.gif')]);
    for (const file of ['a.png', 'a.gif', 'b.gif'])
      expect(
        Buffer.compare(Buffer.from(ffmpegColors(path(file)).buffer), Buffer.from(allColors(picture).buffer)),
        file,
      ).toBe(0);
  });

  it.each(Object.keys(STILLS))('read our %s', (format) => {
    const { write, path } = sandbox();
    const picture = drawing(33, 7, fullPalette, (x, y) => (x >> 2) * 31 + y);
    write(`a.${format}`, STILLS[format](drawFrame(play(picture), 0), picture.palette));
    expect(ffmpegColors(path(`a.${format}`))).toEqual(colorsOf(picture));
  });

  const written = [
    'apng rgba',
    'apng rgb24',
    'apng pal8',
    'apng ya8',
    'gif pal8',
    'bmp bgr24',
    'bmp monob',
    'bmp pal8',
    'pcx rgb24',
    'pcx monob',
    'pcx gray',
    'png gray',
    'png rgb48be',
  ];
  it.each(written)('write %s that we read as they do', (kind) => {
    const [format, pixels] = kind.split(' ');
    const { write, path, read } = sandbox();
    const loop = animate(example(pixels.includes('a') && pixels !== 'pal8' ? 'ghost.gif' : 'hall.png'), [fire()], {
      frames: 6,
      size: [61, 50],
    });
    write('in.png', encodePng(['apng', 'gif'].includes(format) ? loop : oneFrame(loop, 0)));
    ffmpeg(['-i', path('in.png'), '-pix_fmt', pixels, path(`out.${format}`)]);
    const [ours, theirs] = [allColors(decode(read(`out.${format}`))), ffmpegColors(path(`out.${format}`))].map(
      (colors) => new Uint8Array(colors.buffer),
    );
    expect(ours.length).toBe(theirs.length);
    expect(ours.filter((byte, i) => Math.abs(byte - theirs[i]) > Number(pixels === 'rgb48be'))).toHaveLength(0);
  });
});
