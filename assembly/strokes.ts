// Flat flames are strokes of heat, each shaped like a drop.

import { CUT, JOIN, OUTLINE_HEAT, PAINT, STROKE_SIZE } from '../src/kernels/constants';
import { along, distanceOf, four, united } from './heat';

/** A drop that points up, with a round foot. */
@unmanaged
class Stroke {
  /** The middle of its widest row. */
  x: f64;
  y: f64;
  radius: f64;
  /** How far its tip is above that row, and its foot below. */
  length: f64;
  foot: f64;
  /** Its middle moves right by `t * (lean + t * (curl + t * hook))`, where `t` runs from 0 to 1 at the tip. */
  lean: f64;
  curl: f64;
  hook: f64;
  /** 1 if its tip is as round as its foot, and 0 if it is a curved point. */
  blunt: f64;
  /** `JOIN`, `PAINT` or `CUT`. */
  mode: f64;
  /** The heat on its outline, and the furthest that this goes inward: up, or down for a cut. */
  edge: f64;
  limit: f64;
  /** Pixels inward for each step of heat: at the widest row, and at the tip. */
  run: f64;
  tipRun: f64;
  /** Outward, heat goes the other way by `fade` over `margin` pixels, and beyond those nothing changes. */
  fade: f64;
  margin: f64;
  /** Paint leaves colder pixels than this alone. */
  gate: f64;
  /** A pointed stroke's flanks are from 0 for hollow to 1 for full. */
  fullness: f64;
}

/** A stroke's rows are measured this many at a time, and then drawn. */
const BATCH = 64;
/** For each row of a batch: its first and last column, and in the stroke's scale, the rest of its shape. */
const lefts = memory.data(BATCH * 4, 16);
const rights = memory.data(BATCH * 4, 16);
const starts = memory.data(BATCH * 4, 16);
const halves = memory.data(BATCH * 4, 16);
const downs = memory.data(BATCH * 4, 16);
const slopes = memory.data(BATCH * 4, 16);

/** The longest distance that `distanceOf` can take. */
const FURTHEST = 24_000;

/** Measures `rows` rows from `top`, four at a time. Columns count from the stroke's own, so it is alike wherever it stands. */
function measureRows(stroke: Stroke, top: i32, rows: i32, scale: i32): void {
  const zero = four(0);
  const one = four(1);
  const steps = four(scale);
  const alongARow = four(1 / stroke.length);
  const footARow = four(-1 / stroke.foot);
  const x = four(stroke.x - Math.floor(stroke.x));
  const length = four(stroke.length);
  const radius = four(stroke.radius);
  const lean = four(stroke.lean);
  const curl = four(stroke.curl);
  const hook = four(stroke.hook);
  const margin = four(stroke.margin);
  const hollowness = 0.75 * (1 - stroke.fullness);
  const least = four(1 - hollowness);
  const more = four(hollowness);
  const moreGain = four(hollowness / -2);
  // A foot that is longer than round is a tail, and trails the way that the stroke leans.
  const trailing = four((-stroke.lean * max(0, stroke.foot - stroke.radius)) / stroke.length);
  const run = four((stroke.run * scale) / 32_768);
  const runGain = four(((stroke.tipRun - stroke.run) * scale) / 32_768);
  let above = f32x4.sub(four(stroke.y - top), f32x4(0, 1, 2, 3));
  for (let at = 0; at < rows * 4; at += 16) {
    const up = f32x4.pmax(zero, f32x4.mul(above, alongARow));
    const t = f32x4.pmin(one, up);
    let round = f32x4.pmax(zero, f32x4.mul(above, footARow));
    const middle = along(along(x, round, trailing), t, along(lean, t, along(curl, t, hook)));
    let half = radius;
    if (stroke.blunt) round = f32x4.add(round, up);
    else {
      const taper = f32x4.sub(one, f32x4.mul(t, t));
      const waist = along(least, taper, along(more, t, moreGain));
      half = f32x4.sub(f32x4.mul(f32x4.mul(radius, taper), waist), f32x4.pmax(zero, f32x4.sub(above, length)));
    }
    const reach = f32x4.add(half, margin);
    const left = f32x4.ceil(f32x4.sub(middle, reach));
    const down = f32x4.pmin(four(FURTHEST), f32x4.mul(f32x4.mul(round, radius), steps));
    const slope = f32x4.pmin(four(32_767), f32x4.div(one, along(run, t, runGain)));
    v128.store(lefts + at, wholes(left));
    v128.store(rights + at, wholes(f32x4.ceil(f32x4.add(middle, reach))));
    v128.store(starts + at, wholes(f32x4.mul(f32x4.sub(left, middle), steps)));
    v128.store(halves + at, wholes(f32x4.mul(half, steps)));
    v128.store(downs + at, wholes(down));
    v128.store(slopes + at, wholes(slope));
    above = f32x4.sub(above, four(4));
  }
}

/** Rounds four numbers below 2^22. Adding this one leaves them in the low bits, which is quicker than converting. */
function wholes(values: v128): v128 {
  const shift = f32x4.splat(12_582_912);
  return i32x4.sub(f32x4.add(values, shift), shift);
}

/** Sixteen depths times a slope, as bytes. Those below 0 give 0. */
function steps(first: v128, second: v128, slope: v128): v128 {
  return i8x16.narrow_i16x8_u(i16x8.q15mulr_sat_s(first, slope), i16x8.q15mulr_sat_s(second, slope));
}

/** Draws the rows last measured, from the plane's row at `first`. */
function drawRows(stroke: Stroke, first: usize, stride: i32, width: i32, rows: i32, scale: i32, mode: i32): void {
  const column = <i32>Math.floor(stroke.x);
  const edge = i8x16.splat(<i8>(<i32>stroke.edge));
  const limit = i8x16.splat(<i8>(<i32>stroke.limit));
  const fade = i8x16.splat(<i8>(<i32>stroke.fade));
  const gate = i8x16.splat(<i8>(<i32>stroke.gate));
  const softness = i8x16.splat(<i8>OUTLINE_HEAT);
  const fall = i16x8.splat(<i16>-min(32_767, <i32>((stroke.fade * 32_768) / (stroke.margin * scale))));
  const lanes = i16x8.mul(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>scale));
  const step = i16x8.splat(<i16>(scale * 8));
  for (let row = 0; row < rows; row++) {
    const at = row * 4;
    const unclipped = column + load<i32>(lefts + at);
    const left = max(0, unclipped);
    const right = min(width, column + load<i32>(rights + at));
    const half = v128.load16_splat(halves + at);
    const slope = v128.load16_splat(slopes + at);
    const down = load<i16>(downs + at);
    let across = i16x8.add(lanes, i16x8.splat(<i16>(load<i32>(starts + at) + (left - unclipped) * scale)));
    for (let x = left; x < right; x += 16) {
      const further = i16x8.add(across, step);
      let near = i16x8.abs(across);
      let far = i16x8.abs(further);
      if (down) {
        near = inline.always(distanceOf(near, i16x8.splat(down)));
        far = inline.always(distanceOf(far, i16x8.splat(down)));
      }
      near = i16x8.sub_sat_s(half, near);
      far = i16x8.sub_sat_s(half, far);
      const inside = inline.always(steps(near, far, slope));
      const outside = inline.always(steps(near, far, fall));
      const pixels = first + row * stride + x;
      const before = v128.load(pixels);
      if (mode === CUT) {
        const heat = i8x16.max_u(limit, i8x16.sub_sat_u(i8x16.add_sat_u(edge, outside), inside));
        v128.store(pixels, i8x16.min_u(before, v128.or(heat, i8x16.ge_u(outside, fade))));
      } else {
        const heat = i8x16.add_sat_u(i8x16.sub_sat_u(edge, outside), inside);
        const raised =
          mode === JOIN
            ? inline.always(united(before, heat, softness, 0))
            : v128.andnot(v128.and(heat, i8x16.ge_u(before, gate)), i8x16.ge_u(outside, fade));
        v128.store(pixels, i8x16.max_u(before, i8x16.min_u(raised, limit)));
      }
      across = i16x8.add(further, step);
    }
  }
}

/** Draws `count` strokes on a plane of heat, in their order. The plane must have room after each row. */
export function drawStrokes(plane: usize, stride: i32, width: i32, height: i32, strokes: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const stroke = changetype<Stroke>(strokes + index * STROKE_SIZE * 8);
    // Distances are in this many steps to a pixel.
    const scale = min(128, <i32>(FURTHEST / (stroke.radius + stroke.margin + 16)));
    const bottom = min(height, <i32>Math.ceil(stroke.y + stroke.foot + stroke.margin));
    for (let top = max(0, <i32>Math.ceil(stroke.y - stroke.length - stroke.margin)); top < bottom; top += BATCH) {
      const rows = min(BATCH, bottom - top);
      measureRows(stroke, top, rows, scale);
      const first = plane + top * stride;
      // Each mode gets a loop of its own.
      if (stroke.mode === JOIN) inline.always(drawRows(stroke, first, stride, width, rows, scale, JOIN));
      else if (stroke.mode === PAINT) inline.always(drawRows(stroke, first, stride, width, rows, scale, PAINT));
      else inline.always(drawRows(stroke, first, stride, width, rows, scale, CUT));
    }
  }
}
