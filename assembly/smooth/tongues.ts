// The smooth style's turned flames, in which each tongue is a ridge of heat.

import { FULL_HEAT, OUTLINE_HEAT, TONGUE_SIZE } from '../../src/kernels/constants';
import { along, distanceOf, four, united } from '../heat';

/** A tongue that points up. Its foot is round, and its tip is a curved point. */
@unmanaged
class Tongue {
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
  /** Scales the heat inside the outline: at the widest row, and how much more at the foot. Together below 4. */
  heat: f64;
  footHeat: f64;
  /** The distance over which heat rises by `FULL_HEAT`. At least 1.5. */
  unit: f64;
}

/** Heat from sixteen depths inside an outline, where `gain` is in 8192ths and `outline` is in every lane. */
function heatOf(first: v128, second: v128, gain: v128, outline: v128): v128 {
  const inside = i8x16.narrow_i16x8_u(
    i16x8.shr_s(i16x8.q15mulr_sat_s(first, gain), 2),
    i16x8.shr_s(i16x8.q15mulr_sat_s(second, gain), 2),
  );
  const outside = i8x16.narrow_i16x8_u(i16x8.shr_s(i16x8.neg(first), 4), i16x8.shr_s(i16x8.neg(second), 4));
  return i8x16.add_sat_u(i8x16.sub_sat_u(outline, outside), inside);
}

/** A tongue's rows are measured this many at a time, and then drawn. */
const BATCH = 64;
/** For each row of a batch: its first and last column, and in sixteenths of a step of heat, the rest of its shape. */
const lefts = memory.data(BATCH * 4, 16);
const rights = memory.data(BATCH * 4, 16);
const starts = memory.data(BATCH * 4, 16);
const halves = memory.data(BATCH * 4, 16);
const downs = memory.data(BATCH * 4, 16);
const gains = memory.data(BATCH * 4, 16);

/** Measures `rows` rows from `top`, four at a time. Columns count from the tongue's own, so it is alike wherever it stands. */
function measureRows(tongue: Tongue, top: i32, rows: i32, scale: f64, margin: f64): void {
  const zero = four(0);
  const one = four(1);
  const alongARow = four(1 / tongue.length);
  const footARow = four(-1 / tongue.foot);
  const x = four(tongue.x - Math.floor(tongue.x));
  const length = four(tongue.length);
  const radius = four(tongue.radius);
  const lean = four(tongue.lean);
  const curl = four(tongue.curl);
  const hook = four(tongue.hook);
  const heat = four(tongue.heat * 8192);
  const footHeat = four(tongue.footHeat * 8192);
  let above = f32x4.sub(four(tongue.y - top), f32x4(0, 1, 2, 3));
  for (let at = 0; at < rows * 4; at += 16) {
    const t = f32x4.min(one, f32x4.max(zero, f32x4.mul(above, alongARow)));
    const below = f32x4.max(zero, f32x4.mul(above, footARow));
    const taper = f32x4.sub(one, f32x4.mul(t, t));
    const waist = along(four(0.25), taper, along(four(0.75), t, four(-0.375)));
    const pastTip = f32x4.max(zero, f32x4.sub(above, length));
    const half = f32x4.sub(f32x4.mul(f32x4.mul(radius, taper), waist), pastTip);
    const middle = along(x, t, along(lean, t, along(curl, t, hook)));
    const reach = f32x4.add(half, four(margin));
    const left = f32x4.ceil(f32x4.sub(middle, reach));
    const footShare = f32x4.min(one, f32x4.mul(f32x4.mul(below, below), four(1.5)));
    const down = f32x4.min(four(8000), f32x4.mul(f32x4.mul(below, radius), four(scale)));
    v128.store(lefts + at, i32x4.trunc_sat_f32x4_s(left));
    v128.store(rights + at, i32x4.trunc_sat_f32x4_s(f32x4.ceil(f32x4.add(middle, reach))));
    v128.store(starts + at, i32x4.trunc_sat_f32x4_s(f32x4.mul(f32x4.sub(left, middle), four(scale))));
    v128.store(halves + at, i32x4.trunc_sat_f32x4_s(f32x4.mul(half, four(scale))));
    v128.store(downs + at, i32x4.trunc_sat_f32x4_s(down));
    v128.store(gains + at, i32x4.trunc_sat_f32x4_s(along(heat, footShare, footHeat)));
    above = f32x4.sub(above, four(4));
  }
}

/** Adds the rows last measured to a plane, from its row at `first`. The tongue stands in `column`. */
function addRows(first: usize, stride: i32, width: i32, rows: i32, column: i32, scale: f64, hardness: i32): void {
  const softness = i8x16.splat(<i8>(OUTLINE_HEAT >> hardness));
  const outline = i8x16.shl(softness, hardness);
  const lanes = i16x8.mul(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(scale + 0.5)));
  const step = i16x8.splat(<i16>(scale * 8 + 0.5));
  for (let row = 0; row < rows; row++) {
    const at = row * 4;
    let left = column + load<i32>(lefts + at);
    let start = load<i32>(starts + at);
    if (left < 0) {
      start -= <i32>(left * scale);
      left = 0;
    }
    const right = min(width, column + load<i32>(rights + at));
    const half = v128.load16_splat(halves + at);
    const gain = v128.load16_splat(gains + at);
    const down = load<i16>(downs + at);
    let across = i16x8.add(lanes, i16x8.splat(<i16>start));
    for (let x = left; x < right; x += 16) {
      const further = i16x8.add_sat_s(across, step);
      let near = i16x8.abs(across);
      let far = i16x8.abs(further);
      if (down) {
        near = inline.always(distanceOf(near, i16x8.splat(down)));
        far = inline.always(distanceOf(far, i16x8.splat(down)));
      }
      const heat = inline.always(heatOf(i16x8.sub(half, near), i16x8.sub(half, far), gain, outline));
      const pixels = first + row * stride + x;
      v128.store(pixels, inline.always(united(v128.load(pixels), heat, softness, hardness)));
      across = i16x8.add_sat_s(further, step);
    }
  }
}

/** Adds `count` tongues to a plane of heat. `hardness` is 0 for wide hollows between them, and 1 for narrow ones. */
export function addTongues(
  plane: usize,
  stride: i32,
  width: i32,
  height: i32,
  tongues: usize,
  count: i32,
  hardness: i32,
): void {
  for (let index = 0; index < count; index++) {
    const tongue = changetype<Tongue>(tongues + index * TONGUE_SIZE * 8);
    // Distances are in sixteenths of a step of heat.
    const scale = (FULL_HEAT * 16) / tongue.unit;
    const margin = (tongue.unit * (OUTLINE_HEAT >> hardness)) / FULL_HEAT;
    const bottom = min(height, <i32>Math.ceil(tongue.y + tongue.foot + margin));
    for (let top = max(0, <i32>Math.ceil(tongue.y - tongue.length - margin)); top < bottom; top += BATCH) {
      const rows = min(BATCH, bottom - top);
      measureRows(tongue, top, rows, scale, margin);
      addRows(plane + top * stride, stride, width, rows, <i32>Math.floor(tongue.x), scale, hardness);
    }
  }
}
