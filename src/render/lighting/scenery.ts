import { SPILL_REACH } from '../../kernels/constants.ts';
import { Box } from '../../kernels/plane.ts';
import type { Workspace } from '../../kernels/workspace.ts';
import type { LitWorld } from '../../light/lit-world.ts';
import { Stamper } from '../../light/stamper.ts';
import { Surfaces } from '../../light/surfaces.ts';
import type { Moment } from '../../options/time.ts';
import type { Size } from '../../pixels/types.ts';
import type { Heights } from './heights.ts';

interface ChangingWorld extends LitWorld {
  updateMasks(moment: Moment): void;
  listPieces(moment: Moment): void;
}

/** What stands and what is far in a scene, for the effects that go by height. */
export class Scenery {
  /** Only a scene with water has them. */
  heights?: Heights = undefined;
  private readonly workspace: Workspace;
  private readonly canvas: Box;
  private readonly bounds: Box;
  private readonly surfaces: Surfaces;
  private stamper?: Stamper;
  private world!: ChangingWorld;

  constructor(workspace: Workspace, { width, height }: Size) {
    this.workspace = workspace;
    this.canvas = new Box().set(0, 0, width, height);
    this.bounds = new Box().set(-SPILL_REACH, -SPILL_REACH, width + 2 * SPILL_REACH, height + 2 * SPILL_REACH);
    this.surfaces = new Surfaces(workspace);
  }

  /** The scene gives its world once all its layers are built. */
  watch(world: ChangingWorld): void {
    this.world = world;
  }

  /** Each pixel's kind and height in the frame being drawn, by its place on the canvas. */
  at(moment: Moment): Surfaces {
    const { world, surfaces } = this;
    this.stamper ??= new Stamper(this.workspace);
    world.updateMasks(moment);
    world.listPieces(moment);
    surfaces.draw(this.bounds, this.canvas, world, world.pieces, this.stamper);
    return surfaces;
  }
}
