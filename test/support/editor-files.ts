import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

export const art = (name: string) => readFileSync(`examples/art/${name}`);

/** A PNG from somebody else's encoder. `colorAt` gives red, green, blue and alpha. */
export function png(width: number, height: number, colorAt: (x: number, y: number) => number[]): Buffer {
  const picture = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) picture.data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return PNG.sync.write(picture);
}

/** Four columns of round figures, each cell in a color of its own. */
export const sheet = (red: number, rows = 3, side = 16) =>
  png(4 * side, side * rows, (x, y) =>
    Math.hypot((x % side) - side / 2, (y % side) - side / 2 - 1) < side * 0.31
      ? [red, 60 * Math.floor(x / side), 40 * Math.floor(y / side), 255]
      : [0, 0, 0, 0],
  );
