// Lava's crust: one plate in each cell of a grid that wraps round, and glowing cracks between them.

import { FULL_HEAT, OUTLINE_HEAT } from '../../kernels/constants.ts';
import type { Box } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Block } from '../../kernels/workspace.ts';
import { hash, modulo } from '../../pixels/math.ts';
import type { Context } from '../../render/context.ts';
import { trait, wave } from '../../render/particles/chance.ts';
import type { LevelPlane } from '../../render/particles/level-plane.ts';

/** In plates' widths: how far a middle strays from its cell's, how far it circles, and how much cracks wind. */
const STRAY = 0.3;
const HEAVE = 0.06;
const WINDING = 0.07;
/** As shares of a core's heat: a crack's, how much that varies, and how much is lost over a plate's width. */
const CRACK_HEAT = 0.8;
const STIR = 0.18;
const COOLING = 2.9;
/** An x and a y for a cell and its eight neighbors. */
const MIDDLES = 18;

/** The area's edges run through the middles of cells, since a crack along one would show where tiles meet. */
const cellStart = (cell: number, cells: number, length: number): number =>
  Math.max(0, Math.min(length, Math.floor(((cell - 0.5) * length) / cells))) | 0;

export class Crust {
  readonly columns: number;
  readonly rows: number;
  /** The mean width of a plate. */
  readonly plate: number;
  /** How far it is through its heaves, in turns. */
  time = 0;
  /** The middle last found, from the area's top left. */
  x = 0;
  y = 0;
  private readonly area: Box;
  private readonly seed: number;
  /** What `heatCracks` reads: the middles, then a number for each row of the area, then one for each column. */
  private readonly block: Block;
  private readonly numbers: Float32Array;
  private readonly bytes: Uint8Array;
  private readonly middles = new Float32Array(MIDDLES);
  private readonly middleBytes = new Uint8Array(this.middles.buffer);

  constructor({ workspace, seed }: Context, area: Box, plate: number) {
    this.area = area;
    this.seed = seed;
    this.columns = Math.max(1, Math.round(area.width / plate));
    this.rows = Math.max(1, Math.round(area.height / (plate * 0.85)));
    this.plate = Math.sqrt((area.width * area.height) / (this.columns * this.rows));
    this.numbers = new Float32Array(MIDDLES + area.height + area.width + 3);
    this.bytes = new Uint8Array(this.numbers.buffer);
    this.block = workspace.allocate(this.bytes.length);
  }

  /** Finds a plate's middle, and returns its traits. Cells past an edge repeat those of the other side. */
  find(column: number, row: number): number {
    const { columns, rows, area, time } = this;
    const ownRow = modulo(row, rows);
    const traits = hash(this.seed, modulo(column, columns), ownRow);
    const turn = time + trait(traits, 2);
    const across = 0.34 + (ownRow & 1) * 0.32 + STRAY * (trait(traits, 0) - 0.5) * 1.4 + HEAVE * wave(turn);
    const down = 0.5 + STRAY * (2 * trait(traits, 1) - 1) + HEAVE * wave(turn + 0.25);
    this.x = ((column + across - 0.5) * area.width) / columns;
    this.y = ((row + down - 0.5) * area.height) / rows;
    return traits;
  }

  draw({ plane, left, top }: LevelPlane): void {
    const { area, columns, rows, block, middles, plate } = this;
    this.wind();
    const fall = Math.round((256 * FULL_HEAT * COOLING) / plate) | 0;
    const stir = Math.round((256 * FULL_HEAT * STIR) / (plate * WINDING) / (plate * WINDING)) | 0;
    for (let row = 0; row <= rows; row++) {
      const y = cellStart(row, rows, area.height);
      for (let column = 0; column <= columns; column++) {
        const x = cellStart(column, columns, area.width);
        for (let neighbor = 0; neighbor < 9; neighbor++) {
          this.find(column + (neighbor % 3) - 1, row + ((neighbor / 3) | 0) - 1);
          middles[neighbor * 2] = this.x - x;
          middles[neighbor * 2 + 1] = this.y - y;
        }
        block.bytes.set(this.middleBytes);
        kernels().heatCracks(
          plane.at(area.left + x - left, area.top + y - top),
          plane.stride,
          cellStart(column + 1, columns, area.width) - x,
          cellStart(row + 1, rows, area.height) - y,
          block.address,
          block.address + (MIDDLES + y) * 4,
          block.address + (MIDDLES + area.height + x) * 4,
          (OUTLINE_HEAT + FULL_HEAT * CRACK_HEAT) | 0,
          OUTLINE_HEAT,
          fall,
          stir,
        );
      }
    }
  }

  /** Sends a wave down the rows, and another along the columns. A whole number of each fit. */
  private wind(): void {
    const { area, columns, rows, numbers, time } = this;
    const size = this.plate * WINDING;
    for (let y = 0; y < area.height; y++)
      numbers[MIDDLES + y] = size * wave((y * Math.ceil(rows / 2)) / area.height + time);
    for (let x = 0; x < area.width; x++)
      numbers[MIDDLES + area.height + x] = size * wave((x * Math.ceil(columns / 2.6)) / area.width + time);
    this.block.bytes.set(this.bytes);
  }
}
