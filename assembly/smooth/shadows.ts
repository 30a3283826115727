// A wall pixel is a closed square, so no ray slips between two that touch at a corner. Around the lamp stands a fixed
// fan of rays. Each notes how far it goes before it enters a wall, and before it leaves that wall again.

import { SMOOTH_RAY_BYTES, SMOOTH_RAYS } from '../../src/kernels/constants';
import { firstLanes, lanes, storeFour } from '../bytes';

/** A ray that crosses no more floor than this is still in the same wall. */
const NOTCH = 3;
/** Where each ray's two distances are kept. */
let entries: usize = 0;
let exits: usize = 0;

/** The ray through a point, counting clockwise from straight up. They are spaced evenly along a diamond. */
function rayThrough(dx: f32, dy: f32): i32 {
  const down = dy / (abs(dx) + abs(dy));
  return <i32>((dx < 0 ? <f32>3 - down : <f32>1 + down) * <f32>(SMOOTH_RAYS / 4));
}

/** Lowers the rays from `first` to `last` to `distance`. An exit counts only beyond the ray's entry. */
function shorten(rays: usize, first: i32, last: i32, distance: f32): void {
  const distances = f32x4.splat(distance);
  for (let ray = first; ray <= last; ray += 4) {
    let counts = i32x4.le_s(i32x4(0, 1, 2, 3), i32x4.splat(last - ray));
    if (rays === exits) counts = v128.and(counts, f32x4.gt(distances, v128.load(entries + ray * 4)));
    const before = v128.load(rays + ray * 4);
    v128.store(rays + ray * 4, v128.bitselect(f32x4.pmin(before, distances), before, counts));
  }
}

/** Notes a pixel in every ray that touches it. Floor that the lamp can see is no way out of a wall. */
function notePixel(rays: usize, dx: f32, dy: f32): void {
  const distance = sqrt<f32>(dx * dx + dy * dy);
  if (distance === 0 || (rays === exits && distance < load<f32>(entries + rayThrough(dx, dy) * 4))) return;
  // Its outermost corners are across from each other or, on an axis, the two near ones.
  const x = copysign<f32>(0.5, dx);
  const y = copysign<f32>(0.5, dy);
  const first = rayThrough(dx + (dy === 0 ? -x : y), dy - (dx === 0 ? y : x));
  const last = rayThrough(dx - (dy === 0 ? x : y), dy + (dx === 0 ? -y : x));
  if (first > last) shorten(rays, 0, last, distance);
  shorten(rays, first, first > last ? SMOOTH_RAYS : last, distance);
}

/** Whether the ray through a floor pixel meets a wall again at once. A sprite's notches would otherwise streak it. */
function isNotch(floor: usize, stride: i32, width: i32, rows: i32, column: i32, row: i32, dx: i32, dy: i32): bool {
  const longer = <f32>max(1, max(abs(dx), abs(dy)));
  for (let step = 1; step <= NOTCH; step++) {
    const across = column + <i32>nearest(<f32>(dx * step) / longer);
    const down = row + <i32>nearest(<f32>(dy * step) / longer);
    if (<u32>across < <u32>width && <u32>down < <u32>rows && !load<u8>(floor + down * stride + across)) return true;
  }
  return false;
}

/** For 16 pixels at `at`, the bytes of their neighbors on the side of the lamp, which is `dx` from the first. */
function besideLampward(at: usize, dx: i32): v128 {
  const lamp = i8x16.splat(<i8>max(-1, min(dx, 16)));
  const rest = v128.bitselect(v128.load(at - 1), v128.load(at), i8x16.gt_s(lanes(), lamp));
  return v128.bitselect(v128.load(at + 1), rest, i8x16.lt_s(lanes(), lamp));
}

/** Notes where rays pass from floor into a wall, as entries, or from a wall onto floor, as exits. */
function noteEdges(rays: usize, floor: usize, stride: i32, width: i32, rows: i32, x: i32, y: i32): void {
  const flip = rays === entries ? 0xffff : 0;
  const nearX = max(0, min(x, width - 1));
  const nearY = max(0, min(y, rows - 1));
  for (let ray = 0; ray <= SMOOTH_RAYS; ray += 4) v128.store(rays + ray * 4, f32x4.splat(1e9));
  for (let row = 0; row < rows; row++) {
    const lampward = (i32(row < nearY) - i32(row > nearY)) * stride;
    for (let column = 0; column < width; column += 16) {
      const at = floor + row * stride + column;
      const own = (i8x16.bitmask(v128.load(at)) ^ flip) & ((1 << min(16, width - column)) - 1);
      if (!own) continue;
      const beside = inline.always(besideLampward(at, nearX - column));
      let behindAlike = (i8x16.bitmask(beside) ^ flip) & (i8x16.bitmask(v128.load(at + lampward)) ^ flip);
      // A lamp beyond the rectangle shines in across its border.
      if (flip && row === nearY && nearY !== y) behindAlike = 0;
      if (flip && nearX !== x && <u32>(nearX - column) < 16) behindAlike &= ~(1 << (nearX - column));
      for (let edges = own & ~behindAlike; edges; edges &= edges - 1) {
        const edge = column + ctz(edges);
        if (!flip && isNotch(floor, stride, width, rows, edge, row, edge - x, row - y)) continue;
        notePixel(rays, <f32>(edge - x), <f32>(row - y));
      }
    }
  }
}

/** Lights each wall pixel that faces lit floor. A ray that grazes a wall has gone too far in it to do that. */
function lightFaces(target: usize, floor: usize, stride: i32, width: i32, rows: i32, x: i32, y: i32): void {
  const nearX = max(0, min(x, width - 1));
  const nearY = max(0, min(y, rows - 1));
  for (let row = 0; row < rows; row++) {
    const lampward = (i32(row < nearY) - i32(row > nearY)) * stride;
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      const walls = v128.andnot(firstLanes(width - column), v128.load(floor + i));
      if (!v128.any_true(walls)) continue;
      const beside = v128.and(besideLampward(target + i, nearX - column), besideLampward(floor + i, nearX - column));
      const before = v128.and(v128.load(target + i + lampward), v128.load(floor + i + lampward));
      v128.store(target + i, v128.or(v128.load(target + i), v128.and(walls, v128.or(beside, before))));
    }
  }
}

function gather(rays: usize, offsets: v128): v128 {
  let values = v128.load32_zero(rays + i32x4.extract_lane(offsets, 0));
  values = v128.load32_lane(rays + i32x4.extract_lane(offsets, 1), values, 1);
  values = v128.load32_lane(rays + i32x4.extract_lane(offsets, 2), values, 2);
  return v128.load32_lane(rays + i32x4.extract_lane(offsets, 3), values, 3);
}

/**
 * Writes how much of a lamp at (`x`, `y`) reaches each pixel of a rectangle. `floor` is 255 where there is no wall, and
 * 0 where there is. Floor gets 255 or 0. In the first wall that a ray meets, the light fades out by `depth`.
 * `scratch` has twice `SMOOTH_RAY_BYTES`.
 */
export function traceShadows(
  target: usize,
  floor: usize,
  scratch: usize,
  stride: i32,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  depth: i32,
): void {
  entries = scratch;
  exits = scratch + SMOOTH_RAY_BYTES;
  noteEdges(entries, floor, stride, width, rows, x, y);
  noteEdges(exits, floor, stride, width, rows, x, y);
  const one = f32x4.splat(1);
  const fade = f32x4.splat(510 / <f32>depth);
  for (let row = 0; row < rows; row++) {
    const dy = f32x4.splat(<f32>(row - y));
    for (let column = 0; column < width; column += 4) {
      const i = row * stride + column;
      const dx = f32x4.add(f32x4.splat(<f32>(column - x)), f32x4(0, 1, 2, 3));
      const distance = f32x4.sqrt(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)));
      const down = f32x4.div(dy, f32x4.pmax(one, f32x4.add(f32x4.abs(dx), f32x4.abs(dy))));
      const turn = v128.bitselect(f32x4.sub(f32x4.splat(3), down), f32x4.add(one, down), f32x4.lt(dx, f32x4.splat(0)));
      const offsets = i32x4.shl(i32x4.trunc_sat_f32x4_s(f32x4.mul(turn, f32x4.splat(<f32>(SMOOTH_RAYS / 4)))), 2);
      const entry = inline.always(gather(entries, offsets));
      const seen = f32x4.lt(distance, entry);
      const floors = load<u32>(floor + i);
      if (floors === 0xffffffff) {
        const halves = i16x8.narrow_i32x4_s(seen, seen);
        v128.store32_lane(target + i, i8x16.narrow_i16x8_s(halves, halves), 0);
        continue;
      }
      const isFloor = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(i32x4.splat(floors)));
      const left = f32x4.mul(f32x4.sub(f32x4.splat(<f32>depth), f32x4.sub(distance, entry)), fade);
      const inFirstWall = f32x4.lt(distance, inline.always(gather(exits, offsets)));
      const inWall = v128.and(f32x4.pmin(left, f32x4.splat(255)), inFirstWall);
      inline.always(storeFour(target + i, v128.bitselect(v128.and(seen, f32x4.splat(255)), inWall, isFloor)));
    }
  }
  lightFaces(target, floor, stride, width, rows, x, y);
}
