import { threshold } from '../pixels/math.ts';
import { secondOf, shareOf, type Table } from '../pixels/table.ts';
import { Box, type Plane } from './plane.ts';
import { kernels } from './wasm.ts';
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
    if (!area.empty) this.run(screen, plane.at(area.left - x, area.top - y), plane.stride);
  }

  /** Applies row 0 to the whole screen. `zeros` is one screen row of them. */
  applyFirstRow(screen: Plane, zeros: Block): void {
    area.set(0, 0, screen.width, screen.height);
    this.run(screen, zeros.address, 0);
  }

  private run(screen: Plane, levels: number, stride: number): void {
    const { left, top, width, height } = area;
    const { block, phaseSize, keep, quickSlots } = this;
    const pixels = screen.at(left, top);
    kernels().blend(
      pixels,
      screen.stride,
      levels,
      stride,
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
