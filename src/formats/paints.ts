// A pixel being composited is a paint: a color's own value or, in an indexed file, its slot. Fully transparent colors
// never occur, so the two cannot be confused.

import { alpha, CLEAR } from '../pixels/rgba.ts';
import type { Color, Palette, Rect, Size } from '../pixels/types.ts';

export type Mixer = (under: Color, color: Color) => Color;

/** The paint of a pixel that nothing covers. */
export const EMPTY = 256;

export const paintOf = (color: Color): number => (alpha(color) ? color : EMPTY);

/** One frame's paints. */
export class PaintBuffer {
  readonly paints: Uint32Array;
  private readonly size: Size;
  private readonly palette?: Palette;

  constructor({ width, height }: Size, palette?: Palette) {
    this.size = { width, height };
    this.palette = palette;
    this.paints = new Uint32Array(width * height).fill(EMPTY);
  }

  colorOf(paint: number): Color {
    return paint > EMPTY ? paint : (this.palette?.[paint] ?? CLEAR);
  }

  /** Calls `visit` with the buffer's index and the rectangle's own index of each pixel that they share. */
  each(rect: Rect, visit: (at: number, from: number) => void): void {
    const { width, height } = this.size;
    for (let y = Math.max(0, rect.y); y < Math.min(height, rect.y + rect.height); y++) {
      const offset = (y - rect.y) * rect.width - rect.x;
      for (let x = Math.max(0, rect.x); x < Math.min(width, rect.x + rect.width); x++) visit(y * width + x, offset + x);
    }
  }

  /** Lays one paint over a pixel. A slot survives wherever nothing has to be mixed. */
  cover(at: number, paint: number, mix: Mixer): void {
    const color = this.colorOf(paint);
    if (!alpha(color)) return;
    const under = this.colorOf(this.paints[at]);
    const mixed = mix(under, color);
    if (mixed === color) this.paints[at] = paint;
    else if (mixed !== under) this.paints[at] = paintOf(mixed);
  }
}

/** A frame of a GIF or an APNG, and what becomes of its rectangle before the next. */
export interface Patch extends Rect {
  readonly disposal: 'keep' | 'erase' | 'restore';
}

/** Paints patches in turn with `draw`, after disposing of the one before. */
export function patchPainter<T extends Patch>(
  patches: readonly T[],
  draw: (buffer: PaintBuffer, patch: T) => void,
): (buffer: PaintBuffer, frame: number) => void {
  let saved: Uint32Array | undefined;
  return (buffer, frame) => {
    const { paints } = buffer;
    const previous: T | undefined = patches[frame - 1];
    if (previous?.disposal === 'restore' && saved) paints.set(saved);
    if (previous?.disposal === 'erase') {
      buffer.each(previous, (at) => {
        paints[at] = EMPTY;
      });
    }
    if (patches[frame].disposal === 'restore') {
      saved ??= new Uint32Array(paints.length);
      saved.set(paints);
    }
    draw(buffer, patches[frame]);
  };
}
