import { fail } from '../pixels/errors.ts';
import type { Bitmap, Palette } from '../pixels/types.ts';
import { kernels } from './wasm.ts';
import { type Block, Workspace } from './workspace.ts';

/** Pixels at a time, so that their colors are still in the cache when they are copied out. */
const BAND = 8192;

/** The scratch for one palette and frame size. A view of a new length would be an allocation, so each length has its block. */
class Expander {
  readonly workspace = new Workspace();
  readonly slots: Block;
  private readonly known: Palette;
  private readonly pairs: Block;
  private readonly band: Block;
  private readonly lastBand: Block;

  constructor(palette: Palette, count: number) {
    const { workspace } = this;
    this.known = palette.slice();
    this.slots = workspace.allocate(count);
    this.pairs = workspace.allocate(palette.length * 256 * 8);
    this.band = workspace.allocate(count < BAND ? 0 : BAND * 4);
    this.lastBand = workspace.allocate((count % BAND) * 4);
    const colors = workspace.store(palette);
    kernels().pairColors(this.pairs.address, colors.address, palette.length);
  }

  suits(palette: Palette, count: number): boolean {
    for (let slot = 0; slot < palette.length; slot++) if (palette[slot] !== this.known[slot]) return false;
    return count === this.slots.size;
  }

  expand(data: Uint8Array, target: Uint8Array | Uint8ClampedArray): void {
    this.workspace.enter();
    this.slots.bytes.set(data);
    for (let start = 0; start < data.length; start += BAND) {
      const colors = start + BAND <= data.length ? this.band : this.lastBand;
      kernels().toRgba(colors.address, this.slots.address + start, colors.size >> 2, this.pairs.address);
      target.set(colors.bytes, start * 4);
    }
  }
}

const expanders = new WeakMap<Palette, Expander>();

/** Hands back the memory that `toRgba` keeps for a palette. */
export function forgetPalette(palette: Palette): void {
  expanders.get(palette)?.workspace.discard();
  expanders.delete(palette);
}

/** Writes a frame's colors to `target`, four bytes a pixel, as `ImageData` holds them. */
export function toRgba({ data }: Bitmap, palette: Palette, target: Uint8Array | Uint8ClampedArray): void {
  if (target.length < data.length * 4) fail(`the target needs ${data.length * 4} bytes, four a pixel`);
  let expander = expanders.get(palette);
  if (!expander?.suits(palette, data.length)) {
    forgetPalette(palette);
    expander = new Expander(palette, data.length);
    expanders.set(palette, expander);
  }
  expander.expand(data, target);
}
