// Phaser works out every quad and triangle of an object, and hands them to a render node to be batched. This stands in
// for that node, so that crops, flips, animated tiles, particles and text are exactly what Phaser draws.

import type * as Phaser from 'phaser';
import { Affine } from '../affine.ts';
import { SOLID } from '../pixels-of.ts';
import { Stamp, type Stamping } from '../stamp.ts';
import type { GlTexture } from './lookup-node.ts';
import { pixelsOfTexture } from './textures.ts';

type Numbers = ArrayLike<number>;

const toTexels = new Affine();
const stripToScreen = new Affine();

export class Recorder {
  /** Set these before an object draws. */
  stamping!: Stamping;
  texture?: Phaser.Textures.Texture;
  opacity = 1;
  readonly stamp = new Stamp();
  /** From the screen to the world. */
  readonly toWorld = new Affine();

  /** In place of `BatchHandlerQuad`, `BatchHandlerTileSprite` and `BatchHandlerStrip`. */
  readonly textured = {
    batch: (
      _context: unknown,
      texture: GlTexture,
      x0: number,
      y0: number,
      x1: number,
      y1: number,
      x2: number,
      y2: number,
      _x3: number,
      _y3: number,
      u: number,
      v: number,
      width: number,
      height: number,
      _tintMode: number,
      tint: number,
      _tint1: number,
      _tint2: number,
      _tint3: number,
      options: { wrapFrame?: boolean; clampFrame?: boolean },
      u0: number,
      v0: number,
      u1: number,
      v1: number,
      u2: number,
      v2: number,
    ): void => {
      const { place, source, repeated } = this.stamp;
      place.setCorners(x0, y0, x2, y2, x1, y1);
      if (!this.begin(texture, false, tint >>> 24)) return;
      // A tile's quad brings its own corners in the texture, and a tile sprite's its corners in the frame.
      if (options.clampFrame || options.wrapFrame) source.setCorners(u0, v0, u2, v2, u1, v1);
      else source.set(width, 0, 0, height, u, v);
      if (options.wrapFrame) {
        const frame = toTexels.translate(u, v).scale(width, height);
        repeated.set(Math.round(frame.tx), Math.round(frame.ty), Math.round(frame.a), Math.round(frame.d));
        toTexels.set(repeated.width, 0, 0, repeated.height, 0, 0);
      }
      source.within(toTexels);
      this.stamping.take(this.stamp);
    },

    batchStrip: (
      _context: unknown,
      _rope: unknown,
      matrix: Phaser.GameObjects.Components.TransformMatrix,
      texture: GlTexture,
      points: Numbers,
      uvs: Numbers,
      _colors: Numbers,
      alphas: Numbers,
      alpha: number,
    ): void => {
      const { stamp } = this;
      stripToScreen.copy(matrix);
      for (let i = 0; i + 2 < points.length / 2; i++) {
        stamp.place.setTriangle(points, i, i + 1, i + 2).within(stripToScreen);
        if (!this.begin(texture, true, alphas[i] * alpha * 255)) continue;
        stamp.source.setTriangle(uvs, i, i + 1, i + 2).within(toTexels);
        this.stamping.take(stamp);
      }
    },
  };

  /** In place of `BatchHandlerTriFlat` and `BatchHandlerShape`, for graphics and shapes. */
  readonly flat = {
    batch: (_context: unknown, indexes: Numbers, points: Numbers, colors: Numbers): void => {
      for (let i = 0; i < indexes.length; i += 3) {
        this.stamp.place.setTriangle(points, indexes[i], indexes[i + 1], indexes[i + 2]);
        if (this.begin(undefined, true, (colors[indexes[i]] ?? colors[0]) >>> 24)) this.stamping.take(this.stamp);
      }
    },
    batchGradient: (context: unknown, indexes: Numbers, points: Numbers, ...rest: number[]): void =>
      this.flat.batch(context, indexes, points, [rest[3]]),
    getGradientRow: (): number => 0,
  };

  /** Takes the stamp's place to the world, and says whether it is in reach. Only then is its texture read. */
  private begin(texture: GlTexture | undefined, isTriangle: boolean, alpha: number): boolean {
    const { stamp } = this;
    stamp.place.within(this.toWorld);
    if (!isTriangle && !stamp.touches(this.stamping.area)) return false;
    stamp.pixels = texture ? pixelsOfTexture(texture, this.texture) : SOLID;
    stamp.source.set(1, 0, 0, 1, 0, 0);
    stamp.repeated.set(0, 0, 0, 0);
    stamp.isTriangle = isTriangle;
    stamp.opacity = (this.opacity * alpha) / 255;
    const { width, height } = stamp.pixels;
    if (texture?.flipY) toTexels.set(width, 0, 0, -height, 0, height);
    else toTexels.set(width, 0, 0, height, 0, 0);
    return true;
  }
}
