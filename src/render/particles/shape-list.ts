import type { Block, Workspace } from '../../kernels/workspace.ts';

const BATCH = 64;

/** Records of numbers for a kernel, which takes them a batch at a time. */
export class ShapeList<Numbers extends Float32Array | Float64Array> {
  readonly numbers: Numbers;
  private readonly size: number;
  private readonly bytes: Uint8Array;
  private readonly block: Block;
  private readonly paint: (address: number, count: number) => void;
  private count = 0;

  /** `size` is the numbers in a record. */
  constructor(
    workspace: Workspace,
    Numbers: new (length: number) => Numbers,
    size: number,
    paint: (address: number, count: number) => void,
  ) {
    this.numbers = new Numbers(BATCH * size);
    this.size = size;
    this.bytes = new Uint8Array(this.numbers.buffer);
    this.block = workspace.allocate(this.bytes.length);
    this.paint = paint;
  }

  /** Adds a record, and returns where in `numbers` to write it. */
  add(): number {
    if (this.count === BATCH) this.flush();
    return this.count++ * this.size;
  }

  flush(): void {
    if (this.count === 0) return;
    this.block.bytes.set(this.bytes);
    this.paint(this.block.address, this.count);
    this.count = 0;
  }
}
