import { Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Block } from '../kernels/workspace.ts';
import type { Size } from '../pixels/types.ts';
import type { Context } from './context.ts';

/** A plane that says how far away each pixel's color comes from. It is all that a pass needs to move pixels. */
export class Offsets {
  readonly columns: number;
  private readonly rows: number;
  private readonly run: number;
  private readonly block: Block;
  private readonly screen: Plane;
  private readonly source: Plane;
  private view: Int16Array = new Int16Array(0);

  /** Each offset serves `run` pixels of a row. */
  constructor({ workspace, screen }: Context, { width, height }: Size, run = 1) {
    this.columns = Math.ceil(width / run);
    this.rows = height;
    this.run = run;
    this.block = workspace.allocate(this.columns * height * 4);
    this.screen = screen;
    this.source = new Plane(workspace, screen);
  }

  /** X and y for each column of each row. Like a plane's bytes, they must not be kept between frames. */
  get values(): Int16Array {
    const { view, block } = this;
    if (!view.length || view.byteOffset !== block.address)
      this.view = new Int16Array(block.bytes.buffer, block.address, block.size >> 1);
    return this.view;
  }

  /** Moves the screen's pixels, with the plane's top left at `x`, `y`. Rows before `firstRow` are left out. */
  apply(x: number, y: number, firstRow = 0): void {
    const { screen, source, columns, rows, run } = this;
    const offsets = this.block.address + firstRow * columns * 4;
    source.bytes.set(screen.bytes);
    const { width, height } = screen;
    kernels().gather(
      screen.at(0, 0),
      source.at(0, 0),
      width,
      height,
      offsets,
      x,
      y + firstRow,
      columns,
      rows - firstRow,
      run,
    );
  }
}
