import type { Compositor } from '../../kernels/compositor.ts';
import { Box, type Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Position } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import { Scratch } from '../scratch.ts';
import type { Direction } from './chance.ts';

/** Pixels round the area, so that each of its own has four neighbors. */
export const BORDER = 1;

/** The levels that a layer stamps in one frame. Level 0 is nothing. Nothing shows beyond the area that it covers. */
export class LevelPlane extends Scratch {
  /** On the canvas: what it may show, what its plane must hold for that, and what it does show once finished. */
  readonly area = new Box();
  readonly held = new Box();
  readonly shown = new Box();
  private readonly screen: Plane;
  private readonly mends: boolean;
  private readonly keepsCorners: boolean;

  /** With `mends`, lone pixels are taken out before it is shown. Small round shapes need their corners kept. */
  constructor({ workspace, screen }: Context, mends: boolean, keepsCorners = false) {
    super(workspace);
    this.screen = screen;
    this.mends = mends;
    this.keepsCorners = keepsCorners;
  }

  /** Starts a frame. The plane holds `spare` pixels round the area. */
  override cover(area: Box, spare = BORDER): void {
    const { width, height } = this.screen;
    this.area.set(area.left, area.top, area.width, area.height).clip(0, 0, width, height);
    this.held
      .set(area.left - spare, area.top - spare, area.width + 2 * spare, area.height + 2 * spare)
      .clip(-BORDER, -BORDER, width + 2 * BORDER, height + 2 * BORDER);
    super.cover(this.held);
  }

  /** Call once everything is stamped. */
  finish(): void {
    const { plane, used, shown, area, left, top } = this;
    shown.set(used.left + left, used.top + top, used.width, used.height);
    shown.clip(area.left, area.top, area.width, area.height);
    if (shown.empty || !this.mends) return;
    const first = plane.at(shown.left - left, shown.top - top);
    kernels().mendLonePixels(first, plane.stride, shown.width, shown.height, this.keepsCorners);
  }

  /** Empties what is under the ground, which runs through a point. An upright drawing's area has left that out already. */
  clearBelow(foot: Position, up: Direction): void {
    if (up.sine === 0 && up.cosine === 1) return;
    const { plane, used, left, top } = this;
    const { bytes } = plane;
    for (let y = used.top; y < used.bottom; y++)
      for (let x = used.left; x < used.right; x++)
        if ((y + top - foot.y) * up.cosine - (x + left - foot.x) * up.sine > 0.5) bytes[y * plane.stride + x] = 0;
  }

  show(table: Compositor): void {
    table.apply(this.screen, this.plane, this.left, this.top, this.shown);
  }
}
