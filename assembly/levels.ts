/** If a pixel is like none of its four neighbors, it takes the middling level of theirs that is nearest its own. */
function mend(at: usize, stride: i32, keepsCorners: bool): void {
  const own = load<u8>(at);
  const left = load<u8>(at - 1);
  const right = load<u8>(at, 1);
  const up = load<u8>(at - stride);
  const down = load<u8>(at + stride);
  if (own === left || own === right || own === up || own === down) return;
  const one = max(min(left, right), min(up, down));
  const other = min(max(left, right), max(up, down));
  const higher = max(one, other);
  const lower = min(one, other);
  store<u8>(at, own > higher || (keepsCorners && own && !lower) ? higher : lower);
}

/**
 * Takes the lone pixels out of a rectangle of levels. They go one by one, so that mending makes no new ones.
 * With `keepsCorners`, one that has two drawn neighbors is never rubbed out.
 */
export function mendLonePixels(plane: usize, stride: i32, width: i32, rows: i32, keepsCorners: bool): void {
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
        mend(at + ctz(lone), stride, keepsCorners);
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
