import { BLOCK_DEPTH, STANDING } from '../kernels/constants.ts';
import type { Box } from '../kernels/plane.ts';
import type { Cutout } from './cutout.ts';

/** One thing that is drawn, or one tile of it, as the light sees it. A later piece hides an earlier one. */
export interface Piece {
  cutout: Cutout;
  /** The cutout's top left in the world, in whole pixels. */
  x: number;
  y: number;
  /** `GROUND`, `STANDING` and so on, from `kernels/constants.ts`. */
  kind: number;
  /** The row just below the thing. Without it, what stands has its own lowest row, and all else has no height. */
  foot?: number;
  /** The rows of its footprint. By default what stands has its cutout's, and all else casts no shadow in the sun. */
  depth?: number;
  /** False where the game has walls of its own for it. */
  footprint?: boolean;
  /** It is part of the picture that the world's glows were marked on, so it does not hide them. */
  isBackdrop?: boolean;
}

/** Something wider than this carries a lamp only up to `HAND_HEIGHT`. A higher one is behind it. */
export const SLIM = 24;
export const HAND_HEIGHT = 16;

export const footOf = (piece: Piece): number => piece.foot ?? piece.y + piece.cutout.bottom;
export const depthOfPiece = (piece: Piece): number => piece.depth ?? (piece.kind === STANDING ? piece.cutout.depth : 0);
export const hasHeight = (piece: Piece): boolean => piece.kind === STANDING || piece.foot !== undefined;

export function touches({ x, y, cutout }: Piece, box: Box): boolean {
  return (
    x + cutout.right > box.left &&
    x + cutout.left < box.right &&
    y + cutout.bottom > box.top &&
    y + cutout.top < box.bottom
  );
}

/** Whether a lamp is in a character's hand, on a post, or on a house's wall. */
function holds(piece: Piece, x: number, y: number): boolean {
  const { cutout } = piece;
  const column = x - piece.x;
  if (column < cutout.left || column >= cutout.right) return false;
  const height = footOf(piece) - y;
  if (height < 0 || y < piece.y + cutout.top || y > piece.y + cutout.bottom || piece.kind !== STANDING) return false;
  const depth = depthOfPiece(piece);
  if (depth < BLOCK_DEPTH && cutout.right - cutout.left <= SLIM) return true;
  const row = Math.min(y - piece.y, cutout.bottom - 1);
  return height <= Math.max(HAND_HEIGHT, depth) && column >= cutout.firstIn(row) && column <= cutout.lastIn(row);
}

const areaOf = ({ cutout }: Piece): number => (cutout.right - cutout.left) * (cutout.bottom - cutout.top);

/** The smallest of the first `count` pieces that holds a lamp at this place. Only the backdrop holds a fixed one. */
export function carrierAt(
  pieces: readonly Piece[],
  count: number,
  x: number,
  y: number,
  isFixed = false,
): Piece | undefined {
  let carrier: Piece | undefined;
  for (let i = 0; i < count; i++) {
    const piece = pieces[i];
    if (!holds(piece, x, y) || (isFixed && !piece.isBackdrop)) continue;
    if (!carrier || areaOf(piece) < areaOf(carrier)) carrier = piece;
  }
  return carrier;
}
