import { BLOCK_DEPTH, STANDING, WALL } from '../kernels/constants.ts';
import { Box } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Beam } from './beam.ts';
import { ownerOf } from './footprint.ts';
import type { List } from './list.ts';
import { depthOfPiece, footOf, type Piece } from './piece.ts';
import { Region } from './region.ts';
import type { Stamper } from './stamper.ts';
import type { Mask } from './world-mask.ts';

/** 255 where there is no wall, and 0 where there is. */
export const FLOOR = 0;
/** Whose footprint each wall is. */
export const OWNERS = 1;
const LAST_FLOOR = 2;

export const stopsLight = ({ kind, footprint }: Piece): boolean =>
  kind === WALL || (kind === STANDING && footprint !== false);

const part = new Box();

/** The walls and footprints of a part of the world. Beyond it there are none. */
export class WallPlane extends Region {
  /** It changes whenever they may have. */
  version = 0;
  /** The mask's version, if the plane holds nothing else. */
  private bareVersion = -1;

  /** With `compares`, the version stays if nothing has changed, which takes a little longer. */
  draw(bounds: Box, mask: Mask, pieces: List<Piece>, stamper: Stamper, compares: boolean): void {
    const { box } = this;
    const stays =
      bounds.left === box.left && bounds.top === box.top && bounds.right === box.right && bounds.bottom === box.bottom;
    if (stays && pieces.count === 0 && this.bareVersion === mask.version) return;
    this.bareVersion = pieces.count === 0 ? mask.version : -1;
    this.moveTo(bounds);
    this.fill(FLOOR, 255);
    this.fill(OWNERS, 0);
    mask.bytes.copyTo(this.plane(FLOOR).address, this.stride, box, 255, stamper.scratch);
    for (let i = 0; i < pieces.count; i++) if (stopsLight(pieces.items[i])) this.stamp(pieces.items[i], stamper);
    const differs =
      !compares || kernels().takeChanges(this.plane(LAST_FLOOR).address, this.plane(FLOOR).address, this.size);
    if (differs || !stays) this.version = (this.version + 1) & 0xffffff;
  }

  has(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.box;
    if (x < left || y < top || x >= right || y >= bottom) return false;
    return this.plane(FLOOR).bytes[(y - top) * this.stride + x - left] === 0;
  }

  /** Takes away the footprint of the thing that carries a lamp, or puts it back. */
  setCarrier({ x, y, lift, span, carrier }: Beam, isWall: boolean): void {
    const { box } = this;
    part.set(x - span, y + lift - BLOCK_DEPTH + 1, 2 * span + 1, 2 * BLOCK_DEPTH - 1);
    if (carrier === 0 || part.clip(box.left, box.top, box.width, box.height).empty) return;
    const { left, top, width, height } = part;
    kernels().setFootprint(
      this.at(FLOOR, left, top),
      this.at(OWNERS, left, top),
      this.stride,
      width,
      height,
      carrier,
      isWall ? 0 : 255,
    );
  }

  private stamp(piece: Piece, stamper: Stamper): void {
    const foot = footOf(piece);
    const depth = depthOfPiece(piece);
    const owner = piece.kind === WALL ? 0 : ownerOf(foot, depth);
    stamper.start(piece, this.box, owner ? foot - depth : piece.y);
    while (stamper.next(piece)) {
      const { left, top, width, height } = stamper.band;
      kernels().stampWall(
        this.at(FLOOR, left, top),
        this.at(OWNERS, left, top),
        this.stride,
        stamper.address,
        piece.cutout.width,
        width,
        height,
        owner,
      );
    }
  }
}
