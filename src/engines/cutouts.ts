// Neither engine says when a sprite changes. So its stamps are summed into a digest in each frame, and only a digest
// that is new has its pixels drawn.

import { Box } from '../kernels/plane.ts';
import { Cutout } from '../light/cutout.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import type { Rect } from '../pixels/types.ts';
import type { Affine } from './affine.ts';
import { PAST_AN_EDGE, Stamp } from './stamp.ts';

/** Stamps are rounded to 256ths of a pixel, as a GPU rounds them. */
const FINENESS = 256;
/** The engines count in 32-bit floats, so what is this near a whole pixel is on it. */
const NOISE = 1 / 64;
/** Each time that `recent` holds this many bytes, it becomes `older`, and what was only in `older` is dropped. */
const MOST_BYTES = 4 << 20;
const BYTES_OF_AN_ENTRY = 256;

interface Entry {
  cutout: Cutout;
  /** A second digest, since 32 bits would match by chance. */
  check: number;
}

/** Takes the cutouts that stamps come to, each with its place. */
export interface CutoutTaker {
  /** The engine draws it `shiftX` and `shiftY` from there, which are at most half a pixel. */
  takeCutout(cutout: Cutout, x: number, y: number, shiftX: number, shiftY: number): void;
}

const fine = (value: number): number => Math.round(value * FINENESS) / FINENESS;
const nearestPixel = (value: number): number => Math.ceil(value - 0.5 - PAST_AN_EDGE) | 0;
const bounds = new Box();

function mixed(digest: number, value: number): number {
  const next = Math.imul(digest ^ value, 0x9e3779b1);
  return next ^ (next >>> 15);
}

/** Joins stamps into the cutout of one drawing, and keeps the cutouts that are in use. */
export class Cutouts {
  private recent = new Map<number, Entry>();
  private older = new Map<number, Entry>();
  private bytes = 0;
  /** The stamps that were added, counted from a whole pixel (`x`, `y`). Only the first `count` hold. */
  private readonly stamps: Stamp[] = [];
  private count = 0;
  private readonly box = new Box();
  private x = 0;
  private y = 0;
  private shiftX = 0;
  private shiftY = 0;
  private digest = 0;
  private check = 0;

  /** Call it between frames. */
  trim(): void {
    if (this.bytes < MOST_BYTES) return;
    this.older = this.recent;
    this.recent = new Map();
    this.bytes = 0;
  }

  /** `toArt` takes the stamp's world to the art's pixels. */
  add(given: Stamp, toArt: Affine): void {
    this.stamps[this.count] ??= new Stamp();
    const stamp = this.stamps[this.count].copy(given);
    const { place, source, repeated } = stamp;
    place.within(toArt);
    if (!Number.isFinite(place.tx + place.ty + place.a + place.d)) return;
    if (this.count++ === 0) this.begin(stamp);
    place.tx -= this.x + this.shiftX;
    place.ty -= this.y + this.shiftY;
    stamp.opacity = Math.round(stamp.opacity * 16) / 16;
    this.settle(place);
    this.settle(source);
    this.mix(stamp.pixels.id);
    this.mix(stamp.opacity * 64 + (stamp.isTriangle ? 2 : 0) + (stamp.blend === 'add' ? 1 : 0));
    if (repeated.width) for (const value of [repeated.x, repeated.y, repeated.width, repeated.height]) this.mix(value);
    const { x, y, width, height } = stamp.bounds;
    if (this.count === 1) this.box.set(x, y, width, height);
    else this.box.include(bounds.set(x, y, width, height));
  }

  /** Gives the cutout of what was added. One that is over `side` either way comes in squares, as far as `area` needs. */
  finish(area: Rect, side: number, taker: CutoutTaker): void {
    if (this.count === 0) return;
    const { box, x, y } = this;
    const right = Math.min(box.right, area.x + area.width - x);
    const bottom = Math.min(box.bottom, area.y + area.height - y);
    const firstLeft = box.left + side * Math.max(0, Math.floor((area.x - x - box.left) / side));
    const firstTop = box.top + side * Math.max(0, Math.floor((area.y - y - box.top) / side));
    for (let top = firstTop; top < bottom; top += side) {
      for (let left = firstLeft; left < right; left += side) {
        const cutout = this.cutoutOf(left, top, Math.min(side, box.right - left), Math.min(side, box.bottom - top));
        if (cutout.bottom) taker.takeCutout(cutout, x + left, y + top, this.shiftX, this.shiftY);
      }
    }
    this.count = 0;
  }

  /** An upright picture has the same cutout at any fraction of a pixel. */
  private begin({ place, isTriangle }: Stamp): void {
    const isUpright = Math.abs(place.b) + Math.abs(place.c) < NOISE || Math.abs(place.a) + Math.abs(place.d) < NOISE;
    this.x = nearestPixel(place.tx);
    this.y = nearestPixel(place.ty);
    const isOff = Math.abs(place.tx - this.x) > NOISE || Math.abs(place.ty - this.y) > NOISE;
    const isShifted = isUpright && !isTriangle && isOff;
    this.shiftX = isShifted ? place.tx - this.x : 0;
    this.shiftY = isShifted ? place.ty - this.y : 0;
    this.digest = 1;
    this.check = 2;
  }

  /** Rounds a matrix, and adds it to the digest. */
  private settle(matrix: Affine): void {
    matrix.set(fine(matrix.a), fine(matrix.b), fine(matrix.c), fine(matrix.d), fine(matrix.tx), fine(matrix.ty));
    this.mix(matrix.a * FINENESS);
    this.mix(matrix.b * FINENESS);
    this.mix(matrix.c * FINENESS);
    this.mix(matrix.d * FINENESS);
    this.mix(matrix.tx * FINENESS);
    this.mix(matrix.ty * FINENESS);
  }

  private mix(value: number): void {
    this.digest = mixed(this.digest, value);
    this.check = (Math.imul(this.check, 0x85ebca6b) + value) | 0;
  }

  private cutoutOf(left: number, top: number, width: number, height: number): Cutout {
    const key = mixed(mixed(mixed(mixed(this.digest, left), top), width), height) >> 2;
    const check = (this.check + left * 4099 + top) >> 2;
    let entry = this.recent.get(key);
    if (entry?.check === check) return entry.cutout;
    entry = this.older.get(key);
    if (entry?.check !== check) {
      const bitmap = createBitmap({ width, height });
      for (let i = 0; i < this.count; i++) this.stamps[i].draw(bitmap, left, top);
      entry = { cutout: new Cutout(bitmap), check };
    }
    this.recent.set(key, entry);
    this.bytes += width * height + BYTES_OF_AN_ENTRY;
    return entry.cutout;
  }
}
