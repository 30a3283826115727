import type { Rect, Size } from '../pixels/types.ts';
import { Plane } from './plane.ts';
import { encoderKernels } from './wasm.ts';
import type { Block, Workspace } from './workspace.ts';

/** Compares a frame with what a viewer already shows, for encoders that store only the difference. */
export class FrameChanges {
  shown: Plane;
  current: Plane;
  next: Plane;
  /** After `cut`: a rectangle of the frame as it is, and with a skip slot for unchanged pixels. */
  readonly whole: Block;
  readonly sparse: Block;
  private readonly edges: Block;

  constructor(workspace: Workspace, size: Size) {
    [this.shown, this.current, this.next] = [0, 1, 2].map(() => new Plane(workspace, size));
    [this.whole, this.sparse] = [0, 1].map(() => workspace.allocate(size.width * size.height));
    this.edges = workspace.allocate(16);
  }

  /** The current frame has been shown, and the next takes its place. */
  advance(): void {
    [this.shown, this.current, this.next] = [this.current, this.next, this.shown];
  }

  /** Around the pixels that the current frame changes, if any. */
  changed(): Rect | undefined {
    return this.bounds(this.current, this.shown, -1);
  }

  /** Around the pixels that turn into `slot` in the next frame, if any. */
  turningInto(slot: number): Rect | undefined {
    return this.bounds(this.next, this.current, slot);
  }

  cut({ x, y, width, height }: Rect, skip: number): void {
    const { whole, sparse, current, shown } = this;
    encoderKernels().cutChanges(
      whole.address,
      sparse.address,
      current.at(x, y),
      shown.at(x, y),
      current.stride,
      width,
      height,
      skip,
    );
  }

  private bounds(after: Plane, before: Plane, only: number): Rect | undefined {
    this.edges.words.set([after.width, after.height, 0, 0]);
    encoderKernels().changedBounds(
      after.at(0, 0),
      before.at(0, 0),
      after.width,
      after.height,
      only,
      this.edges.address,
    );
    const [x, y, right, bottom] = this.edges.words;
    return right ? { x, y, width: right - x, height: bottom - y } : undefined;
  }
}
