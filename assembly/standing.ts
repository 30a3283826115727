// A lamp's light on what stands, exactly as src/light/reference.ts defines it. A run is the pixels of one thing in one
// column. They share a foot, so `readFeet` works out what reaches that once, and `lightStanding` carries it down the run.
// `feet` has 64 bytes for each 16 pixels of the pool:
// - 32 for what is left of the squared distance, in 16 bits each;
// - 16 for the most light;
// - 16 for the share of it that a backlit thing keeps, in sixteenths, times 8, plus the bits of the edges with a rim.

import {
  BACKLIT,
  BLOCK_DEPTH,
  EDGE_LEFT,
  EDGE_RIGHT,
  EDGE_UP,
  GRAIN_SIDE,
  POOL_EDGE,
  RUN_TOP,
} from '../src/kernels/constants';
import { eightLevels, pitchOf, squared } from './pools';

/** As `StandingLight` in src/light/standing.ts writes it. Places count from the pool's top left. */
@unmanaged
class Lamp {
  x!: i32;
  /** The row of the ground under it. */
  ground!: i32;
  reachY!: i32;
  scaleX!: i32;
  scaleY!: i32;
  cone!: i32;
  leftX!: i32;
  leftY!: i32;
  rightX!: i32;
  rightY!: i32;
  blur!: i32;
  originX!: i32;
  originY!: i32;
  fan!: i32;
  /** The pool's top row in the world. */
  top!: i32;
}

function coneLimit(lamp: Lamp, dx: i32, dy: i32): i32 {
  const left = dx * lamp.leftX + dy * lamp.leftY;
  const right = dx * lamp.rightX + dy * lamp.rightY;
  const inside = (lamp.cone === 1 ? min(left, right) : max(left, right)) + 2048;
  const fade = (2048 + (max(abs(dx), abs(dy)) + (min(abs(dx), abs(dy)) >> 1)) * lamp.blur) >> 8;
  return (min(max(0, inside) >> 8, fade) * 255) / fade;
}

function isReached(
  lamp: Lamp,
  x: i32,
  foot: i32,
  depth: i32,
  rays: usize,
  floor: usize,
  owners: usize,
  stride: i32,
): bool {
  const fan = lamp.fan;
  const dx = x - lamp.originX;
  const dy = foot - lamp.originY;
  const step = abs(dx) + abs(dy);
  const ray = min(fan - 1, <i32>(<u32>(abs(dy) * fan) / <u32>max(1, step)));
  const at = rays + (ray + (i32(dx < 0) + 2 * i32(dy < 0)) * fan) * 2;
  const entry = <i32>load<u16>(at);
  if (step < entry) return true;
  if (step <= <i32>load<u16>(at + fan * 8) && !load<u8>(floor + foot * stride + x)) return true;
  const down = (entry * (2 * ray + 1) + fan) >> (ctz(fan) + 1);
  const wallX = lamp.originX + (dx < 0 ? down - entry : entry - down);
  const wallY = lamp.originY + (dy < 0 ? -down : down);
  return <i32>load<u8>(owners + wallY * stride + wallX) === 1 + ((lamp.top + foot + 37 * depth) & 127);
}

/**
 * `edges`, `heights` and `depths` have `stride`, and `floor` and `owners` have `wallStride`. All start at the pool's top
 * left. `rays` is 0 if none meets a wall. `picture`, unless it is 0, stands in for the pool, and has the feet's rows.
 */
export function readFeet(
  feet: usize,
  width: i32,
  rows: i32,
  record: usize,
  edges: usize,
  heights: usize,
  depths: usize,
  stride: i32,
  rays: usize,
  floor: usize,
  owners: usize,
  wallStride: i32,
  picture: usize,
): void {
  const lamp = changetype<Lamp>(record);
  const pitch = pitchOf(width);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const bits = v128.load(edges + row * stride + column);
      const tops = i8x16.bitmask(row ? i8x16.shl(bits, clz(RUN_TOP) - 24) : bits);
      const to = feet + (row * pitch + column) * 4;
      for (let lanes = tops & ((1 << min(16, width - column)) - 1); lanes; lanes &= lanes - 1) {
        const lane = ctz(lanes);
        const x = column + lane;
        const foot = row + <i32>load<u8>(heights + row * stride + x);
        const dx = x - lamp.x;
        const dy = foot - lamp.ground;
        store<u8>(to + lane, 0, 32);
        if (abs(dy) > lamp.reachY) continue;
        const left = picture ? POOL_EDGE : POOL_EDGE - squared(dx, lamp.scaleX) - squared(dy, lamp.scaleY);
        if (left <= 0) continue;
        const depth = <i32>load<u8>(depths + row * stride + x);
        if (rays && !inline.always(isReached(lamp, x, foot, depth, rays, floor, owners, wallStride))) continue;
        const most = picture ? <i32>load<u8>(picture + foot * pitch + x) : 255;
        const behind = max(0, foot - lamp.originY - (depth < BLOCK_DEPTH ? abs(dx) >> 2 : 0));
        const rims = EDGE_UP | (dx > -behind ? EDGE_LEFT : 0) | (dx < behind ? EDGE_RIGHT : 0);
        store<i16>(to + lane * 2, left);
        store<u8>(to + lane, lamp.cone ? min(most, coneLimit(lamp, dx, dy)) : most, 32);
        store<u8>(to + lane, max(0, 16 - BACKLIT * behind) * 8 + (behind ? rims : 0), 48);
      }
    }
  }
}

/** What eight heights take from the squared distance. A scale has up to 23 bits, so it comes as its two parts. */
function squaredHeights(dz: v128, coarse: v128, fine: v128): v128 {
  const share = i16x8.add(i16x8.mul(dz, coarse), i16x8.shr_u(i16x8.mul(dz, fine), 8));
  return i16x8.q15mulr_sat_s(share, i16x8.add(share, share));
}

/** Replaces a pool's levels on the standing pixels. The arguments from `gain` on are those of `drawPool`. */
export function lightStanding(
  pool: usize,
  width: i32,
  rows: i32,
  feet: usize,
  edges: usize,
  heights: usize,
  stride: i32,
  lift: i32,
  reach: i32,
  scale: i32,
  gain: i32,
  top: i32,
  seam: i32,
  parity: i32,
  fray: i32,
  grain: usize,
  grainX: i32,
  grainY: i32,
  streak: i32,
): void {
  const pitch = pitchOf(width);
  const zero = i8x16.splat(0);
  const lifts = i8x16.splat(<i8>lift);
  const reaches = i8x16.splat(<i8>min(255, reach));
  const coarse = i16x8.splat(<i16>(scale >> 8));
  const fine = i16x8.splat(<i16>(scale & 255));
  const frays = i16x8.splat(<i16>fray);
  const gains = i16x8.splat(<i16>gain);
  const tops = i8x16.splat(<i8>top);
  for (let column = 0; column < width; column += 16) {
    let leftLow = zero;
    let leftHigh = zero;
    let most = zero;
    let shares = zero;
    for (let row = 0; row < rows; row++) {
      const bits = v128.load(edges + row * stride + column);
      if (!v128.any_true(bits)) continue;
      const stands = i8x16.lt_s(bits, zero);
      const starts = row ? i8x16.ne(v128.and(bits, i8x16.splat(<i8>RUN_TOP)), zero) : stands;
      const from = feet + (row * pitch + column) * 4;
      leftLow = v128.bitselect(v128.load(from), leftLow, i16x8.extend_low_i8x16_s(starts));
      leftHigh = v128.bitselect(v128.load(from, 16), leftHigh, i16x8.extend_high_i8x16_s(starts));
      most = v128.bitselect(v128.load(from, 32), most, starts);
      shares = v128.bitselect(v128.load(from, 48), shares, starts);
      const at = pool + row * pitch + column;
      const ground = v128.andnot(v128.load(at), stands);
      const height = v128.load(heights + row * stride + column);
      const dz = v128.or(i8x16.sub_sat_u(height, lifts), i8x16.sub_sat_u(lifts, height));
      const limit = v128.and(v128.and(most, stands), i8x16.le_u(dz, reaches));
      v128.store(at, ground);
      if (!v128.any_true(limit)) continue;

      const checker = i32x4.splat((row + parity) & 1 ? seam : seam << 16);
      const grainRow = grain + (((row + grainY) * streak) & (GRAIN_SIDE - 1)) * GRAIN_SIDE * 2;
      const grains = v128.load(grainRow + ((column + grainX) & (GRAIN_SIDE - 1)));
      const low = i16x8.sub(
        i16x8.sub(leftLow, checker),
        inline.always(squaredHeights(i16x8.extend_low_i8x16_u(dz), coarse, fine)),
      );
      const high = i16x8.sub(
        i16x8.sub(leftHigh, checker),
        inline.always(squaredHeights(i16x8.extend_high_i8x16_u(dz), coarse, fine)),
      );
      const levels = i8x16.narrow_i16x8_u(
        inline.always(eightLevels(low, i16x8.extend_low_i8x16_u(grains), frays, gains)),
        inline.always(eightLevels(high, i16x8.extend_high_i8x16_u(grains), frays, gains)),
      );
      const level = i8x16.min_u(i8x16.min_u(levels, tops), limit);
      const share = i8x16.shr_u(shares, 3);
      const dimmed = i8x16.narrow_i16x8_u(
        i16x8.shr_u(i16x8.extmul_low_i8x16_u(level, share), 4),
        i16x8.shr_u(i16x8.extmul_high_i8x16_u(level, share), 4),
      );
      const twice = i8x16.add_sat_u(level, level);
      const isInner = i8x16.eq(v128.and(v128.and(shares, bits), i8x16.splat(7)), zero);
      v128.store(
        at,
        v128.or(ground, v128.bitselect(dimmed, i8x16.min_u(i8x16.add_sat_u(twice, twice), tops), isInner)),
      );
    }
  }
}
