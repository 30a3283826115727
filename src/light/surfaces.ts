import { FAR, GLOW, GROUND, HIDES_GLOWS, STANDING, UNLIT, WALL, WATER } from '../kernels/constants.ts';
import type { Box } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
import type { List } from './list.ts';
import { depthOfPiece, footOf, hasHeight, type Piece, touches } from './piece.ts';
import { Region } from './region.ts';
import type { Stamper } from './stamper.ts';
import type { Mask } from './world-mask.ts';

export const KINDS = 0;
export const HEIGHTS = 1;
export const DEPTHS = 2;
/** The bits of `findEdges`, only within the view. Before that, it is scratch for the masks of water and glows. */
export const EDGES = 3;
/** The first number that is free for others' planes. */
export const SPARE = 4;

/** What each pixel in and round a view is. */
export class Surfaces extends Region {
  /** It changes whenever the planes may have. */
  version = 0;
  /** The sum of the masks' versions, or -1 if pieces were drawn. While it stays, the planes need no drawing. */
  private bareVersion = -1;
  /** A bit for each kind that may be there. */
  private kinds = 0;

  has(kind: number): boolean {
    return (this.kinds & (1 << kind)) !== 0;
  }

  get hasStanding(): boolean {
    return this.has(STANDING);
  }

  /** Whether lamps leave any of it alone. */
  get hasUnlit(): boolean {
    return (this.kinds & ((1 << FAR) | (1 << UNLIT) | (1 << GLOW))) !== 0;
  }

  /** All is ground, and its planes are not to be read. */
  skip(): void {
    this.bareVersion = -1;
    this.kinds = 0;
  }

  draw(
    bounds: Box,
    view: Box,
    masks: { readonly far: Mask; readonly glows: Mask; readonly water: Mask },
    pieces: List<Piece>,
    stamper: Stamper,
  ): void {
    const { far, glows, water } = masks;
    const bareVersion = pieces.count === 0 ? far.version + glows.version + water.version : -1;
    if (bareVersion >= 0 && bareVersion === this.bareVersion && this.box.equals(bounds)) return;
    this.bareVersion = bareVersion;
    this.version = (this.version + 1) & 0xffffff;
    this.moveTo(bounds);
    const { box, stride } = this;
    this.kinds = (far.bytes.isEmpty ? 0 : 1 << FAR) | (glows.bytes.isEmpty ? 0 : 1 << GLOW);
    this.fill(KINDS, GROUND);
    this.fill(HEIGHTS, 0);
    this.fill(DEPTHS, 0);
    far.bytes.copyTo(this.plane(KINDS).address, stride, box, 0, stamper.scratch);
    if (!water.bytes.isEmpty) this.addWater(water, stamper);
    for (let i = 0; i < pieces.count; i++) {
      const piece = pieces.items[i];
      if (piece.kind !== WALL && touches(piece, box))
        this.stamp(piece, stamper, !glows.bytes.isEmpty && !piece.isBackdrop);
    }
    if (!glows.bytes.isEmpty) {
      this.fill(EDGES, 0);
      glows.bytes.copyTo(this.plane(EDGES).address, stride, box, 0, stamper.scratch);
      lightKernels().markGlows(this.plane(KINDS).address, this.plane(EDGES).address, this.size);
    }
    if (!this.hasStanding) return;
    const { left, top, width, height } = view;
    lightKernels().findEdges(
      this.at(EDGES, left, top),
      this.at(KINDS, left, top),
      this.at(HEIGHTS, left, top),
      this.at(DEPTHS, left, top),
      stride,
      width,
      height,
    );
  }

  private addWater(water: Mask, stamper: Stamper): void {
    this.kinds |= 1 << WATER;
    this.fill(EDGES, 0);
    water.bytes.copyTo(this.plane(EDGES).address, this.stride, this.box, 0, stamper.scratch);
    const kinds = this.plane(KINDS).bytes;
    const wet = this.plane(EDGES).bytes;
    for (let i = this.size - 1; i >= 0; i--) if (wet[i]) kinds[i] = WATER;
  }

  private stamp(piece: Piece, stamper: Stamper, hidesGlows: boolean): void {
    const lowest = hasHeight(piece) ? 1 : 0;
    this.kinds |= 1 << piece.kind;
    stamper.start(piece, this.box, piece.y);
    while (stamper.next(piece)) {
      const { left, top, width, height } = stamper.band;
      lightKernels().stampSurface(
        this.at(KINDS, left, top),
        this.at(HEIGHTS, left, top),
        this.at(DEPTHS, left, top),
        this.stride,
        stamper.address,
        piece.cutout.width,
        width,
        height,
        piece.kind | (hidesGlows ? HIDES_GLOWS : 0),
        lowest * depthOfPiece(piece),
        footOf(piece) - top,
        lowest,
        lowest * 255,
      );
    }
  }
}
