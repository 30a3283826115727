import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

export const art = (name: string) => readFileSync(`examples/art/${name}`);

/** A PNG from somebody else's encoder. `colorAt` gives red, green, blue and alpha. */
export function png(width: number, height: number, colorAt: (x: number, y: number) => number[]): Buffer {
  const picture = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) picture.data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return PNG.sync.write(picture);
}
