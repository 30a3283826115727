import { modulo } from '../pixels/math.ts';
import type { Bitmap, Rect } from '../pixels/types.ts';
import { Affine, Area } from './affine.ts';
import { type Pixels, SOLID } from './pixels-of.ts';

/** A pixel center right on an edge belongs to what is below and to the right of it, as on a GPU. */
export const PAST_AN_EDGE = 1 / 512;

const fromWorld = new Affine();
const area = new Area();

/** One quad or triangle that an engine draws. */
export class Stamp {
  pixels: Pixels = SOLID;
  /** From a unit square to its place in the picture, and to its place in the world. */
  readonly source = new Affine();
  readonly place = new Affine();
  /** Only the half of the square at its origin is drawn. */
  isTriangle = false;
  /** If this has a size, it is the part of the picture that repeats, and `source` counts from its corner. */
  readonly repeated = new Area();
  opacity = 1;
  /** Only `normal` hides what is under it. With `add`, dark pixels are as good as clear. */
  blend: 'normal' | 'add' | 'other' = 'normal';

  /** All stamps share the result, so read it before asking another. */
  get bounds(): Area {
    return this.place.cover(1, 1, area);
  }

  touches({ x, y, width, height }: Rect): boolean {
    const { bounds } = this;
    return bounds.x < x + width && bounds.y < y + height && bounds.x + bounds.width > x && bounds.y + bounds.height > y;
  }

  copy(other: Stamp): this {
    const { x, y, width, height } = other.repeated;
    this.pixels = other.pixels;
    this.source.copy(other.source);
    this.place.copy(other.place);
    this.isTriangle = other.isTriangle;
    this.repeated.set(x, y, width, height);
    this.opacity = other.opacity;
    this.blend = other.blend;
    return this;
  }

  /** Sets the pixels that it at least half covers, in a bitmap whose corner is at (`left`, `top`) of the world. */
  draw(target: Bitmap, left: number, top: number): void {
    const { bounds, source, isTriangle } = this;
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
        if (!(u >= 0 && v >= 0 && (isTriangle ? u + v <= 1 : u < 1 && v < 1))) continue;
        const column = Math.floor(source.a * u + source.c * v + source.tx);
        const row = Math.floor(source.b * u + source.d * v + source.ty);
        if (this.covers(column, row)) target.data[(y - top) * target.width + x - left] = 1;
      }
    }
  }

  private covers(column: number, row: number): boolean {
    const { repeated, pixels } = this;
    const { data, width } = pixels;
    let at = pixels === SOLID ? 0 : (row * width + column) * 4;
    if (repeated.width && pixels !== SOLID)
      at = ((repeated.y + modulo(row, repeated.height)) * width + repeated.x + modulo(column, repeated.width)) * 4;
    const strength = this.blend === 'add' ? Math.max(data[at], data[at + 1], data[at + 2]) / 255 : 1;
    return data[at + 3] * this.opacity * strength >= 128;
  }
}

/** Takes the stamps of an engine's object, one after another. */
export interface Stamping {
  /** Stamps beyond this part of the world may be left out. */
  readonly area: Area;
  /** It may be changed afterward, and given again. */
  take(stamp: Stamp): void;
}
