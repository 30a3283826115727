// Each kernel in plain TypeScript, one pixel at a time: the oracle for its SIMD version.

import { modulo, threshold } from '../../src/pixels/math.ts';
import { firstOf, secondOf, shareOf, type Table } from '../../src/pixels/table.ts';
import type { Bitmap } from '../../src/pixels/types.ts';

const q15 = (a: number, b: number): number => (a * b + 0x4000) >> 15;
const average = (a: number, b: number): number => (a + b + 1) >> 1;
const toByte = (value: number): number => Math.max(0, Math.min(255, Math.trunc(value + 0.5)));
const signed = (byte: number): number => (byte << 24) >> 24;

export function blend(screen: Bitmap, plane: Bitmap, left: number, top: number, table: Table): Uint8Array {
  return screen.data.map((slot, i) => {
    const [x, y] = [i % screen.width, Math.floor(i / screen.width)];
    if (x < left || y < top || x >= left + plane.width || y >= top + plane.height) return slot;
    const ink = table[plane.data[(y - top) * plane.width + x - left] * 256 + slot];
    return threshold(x, y) < shareOf(ink) ? secondOf(ink) : firstOf(ink);
  });
}

export interface FireStep {
  readonly width: number;
  /** One more row than is computed. */
  readonly heat: ArrayLike<number>;
  /** Noise by row and column, already scrolled. */
  slow(row: number, column: number): number;
  fast(row: number, column: number): number;
  readonly wind: number;
  readonly gain: number;
  readonly wrap: boolean;
}

export function fireStep({ width, heat, slow, fast, wind, gain, wrap }: FireStep): number[] {
  const rows = heat.length / width - 1;
  const shearOf = (y: number): number => ((rows - y) * wind) >> 8;
  return Array.from({ length: rows * width }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const below = (dx: number): number => {
      const column = x + dx - (shearOf(y) - shearOf(y + 1));
      return heat[(y + 1) * width + (wrap ? modulo(column, width) : Math.max(0, Math.min(width - 1, column)))];
    };
    const noise = fast(y, x - shearOf(y));
    const sides = average(below(-1), below(1));
    const swayed = sides + q15(below(-1) - sides, (noise << 26) >> 16);
    return Math.max(0, average(swayed, below(0)) - q15(slow(y, x - shearOf(y)) + noise, gain));
  });
}

export function doubleSize({ width, height, data }: Bitmap, shift: number): Uint8Array {
  const at = (x: number, y: number): number => data[Math.min(y, height - 1) * width + Math.min(x, width - 1)];
  return new Uint8Array(data.length * 4).map((_, i) => {
    const [x, y] = [i % (width * 2), Math.floor(i / (width * 2))];
    const column = (from: number): number => average(at(from, y >> 1), at(from, (y + 1) >> 1));
    return average(column(x >> 1), column((x + 1) >> 1)) >> shift;
  });
}

export function beam(dx: number, dy: number, radius: number): number {
  const t = Math.max(0, Math.min(1, (1 - (dx * dx + dy * dy) / radius ** 2) * 1.06));
  return toByte(255 * t * (0.6 + t * (1.3 - 0.9 * t)));
}

/** The shaded level and the highlight, for a lamp at `toLamp` from the pixel. */
export function relief(level: number, normalX: number, normalY: number, toLamp: number[], shine: number): number[] {
  const [nx, ny] = [signed(normalX) / 127, signed(normalY) / 127];
  const nz = Math.sqrt(Math.max(0, 1 - nx * nx - ny * ny));
  const [lx, ly, lz] = toLamp.map((part) => part / Math.hypot(...toLamp));
  const facing = nx * lx + ny * ly;
  const reflected = Math.max(0, 2 * (facing + nz * lz) * nz - lz);
  const glint = reflected ** 4 * Math.max(0, Math.min(1, facing * 5)) * (shine / 256);
  return [toByte(level * (1 + facing * 1.5)), toByte(level * glint)];
}

export function addLight(sum: number, light: number, weight: number, limit: number): number {
  return Math.max(sum, Math.min(sum + q15(light, weight * 128), limit));
}
