// Flat light, defined for one pixel at a time. The kernels and the shaders equal it exactly. Every value fits a signed
// 32-bit integer, and nothing negative is divided. It is far too slow to draw with.

import { CORE_LIGHT, FULL_LIGHT, GLINT, GRAIN_SIDE, LAMP_HEIGHT, NOTCH, POOL_EDGE } from '../kernels/constants.ts';
import { HIGHLIGHT } from './bands.ts';
import { type Beam, UNIT } from './beam.ts';
import { SPILL_LEVELS, SPILL_REACH } from './glow-spill.ts';
import { grainTile } from './grain.ts';
import type { LightRules } from './rules.ts';

export interface World {
  isWall(x: number, y: number): boolean;
  glows(x: number, y: number): boolean;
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

/** The level in the lamp's pool. The checker and the grain go by the world's own coordinates. */
function pool(beam: Beam, x: number, y: number): number {
  const u = (Math.abs(x - beam.x) * beam.scaleX) >> 8;
  const v = (Math.abs(y - beam.y) * beam.scaleY) >> 8;
  const grainRow = ((y + beam.grainY) * beam.streak) & (GRAIN_SIDE - 1);
  const grain = grainTile()[grainRow * GRAIN_SIDE + ((x + beam.grainX) & (GRAIN_SIDE - 1))];
  const drawnIn = ((x + y) & 1) * beam.seam + ((grain * beam.fray) >> 4);
  const t = Math.max(0, POOL_EDGE - ((u * u) >> 14) - ((v * v) >> 14) - drawnIn);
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
}

/**
 * Walks a ray of the quadrant that `signX` and `signY` give. Each step is one pixel across or down, so no ray slips
 * between two wall pixels that touch at a corner, and a pixel's step is `|dx| + |dy|`.
 */
function walk(beam: Beam, world: World, signX: number, signY: number, ray: number, steps: number): Ray {
  let [entry, end] = [NEVER, NEVER];
  for (let step = 1; step <= steps && step <= end; step++) {
    const down = divide(step * (2 * ray + 1) + beam.fan, 2 * beam.fan);
    if (!world.isWall(beam.originX + signX * (step - down), beam.originY + signY * down)) continue;
    entry = Math.min(entry, step);
    end = step + NOTCH;
  }
  return { entry, end };
}

/** The ray through a pixel, and the pixel's step on it. Walking on beyond that step would change nothing. */
function rayThrough(beam: Beam, world: World, x: number, y: number): Ray & { step: number } {
  const [dx, dy] = [x - beam.originX, y - beam.originY];
  const step = Math.abs(dx) + Math.abs(dy);
  const ray = Math.min(beam.fan - 1, divide(Math.abs(dy) * beam.fan, Math.max(1, step)));
  return { step, ...walk(beam, world, dx < 0 ? -1 : 1, dy < 0 ? -1 : 1, ray, Math.min(step, beam.fan)) };
}

function isLitFloor(beam: Beam, world: World, x: number, y: number): boolean {
  if (world.isWall(x, y)) return false;
  const { step, entry } = rayThrough(beam, world, x, y);
  return step < entry;
}

/** The most light that the walls let by. In the first wall that a ray meets, it fades out by `depth`. */
function wallLimit(beam: Beam, world: World, depth: number, x: number, y: number): number {
  if (!world.isWall(x, y)) return isLitFloor(beam, world, x, y) ? 255 : 0;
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

function levelOf(beam: Beam, world: World, rules: LightRules, x: number, y: number): number {
  const [dx, dy] = [x - beam.x, y - beam.y];
  if (beam.reachX === 0 || Math.abs(dx) > beam.reachX || Math.abs(dy) > beam.reachY) return 0;
  const inCone = Math.min(pool(beam, x, y), beam.cone ? coneLimit(beam, dx, dy) : 255);
  const level = inCone && Math.min(inCone, wallLimit(beam, world, rules.wallDepth, x, y));
  return onRelief(beam, level, world.normal(x, y), dx, dy);
}

/** The level that nearby glows spill. Walls do not stop it. */
function spillAt(world: World, x: number, y: number): number {
  let near = 0;
  for (let dy = -SPILL_REACH; dy <= SPILL_REACH; dy++)
    for (let dx = -SPILL_REACH; dx <= SPILL_REACH; dx++)
      if (world.glows(x + dx, y + dy)) near += (SPILL_REACH + 1 - Math.abs(dx)) * (SPILL_REACH + 1 - Math.abs(dy));
  return SPILL_LEVELS[near >> 3];
}

const added = (p: number, q: number): number =>
  p === HIGHLIGHT || q === HIGHLIGHT ? HIGHLIGHT : Math.min(FULL_LIGHT, p + q);

/** The row of the table of shades for one pixel of the world. Lamps of one color add up, so their rings merge. */
export function rowAt(beams: readonly Beam[], world: World, rules: LightRules, x: number, y: number): number {
  if (world.glows(x, y)) return rules.glowRow;
  let row = 0;
  for (let color = 0; color < rules.colorCount; color++) {
    let level = color === rules.glowColor ? spillAt(world, x, y) : 0;
    for (const beam of beams) if (beam.color === color) level = added(level, levelOf(beam, world, rules, x, y));
    row = rules.adding[(color * rules.stepCount + rules.steps[level]) * rules.rowCount + row];
  }
  return row;
}
