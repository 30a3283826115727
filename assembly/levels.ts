/** A shaded ball of smoke or fire, with a round bite out of it. */
@unmanaged
class Puff {
  x: f32;
  y: f32;
  radius: f32;
  /** Its level is `peak` here, and drops by `falloff` for each square pixel of distance. */
  lightX: f32;
  lightY: f32;
  peak: f32;
  falloff: f32;
  lowest: f32;
  highest: f32;
  biteX: f32;
  biteY: f32;
  biteRadius: f32;
}

/** The squared distances from four pixels of a row to a point. */
function squares(columns: v128, row: v128, x: v128, y: v128): v128 {
  const across = f32x4.sub(columns, x);
  const down = f32x4.sub(row, y);
  return f32x4.add(f32x4.mul(across, across), f32x4.mul(down, down));
}

/** Paints `count` puffs on a plane of levels, each over those before it. */
export function paintPuffs(plane: usize, stride: i32, width: i32, height: i32, puffs: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const puff = changetype<Puff>(puffs + index * offsetof<Puff>());
    const rim = f32x4.splat(puff.radius * puff.radius);
    const bite = f32x4.splat(puff.biteRadius * puff.biteRadius);
    const middleX = f32x4.splat(puff.x);
    const middleY = f32x4.splat(puff.y);
    const biteX = f32x4.splat(puff.biteX);
    const biteY = f32x4.splat(puff.biteY);
    const lightX = f32x4.splat(puff.lightX);
    const lightY = f32x4.splat(puff.lightY);
    const left = max(0, <i32>Mathf.ceil(puff.x - puff.radius));
    const right = min(width, <i32>Mathf.ceil(puff.x + puff.radius));
    const bottom = min(height, <i32>Mathf.ceil(puff.y + puff.radius));
    for (let y = max(0, <i32>Mathf.ceil(puff.y - puff.radius)); y < bottom; y++) {
      const row = f32x4.splat(<f32>y);
      for (let x = left; x < right; x += 4) {
        const columns = f32x4.add(f32x4.splat(<f32>x), f32x4(0, 1, 2, 3));
        const isIn = v128.and(
          f32x4.lt(inline.always(squares(columns, row, middleX, middleY)), rim),
          f32x4.ge(inline.always(squares(columns, row, biteX, biteY)), bite),
        );
        const shade = f32x4.mul(inline.always(squares(columns, row, lightX, lightY)), f32x4.splat(puff.falloff));
        const level = f32x4.pmin(
          f32x4.pmax(f32x4.sub(f32x4.splat(puff.peak), shade), f32x4.splat(puff.lowest)),
          f32x4.splat(puff.highest),
        );
        const at = plane + y * stride + x;
        const before = i32x4.extend_low_i16x8_u(v128.load8x8_u(at));
        const after = v128.bitselect(i32x4.trunc_sat_f32x4_s(level), before, isIn);
        v128.store32_lane(at, i8x16.shuffle(after, after, 0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), 0);
      }
    }
  }
}

/** If a pixel is like none of its four neighbors, it takes the middling level of theirs that is nearest its own. */
function mend(at: usize, stride: i32): void {
  const own = load<u8>(at);
  const left = load<u8>(at - 1);
  const right = load<u8>(at, 1);
  const up = load<u8>(at - stride);
  const down = load<u8>(at + stride);
  if (own === left || own === right || own === up || own === down) return;
  const one = max(min(left, right), min(up, down));
  const other = min(max(left, right), max(up, down));
  store<u8>(at, own > max(one, other) ? max(one, other) : min(one, other));
}

/** Takes the lone pixels out of a rectangle of levels. They go one by one, so that mending makes no new ones. */
export function mendLonePixels(plane: usize, stride: i32, width: i32, rows: i32): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 16) {
      const at = plane + y * stride + x;
      const own = v128.load(at);
      const likeBeside = v128.or(i8x16.eq(own, v128.load(at - 1)), i8x16.eq(own, v128.load(at, 1)));
      const hasLike = v128.or(
        likeBeside,
        v128.or(i8x16.eq(own, v128.load(at - stride)), i8x16.eq(own, v128.load(at + stride))),
      );
      if (i8x16.all_true(hasLike)) continue;
      for (let lone = ~i8x16.bitmask(hasLike) & ((1 << min(16, width - x)) - 1); lone; lone &= lone - 1)
        mend(at + ctz(lone), stride);
    }
  }
}

/** Writes 1 for each empty pixel of a rectangle of levels that is beside a drawn one, and 0 for all others. */
export function findOutline(line: usize, lineStride: i32, plane: usize, stride: i32, width: i32, rows: i32): void {
  const zero = i8x16.splat(0);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 16) {
      const at = plane + y * stride + x;
      const beside = v128.or(v128.load(at - 1), v128.load(at, 1));
      const near = v128.or(beside, v128.or(v128.load(at - stride), v128.load(at + stride)));
      store<v128>(
        line + y * lineStride + x,
        v128.and(i8x16.eq(v128.load(at), zero), i8x16.min_u(near, i8x16.splat(1))),
      );
    }
  }
}

/** Copies a rectangle, and what follows each of its rows up to a whole vector. */
export function saveRows(saved: usize, savedStride: i32, plane: usize, stride: i32, width: i32, rows: i32): void {
  for (let y = 0; y < rows; y++) memory.copy(saved + y * savedStride, plane + y * stride, (width + 15) & ~15);
}

/** Puts back what `saveRows` took, wherever `mask` is 0. The mask has the plane's layout. */
export function restoreRows(
  saved: usize,
  savedStride: i32,
  plane: usize,
  stride: i32,
  width: i32,
  rows: i32,
  mask: usize,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 16) {
      const at = y * stride + x;
      const before = v128.load(saved + y * savedStride + x);
      v128.store(plane + at, v128.bitselect(v128.load(plane + at), before, v128.load(mask + at)));
    }
  }
}
