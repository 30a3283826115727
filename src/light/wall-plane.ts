import { BLOCK_DEPTH, STANDING, WALL } from '../kernels/constants.ts';
import { Box } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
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
/** To keep shadows: `FLOOR` without the pieces, and `FLOOR` as it was in the last frame. */
const BARE_FLOOR = 2;
const LAST_FLOOR = 3;

export const stopsLight = ({ kind, footprint }: Piece): boolean =>
  kind === WALL || (kind === STANDING && footprint !== false);

const part = new Box();

/** The walls and footprints of a part of the world. Beyond it there are none. */
export class WallPlane extends Region {
  /** It changes whenever the walls may have. */
  version = 0;
  /** The version of the mask that it was drawn from, and whether any piece, or any footprint, was then added. */
  private maskVersion = -1;
  private hasPieces = false;
  private hasOwners = false;

  /** `isKept` suits bounds that stay: the mask is then copied once, and the version stays while the walls do. */
  draw(bounds: Box, mask: Mask, pieces: List<Piece>, stamper: Stamper, isKept: boolean): void {
    const stays = this.box.equals(bounds);
    const isSame = stays && this.maskVersion === mask.version;
    if (isSame && pieces.count === 0 && !this.hasPieces) return;
    this.maskVersion = mask.version;
    this.hasPieces = pieces.count > 0;
    this.moveTo(bounds);
    const bare = isKept ? BARE_FLOOR : FLOOR;
    if (!isSame || !isKept) {
      this.fill(bare, 255);
      mask.bytes.copyTo(this.plane(bare).address, this.stride, this.box, 255, stamper.scratch);
    }
    if (isKept) lightKernels().copyRows(this.plane(FLOOR).address, 0, this.plane(bare).address, 0, this.size, 1);
    if (this.hasOwners || !stays) this.fill(OWNERS, 0);
    this.hasOwners = false;
    for (let i = 0; i < pieces.count; i++) this.stamp(pieces.items[i], stamper);
    const differs =
      !isKept || lightKernels().takeChanges(this.plane(LAST_FLOOR).address, this.plane(FLOOR).address, this.size);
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
    lightKernels().setFootprint(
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
    if (owner) this.hasOwners = true;
    stamper.start(piece, this.box, owner ? foot - depth : piece.y);
    while (stamper.next(piece)) {
      const { left, top, width, height } = stamper.band;
      lightKernels().stampWall(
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
