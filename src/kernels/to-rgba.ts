import { fail } from '../pixels/errors.ts';
import type { Bitmap, Palette } from '../pixels/types.ts';
import { kernels } from './wasm.ts';
import { type Block, Workspace } from './workspace.ts';

/** Pixels at a time, so that their colors are still in the cache when they are copied out. */
const BAND = 8192;

const colors = new Uint32Array(256);
const colorBytes = new Uint8Array(colors.buffer);

/** For frames of one size. A view of a new length would be an allocation, so each length has its block. */
class Scratch {
  readonly workspace = new Workspace();
  readonly palette = this.workspace.allocate(colors.byteLength);
  readonly band = this.workspace.allocate(BAND * 4);
  readonly lastBand: Block;
  readonly slots: Block;

  constructor(count: number) {
    this.lastBand = this.workspace.allocate((count % BAND) * 4);
    this.slots = this.workspace.allocate(count);
  }
}

let scratch: Scratch | undefined;

/** Writes a frame's colors to `target`, four bytes a pixel, as `ImageData` holds them. */
export function toRgba({ data }: Bitmap, palette: Palette, target: Uint8Array | Uint8ClampedArray): void {
  if (target.length < data.length * 4) fail(`the target needs ${data.length * 4} bytes, four a pixel`);
  if (scratch?.slots.size !== data.length) {
    scratch?.workspace.discard();
    scratch = new Scratch(data.length);
  }
  scratch.workspace.enter();
  colors.fill(0, palette.length).set(palette);
  scratch.palette.bytes.set(colorBytes);
  scratch.slots.bytes.set(data);
  for (let start = 0; start < data.length; start += BAND) {
    const band = start + BAND <= data.length ? scratch.band : scratch.lastBand;
    kernels().toRgba(band.address, scratch.slots.address + start, band.size >> 2, scratch.palette.address);
    target.set(band.bytes, start * 4);
  }
}
