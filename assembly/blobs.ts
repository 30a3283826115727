// A blob is a puff of smoke, a ball of fire or a lick of flame: four round lobes, bent by two waves.

import { BLOB_SIZE, BRIGHTER, UNDER } from '../src/kernels/constants';

/** Lengths after `acrossX` are in the blob's own space, where it fills a circle of radius 1. */
@unmanaged
class Blob {
  x: f32;
  y: f32;
  /** No pixel of it is further than this from its middle. */
  extent: f32;
  /** Its own space for a step of one pixel: right is `acrossX`, `skew`, and down is `skew`, `downY`. */
  acrossX: f32;
  skew: f32;
  downY: f32;
  /** How far the waves bend it, and where each starts, in turns. */
  bend: f32;
  phaseX: f32;
  phaseY: f32;
  /** The middle lobe, and then the place of each other. A `tight` is 1 over the square of a radius, or 0 for no others. */
  tight: f32;
  x1: f32;
  y1: f32;
  tight1: f32;
  x2: f32;
  y2: f32;
  tight2: f32;
  x3: f32;
  y3: f32;
  tight3: f32;
  /** Its level is `peak` at the heart of its lobes when they are moved by the light, and `falloff` less at their rims. */
  lightX: f32;
  lightY: f32;
  peak: f32;
  falloff: f32;
  highest: f32;
  /** Arcs round the light, which fray the edges of its bands: how many levels deep, and how many to a radius. */
  hatch: f32;
  arcs: f32;
  /** A copy of its lobes, turned round and `1 / biteTight` as large, is cut out of it here. 0 cuts nothing. */
  biteX: f32;
  biteY: f32;
  biteTight: f32;
  /** `OVER`, `BRIGHTER` or `UNDER`. */
  shows: f32;
}

function all(value: f32): v128 {
  return f32x4.splat(value);
}

/** `a + t * b` */
function along(a: v128, t: v128, b: f32): v128 {
  return f32x4.add(a, f32x4.mul(t, f32x4.splat(b)));
}

/** Nearly the sine of so many turns. */
function ripple(turns: v128): v128 {
  const part = f32x4.sub(turns, f32x4.nearest(turns));
  return f32x4.mul(part, along(all(8), f32x4.abs(part), -16));
}

function lobe(u: v128, v: v128, x: f32, y: f32, tight: f32): v128 {
  const across = f32x4.sub(u, all(x));
  const down = f32x4.sub(v, all(y));
  return f32x4.mul(f32x4.add(f32x4.mul(across, across), f32x4.mul(down, down)), all(tight));
}

/** 0 at the heart of a lobe, and 1 on the outline of them all. */
function lobes(blob: Blob, u: v128, v: v128): v128 {
  const middle = f32x4.mul(f32x4.add(f32x4.mul(u, u), f32x4.mul(v, v)), all(blob.tight));
  if (blob.tight1 === 0) return middle;
  const first = lobe(u, v, blob.x1, blob.y1, blob.tight1);
  const second = lobe(u, v, blob.x2, blob.y2, blob.tight2);
  const third = lobe(u, v, blob.x3, blob.y3, blob.tight3);
  return f32x4.pmin(f32x4.pmin(middle, first), f32x4.pmin(second, third));
}

function levelOf(blob: Blob, u: v128, v: v128): v128 {
  const litU = f32x4.sub(u, all(blob.lightX));
  const litV = f32x4.sub(v, all(blob.lightY));
  const shade = inline.always(lobes(blob, litU, litV));
  // A highlight goes out before it has shrunk to a speck.
  let level = along(all(blob.peak), f32x4.pmin(f32x4.pmax(shade, all(0.16)), all(1.8)), -blob.falloff);
  if (blob.hatch > 0) {
    const arcs = ripple(f32x4.mul(f32x4.sqrt(shade), all(blob.arcs)));
    const patches = ripple(along(along(all(blob.phaseY), u, 0.5), v, 0.4));
    // Arcs close round the light would make an eye of it.
    const depth = f32x4.pmin(f32x4.pmax(patches, all(0)), f32x4.mul(shade, all(2.5)));
    level = along(level, f32x4.mul(arcs, depth), blob.hatch);
  }
  return i32x4.trunc_sat_f32x4_s(f32x4.pmin(f32x4.pmax(level, all(1)), all(blob.highest)));
}

function paintRow(blob: Blob, row: usize, width: i32, down: f32): void {
  const half = Mathf.sqrt(max<f32>(0, blob.extent * blob.extent - down * down));
  const left = max(0, <i32>Mathf.ceil(blob.x - half));
  const right = min(width, <i32>Mathf.ceil(blob.x + half));
  const shows = <i32>blob.shows;
  const brightest = <i32>min(blob.highest, blob.peak + blob.hatch);
  const hiddenBy = i32x4.splat(shows === UNDER ? 1 : shows === BRIGHTER ? max(1, brightest) : 256);
  for (let x = left; x < right; x += 4) {
    const before = i32x4.extend_low_i16x8_u(v128.load8x8_u(row + x));
    if (i32x4.all_true(i32x4.ge_s(before, hiddenBy))) continue;
    const across = f32x4.add(all(<f32>x - blob.x), f32x4(0, 1, 2, 3));
    const flatU = along(all(down * blob.skew), across, blob.acrossX);
    const flatV = along(all(down * blob.downY), across, blob.skew);
    const bent = along(all(blob.phaseX), flatV, 0.42);
    const alsoBent = along(all(blob.phaseY), flatU, 0.42);
    const u = along(flatU, inline.always(ripple(bent)), blob.bend);
    const v = along(flatV, inline.always(ripple(alsoBent)), blob.bend);
    let isIn = f32x4.lt(inline.always(lobes(blob, u, v)), all(1));
    if (!v128.any_true(isIn)) continue;
    if (blob.biteTight > 0) {
      const bitU = f32x4.mul(f32x4.sub(all(blob.biteX), u), all(blob.biteTight));
      const bitV = f32x4.mul(f32x4.sub(all(blob.biteY), v), all(blob.biteTight));
      isIn = v128.and(isIn, f32x4.ge(inline.always(lobes(blob, bitU, bitV)), all(1)));
    }
    if (shows === UNDER) isIn = v128.and(isIn, i32x4.eq(before, i32x4.splat(0)));
    const level = inline.always(levelOf(blob, u, v));
    const after = v128.bitselect(shows === BRIGHTER ? i32x4.max_s(level, before) : level, before, isIn);
    v128.store32_lane(row + x, i8x16.shuffle(after, after, 0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), 0);
  }
}

/** Paints `count` blobs on a plane of levels, in their order. */
export function paintBlobs(plane: usize, stride: i32, width: i32, height: i32, blobs: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const blob = changetype<Blob>(blobs + index * BLOB_SIZE * 4);
    const bottom = min(height, <i32>Mathf.ceil(blob.y + blob.extent));
    for (let y = max(0, <i32>Mathf.ceil(blob.y - blob.extent)); y < bottom; y++)
      paintRow(blob, plane + y * stride, width, <f32>y - blob.y);
  }
}
