// The bold style. An effect paints a silhouette in levels, and this blunts it, bands it by its contour and hollows it.

import type { Scratch } from '../scratch.ts';
import { Depths, PIXEL } from './depths.ts';

/** Marks a pixel until all have been judged, so that mirrored halves come out alike. Levels stay below it. */
const MARK = 128;
/** A hole counts in these parts, since a whole number costs no allocation. */
export const WHOLE = 1000;

export class Contour {
  private readonly depths = new Depths();
  /** How many pixels lie at each whole depth. */
  private readonly counts = new Int32Array(256);
  private readonly levels: Scratch;

  constructor(levels: Scratch) {
    this.levels = levels;
  }

  /** Erases each pixel with fewer than two neighbors, and fills each pinhole. `keepsTips` spares the ends and links of thin lines. */
  blunt(keepsTips = false): void {
    const { plane, used } = this.levels;
    const { bytes, stride } = plane;
    for (let y = used.top + 1; y < used.bottom - 1; y++) {
      for (let at = y * stride + used.left + 1; at < y * stride + used.right - 1; at++) {
        const before = Math.sign(bytes[at - 1] & ~MARK) + Math.sign(bytes[at - stride] & ~MARK);
        const sides = before + Math.sign(bytes[at + 1]) + Math.sign(bytes[at + stride]);
        if (bytes[at] ? sides < 2 && !(keepsTips && this.isOnLine(at, sides)) : sides > 3) bytes[at] |= MARK;
      }
    }
    for (let y = used.top + 1; y < used.bottom - 1; y++)
      for (let at = y * stride + used.left + 1; at < y * stride + used.right - 1; at++)
        if (bytes[at] & MARK) bytes[at] = bytes[at] === MARK ? bytes[at - stride] : 0;
  }

  /** Whether a pixel with under two `sides` is the end of a thin line, or a link in a slanting one. */
  private isOnLine(at: number, sides: number): boolean {
    const { bytes, stride } = this.levels.plane;
    const above = Math.sign(bytes[at - stride - 1] & ~MARK) + Math.sign(bytes[at - stride + 1] & ~MARK);
    const corners = above + Math.sign(bytes[at + stride - 1]) + Math.sign(bytes[at + stride + 1]);
    return sides ? corners < 2 : corners > 1;
  }

  /** Copies the left half onto the right. `axis` is twice the column where they meet, which may lie between two. */
  mirror(axis: number): void {
    const { plane, used } = this.levels;
    const { bytes, stride } = plane;
    this.levels.touch(axis - used.right + 1, used.top, axis - used.left + 1, used.bottom);
    for (let y = used.top; y < used.bottom; y++)
      for (let x = Math.max(used.left, (axis >> 1) + 1); x < used.right && x <= axis; x++)
        if (axis - x < plane.width) bytes[y * stride + x] = bytes[y * stride + axis - x];
  }

  /** Finds each pixel's depth, which all that follows goes by. */
  measure(): void {
    this.depths.measure(this.levels);
  }

  /** How many pixels of rim, up to `wanted`, leave a core of at least one pixel in so many. */
  roomFor(wanted: number, oneIn: number): number {
    const { depths, counts } = this;
    const { used } = this.levels;
    const most = Math.min(wanted, counts.length - 1);
    let drawn = 0;
    counts.fill(0);
    for (let y = used.top; y < used.bottom; y++) {
      for (let at = depths.rowOf(y) + used.left, end = at + used.width; at < end; at++) {
        if (depths.cells[at] === 0) continue;
        counts[Math.min(most, ((depths.cells[at] - 2) / PIXEL) | 0)]++;
        drawn++;
      }
    }
    let room = 0;
    for (let core = drawn - counts[0]; room < most && core * oneIn >= drawn; core -= counts[room]) room++;
    return room;
  }

  /** The outermost `width` pixels are no hotter than `lowest`, and each band further in may be `step` levels hotter. The outermost band is wider by `extra`. */
  band(lowest: number, width: number, step = 1, extra = 0): void {
    const { depths } = this;
    const { plane, used } = this.levels;
    const { bytes, stride } = plane;
    for (let y = used.top; y < used.bottom; y++) {
      for (let x = used.left, row = depths.rowOf(y); x < used.right; x++) {
        const depth = Math.max(0, depths.cells[row + x] - 2 - extra * PIXEL);
        const limit = Math.max(1, lowest + step * ((depth / (width * PIXEL)) | 0));
        if (bytes[y * stride + x] > limit) bytes[y * stride + x] = limit;
      }
    }
  }

  /** Cuts out the inner `hole` of its depth, but leaves a wall of `least` pixels. Says whether the wall is under two pixels thick. */
  hollow(hole: number, least: number, width: number): boolean {
    const { depths } = this;
    const { plane, used } = this.levels;
    const { bytes, stride } = plane;
    const wanted = ((depths.most * (WHOLE - hole)) / WHOLE) | 0;
    // A sliver of a band that is `width` wide would be a dotted line.
    const sliver = width > 1 ? (wanted - 1) % (width * PIXEL) : 0;
    const wall = Math.max(least > 1 ? least * PIXEL + 1 : PIXEL + 2, wanted - (sliver < PIXEL + 2 ? sliver : 0));
    for (let y = used.top; y < used.bottom; y++)
      for (let x = used.left, row = depths.rowOf(y); x < used.right; x++)
        if (depths.cells[row + x] > wall) bytes[y * stride + x] = 0;
    return wall < 2 * PIXEL;
  }
}
