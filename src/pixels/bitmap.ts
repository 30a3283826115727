import { fail } from './errors.ts';
import type { Bitmap, Position, Rect, Size } from './types.ts';

export function createBitmap({ width, height }: Size): Bitmap {
  return { width, height, data: new Uint8Array(width * height) };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function checkTarget(target: Bitmap, size: Size): void {
  if (!sameSize(target, size) || target.data.length !== size.width * size.height) {
    fail(`the target must be ${size.width}x${size.height}, with one byte a pixel`);
  }
}

/** Copies `source` to `x`, `y` of `target`, clipped. */
export function paste(target: Bitmap, source: Bitmap, x: number, y: number): void {
  const from = Math.max(0, -x);
  const to = Math.min(source.width, target.width - x);
  if (x === 0 && y === 0 && sameSize(source, target)) {
    target.data.set(source.data);
    return;
  }
  for (let row = Math.max(0, -y); row < Math.min(source.height, target.height - y); row++) {
    const start = row * source.width;
    const shift = (y + row) * target.width + x - start;
    for (let i = start + from; i < start + to; i++) target.data[i + shift] = source.data[i];
  }
}

/** A copy of one rectangle; what lies outside the source is 0. */
export function crop(source: Bitmap, rect: Rect): Bitmap {
  const part = createBitmap(rect);
  paste(part, source, -rect.x, -rect.y);
  return part;
}

/** The smallest rectangle that holds every byte that is not 0. */
export function boundsOf({ width, height, data }: Bitmap): Rect {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!data[y * width + x]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return right ? { x: left, y: top, width: right - left, height: bottom - top } : { x: 0, y: 0, width: 0, height: 0 };
}

/** Each byte replaced by its entry in `lookup`. */
export function remap(data: Uint8Array, lookup: Uint8Array): Uint8Array {
  const mapped = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) mapped[i] = lookup[data[i]];
  return mapped;
}

/** Each byte becomes the largest of the nine around it. */
export function dilate(source: Bitmap): Bitmap {
  const { width, height, data } = source;
  const wide = data.slice();
  for (let y = 0; y < height; y++) {
    for (let i = y * width + 1; i < (y + 1) * width; i++) {
      wide[i] = Math.max(wide[i], data[i - 1]);
      wide[i - 1] = Math.max(wide[i - 1], data[i]);
    }
  }
  const grown = wide.slice();
  for (let i = width; i < wide.length; i++) {
    grown[i] = Math.max(grown[i], wide[i - width]);
    grown[i - width] = Math.max(grown[i - width], wide[i]);
  }
  return { width, height, data: grown };
}

/** Fills `target` with `source`, enlarged by a whole number. */
export function enlarge(target: Bitmap, source: Bitmap, scale: number): void {
  const { data, width } = target;
  for (let y = 0; y < source.height; y++) {
    const start = y * scale * width;
    let to = start;
    for (let from = y * source.width; to < start + width; from++) {
      const slot = source.data[from];
      for (let i = 0; i < scale; i++) data[to++] = slot;
    }
    for (let row = 1; row < scale; row++) data.copyWithin(start + row * width, start, start + width);
  }
}

/** The top left corner of something of this size in the middle of `area`. */
export function centeredIn(area: Rect, { width, height }: Size): Position {
  return { x: area.x + ((area.width - width) >> 1), y: area.y + ((area.height - height) >> 1) };
}
