// The quads and triangles of each kind of PixiJS's views, from the geometry that it draws them with.

import {
  AbstractText,
  type BoundsData,
  type Container,
  type GpuGraphicsContext,
  Graphics,
  Mesh,
  NineSliceGeometry,
  NineSliceSprite,
  ParticleContainer,
  type Renderer,
  Sprite,
  Texture,
  TilingSprite,
} from 'pixi.js';
import { Affine } from '../affine.ts';
import { type Pixels, SOLID } from '../pixels-of.ts';
import type { Form } from '../stage.ts';
import { Stamp, type Stamping } from '../stamp.ts';
import { GpuReader } from './textures.ts';

interface Triangles {
  positions: ArrayLike<number>;
  uvs: ArrayLike<number>;
  indices: ArrayLike<number>;
}

const DRAWINGS = [Sprite, TilingSprite, Graphics, Mesh, NineSliceSprite, AbstractText];

export function formOf(view: Container): Form | undefined {
  if (!view.renderPipeId) return undefined;
  if (view instanceof ParticleContainer) return 'particles';
  return DRAWINGS.some((Kind) => view instanceof Kind) ? 'drawing' : undefined;
}

const toTexels = new Affine();
const particleToWorld = new Affine();

/** From a unit square to a texture's frame in its picture, however the atlas has turned it. */
function frameOf({ uvs }: Texture, { width, height }: Pixels, target: Affine): Affine {
  const { x0, y0, x1, y1, x3, y3 } = uvs;
  return target.setCorners(x0 * width, y0 * height, x1 * width, y1 * height, x3 * width, y3 * height);
}

export class Views {
  /** Set these before each view. */
  stamping!: Stamping;
  readonly toWorld = new Affine();
  opacity = 1;
  readonly stamp = new Stamp();
  readonly reader: GpuReader;
  private readonly renderer: Renderer;
  private slices?: NineSliceGeometry;

  constructor(renderer: Renderer) {
    this.renderer = renderer;
    this.reader = new GpuReader(renderer);
  }

  draw(view: Container): void {
    this.stamp.repeated.set(0, 0, 0, 0);
    if (view instanceof Sprite) this.quad(view.texture, view.visualBounds, this.toWorld, 1);
    else if (view instanceof TilingSprite) this.tiling(view);
    else if (view instanceof Graphics) this.graphics(view);
    else if (view instanceof Mesh) this.mesh(view.texture, view.geometry);
    else if (view instanceof NineSliceSprite) this.nineSlice(view);
    else if (view instanceof ParticleContainer) this.particles(view);
    else if (view instanceof AbstractText) this.text(view);
  }

  /** Says whether the rectangle is in reach. */
  private place({ minX, minY, maxX, maxY }: BoundsData, toWorld: Affine): boolean {
    this.stamp.place.set(maxX - minX, 0, 0, maxY - minY, minX, minY).within(toWorld);
    return this.stamp.touches(this.stamping.area);
  }

  private take(pixels: Pixels, isTriangle: boolean, alpha: number): void {
    const { stamp } = this;
    stamp.pixels = pixels;
    stamp.isTriangle = isTriangle;
    stamp.opacity = this.opacity * alpha;
    this.stamping.take(stamp);
  }

  private quad(texture: Texture, bounds: BoundsData, toWorld: Affine, alpha: number): void {
    const pixels = this.place(bounds, toWorld) && this.reader.ofSource(texture.source);
    if (!pixels) return;
    frameOf(texture, pixels, this.stamp.source);
    this.take(pixels, false, alpha);
  }

  private tiling(view: TilingSprite): void {
    const { texture, width, height, anchor } = view;
    const [minX, minY] = [-anchor.x * width, -anchor.y * height];
    const isInReach = this.place({ minX, minY, maxX: minX + width, maxY: minY + height }, this.toWorld);
    const pixels = isInReach && this.reader.ofSource(texture.source);
    if (!pixels) return;
    const { source, repeated } = this.stamp;
    const { resolution } = texture.source;
    frameOf(texture, pixels, toTexels).cover(1, 1, repeated);
    source.copy(view._tileTransform.matrix).invert().scale(width, height);
    if (view.applyAnchorToTexture) source.translate(-anchor.x, -anchor.y);
    source.within(toTexels.set(resolution, 0, 0, resolution, 0, 0));
    this.take(pixels, false, 1);
  }

  private graphics(view: Graphics): void {
    if (!this.place(view.bounds, this.toWorld)) return;
    const { batches, geometryData } = this.renderer.graphicsContext.updateGpuContext(
      view.context,
    ) as GpuGraphicsContext;
    const { vertices: positions, uvs, indices } = geometryData;
    for (const { texture, indexOffset, indexSize, alpha } of batches) {
      const pixels = texture === Texture.WHITE ? SOLID : this.reader.ofSource(texture.source);
      if (!pixels) continue;
      // A fill repeats its whole picture.
      this.stamp.repeated.set(0, 0, pixels.width, pixels.height);
      toTexels.set(pixels.width, 0, 0, pixels.height, 0, 0);
      this.triangles(pixels, { positions, uvs, indices: indices.slice(indexOffset, indexOffset + indexSize) }, alpha);
    }
  }

  private mesh(texture: Texture, geometry: Triangles): void {
    const pixels = this.reader.ofSource(texture.source);
    if (!pixels) return;
    frameOf(texture, pixels, toTexels);
    this.triangles(pixels, geometry, 1);
  }

  private nineSlice(view: NineSliceSprite): void {
    this.slices ??= new NineSliceGeometry();
    this.slices.update(view);
    this.mesh(view.texture, this.slices);
  }

  /** `toTexels` must take their `uvs` to the picture. */
  private triangles(pixels: Pixels, { positions, uvs, indices }: Triangles, alpha: number): void {
    const { place, source } = this.stamp;
    for (let i = 0; i + 2 < indices.length; i += 3) {
      place.setTriangle(positions, indices[i], indices[i + 1], indices[i + 2]).within(this.toWorld);
      source.setTriangle(uvs, indices[i], indices[i + 1], indices[i + 2]).within(toTexels);
      this.take(pixels, true, alpha);
    }
  }

  private particles(view: ParticleContainer): void {
    for (const { texture, x, y, rotation, scaleX, scaleY, anchorX, anchorY, color } of view.particleChildren) {
      const { orig, trim } = texture;
      const [minX, minY] = [(trim?.x ?? 0) - anchorX * orig.width, (trim?.y ?? 0) - anchorY * orig.height];
      const { width, height } = trim ?? orig;
      particleToWorld.copy(this.toWorld).translate(x, y).rotate(rotation).scale(scaleX, scaleY);
      this.quad(
        texture,
        { minX, minY, maxX: minX + width, maxY: minY + height },
        particleToWorld,
        (color >>> 24) / 255,
      );
    }
  }

  private text(view: AbstractText): void {
    const { minX, minY } = view.bounds;
    const pixels = this.place(view.bounds, this.toWorld) && this.reader.ofText(view);
    if (!pixels) return;
    const { width, height } = pixels;
    this.place({ minX, minY, maxX: minX + width, maxY: minY + height }, this.toWorld);
    this.stamp.source.set(width, 0, 0, height, 0, 0);
    this.take(pixels, false, 1);
  }
}
