import type { Lighting } from '../live/lighting.ts';
import { component } from '../options/motion.ts';
import { fail } from '../pixels/errors.ts';
import type { Bitmap } from '../pixels/types.ts';
import { type Affine, Area } from './affine.ts';
import { columnList, LIST_WIDTH } from './columns.ts';
import { Shapes, type Stamper } from './shapes.ts';
import { PAST_AN_EDGE } from './stamp.ts';

/** RGBA for the GPU. Whenever its bytes change, it is another object. */
export type Upload = Bitmap;

export const LOOKUPS = ['rows', 'columns', 'table'] as const;
export type Lookup = (typeof LOOKUPS)[number];

/** Lamps light at most this much of the world each way, since many phones have no larger textures. */
const LARGEST_VIEW = 4096;
/** The plane of rows grows in such steps, so that a zoom does not make a new texture in every frame. */
const STEP = 16;
/** Walls and glows count from this far beyond the view and its lamps. */
const MARGIN = 8;
/** A lamp looks at most this far for a way out of a wall. */
const DEEPEST = 256;

/** What the engines' lights share: it follows the shapes, and works out what the shader looks up. */
export class LitView<Shape> {
  readonly lighting: Lighting;
  readonly walls: Shapes<Shape>;
  readonly glows: Shapes<Shape>;
  /** The table's row for each pixel of the world in view, four to a texel. */
  rows: Upload = { width: 1, height: 1, data: new Uint8Array(4) };
  readonly columns: Upload;
  private readonly view = new Area();
  private readonly reach = new Area();

  constructor(lighting: Lighting, stamper: Stamper<Shape>) {
    if (!lighting?.columns) fail('expected a lighting, as createLighting gives');
    const list = Uint32Array.from(columnList(lighting.columns));
    this.lighting = lighting;
    this.walls = new Shapes(lighting.walls, stamper);
    this.glows = new Shapes(lighting.glows, stamper);
    this.columns = { width: LIST_WIDTH, height: list.length / LIST_WIDTH, data: new Uint8Array(list.buffer) };
  }

  get table(): Upload {
    return this.lighting.table;
  }

  /** `toWorld` takes a screen of this size to the world. Afterward it takes it to the plane of rows. */
  update(toWorld: Affine, width: number, height: number): void {
    const { view } = this;
    toWorld.tx += PAST_AN_EDGE;
    toWorld.ty += PAST_AN_EDGE;
    toWorld.cover(width, height, view);
    const across = Math.min(LARGEST_VIEW, Math.ceil((view.width + 1) / STEP) * STEP);
    const down = Math.min(LARGEST_VIEW, Math.ceil((view.height + 1) / STEP) * STEP);
    view.set(
      view.x + (Math.max(0, view.width - across) >> 1),
      view.y + (Math.max(0, view.height - down) >> 1),
      across,
      down,
    );
    toWorld.tx -= view.x;
    toWorld.ty -= view.y;

    this.findReach();
    this.walls.update(this.reach);
    this.glows.update(this.reach);
    const { data, stride } = this.lighting.rows(view);
    const size = stride * down;
    const bytes = this.rows.data.length === size ? this.rows.data : new Uint8Array(size);
    bytes.set(data.subarray(0, size));
    this.rows = { width: stride / 4, height: down, data: bytes };
  }

  remove(shapes: readonly Shape[]): void {
    for (const shape of shapes) {
      this.walls.all.delete(shape);
      this.glows.all.delete(shape);
    }
  }

  clear(): void {
    this.walls.clear();
    this.glows.clear();
  }

  /** A shadow in view comes from a wall between it and a lamp. */
  private findReach(): void {
    const { view } = this;
    let [left, top, right, bottom] = [view.x, view.y, view.x + view.width, view.y + view.height];
    for (const { at, radius } of this.lighting.lamps) {
      const x = Math.round(component(at, 0));
      const y = Math.round(component(at, 1));
      // No flicker adds a quarter.
      const far = Math.ceil(radius * 1.25);
      if (!(x > view.x - far && x < view.x + view.width + far && y > view.y - far && y < view.y + view.height + far))
        continue;
      const depth = Math.min(far, DEEPEST);
      left = Math.min(left, x - depth);
      top = Math.min(top, y - depth);
      right = Math.max(right, x + depth);
      bottom = Math.max(bottom, y + depth);
    }
    this.reach.set(left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN);
  }
}
