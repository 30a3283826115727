import { hexList } from '../../src/color/names.ts';
import { createBitmap } from '../../src/pixels/bitmap.ts';
import { clamp, HASH_RANGE, hash, smoothstep, threshold } from '../../src/pixels/math.ts';
import { still } from '../../src/pixels/picture.ts';
import type { Bitmap, Picture } from '../../src/pixels/types.ts';

/** A slot, or a way to choose one for each pixel. `undefined` leaves the pixel alone. */
export type Brush = number | ((x: number, y: number) => number | undefined);

export const random = (seed: number, x: number, y = 0): number => hash(seed, Math.floor(x), Math.floor(y)) / HASH_RANGE;

/** Smooth noise from 0 to 1. */
export function noise(seed: number, x: number, y = 0): number {
  const [across, down] = [x, y].map((value) => smoothstep(0, 1, value - Math.floor(value)));
  const row = (line: number): number => random(seed, x, line) * (1 - across) + random(seed, x + 1, line) * across;
  return row(y) * (1 - down) + row(y + 1) * down;
}

/** Bands of `slots` for `share` from 0 to 1, dithered where they meet. */
export function bands(slots: readonly number[], share: number, x: number, y: number): number {
  const at = share * slots.length + (threshold(x, y) / 16 - 0.5) * 0.5;
  return slots[clamp(Math.floor(at), 0, slots.length - 1)];
}

export class Sketch {
  readonly bitmap: Bitmap;

  constructor(width: number, height: number) {
    this.bitmap = createBitmap({ width, height });
  }

  /** A sketch that is one stamp. */
  static of(rows: string): Sketch {
    const lines = rows.trim().split(/\s+/);
    const sketch = new Sketch(lines[0].length, lines.length);
    sketch.stamp(0, 0, rows);
    return sketch;
  }

  get(x: number, y: number): number {
    return this.bitmap.data[y * this.bitmap.width + x];
  }

  fill(brush: Brush): void {
    this.box(0, 0, this.bitmap.width, this.bitmap.height, brush);
  }

  box(left: number, top: number, width: number, height: number, brush: Brush): void {
    const { bitmap } = this;
    for (let y = Math.max(0, Math.round(top)); y < Math.min(bitmap.height, Math.round(top) + height); y++) {
      for (let x = Math.max(0, Math.round(left)); x < Math.min(bitmap.width, Math.round(left) + width); x++) {
        bitmap.data[y * bitmap.width + x] = (typeof brush === 'number' ? brush : brush(x, y)) ?? this.get(x, y);
      }
    }
  }

  where(inside: (x: number, y: number) => boolean, brush: Brush): void {
    this.fill((x, y) => (inside(x, y) ? (typeof brush === 'number' ? brush : brush(x, y)) : undefined));
  }

  oval(cx: number, cy: number, rx: number, ry: number, brush: Brush): void {
    this.where((x, y) => ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1, brush);
  }

  /** A round-topped opening, from the center of its curve down to `bottom`. */
  arch(cx: number, cy: number, radius: number, bottom: number, brush: Brush): void {
    this.where((x, y) => y < bottom && Math.hypot(x - cx, Math.min(0, y - cy)) <= radius, brush);
  }

  pine(cx: number, bottom: number, height: number, dark: number, light = dark): void {
    const reach = (y: number): number => (y - bottom + height) * 0.2 + ((y - bottom + height) % 6) * 0.55;
    this.where(
      (x, y) => y >= bottom - height && y < bottom - 2 && Math.abs(x - cx) <= reach(y),
      (x, y) => (x - cx < -reach(y) * 0.25 && (y - bottom + height) % 6 > 1 ? light : dark),
    );
    this.box(cx - 1, bottom - 2, 3, 2, dark);
  }

  /** Rows of slots as digits and letters, with dots for nothing. */
  stamp(left: number, top: number, rows: string): void {
    const lines = rows.trim().split(/\s+/);
    this.box(left, top, lines[0].length, lines.length, (x, y) => {
      const digit = lines[y - top][x - left];
      return digit === '.' ? undefined : Number.parseInt(digit, 36);
    });
  }

  /** Draws a line round all that is drawn. */
  outlined(slot: number): this {
    const { width, data } = this.bitmap;
    const before = data.slice();
    const has = (x: number, y: number): boolean => x >= 0 && x < width && before[y * width + x] > 0;
    this.where((x, y) => !has(x, y) && (has(x - 1, y) || has(x + 1, y) || has(x, y - 1) || has(x, y + 1)), slot);
    return this;
  }

  picture(colors: string): Picture {
    return still(this.bitmap, Uint32Array.from(hexList(colors)));
  }
}
