import { kernels } from './wasm.ts';
import { type Block, Workspace } from './workspace.ts';

/** Pixels looked at in one go. */
const BAND = 65_536;

let scratch: Block | undefined;

/** The highest slot that any pixel has. */
export function highestSlot(pixels: Uint8Array): number {
  scratch ??= new Workspace().allocate(BAND);
  scratch.owner.enter();
  let highest = 0;
  for (let start = 0; start < pixels.length; start += BAND) {
    const band = pixels.subarray(start, start + BAND);
    scratch.bytes.set(band);
    highest = Math.max(highest, kernels().highest(scratch.address, band.length));
  }
  return highest;
}
