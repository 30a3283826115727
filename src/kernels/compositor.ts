import { threshold } from '../pixels/math.ts';
import { identityTable, secondOf, shareOf, type Table } from '../pixels/table.ts';
import type { Size } from '../pixels/types.ts';
import { Box, Plane } from './plane.ts';
import { baseKernels } from './wasm.ts';
import type { Block, Workspace } from './workspace.ts';

/** For each share, the cells of the 4x4 pattern that take the second slot. */
const COVERED = Array.from({ length: 16 }, (_, share) =>
  Array.from({ length: 16 }, (_, cell) => cell).filter((cell) => threshold(cell & 3, cell >> 2) < share),
);

const area = new Box();

/** Passes the screen through a table. Dither costs nothing per pixel: each cell of the pattern has its own copy. */
export class Compositor {
  readonly block: Block;
  private readonly phaseSize: number;
  private readonly keep: number;
  private readonly quickSlots: number;

  /** `keep` is a row that changes nothing, or -1. */
  constructor(workspace: Workspace, table: Table, keep: number) {
    const dithered = table.some(shareOf);
    // The odd size keeps the copies out of each other's cache lines.
    this.phaseSize = dithered ? table.length + 64 : 0;
    this.keep = keep;
    const firstRow = table.subarray(0, 64);
    const inQuarters = firstRow.subarray(0, 32).every((ink) => shareOf(ink) % 4 === 0);
    this.quickSlots = !firstRow.some(shareOf) ? 64 : inQuarters ? 32 : 0;

    this.block = workspace.allocate(table.length + 15 * this.phaseSize);
    const { bytes } = this.block;
    bytes.set(table);
    if (!dithered) return;
    for (let cell = 1; cell < 16; cell++) bytes.copyWithin(cell * this.phaseSize, 0, table.length);
    for (let i = 0; i < table.length; i++) {
      const cells = COVERED[shareOf(table[i])];
      for (let j = 0; j < cells.length; j++) bytes[cells[j] * this.phaseSize + i] = secondOf(table[i]);
    }
  }

  /** Applies `plane` with its top left at `x`, `y` of the screen, clipped to both and to `within`. */
  apply(screen: Plane, plane: Plane, x: number, y: number, within?: Box): void {
    area.set(x, y, plane.width, plane.height).clip(0, 0, screen.width, screen.height);
    if (within) area.clip(within.left, within.top, within.width, within.height);
    if (area.empty) return;
    const { left, top, width, height } = area;
    const { block, phaseSize, keep, quickSlots } = this;
    const pixels = screen.at(left, top);
    baseKernels().blend(
      pixels,
      screen.stride,
      plane.at(left - x, top - y),
      plane.stride,
      left,
      top,
      width,
      height,
      block.address,
      phaseSize,
      keep,
      quickSlots,
    );
  }
}

/** Replaces each slot of the screen by another. `slots` may be changed between frames. */
export class SlotMap {
  private readonly row: Compositor;
  private readonly zeros: Plane;

  constructor(workspace: Workspace, size: Size, row: Table = identityTable(1)) {
    this.row = new Compositor(workspace, row, -1);
    this.zeros = Plane.zeros(workspace, size);
  }

  get slots(): Uint8Array {
    return this.row.block.bytes;
  }

  apply(screen: Plane): void {
    this.row.apply(screen, this.zeros, 0, 0);
  }
}
