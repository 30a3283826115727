// Draws with the kernels what `reference.ts` defines: the row of the table of shades for each pixel of a view.

import { GLOW, GROUND, MOST_RISE, SPILL_REACH, WALL } from '../kernels/constants.ts';
import { Box, type Plane } from '../kernels/plane.ts';
import type { Workspace } from '../kernels/workspace.ts';
import type { Size } from '../pixels/types.ts';
import { DEEPEST } from './beam.ts';
import { LightField } from './light-field.ts';
import { List } from './list.ts';
import type { LitWorld, WorldLamp } from './lit-world.ts';
import { carrierAt, footOf, hasHeight, type Piece, touches } from './piece.ts';
import type { LightRules } from './rules.ts';
import { Stamper } from './stamper.ts';
import { Surfaces } from './surfaces.ts';
import { stopsLight, WallPlane } from './wall-plane.ts';

/** The greatest height that a pixel can have. */
const TALLEST = 255;

const part = new Box();
const scratch = new Box();

function grow(box: Box, by: number): Box {
  return box.set(box.left - by, box.top - by, box.width + 2 * by, box.height + 2 * by);
}

/** Sets `box` to the pixels that a view's own depend on, if nothing casts a shadow from higher than `rises`. */
function surfacesFor(box: Box, view: Box, { sun }: LitWorld, rises: number): Box {
  const { left, top, width, height } = view;
  box.set(left, top, width, height);
  if (sun) box.include(part.set(left + sun.across(rises), top + sun.down(rises), width, height));
  return grow(box, SPILL_REACH);
}

/** Sets `box` to where walls can shade a view, whose feet are up to `tallest` rows below it. */
function wallsFor(box: Box, view: Box, lamps: List<WorldLamp>, tallest: number): Box {
  box.set(view.left, view.top, view.width, view.height + tallest);
  for (let i = 0; i < lamps.count; i++) {
    const { x, y, lift, reachX } = lamps.items[i].beam;
    box.include(grow(part.set(x, y, 1, lift + 1), Math.min(reachX, DEEPEST)));
  }
  return grow(box, 1);
}

/** Sets `box` to the part of the world whose pieces can matter to a view. */
export function reachOf(box: Box, view: Box, world: LitWorld): Box {
  // A lamp's shadows may start at the foot of what carries it.
  wallsFor(box, view, world.lamps, 0).bottom += TALLEST;
  box.include(surfacesFor(scratch, view, world, MOST_RISE));
  return box;
}

export class FlatDriver {
  /** What each pixel is, after `draw`. Only a world with something other than ground in it fills them. */
  readonly surfaces: Surfaces;
  private readonly field: LightField;
  private readonly rules: LightRules;
  private readonly walls: WallPlane;
  private readonly stamper: Stamper;
  private readonly keepsShadows: boolean;
  /** The pieces that can matter, and those of them that stop light. */
  private readonly near = new List<Piece>();
  private readonly solid = new List<Piece>();
  private readonly bounds = new Box();
  private readonly extent = new Box();

  /** `keepsShadows` draws all of the walls at once, so that still lamps can keep their shadows. It suits a small world. */
  constructor(workspace: Workspace, largestView: Size, rules: LightRules, keepsShadows = false) {
    this.field = new LightField(workspace, largestView, rules);
    this.surfaces = new Surfaces(workspace);
    this.walls = new WallPlane(workspace);
    this.stamper = new Stamper(workspace);
    this.rules = rules;
    this.keepsShadows = keepsShadows;
  }

  /** The view starts at its top left, and may be smaller. */
  get rows(): Plane {
    return this.field.rows;
  }

  /** `sunMask` has 255 where the sun casts shadows, and is laid out as the rows are. */
  draw(world: LitWorld, view: Box, sunMask?: Plane): Plane {
    const { field, surfaces, rules } = this;
    const { lamps, sun } = world;
    this.choosePieces(world, view);
    const rises = sun ? Math.min(MOST_RISE, this.tallestIn(surfacesFor(this.bounds, view, world, MOST_RISE))) : 0;
    const tallest = this.tallestIn(view);
    this.drawSurfaces(world, view, rises);
    this.findCarriers(lamps);
    const walls = this.drawWalls(world, view, tallest);
    field.begin(view, surfaces, tallest);
    if (sun) field.addSun(sun, rises, sunMask);
    for (let color = 0; color < rules.colorCount; color++) {
      for (let i = 0; i < lamps.count; i++) {
        const lamp = lamps.items[i];
        if (lamp.beam.color !== color || !field.sees(lamp.beam)) continue;
        walls?.setCarrier(lamp.beam, false);
        if (walls) lamp.beam.hang(walls);
        field.add(lamp, walls);
        walls?.setCarrier(lamp.beam, true);
      }
      if (color === rules.glowColor && surfaces.has(GLOW)) field.addSpill();
      field.finishColor(color);
    }
    if (surfaces.hasUnlit) field.keepFromLamps();
    return field.rows;
  }

  private choosePieces(world: LitWorld, view: Box): void {
    const { near, solid, bounds } = this;
    const { items, count } = world.pieces;
    near.count = solid.count = 0;
    if (count > 0) reachOf(bounds, view, world);
    for (let i = 0; i < count; i++) {
      if (!touches(items[i], bounds)) continue;
      near.add(items[i]);
      if (stopsLight(items[i])) solid.add(items[i]);
    }
  }

  private tallestIn(box: Box): number {
    const { items, count } = this.near;
    let tallest = 0;
    for (let i = 0; i < count; i++) {
      const piece = items[i];
      if (hasHeight(piece) && touches(piece, box))
        tallest = Math.max(tallest, 1, footOf(piece) - piece.y - piece.cutout.top);
    }
    return Math.min(tallest, TALLEST);
  }

  private drawSurfaces(world: LitWorld, view: Box, rises: number): void {
    const { near, surfaces } = this;
    let isFlat =
      !world.sun &&
      !world.needsSurfaces &&
      world.water.bytes.isEmpty &&
      world.far.bytes.isEmpty &&
      world.glows.bytes.isEmpty;
    for (let i = 0; isFlat && i < near.count; i++)
      isFlat = near.items[i].kind === WALL || near.items[i].kind === GROUND;
    if (isFlat) surfaces.skip();
    else surfaces.draw(surfacesFor(this.bounds, view, world, rises), view, world, near, this.stamper);
  }

  private findCarriers(lamps: List<WorldLamp>): void {
    const { items, count } = this.near;
    for (let i = 0; i < lamps.count; i++) {
      const { beam, isFixed, carrier = carrierAt(items, count, beam.x, beam.y, isFixed) } = lamps.items[i];
      if (carrier) beam.carry(carrier);
    }
  }

  private drawWalls({ walls, lamps }: LitWorld, view: Box, tallest: number): WallPlane | undefined {
    const { solid, bounds, extent, keepsShadows } = this;
    if (lamps.count === 0 || (walls.bytes.isEmpty && solid.count === 0)) return undefined;
    grow(extent.set(view.left, view.top, view.width, view.height + tallest), 1).include(walls.bytes.extent);
    for (let i = 0; i < solid.count; i++) {
      const { x, y, cutout } = solid.items[i];
      extent.include(part.set(x, y, cutout.width, cutout.height));
    }
    wallsFor(bounds, view, lamps, tallest).clip(extent.left, extent.top, extent.width, extent.height);
    this.walls.draw(keepsShadows ? extent : bounds, walls, solid, this.stamper, keepsShadows);
    return this.walls;
  }
}
