import type { Box } from '../kernels/plane.ts';
import type { Cutout } from '../light/cutout.ts';
import { standingPieces } from '../light/figures.ts';
import { type Piece, touches } from '../light/piece.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import type { Rect } from '../pixels/types.ts';
import { Area } from './affine.ts';

/** The figures are found this far beyond the reach, so that a tree at its edge has its true foot and size. */
const MARGIN = 128;

/** Joins a layer's tiles into trees and houses. That is slow, so it is done again only when the tiles differ. */
export class StandingTiles {
  private readonly area = new Area();
  private readonly tiles: { cutout: Cutout; x: number; y: number }[] = [];
  private count = 0;
  private hasChanged = true;
  private figures: Piece[] = [];

  /** Returns the area whose tiles it needs. */
  begin({ x, y, width, height }: Rect): Rect {
    const { area } = this;
    const holdsAcross = x - MARGIN >= area.x && x + width + MARGIN <= area.x + area.width;
    const holdsDown = y - MARGIN >= area.y && y + height + MARGIN <= area.y + area.height;
    this.hasChanged = !holdsAcross || !holdsDown;
    if (this.hasChanged) area.set(x - 2 * MARGIN, y - 2 * MARGIN, width + 4 * MARGIN, height + 4 * MARGIN);
    this.count = 0;
    return area;
  }

  add(cutout: Cutout, x: number, y: number): void {
    const last = this.tiles[this.count++];
    if (last?.cutout === cutout && last.x === x && last.y === y) return;
    this.tiles[this.count - 1] = { cutout, x, y };
    this.hasChanged = true;
  }

  figuresIn(box: Box): Piece[] {
    if (this.hasChanged || this.count !== this.tiles.length) {
      this.tiles.length = this.count;
      this.figures = this.joined();
    }
    return this.figures.filter((figure) => touches(figure, box));
  }

  private joined(): Piece[] {
    const { area } = this;
    const mask = createBitmap({ width: area.width, height: area.height });
    for (const { cutout, x, y } of this.tiles) {
      const right = Math.min(cutout.right, area.x + area.width - x);
      const bottom = Math.min(cutout.bottom, area.y + area.height - y);
      for (let row = Math.max(0, area.y - y); row < bottom; row++)
        for (let column = Math.max(0, area.x - x); column < right; column++)
          mask.data[(y + row - area.y) * area.width + x + column - area.x] |= cutout.data[row * cutout.width + column];
    }
    return standingPieces(mask, area.x, area.y);
  }
}
