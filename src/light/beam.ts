// Each constant that this exports also goes into Godot's tables, by its name: see `engines/godot/numbers.ts`.

import { BLOCK_DEPTH, FULL_LIGHT, POOL_EDGE } from '../kernels/constants.ts';
import type { Box } from '../kernels/plane.ts';
import { bandWidth } from './bands.ts';
import { ownerOf } from './footprint.ts';
import type { LampState } from './lamp-state.ts';
import { depthOfPiece, footOf, type Piece } from './piece.ts';
import type { LightRules } from './rules.ts';

/** The length of the normals of a cone's edges. */
export const UNIT = 4096;
/** Rays in each quadrant. */
export const LEAST_FAN = 128;
export const WIDEST_FAN = 4096;
/** A lamp looks at most this far for a way out of a wall. */
export const DEEPEST = 256;

/** The width in pixels of the checker between two bands: as a share of a band's, and its limits. */
export const SEAM = 0.15;
export const NARROWEST_SEAM = 1.5;
export const WIDEST_SEAM = 3;
/** Narrower bands than this have no room for one. */
export const NARROWEST_SEAMED_BAND = 6;
/** How far the grain draws a ring in, as a share of the radius, and at most in pixels. */
export const FRAY = 0.08;
export const WIDEST_FRAY = 10;
/** Turns a share of the radius into squared distance. That is not linear, so this is its slope among the rings. */
export const SLOPE = 1.5 * POOL_EDGE;
/** The grain of a flat pool lies in streaks, as ground does when it is seen from the side. */
export const MOST_STREAK = 4;
/** A cone's edges fade over this share of its half width, and over at most this many radians. */
export const CONE_BLUR = 0.45;
export const WIDEST_BLUR = 0.2;
const RADIANS = Math.PI / 180;
/** Where the grain of a flickering lamp goes, by turns. */
export const WAVER_X = [3, 2, 0, -2, -3, -2, 0, 2];
export const WAVER_Y = [0, 1, 1, 1, 0, -1, -1, -1];
export const WAVER_STEPS = WAVER_X.length;
export const WAVERS_A_SECOND = 1.5;

/** A lamp in one frame, as the whole numbers that `reference.ts` works with. */
export class Beam {
  /** The number of its color, among the colors of light. */
  color = 0;
  x = 0;
  y = 0;
  /** It lights nothing further than this from its center. With a `reachX` of 0 it is off. */
  reachX = 0;
  reachY = 0;
  scaleX = 0;
  scaleY = 0;
  /** Twice its level at the center, and the most that its level can be. */
  gain = 0;
  top = 0;
  seam = 0;
  fray = 0;
  grainX = 0;
  grainY = 0;
  streak = 1;
  /** 0 for no cone, 1 for one of up to half a turn, and 2 for a wider one. */
  cone = 0;
  /** The inward normals of the cone's edges. */
  leftX = 0;
  leftY = 0;
  rightX = 0;
  rightY = 0;
  blur = 0;
  /** In 256ths. */
  shine = 0;
  /** Where its shadows are cast from, and how many rays each quadrant has. */
  originX = 0;
  originY = 0;
  fan = LEAST_FAN;
  /** If it is carried: its height above the ground, its carrier's `ownerOf`, and how far that reaches to either side. */
  lift = 0;
  carrier = 0;
  span = 0;

  /** `peak` is the strongest channel of the lamp's color. `waver` counts the steps of its flicker. */
  aim(state: LampState, peak: number, waver: number, rules: LightRules): void {
    const radius = state.strength > 0 ? Math.max(0, Math.min(state.radius, POOL_EDGE)) : 0;
    const tallness = 1 - Math.max(0, Math.min(1, state.squash));
    this.x = this.originX = state.x;
    this.y = this.originY = state.y;
    this.lift = this.carrier = this.span = 0;
    this.reachX = radius;
    if (radius === 0) return;
    this.reachY = Math.round(radius * tallness) | 0;
    this.scaleX = ((POOL_EDGE * 256) / (this.reachX + 0.5)) | 0;
    this.scaleY = ((POOL_EDGE * 256) / (this.reachY + 0.5)) | 0;
    this.top = Math.round((FULL_LIGHT * peak) / 255) | 0;
    this.gain = Math.round(2 * this.top * Math.min(state.strength, 64)) | 0;
    const band = bandWidth(rules.bands);
    const hasSeam = rules.dither && radius * band >= NARROWEST_SEAMED_BAND;
    const seam = Math.max(NARROWEST_SEAM, Math.min(radius * band * SEAM, WIDEST_SEAM));
    this.seam = hasSeam ? Math.round((SLOPE * seam) / radius) | 0 : 0;
    this.fray = Math.round((SLOPE * Math.min(FRAY, WIDEST_FRAY / radius)) / 16) | 0;
    this.grainX = state.flickers ? WAVER_X[waver & (WAVER_STEPS - 1)] : 0;
    this.grainY = state.flickers ? WAVER_Y[waver & (WAVER_STEPS - 1)] : 0;
    this.streak = Math.min(MOST_STREAK, Math.round(1 / tallness)) | 0;
    this.shine = Math.round(state.shine * 256) | 0;
    // A lamp may hang a radius deep in a wall, and a pixel is up to 1.5 radii away along the axes.
    this.fan = LEAST_FAN;
    while (this.fan * 2 < radius * 5 && this.fan < WIDEST_FAN) this.fan *= 2;
    this.cone = state.cone >= 360 ? 0 : state.cone > 180 ? 2 : 1;
    if (this.cone) this.aimCone(state);
  }

  private aimCone(state: LampState): void {
    const half = (Math.max(0, state.cone) / 2) * RADIANS;
    const way = state.angle * RADIANS;
    this.leftX = Math.round(Math.cos(way - half) * UNIT) | 0;
    this.leftY = Math.round(Math.sin(way - half) * UNIT) | 0;
    this.rightX = Math.round(-Math.cos(way + half) * UNIT) | 0;
    this.rightY = Math.round(-Math.sin(way + half) * UNIT) | 0;
    this.blur = Math.round(Math.min(half * CONE_BLUR, WIDEST_BLUR) * UNIT) | 0;
  }

  /** How many rows above its center it can light what stands. */
  get reachUp(): number {
    return (Math.ceil(Math.sqrt(this.reachX * this.reachX + this.reachY * this.reachY)) + 1) | 0;
  }

  /** Whether it may light any of a view, whatever stands there. */
  mayReach({ left, top, right, bottom }: Box): boolean {
    const { x, y, reachX, reachUp } = this;
    return reachX > 0 && x + reachX >= left && x - reachX < right && y + reachUp >= top && y - reachUp < bottom;
  }

  /** The shadows of a lamp that a thing carries start at that thing's foot. A house still stops its own lamps. */
  carry(piece: Piece): void {
    const { x, cutout } = piece;
    const foot = footOf(piece);
    const depth = depthOfPiece(piece);
    this.lift = Math.max(0, Math.min(255, foot - this.y));
    this.originY = this.y + this.lift;
    this.carrier = depth < BLOCK_DEPTH ? ownerOf(foot, depth) : 0;
    this.span = Math.max(cutout.right - cutout.left, this.x - x - cutout.left, x + cutout.right - this.x);
  }

  /** A lamp inside a wall hangs on it, and its shadows start at the nearest floor below, beside or above it. */
  hang(walls: { has(x: number, y: number): boolean }): void {
    const { originX: x, originY: y } = this;
    if (!walls.has(x, y)) return;
    for (let far = 1; far <= Math.min(this.reachX, DEEPEST); far++) {
      if (!walls.has(x, y + far)) this.originY = y + far;
      else if (!walls.has(x - far, y)) this.originX = x - far;
      else if (!walls.has(x + far, y)) this.originX = x + far;
      else if (!walls.has(x, y - far)) this.originY = y - far;
      else continue;
      return;
    }
  }
}
