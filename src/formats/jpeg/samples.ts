import { sequence, sine } from '../../pixels/math.ts';
import type { Component, Frame } from './frame.ts';

const diagonalOf = (index: number): number => (index >> 3) + (index & 7);

/** Where each coefficient lies in its block: diagonal by diagonal, down the odd ones and up the even. */
const ZIGZAG = Uint8Array.from(
  sequence(64).sort((a, b) => diagonalOf(a) - diagonalOf(b) || (diagonalOf(a) % 2 ? a - b : b - a)),
);

/** Each frequency's wave over the eight samples of a row or a column. */
const WAVES = Float64Array.from({ length: 64 }, (_, index) =>
  index < 8 ? Math.SQRT1_2 / 2 : sine(0.25 + ((2 * (index & 7) + 1) * (index >> 3)) / 32) / 2,
);

/** The inverse cosine transform of every block. Most coefficients are 0, and cost nothing. */
function transform({ coefficients, blocksPerRow, quantizer }: Component): Uint8ClampedArray {
  const steps = quantizer as Uint16Array;
  const samples = new Uint8ClampedArray(coefficients.length);
  const rows = new Float64Array(64);
  for (let block = 0; block < coefficients.length / 64; block++) {
    let used = 0;
    for (let i = 0; i < 64; i++) {
      const value = coefficients[block * 64 + i] * steps[i];
      if (value === 0) continue;
      const row = ZIGZAG[i] & 56;
      const wave = (ZIGZAG[i] & 7) * 8;
      for (let x = 0; x < 8; x++) rows[row + x] += value * WAVES[wave + x];
      used = Math.max(used, row + 8);
    }
    const corner = Math.floor(block / blocksPerRow) * blocksPerRow * 64 + (block % blocksPerRow) * 8;
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 8; x++) {
        // The slight excess rounds a half upward, as libjpeg does, where the array would round it to even.
        let sample = 128.0001;
        for (let row = 0; row < used; row += 8) sample += rows[row + x] * WAVES[row + y];
        samples[corner + y * blocksPerRow * 8 + x] = sample;
      }
    }
    rows.fill(0, 0, used);
  }
  return samples;
}

/** For each pixel along one axis, its own sample and the neighbor that makes up a quarter of it. */
function sources(pixels: number, samples: number, spread: number, blends: boolean): [Int32Array, Int32Array] {
  const own = Int32Array.from({ length: pixels }, (_, at) => Math.floor(at / spread));
  const neighbor = (sample: number, at: number): number =>
    Math.max(0, Math.min(samples - 1, sample + (at & 1 ? 1 : -1)));
  return [own, blends && spread === 2 ? own.map(neighbor) : own];
}

/** Gives a component's samples for any row of the picture. As in libjpeg, only a doubling is smoothed. */
export function rowReader(frame: Frame, component: Component): (y: number) => Uint8ClampedArray {
  const samples = transform(component);
  const stride = component.blocksPerRow * 8;
  const [wide, tall] = [frame.across / component.across, frame.down / component.down];
  if (wide === 1 && tall === 1) return (y) => samples.subarray(y * stride, (y + 1) * stride);
  const blends = wide <= 2 && tall <= 2 && (wide === 1 || component.width > 2);
  const [near, far] = sources(frame.width, component.width, wide, blends);
  const [nearRows, farRows] = sources(frame.height, component.height, tall, blends);
  const line = new Uint16Array(component.width);
  const row = new Uint8ClampedArray(frame.width);
  return (y) => {
    for (let x = 0; x < line.length; x++)
      line[x] = 3 * samples[nearRows[y] * stride + x] + samples[farRows[y] * stride + x];
    for (let x = 0; x < row.length; x++) row[x] = (3 * line[near[x]] + line[far[x]]) / 16;
    return row;
  };
}
