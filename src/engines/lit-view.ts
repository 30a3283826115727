import type { Piece } from '../light/piece.ts';
import { TINTS } from '../live/air/air-plane.ts';
import type { AirEffect, AirName, AirOptions } from '../live/air/effects.ts';
import type { Lighting } from '../live/lighting.ts';
import type { Locator } from '../live/locator.ts';
import type { Point } from '../options/motion.ts';
import { component } from '../options/motion.ts';
import { fail } from '../pixels/errors.ts';
import type { Bitmap } from '../pixels/types.ts';
import { Affine, Area } from './affine.ts';
import { findArtGrid } from './art-grid.ts';
import { columnList, LIST_WIDTH } from './columns.ts';
import { type Marks, marksOf } from './marks.ts';
import { Pieces } from './pieces.ts';
import { NO_SHIFTS, shiftsOf } from './shifts.ts';
import type { Stage } from './stage.ts';
import { PAST_AN_EDGE } from './stamp.ts';

/** RGBA for the GPU. Whenever its bytes change, it is another object. */
export type Upload = Bitmap;

/** The shader's textures, by the names of their samplers. */
export const LOOKUPS = {
  uRows: 'rows',
  uShifts: 'shifts',
  uColumns: 'columns',
  uTable: 'table',
  uAir: 'air',
  uTints: 'tints',
} as const;
export const SAMPLERS = Object.keys(LOOKUPS) as (keyof typeof LOOKUPS)[];

export interface LightOptions {
  /** The side of one of the art's pixels, in the game's world. By default, that of most of the art that is first drawn. */
  pixelSize?: number;
}

/** Lamps light at most this much of the world each way, since many phones have no larger textures. */
const LARGEST_VIEW = 4096;
/** The plane of rows grows in such steps, so that a zoom does not make a new texture in every frame. */
const STEP = 16;

const NO_AIR: Upload = { width: 1, height: 1, data: new Uint8Array(4) };

const place = new Affine();

/** What the engines' lights share: it follows the game's objects, and works out what the shader looks up. */
export class LitView<Node extends object> implements Locator {
  readonly lighting: Lighting;
  readonly marks: Marks<Node>;
  /** The table's row for each pixel of the world in view, four to a texel. */
  rows: Upload = { width: 1, height: 1, data: new Uint8Array(4) };
  shifts: Upload = NO_SHIFTS;
  /** What water and air do to each pixel, and the colors that they name. */
  air: Upload = NO_AIR;
  tints: Upload = NO_AIR;
  readonly columns: Upload;
  private readonly stage: Stage<Node>;
  private readonly pieces: Pieces<Node>;
  private readonly view = new Area();
  private readonly effects = new Set<AirEffect>();
  private hasGrid = false;

  constructor(lighting: Lighting, stage: Stage<Node>, { pixelSize }: LightOptions) {
    if (!lighting?.columns) fail('expected a lighting, as createLighting gives');
    if (pixelSize !== undefined && !(pixelSize >= 1 && pixelSize <= 64)) fail('pixelSize is a number from 1 to 64');
    const list = Uint32Array.from(columnList(lighting.columns));
    this.lighting = lighting;
    this.stage = stage;
    this.marks = marksOf(lighting, stage.exists);
    this.marks.addView();
    this.pieces = new Pieces(stage, this.marks);
    this.columns = { width: LIST_WIDTH, height: list.length / LIST_WIDTH, data: new Uint8Array(list.buffer) };
    if (pixelSize) this.pieces.toArt.scale(1 / pixelSize, 1 / pixelSize);
    this.hasGrid = pixelSize !== undefined;
    lighting.locator = this;
  }

  get table(): Upload {
    return this.lighting.table;
  }

  get scale(): number {
    return this.pieces.toArt.a;
  }

  locate(at: Point, target: { x: number; y: number }): boolean {
    const { stage } = this;
    if (!stage.isNode(at)) place.set(1, 0, 0, 1, 0, 0);
    else if (stage.exists(at)) stage.placeOfParent(at, place);
    else return false;
    place.within(this.pieces.toArt).translate(component(at, 0), component(at, 1));
    target.x = place.tx;
    target.y = place.ty;
    return true;
  }

  pieceOf(carrier: unknown): Piece | undefined {
    return this.stage.isNode(carrier) ? this.pieces.pieceOf(carrier) : undefined;
  }

  /** `toWorld` takes a screen of this size to the world. Afterward it takes it to the plane of rows. */
  update(toWorld: Affine, width: number, height: number): void {
    const { view, lighting, pieces } = this;
    if (!this.hasGrid) this.findGrid(toWorld.cover(width, height, view));
    toWorld.within(pieces.toArt);
    toWorld.tx += PAST_AN_EDGE;
    toWorld.ty += PAST_AN_EDGE;
    this.setView(toWorld.cover(width, height, view));
    toWorld.tx -= view.x;
    toWorld.ty -= view.y;

    lighting.locator = this;
    pieces.collect(view, lighting.reach(view));
    const { data, stride, air } = lighting.rows(view, pieces.list);
    const size = stride * view.height;
    const bytes = this.rows.data.length === size ? this.rows.data : new Uint8Array(size);
    bytes.set(data.subarray(0, size));
    this.rows = { width: stride / 4, height: view.height, data: bytes };
    this.shifts = shiftsOf(pieces.list, view, this.shifts);
    this.air = air ? { width: view.width, height: view.height, data: air.data } : NO_AIR;
    this.tints = air ? { width: TINTS, height: 1, data: air.tints } : NO_AIR;
  }

  /** It ends with this view, so a scene that starts again does not lay a second one over it. */
  addEffect<Name extends AirName>(name: Name, options: AirOptions<Name>): AirEffect<Name> {
    const effect = this.lighting.addEffect(name, options);
    for (const old of this.effects) if (old.isRemoved) this.effects.delete(old);
    this.effects.add(effect);
    return effect;
  }

  destroy(): void {
    for (const effect of this.effects) effect.remove();
    this.marks.removeView();
    this.pieces.list.length = 0;
    if (this.lighting.locator === this) this.lighting.locator = undefined;
  }

  /** It is found once, in the first frame that draws anything. */
  private findGrid(seen: Area): void {
    const toArt = this.lighting.hasOwnPixels ? new Affine() : findArtGrid(this.stage, seen);
    if (toArt) this.pieces.toArt = toArt;
    this.hasGrid = toArt !== undefined;
  }

  /** It has a pixel to spare all round, for what is drawn off the grid. */
  private setView({ x, y, width, height }: Area): void {
    const across = Math.min(LARGEST_VIEW, Math.ceil((width + 3) / STEP) * STEP);
    const down = Math.min(LARGEST_VIEW, Math.ceil((height + 3) / STEP) * STEP);
    this.view.set(x - 1 + (Math.max(0, width - across) >> 1), y - 1 + (Math.max(0, height - down) >> 1), across, down);
  }
}
