// Flat light, defined for one pixel at a time. The kernels and the shaders equal it exactly. Every value fits a signed
// 32-bit integer, and nothing negative is divided. It is far too slow to draw with.

import {
  BACKLIT,
  BLOCK_DEPTH,
  CLOUDS_HEIGHT,
  CORE_LIGHT,
  FAR,
  FULL_LIGHT,
  GLINT,
  GLOW,
  GRAIN_SIDE,
  LAMP_HEIGHT,
  MOST_RISE,
  NOTCH,
  POOL_EDGE,
  RIM_WIDTH,
  SPILL_REACH,
  STANDING,
  UNLIT,
} from '../kernels/constants.ts';
import { HIGHLIGHT } from './bands.ts';
import { type Beam, UNIT } from './beam.ts';
import { ownerOf } from './footprint.ts';
import { SPILL_LEVELS } from './glow-spill.ts';
import { grainTile } from './grain.ts';
import type { LightRules } from './rules.ts';
import type { Sun } from './sun.ts';

export interface World {
  /** Footprints are walls too. */
  isWall(x: number, y: number): boolean;
  /** Whose footprint a wall is, as `ownerOf` gives it, or 0. */
  owner(x: number, y: number): number;
  /** Of whatever is drawn last at a pixel: its kind, the pixel's height above its foot, and its footprint's rows. */
  kind(x: number, y: number): number;
  height(x: number, y: number): number;
  depth(x: number, y: number): number;
  /** The surface's normal in 127ths, with y downward. */
  normal(x: number, y: number): readonly [x: number, y: number];
}

/** The distance of what a ray never meets. */
const NEVER = 0xffff;

const divide = (dividend: number, divisor: number): number => Math.floor(dividend / divisor);
const roundedProduct = (p: number, q: number): number => (p * q + 16_384) >> 15;

/** A length, to within an eighth. */
function roughLength(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy)) + (Math.min(Math.abs(dx), Math.abs(dy)) >> 1);
}

/**
 * The level in the lamp's pool, `dy` rows from its center on the ground and `dz` above or below it. The checker and
 * the grain go by the world's own coordinates.
 */
function pool(beam: Beam, x: number, y: number, dy: number, dz: number): number {
  if (Math.abs(x - beam.x) > beam.reachX || Math.abs(dy) > beam.reachY || Math.abs(dz) > beam.reachX) return 0;
  const u = (Math.abs(x - beam.x) * beam.scaleX) >> 8;
  const v = (Math.abs(dy) * beam.scaleY) >> 8;
  const w = (Math.abs(dz) * beam.scaleX) >> 8;
  const grainRow = ((y + beam.grainY) * beam.streak) & (GRAIN_SIDE - 1);
  const grain = grainTile()[grainRow * GRAIN_SIDE + ((x + beam.grainX) & (GRAIN_SIDE - 1))];
  const drawnIn = ((x + y) & 1) * beam.seam + ((grain * beam.fray) >> 4);
  const t = Math.max(0, POOL_EDGE - ((u * u) >> 14) - ((v * v) >> 14) - roundedProduct(w, 2 * w) - drawnIn);
  return Math.min(beam.top, roundedProduct(roundedProduct(t, t + POOL_EDGE - 1), beam.gain));
}

/** The most light that the cone lets by. Its edges fade inward, and more widely far from its tip. */
function coneLimit(beam: Beam, dx: number, dy: number): number {
  const left = dx * beam.leftX + dy * beam.leftY;
  const right = dx * beam.rightX + dy * beam.rightY;
  const inside = (beam.cone === 1 ? Math.min(left, right) : Math.max(left, right)) + UNIT / 2;
  const fade = (UNIT / 2 + roughLength(dx, dy) * beam.blur) >> 8;
  return divide(Math.min(Math.max(0, inside) >> 8, fade) * 255, fade);
}

interface Ray {
  /** The step at which it enters a wall, and the last at which it can still be in that one. */
  readonly entry: number;
  readonly end: number;
  /** Whose footprint it enters. */
  readonly owner: number;
}

/** The footprint of the thing that carries a lamp is no wall to it. */
export function stops(beam: Beam, world: World, x: number, y: number): boolean {
  const isNear = Math.abs(x - beam.x) <= beam.span && Math.abs(y - beam.y - beam.lift) < BLOCK_DEPTH;
  return world.isWall(x, y) && !(isNear && beam.carrier !== 0 && world.owner(x, y) === beam.carrier);
}

/**
 * Walks a ray of the quadrant that `signX` and `signY` give. Each step is one pixel across or down, so no ray slips
 * between two wall pixels that touch at a corner, and a pixel's step is `|dx| + |dy|`.
 */
function walk(beam: Beam, world: World, signX: number, signY: number, ray: number, steps: number): Ray {
  let [entry, end, owner] = [NEVER, NEVER, 0];
  for (let step = 1; step <= steps && step <= end; step++) {
    const down = divide(step * (2 * ray + 1) + beam.fan, 2 * beam.fan);
    const [x, y] = [beam.originX + signX * (step - down), beam.originY + signY * down];
    if (!stops(beam, world, x, y)) continue;
    if (entry === NEVER) [entry, owner] = [step, world.owner(x, y)];
    end = step + NOTCH;
  }
  return { entry, end, owner };
}

/** The ray through a pixel, and the pixel's step on it. Walking on beyond that step would change nothing. */
function rayThrough(beam: Beam, world: World, x: number, y: number): Ray & { step: number } {
  const [dx, dy] = [x - beam.originX, y - beam.originY];
  const step = Math.abs(dx) + Math.abs(dy);
  const ray = Math.min(beam.fan - 1, divide(Math.abs(dy) * beam.fan, Math.max(1, step)));
  return { step, ...walk(beam, world, dx < 0 ? -1 : 1, dy < 0 ? -1 : 1, ray, Math.min(step, beam.fan)) };
}

function isLitFloor(beam: Beam, world: World, x: number, y: number): boolean {
  if (stops(beam, world, x, y)) return false;
  const { step, entry } = rayThrough(beam, world, x, y);
  return step < entry;
}

/** The most light that the walls let by. In the first wall that a ray meets, it fades out by `depth`. */
function wallLimit(beam: Beam, world: World, depth: number, x: number, y: number): number {
  if (!stops(beam, world, x, y)) return isLitFloor(beam, world, x, y) ? 255 : 0;
  // A ray that grazes a wall has gone too far in it to light its face, so that goes by the floor in front of it.
  const [nearerX, nearerY] = [x + Math.sign(beam.originX - x), y + Math.sign(beam.originY - y)];
  if (isLitFloor(beam, world, nearerX, y) || isLitFloor(beam, world, x, nearerY)) return 255;
  const { step, entry, end } = rayThrough(beam, world, x, y);
  return step > end ? 0 : Math.min(255, Math.max(0, depth - Math.max(0, step - entry)) * divide(509 + depth, depth));
}

/** The level on a slope, or `HIGHLIGHT`. Flat ground, and the pixel right under the lamp, keep theirs. */
function onRelief(beam: Beam, level: number, [nx, ny]: readonly [number, number], dx: number, dy: number): number {
  const away = nx * dx + ny * dy;
  const facing = divide(Math.abs(away), roughLength(dx, dy) + LAMP_HEIGHT);
  if (facing === 0) return level;
  if (away > 0) return (Math.min(level, CORE_LIGHT) * Math.max(0, 128 - facing * 2)) >> 7;
  const lit = Math.min(beam.top, (level * (128 + facing * 2)) >> 7);
  return lit >= CORE_LIGHT && facing * beam.shine > GLINT ? HIGHLIGHT : lit;
}

function onGround(beam: Beam, world: World, rules: LightRules, x: number, y: number): number {
  const [dx, dy] = [x - beam.x, y - beam.y];
  const level = Math.min(pool(beam, x, y, dy, 0), beam.cone ? coneLimit(beam, dx, dy) : 255);
  return level && Math.min(level, wallLimit(beam, world, rules.wallDepth, x, y));
}

/** Whether a standing pixel is on its thing's edge one way: what shows there stands further back, or is ground. */
function isEdge(world: World, x: number, y: number, wayX: number, wayY: number): boolean {
  const [nextX, nextY] = [x + wayX * RIM_WIDTH, y + wayY * RIM_WIDTH];
  return nextY + world.height(nextX, nextY) < y + world.height(x, y) - RIM_WIDTH;
}

/** A standing pixel takes the light at its foot, which is the row just below its thing. */
function onStanding(beam: Beam, world: World, x: number, y: number): number {
  const foot = y + world.height(x, y);
  const [dx, dy] = [x - beam.x, foot - beam.y - beam.lift];
  const level = Math.min(pool(beam, x, y, dy, foot - y - beam.lift), beam.cone ? coneLimit(beam, dx, dy) : 255);
  if (level === 0) return 0;
  const { step, entry, end, owner } = rayThrough(beam, world, x, foot);
  const isInFirstWall = stops(beam, world, x, foot) && step <= end;
  if (step >= entry && !isInFirstWall && owner !== ownerOf(foot, world.depth(x, y))) return 0;
  // A house has a flat front. Anything else is round, and so takes light from the side too.
  const behind = foot - beam.originY - (world.depth(x, y) < BLOCK_DEPTH ? Math.abs(dx) >> 2 : 0);
  if (behind <= 0) return level;
  const isRim =
    isEdge(world, x, y, 0, -1) ||
    (dx > -behind && isEdge(world, x, y, -1, 0)) ||
    (dx < behind && isEdge(world, x, y, 1, 0));
  return isRim ? Math.min(beam.top, 4 * level) : (level * Math.max(0, 16 - BACKLIT * behind)) >> 4;
}

function levelOf(beam: Beam, world: World, rules: LightRules, x: number, y: number): number {
  if (beam.reachX === 0) return 0;
  const level = world.kind(x, y) === STANDING ? onStanding(beam, world, x, y) : onGround(beam, world, rules, x, y);
  return onRelief(beam, level, world.normal(x, y), x - beam.x, y - beam.y);
}

/** The level that nearby glows spill. Walls do not stop it. */
function spillAt(world: World, x: number, y: number): number {
  let near = 0;
  for (let dy = -SPILL_REACH; dy <= SPILL_REACH; dy++)
    for (let dx = -SPILL_REACH; dx <= SPILL_REACH; dx++)
      if (world.kind(x + dx, y + dy) === GLOW)
        near += (SPILL_REACH + 1 - Math.abs(dx)) * (SPILL_REACH + 1 - Math.abs(dy));
  return SPILL_LEVELS[near >> 3];
}

const added = (p: number, q: number): number =>
  p === HIGHLIGHT || q === HIGHLIGHT ? HIGHLIGHT : Math.min(FULL_LIGHT, p + q);

/** A block's upper half is its roof, which is no higher than its walls. */
const trueHeight = (height: number, depth: number): number => (depth >= BLOCK_DEPTH ? Math.min(height, depth) : height);

/**
 * Climbs from a pixel toward the sun. A point that is `z` high, and `n` rows behind a thing's front, shows where that
 * thing has a height of `z + n`. So the plane alone says whether the point is inside the thing.
 */
function isShaded(sun: Sun, world: World, x: number, y: number): boolean {
  const cloud =
    ((y + sun.cloudY) & (CLOUDS_HEIGHT - 1)) * sun.clouds.width + ((x + sun.cloudX) & (sun.clouds.width - 1));
  if (sun.cover > 0 && sun.clouds.data[cloud] < sun.cover) return true;
  const [ownHeight, ownDepth] = [world.height(x, y), world.depth(x, y)];
  for (let rise = 1; rise <= MOST_RISE; rise++) {
    const atX = x - ((rise * sun.stepX + 128) >> 8);
    const atY = y - ((rise * sun.stepY + 128) >> 8) - rise;
    const [height, depth] = [world.height(atX, atY), world.depth(atX, atY)];
    if (depth === 0 || (depth === ownDepth && atY + height === y + ownHeight)) continue;
    const z = trueHeight(ownHeight, ownDepth) + rise;
    const slack = ((rise * sun.spread) >> 8) + sun.slack;
    if (z <= trueHeight(height, depth) && z >= height - depth - slack) return true;
  }
  return false;
}

function sunRow(sun: Sun, world: World, rules: LightRules, x: number, y: number): number {
  if (isShaded(sun, world, x, y)) return rules.shadeRow;
  return world.kind(x, y) === STANDING && sun.side !== 0 && isEdge(world, x, y, sun.side, 0) ? rules.rimRow : 0;
}

/** The row of the table of shades for one pixel of the world. Lamps of one color add up, so their rings merge. */
export function rowAt(
  beams: readonly Beam[],
  world: World,
  rules: LightRules,
  x: number,
  y: number,
  sun?: Sun,
): number {
  const kind = world.kind(x, y);
  if (kind === UNLIT || kind === GLOW) return rules.glowRow;
  if (kind === FAR) return 0;
  let row = sun ? sunRow(sun, world, rules, x, y) : 0;
  for (let color = 0; color < rules.colorCount; color++) {
    let level = color === rules.glowColor ? spillAt(world, x, y) : 0;
    for (const beam of beams) if (beam.color === color) level = added(level, levelOf(beam, world, rules, x, y));
    row = rules.adding[(color * rules.stepCount + rules.steps[level]) * rules.rowCount + row];
  }
  return row;
}
