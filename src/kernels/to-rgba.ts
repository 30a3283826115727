import { fail } from '../pixels/errors.ts';
import type { Bitmap, Palette } from '../pixels/types.ts';
import { baseKernels } from './wasm.ts';
import { type Block, Workspace } from './workspace.ts';

/** Pixels at a time, so that their colors are still in the cache when they are copied out. */
const BAND = 8192;
/** A table of pairs is half again as fast, but takes a few frames' time to fill. So a palette must last this long first. */
const FRAMES_BEFORE_PAIRS = 8;

/** For frames of one size. A view of a new length would be an allocation, so each length has its block. */
class Expander {
  readonly workspace = new Workspace();
  readonly slots: Block;
  private readonly band = this.workspace.allocate(BAND * 4);
  private readonly lastBand: Block;
  private readonly palette = this.workspace.allocate(256 * 4);
  private readonly colors = new Uint32Array(256);
  private readonly colorBytes = new Uint8Array(this.colors.buffer);
  private pairs?: Block;
  /** The frames for which the colors have not changed. */
  private age = 0;

  constructor(count: number) {
    this.slots = this.workspace.allocate(count);
    this.lastBand = this.workspace.allocate((count % BAND) * 4);
  }

  expand(data: Uint8Array, palette: Palette, target: Uint8Array | Uint8ClampedArray): void {
    this.workspace.enter();
    const pairs = this.takeColors(palette);
    this.slots.bytes.set(data);
    for (let start = 0; start < data.length; start += BAND) {
      const band = start + BAND <= data.length ? this.band : this.lastBand;
      const lookUp = pairs ? baseKernels().toRgbaByPairs : baseKernels().toRgba;
      lookUp(band.address, this.slots.address + start, band.size >> 2, (pairs ?? this.palette).address);
      target.set(band.bytes, start * 4);
    }
  }

  /** Returns the table of pairs, if the colors have lasted. */
  private takeColors(palette: Palette): Block | undefined {
    for (let slot = 0; slot < palette.length; slot++) if (palette[slot] !== this.colors[slot]) this.age = 0;
    this.colors.set(palette);
    this.palette.bytes.set(this.colorBytes);
    if (++this.age === FRAMES_BEFORE_PAIRS) {
      this.pairs ??= this.workspace.allocate(256 * 256 * 8);
      baseKernels().pairColors(this.pairs.address, this.palette.address, 256);
    }
    return this.age >= FRAMES_BEFORE_PAIRS ? this.pairs : undefined;
  }
}

let expander: Expander | undefined;

/** Writes a frame's colors to `target`, four bytes a pixel, as `ImageData` holds them. */
export function toRgba({ data }: Bitmap, palette: Palette, target: Uint8Array | Uint8ClampedArray): void {
  if (target.length < data.length * 4) fail(`the target needs ${data.length * 4} bytes, four a pixel`);
  if (expander?.slots.size !== data.length) {
    expander?.workspace.discard();
    expander = new Expander(data.length);
  }
  expander.expand(data, palette, target);
}
