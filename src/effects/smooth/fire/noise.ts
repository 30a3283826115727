import type { Block, Workspace } from '../../../kernels/workspace.ts';
import { HASH_RANGE, hash, smoothstep } from '../../../pixels/math.ts';

/** A cooling of this much a step would put a flame out at exactly its height. */
export const COOLING_UNIT = 8192;

/** Value noise from 0 to 1 that tiles both ways, added to `field`. */
function addOctave(
  field: Float32Array,
  width: number,
  seed: number,
  cellWidth: number,
  cellHeight: number,
  weight: number,
): void {
  const rows = field.length / width;
  const across = Math.max(1, Math.round(width / cellWidth));
  const down = Math.max(2, Math.round(rows / cellHeight));
  const lines = Array.from({ length: down }, (_, line) => {
    const values = new Float32Array(width);
    // Staggering the lines hides the lattice's columns.
    const offset = hash(seed, -1, line) / HASH_RANGE;
    for (let x = 0; x < width; x++) {
      const at = (x * across) / width + offset;
      const cell = Math.floor(at);
      const share = smoothstep(0, 1, at - cell);
      values[x] =
        ((hash(seed, cell % across, line) * (1 - share) + hash(seed, (cell + 1) % across, line) * share) * weight) /
        HASH_RANGE;
    }
    return values;
  });
  for (let y = 0; y < rows; y++) {
    const line = Math.floor((y * down) / rows);
    const share = smoothstep(0, 1, (y * down) / rows - line);
    const [upper, lower] = [lines[line], lines[(line + 1) % down]];
    for (let x = 0; x < width; x++) field[y * width + x] += upper[x] + (lower[x] - upper[x]) * share;
  }
}

/** Patches of cold with a mean of 1. Flames grow tall in the gaps between them. */
function cooling(width: number, rows: number, seed: number, cell: number): Float32Array {
  const field = new Float32Array(width * rows);
  addOctave(field, width, seed, cell, cell * 3.6, 0.56);
  addOctave(field, width, seed + 1, cell / 2.2, cell * 1.7, 0.44);
  // Tall flames have room for finer wisps, which are centered on zero so as to leave the rest as it is.
  const wisps = cell > 9 ? 0.22 : 0;
  if (wisps) addOctave(field, width, seed + 7, cell / 5, cell, wisps);
  let total = 0;
  for (let i = 0; i < field.length; i++) {
    const above = Math.max(0, field[i] - 0.38 - wisps / 2);
    field[i] = above * above;
    total += above * above;
  }
  for (let i = 0; i < field.length; i++) field[i] *= field.length / (total || 1);
  return field;
}

/**
 * A plane of noise that scrolls up by `distance` rows in a loop. A long loop goes round it several times, so memory
 * is bounded; two planes of unlike heights still line up only once.
 */
export class Noise {
  readonly rows: number;
  readonly block: Block;
  private readonly laps: number;
  private readonly width: number;

  constructor(workspace: Workspace, width: number, distance: number, mostRows: number) {
    this.width = width;
    this.laps = Math.ceil(distance / mostRows);
    this.rows = Math.round(distance / this.laps);
    this.block = workspace.allocate(width * this.rows * 4);
  }

  rowAt(step: number, steps: number): number {
    return (((step * this.laps * this.rows) / steps) | 0) % this.rows;
  }

  /** Rows are stored twice over, so that the kernel can start anywhere in one. */
  store(values: Uint16Array): void {
    const { width } = this;
    const cells = new Uint16Array(this.block.bytes.buffer, this.block.address, this.block.size / 2);
    for (let y = 0; y < this.rows; y++) {
      const row = values.subarray(y * width, (y + 1) * width);
      cells.set(row, y * width * 2);
      cells.set(row, y * width * 2 + width);
    }
  }
}

/** The slow plane rises with the heat, and draws out tongues. The fast one outruns it, and makes them lick and sway. */
export function createNoise(
  workspace: Workspace,
  width: number,
  steps: number,
  height: number,
  seed: number,
): [Noise, Noise] {
  const cell = Math.max(3, height / 9);
  const slow = new Noise(workspace, width, steps, 251);
  const fast = new Noise(workspace, width, steps * 2, 397);

  const slowCooling = cooling(width, slow.rows, seed, cell);
  const slowValues = new Uint16Array(slowCooling.length);
  for (let i = 0; i < slowValues.length; i++) slowValues[i] = Math.min(1.3, slowCooling[i] * 0.34) * COOLING_UNIT;
  slow.store(slowValues);

  const fastCooling = cooling(width, fast.rows, seed + 2, cell);
  const sway = new Float32Array(fastCooling.length);
  addOctave(sway, width, seed + 4, cell * 2.6, cell * 2.6, 1);
  const fastValues = new Uint16Array(fastCooling.length);
  for (let i = 0; i < fastValues.length; i++) {
    // The constant unit is what caps a flame at its height.
    const cold = (1 + Math.min(1.65, fastCooling[i] * 0.42)) * COOLING_UNIT;
    fastValues[i] = (cold & ~63) | (Math.round((sway[i] - 0.5) * 62) & 63);
  }
  fast.store(fastValues);
  return [slow, fast];
}
