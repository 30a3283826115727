// Mode 13h: 320 by 200 bytes, each the number of one of 256 colors with six bits a channel.

export const WIDTH = 320;
export const HEIGHT = 200;

/** The palette, as the VGA's digital-to-analog converter holds it: red, green and blue from 0 to 63. */
export function createDac(entry: (index: number) => readonly [number, number, number]): Uint8Array {
  const dac = new Uint8Array(768);
  // Storing a byte truncates, as the originals' integer divisions did.
  for (let index = 0; index < 256; index++) dac.set(entry(index), index * 3);
  return dac;
}

export interface Options {
  readonly seed: number;
  readonly shades: 64 | 256;
}

export interface Program {
  readonly dac: Uint8Array;
  /** Draws the next frame over the last. The two programs with an overlay put its top left at `x`, `y`. */
  step(screen: Uint8Array, x: number, y: number): void;
}
