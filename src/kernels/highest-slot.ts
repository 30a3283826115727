import { encoderKernels } from './wasm.ts';
import { type Block, Workspace } from './workspace.ts';

/** Pixels looked at in one go. */
const BAND = 65_536;

let scratch: Block | undefined;

/** Copies pixels to where the kernels can reach them, a band at a time. */
function eachBand(pixels: Uint8Array, visit: (block: Block, count: number) => void): void {
  scratch ??= new Workspace().allocate(BAND + 32);
  scratch.owner.enter();
  for (let start = 0; start < pixels.length; start += BAND) {
    const band = pixels.subarray(start, start + BAND);
    scratch.bytes.set(band);
    visit(scratch, band.length);
  }
}

/** The highest slot that any pixel has. */
export function highestSlot(pixels: Uint8Array): number {
  let highest = 0;
  eachBand(pixels, ({ address }, count) => {
    highest = Math.max(highest, encoderKernels().highest(address, count));
  });
  return highest;
}

/** Sets a bit for each slot that some pixel has, in 32 bytes. */
export function markSlots(pixels: Uint8Array, seen: Uint8Array): void {
  eachBand(pixels, ({ address, bytes }, count) => {
    bytes.set(seen, BAND);
    encoderKernels().markSlots(address, count, address + BAND);
    seen.set(bytes.subarray(BAND));
  });
}
