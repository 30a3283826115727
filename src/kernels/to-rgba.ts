import { fail } from '../pixels/errors.ts';
import type { Bitmap, Palette } from '../pixels/types.ts';
import { kernels } from './wasm.ts';
import { type Block, Workspace } from './workspace.ts';

interface Scratch {
  workspace: Workspace;
  palette: Block;
  colors: Block;
  slots: Block;
}

/** Scratch for the sizes used last, since a view of a new length would be an allocation. */
const scratches = new Map<number, Scratch>();
const KEPT_SIZES = 16;

function scratchFor(count: number): Scratch {
  let scratch = scratches.get(count);
  if (!scratch) {
    if (scratches.size === KEPT_SIZES) {
      const [[size, oldest]] = scratches;
      oldest.workspace.discard();
      scratches.delete(size);
    }
    const workspace = new Workspace();
    const [palette, colors, slots] = [1024, count * 4, count].map((size) => workspace.allocate(size));
    scratch = { workspace, palette, colors, slots };
    scratches.set(count, scratch);
  }
  scratch.workspace.enter();
  return scratch;
}

/** Writes a frame's colors to `target`, four bytes a pixel, as `ImageData` holds them. */
export function toRgba(frame: Bitmap, palette: Palette, target: Uint8Array | Uint8ClampedArray): void {
  const count = frame.data.length;
  if (target.length < count * 4) fail(`the target needs ${count * 4} bytes, four a pixel`);
  const scratch = scratchFor(count);
  const entries = scratch.palette.bytes;
  for (let i = 0; i < palette.length * 4; i++) entries[i] = palette[i >> 2] >> ((i & 3) * 8);
  scratch.slots.bytes.set(frame.data);
  kernels().toRgba(scratch.colors.address, scratch.slots.address, count, scratch.palette.address);
  target.set(scratch.colors.bytes);
}
