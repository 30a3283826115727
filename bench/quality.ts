// How near a half-and-half mix comes to true color in a locked palette, beside ffmpeg's Bayer dither.

import { writeFileSync } from 'node:fs';
import { over } from '../src/color/mix.ts';
import { namedPalette } from '../src/color/names.ts';
import { type Lab, LINEAR, linearToLab, squaredDistance } from '../src/color/oklab.ts';
import { stillPng } from '../src/formats/png/encode.ts';
import { animate, glass } from '../src/index.ts';
import { capture } from '../src/pixels/animation.ts';
import { clamp, sequence, sum } from '../src/pixels/math.ts';
import type { Palette, Picture } from '../src/pixels/types.ts';
import { art, named, paint, stretched } from './art.ts';
import { report } from './measure.ts';
import { ffmpeg, has, scratch } from './peers.ts';

const SIZE = { width: 137, height: 89 };
const BINOMIAL = [1, 4, 6, 4, 1];

const colorsOf = ({ frames, palette }: Picture): Uint32Array => Uint32Array.from(frames[0], (slot) => palette[slot]);

/** Each pixel after a 5x5 blur in linear light: how the picture looks from a step back. */
function blurred(colors: Uint32Array): Lab[] {
  const { width, height } = SIZE;
  return Array.from(colors, (_, i) => {
    const near = (dx: number, dy: number): number =>
      colors[clamp(Math.floor(i / width) + dy - 2, 0, height - 1) * width + clamp((i % width) + dx - 2, 0, width - 1)];
    const [r, g, b] = [0, 8, 16].map(
      (shift) =>
        sum(
          BINOMIAL.flatMap((down, dy) =>
            BINOMIAL.map((across, dx) => down * across * LINEAR[(near(dx, dy) >> shift) & 255]),
          ),
        ) / 256,
    );
    return linearToLab(r, g, b);
  });
}

/** The mean Oklab distance, times 100. */
function errorOf(colors: Uint32Array, truth: readonly Lab[]): number {
  return (100 * sum(blurred(colors).map((lab, i) => Math.sqrt(squaredDistance(lab, truth[i]))))) / truth.length;
}

function withBayer(mixed: Uint32Array, palette: Palette, scale: number): Uint32Array {
  writeFileSync(scratch('mixed'), mixed);
  writeFileSync(
    scratch('palette.png'),
    stillPng(
      paint({ width: 16, height: 16 }, (x, y) => (y * 16 + x) % palette.length),
      palette,
    ),
  );
  const input = `-i ${scratch('palette.png')} -f rawvideo -pix_fmt rgba -s ${named(SIZE)}`;
  const filter = `-lavfi [1][0]paletteuse=dither=bayer:bayer_scale=${scale} -f rawvideo -pix_fmt rgba`;
  return new Uint32Array(new Uint8Array(ffmpeg(input, scratch('mixed'), filter, '-')).buffer);
}

export function quality(): void {
  if (!has('ffmpeg')) return;
  const pairs = [
    [art('superpowers-temple.png'), art('superpowers-volcano.png')],
    [art('superpowers-storm-castle.png'), art('freedoom-titlepic.png')],
  ];
  for (const name of ['db16', 'db32', 'pico-8']) {
    const palette = namedPalette(name) as Palette;
    const errors = pairs.map((pair) => {
      const [under, overlay] = pair.map((picture) =>
        capture(animate(stretched(picture, SIZE), [], { palette, dither: 'none' })),
      );
      const above = colorsOf(overlay);
      const mixed = colorsOf(under).map((color, i) => over(color, above[i], 0.5));
      const truth = blurred(mixed);
      const ours = errorOf(colorsOf(capture(animate(under, [glass({ picture: overlay })], { lock: true }))), truth);
      return {
        ours,
        theirs: Math.min(...sequence(6).map((scale) => errorOf(withBayer(mixed, palette, scale), truth))),
      };
    });
    const [ours, theirs] = [sum(errors.map((error) => error.ours)) / 2, sum(errors.map((error) => error.theirs)) / 2];
    report(
      `Error of \`glass --lock\` in ${name}`,
      ours.toFixed(2),
      `ffmpeg's best Bayer ${theirs.toFixed(2)}`,
      ours / theirs,
      'x',
      { most: 0.65 },
    );
  }
}
