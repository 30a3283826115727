import { rgba } from '../../pixels/rgba.ts';
import type { Size } from '../../pixels/types.ts';
import { damaged, packedSample } from '../bytes.ts';
import { inflate } from '../inflate.ts';

export interface Layout {
  readonly depth: number;
  readonly colorType: number;
  readonly interlaced: boolean;
  /** The samples of the one transparent color, for the types that have no alpha. */
  key?: number[];
}

export const INDEXED = 3;
/** Samples a pixel, by color type. */
export const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** The first column and row of each pass, and its steps. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) damaged(`it uses the unknown filter ${filter}`);
  for (let i = 0; filter && i < row.length; i++) {
    const left = i < step ? 0 : row[i - step];
    if (filter === 1) row[i] += left;
    else if (filter === 2) row[i] += above[i];
    else if (filter === 3) row[i] += (left + above[i]) >> 1;
    else row[i] += paeth(left, above[i], i < step ? 0 : above[i - step]);
  }
}

function pixelReader({ depth, colorType, key = [-1] }: Layout): (row: Uint8Array, x: number) => number {
  const sample = (row: Uint8Array, index: number): number =>
    depth === 16 ? (row[index * 2] << 8) | row[index * 2 + 1] : packedSample(row, 0, index, depth);
  if (colorType === INDEXED) return sample;
  const count = CHANNELS[colorType];
  const step = count < 3 ? 0 : 1;
  const toByte = (value: number): number => (depth === 16 ? value >> 8 : value * (255 / ((1 << depth) - 1)));
  return (row, x) => {
    const r = sample(row, x * count);
    const g = sample(row, x * count + step);
    const b = sample(row, x * count + 2 * step);
    const keyed = r === key[0] && g === key[step] && b === key[2 * step];
    return rgba(
      toByte(r),
      toByte(g),
      toByte(b),
      count % 2 ? (keyed ? 0 : 255) : toByte(sample(row, x * count + count - 1)),
    );
  };
}

/** One image's pixels: slots if it is indexed, and otherwise colors. */
export function readScanlines(
  compressed: Uint8Array,
  { width, height }: Size,
  layout: Layout,
): Uint8Array | Uint32Array {
  const bits = layout.depth * CHANNELS[layout.colorType];
  const passes = (layout.interlaced ? ADAM7 : [[0, 0, 1, 1]])
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      return {
        left,
        top,
        across,
        down,
        columns,
        rows: Math.ceil((height - top) / down),
        rowBytes: Math.ceil((columns * bits) / 8),
      };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const raw = inflate(
    compressed,
    passes.reduce((total, { rows, rowBytes }) => total + rows * (rowBytes + 1), 0),
  );
  const pixels = layout.colorType === INDEXED ? new Uint8Array(width * height) : new Uint32Array(width * height);
  const pixelAt = pixelReader(layout);
  let position = 0;
  for (const { left, top, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, position += rowBytes + 1) {
      const row = raw.subarray(position + 1, position + 1 + rowBytes);
      unfilter(raw[position], row, above, Math.ceil(bits / 8));
      const start = (top + y * down) * width + left;
      if (layout.colorType === INDEXED && bits === 8 && across === 1) pixels.set(row, start);
      else for (let x = 0; x < columns; x++) pixels[start + x * across] = pixelAt(row, x);
      above = row;
    }
  }
  return pixels;
}
