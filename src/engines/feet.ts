// Which pieces share a foot.

import { GLOW, STANDING, UNLIT } from '../kernels/constants.ts';
import { depthOf } from '../light/footprint.ts';
import { depthOfPiece, footOf, type Piece } from '../light/piece.ts';

function coveredIn({ cutout, y }: Piece, row: number): number {
  const { data, width, top, bottom } = cutout;
  if (row - y < top || row - y >= bottom) return 0;
  return data.subarray((row - y) * width, (row - y + 1) * width).reduce((sum, byte) => sum + Math.sign(byte), 0);
}

/** Makes one thing of the parts of a character or a house, with the flames and windows among them. */
export function standTogether(parts: readonly Piece[]): void {
  const standing = parts.filter(({ kind }) => kind === STANDING);
  if (standing.length === 0) return;
  const left = Math.min(...standing.map(({ x, cutout }) => x + cutout.left));
  const right = Math.max(...standing.map(({ x, cutout }) => x + cutout.right));
  const top = Math.min(...standing.map(({ y, cutout }) => y + cutout.top));
  const foot = Math.max(...standing.map(({ y, cutout }) => y + cutout.bottom));
  const baseRow = foot - 1 - Math.floor((foot - top) / 7);
  const base = standing.reduce((sum, part) => sum + coveredIn(part, baseRow), 0);
  const depth = depthOf(right - left, foot - top, base);
  for (const part of parts) {
    if (part.kind === STANDING || part.kind === GLOW) part.depth = depth;
    if (part.kind === STANDING || part.kind === GLOW || part.kind === UNLIT) part.foot = foot;
  }
}

/** Whether the middle of a piece's lowest row is in the box of a standing one. */
function isOn({ x, y, cutout }: Piece, other: Piece): boolean {
  const column = x + ((cutout.left + cutout.right) >> 1) - other.x;
  const row = y + cutout.bottom - 1 - other.y;
  const { left, right, top, bottom } = other.cutout;
  return other.kind === STANDING && column >= left && column < right && row >= top && row < bottom;
}

/** The last piece is a glow. A window has the height of the house that it is on, or it would be a hole in its shadow. */
export function hangGlow(pieces: readonly Piece[]): void {
  const glow = pieces[pieces.length - 1];
  const holder = pieces.findLast((other) => isOn(glow, other));
  glow.foot = holder && footOf(holder);
  glow.depth = holder && depthOfPiece(holder);
}

/** The last piece is unlit. To be reflected it needs a foot: that of the thing that it is drawn on, or else its own. */
export function standFlame(pieces: readonly Piece[]): void {
  const flame = pieces[pieces.length - 1];
  const under = pieces[pieces.length - 2];
  flame.foot = footOf(under && isOn(flame, under) ? under : flame);
}
