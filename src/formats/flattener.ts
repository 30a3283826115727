import { DEFAULT_DURATION, indexExactly } from '../pixels/picture.ts';
import { alpha, CLEAR, clearSlot } from '../pixels/rgba.ts';
import type { Art, Color, Palette, Rect, Size } from '../pixels/types.ts';

/** Browsers play a frame of 10 ms or less for 100 ms, and files count on it. */
export const asPlayed = (milliseconds: number): number => (milliseconds <= 10 ? DEFAULT_DURATION : milliseconds);

export type Mixer = (under: Color, color: Color) => Color;

/**
 * Composites an animation's frames or a document's layers without losing slots. A pixel is a paint: a color's own
 * value or, for an indexed file, its slot. Fully transparent colors never occur, so the two cannot be confused.
 */
export class Flattener {
  /** The paint of a pixel that nothing covers. */
  static readonly EMPTY = 256;
  canvas: Uint32Array;
  private readonly size: Size;
  private readonly palette?: Palette;
  /** Bytes, for the usual frame that holds only slots. */
  private readonly frames: (Uint8Array | Uint32Array)[] = [];
  private readonly durations: number[] = [];
  private readonly clear: number;

  constructor(size: Size, palette?: Palette, clear = palette ? clearSlot(palette) : -1) {
    this.size = { width: size.width, height: size.height };
    this.palette = palette;
    this.clear = clear;
    this.canvas = this.blank();
  }

  blank(): Uint32Array {
    return new Uint32Array(this.size.width * this.size.height).fill(Flattener.EMPTY);
  }

  static paintOf(color: Color): number {
    return alpha(color) ? color : Flattener.EMPTY;
  }

  colorOf(paint: number): Color {
    return paint > Flattener.EMPTY ? paint : (this.palette?.[paint] ?? CLEAR);
  }

  /** Calls `visit` with the canvas index and the rectangle's own index of each pixel that they share. */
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
    const under = this.colorOf(this.canvas[at]);
    const mixed = mix(under, color);
    if (mixed === color) this.canvas[at] = paint;
    else if (mixed !== under) this.canvas[at] = Flattener.paintOf(mixed);
  }

  erase(rect: Rect): void {
    this.each(rect, (at) => {
      this.canvas[at] = Flattener.EMPTY;
    });
  }

  keepFrame(duration: number): void {
    this.durations.push(duration);
    const { canvas, clear } = this;
    const slots = new Uint8Array(canvas.length);
    for (let i = 0; i < canvas.length; i++) {
      const slot = canvas[i] === Flattener.EMPTY ? clear : canvas[i];
      if (slot < 0 || slot > 255) {
        this.frames.push(canvas.slice());
        return;
      }
      slots[i] = slot;
    }
    this.frames.push(slots);
  }

  /** Colors that the palette lacks go after its last slot, then into unused ones. If they overflow, it is true color. */
  finish(): Art {
    const { size, durations } = this;
    const indexed = this.palette && this.assignSlots([...this.palette]);
    if (indexed) return { ...size, durations, ...indexed };
    const frames = this.frames.map((frame) => new Uint32Array(frame).map((paint) => this.colorOf(paint)));
    return indexExactly({ ...size, durations, frames });
  }

  private assignSlots(palette: Color[]): { palette: Palette; frames: Uint8Array[] } | undefined {
    const slots = new Map<number, number>();
    if (this.clear >= 0) slots.set(Flattener.EMPTY, this.clear);
    const strangers = new Set<number>();
    const used = new Uint8Array(256);
    for (const frame of this.frames.every((pixels) => pixels instanceof Uint8Array) ? [] : this.frames) {
      for (let i = 0; i < frame.length && strangers.size <= 257; i++) {
        if (frame[i] < 256) used[frame[i]] = 1;
        else if (frame[i] !== frame[i - 1]) strangers.add(frame[i]);
      }
    }
    for (const paint of strangers)
      if (paint !== Flattener.EMPTY && palette.includes(paint)) slots.set(paint, palette.indexOf(paint));
    for (const slot of slots.values()) used[slot] = 1;
    for (const paint of strangers) {
      if (slots.has(paint)) continue;
      const slot = palette.length < 256 ? palette.length : used.lastIndexOf(0);
      if (slot < 0) return undefined;
      palette[slot] = this.colorOf(paint);
      used[slot] = 1;
      slots.set(paint, slot);
    }
    const frames = this.frames.map((frame) =>
      frame instanceof Uint8Array ? frame : new Uint8Array(frame.map((paint) => slots.get(paint) ?? paint)),
    );
    return { palette: Uint32Array.from(palette), frames };
  }
}
