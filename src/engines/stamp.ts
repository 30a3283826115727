import type { Bitmap } from '../pixels/types.ts';
import { Affine, Area } from './affine.ts';
import type { Pixels } from './pixels-of.ts';

/** A pixel center right on an edge belongs to what is below and to the right of it, as on a GPU. */
export const PAST_AN_EDGE = 1 / 512;
/** Stamps that differ by less than a pixel over this are the same. */
const FINENESS = 64;

const fromWorld = new Affine();

function mix(digest: number, { a, b, c, d, tx, ty }: Affine): number {
  let next = Math.imul(digest ^ (a * FINENESS), 0x9e3779b1) + ((b * FINENESS) | 0);
  next = Math.imul(next ^ (next >>> 15) ^ (c * FINENESS), 0x85ebca6b) + ((d * FINENESS) | 0);
  next = Math.imul(next ^ (next >>> 13) ^ (tx * FINENESS), 0xc2b2ae35);
  next = Math.imul(next ^ (next >>> 16) ^ (ty * FINENESS), 0x9e3779b1);
  return next ^ (next >>> 15);
}

/** A tile or a sprite, as the engine draws it. One is filled in again and again. */
export class Stamp {
  pixels!: Pixels;
  /** From a unit square to its place in the picture, and to its place in the world. */
  readonly source = new Affine();
  readonly place = new Affine();
  private readonly area = new Area();

  get bounds(): Area {
    return this.place.cover(1, 1, this.area);
  }

  /** Changes when the stamp does. */
  get digest(): number {
    return mix(mix(this.pixels.id, this.source), this.place) >> 1;
  }

  /** Sets the pixels that it covers, in a bitmap whose corner is at (`left`, `top`) of the world. */
  draw(target: Bitmap, left: number, top: number): void {
    const { bounds, source, pixels } = this;
    const { a, b, c, d, tx, ty } = fromWorld
      .copy(this.place)
      .invert()
      .translate(0.5 + PAST_AN_EDGE, 0.5 + PAST_AN_EDGE);
    const right = Math.min(left + target.width, bounds.x + bounds.width);
    const bottom = Math.min(top + target.height, bounds.y + bounds.height);
    for (let y = Math.max(top, bounds.y); y < bottom; y++) {
      for (let x = Math.max(left, bounds.x); x < right; x++) {
        const u = a * x + c * y + tx;
        const v = b * x + d * y + ty;
        if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) continue;
        const column = Math.floor(source.a * u + source.c * v + source.tx);
        const row = Math.floor(source.b * u + source.d * v + source.ty);
        if (pixels.data[(row * pixels.width + column) * 4 + 3] >= 128)
          target.data[(y - top) * target.width + x - left] = 1;
      }
    }
  }
}

/** Takes the stamps of an engine's objects, one after another. */
export interface Stamping {
  /** Stamps beyond this part of the world may be left out. */
  readonly area: Area;
  readonly stamp: Stamp;
  /** Takes `stamp` as it is now. */
  take(): void;
}
