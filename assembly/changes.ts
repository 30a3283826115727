function changes(after: usize, before: usize, only: i32, remaining: i32): i32 {
  const slots = v128.load(after);
  let changed = i8x16.ne(slots, v128.load(before));
  if (only >= 0) changed = v128.and(changed, i8x16.eq(slots, i8x16.splat(<i8>only)));
  return v128.any_true(changed) ? i8x16.bitmask(changed) & ((1 << min(16, remaining)) - 1) : 0;
}

/**
 * Widens `bounds` (left, top, right, bottom) over the pixels that differ between two frames.
 * Unless `only` is -1, just those that become that slot count.
 */
export function changedBounds(after: usize, before: usize, width: i32, height: i32, only: i32, bounds: usize): void {
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let x = 0;
    let bits = 0;
    for (; x < width; x += 16) {
      bits = inline.always(changes(after + row + x, before + row + x, only, width - x));
      if (bits) break;
    }
    if (!bits) continue;
    store<i32>(bounds, min(load<i32>(bounds), x + ctz(bits)));
    store<i32>(bounds, min(load<i32>(bounds, 4), y), 4);
    for (x = (width - 1) & ~15; ; x -= 16) {
      bits = inline.always(changes(after + row + x, before + row + x, only, width - x));
      if (bits) break;
    }
    store<i32>(bounds, max(load<i32>(bounds, 8), x + 32 - clz(bits)), 8);
    store<i32>(bounds, max(load<i32>(bounds, 12), y + 1), 12);
  }
}

/** Copies a rectangle of `after` twice: as it is to `whole`, and to `sparse` with `skip` for each unchanged pixel. */
export function cutChanges(
  whole: usize,
  sparse: usize,
  after: usize,
  before: usize,
  stride: i32,
  width: i32,
  height: i32,
  skip: i32,
): void {
  const skips = i8x16.splat(<i8>skip);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 16) {
      const slots = v128.load(after + y * stride + x);
      const same = i8x16.eq(slots, v128.load(before + y * stride + x));
      v128.store(whole + y * width + x, slots);
      v128.store(sparse + y * width + x, v128.bitselect(skips, slots, same));
    }
  }
}
