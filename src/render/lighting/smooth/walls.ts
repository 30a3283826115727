import { Box, Plane } from '../../../kernels/plane.ts';
import { smoothKernels } from '../../../kernels/wasm.ts';
import type { Block } from '../../../kernels/workspace.ts';
import { CHUNK_BYTES } from '../../../light/world-bytes.ts';
import type { Mask } from '../../../light/world-mask.ts';
import type { Moment } from '../../../options/time.ts';
import type { Context } from '../../context.ts';
import type { TablePass } from '../../pass.ts';

/** The walls on the canvas in each frame: the world's, and sprites. */
export class Walls {
  /** 255 where there is no wall, and 0 where there is. */
  readonly floor: Plane;
  /** It goes up whenever they change. */
  version = 0;
  private readonly mask: Mask;
  private readonly sprites: readonly TablePass[];
  private readonly drawn: Plane;
  private readonly chunk: Block;
  private readonly canvas: Box;
  private maskVersion = -1;

  constructor(context: Context, mask: Mask, sprites: readonly TablePass[]) {
    this.mask = mask;
    this.sprites = sprites;
    this.floor = new Plane(context.workspace, context);
    this.drawn = new Plane(context.workspace, context);
    this.chunk = context.workspace.allocate(CHUNK_BYTES);
    this.canvas = new Box().set(0, 0, context.width, context.height);
  }

  update(moment: Moment): void {
    const { floor, drawn, mask, sprites } = this;
    if (sprites.length === 0 && this.maskVersion === mask.version) return;
    this.maskVersion = mask.version;
    drawn.bytes.fill(255);
    mask.bytes.copyTo(drawn.at(0, 0), drawn.stride, this.canvas, 255, this.chunk);
    for (let i = 0; i < sprites.length; i++) sprites[i].hide?.(moment, drawn);
    if (smoothKernels().takeChanges(floor.at(0, 0), drawn.at(0, 0), floor.block.size)) this.version++;
  }
}
