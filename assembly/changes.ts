import { lanes } from './bytes';

function changes(after: usize, before: usize, only: i32, remaining: i32): i32 {
  const slots = v128.load(after);
  let changed = i8x16.ne(slots, v128.load(before));
  if (only >= 0) changed = v128.and(changed, i8x16.eq(slots, i8x16.splat(<i8>only)));
  return v128.any_true(changed) ? i8x16.bitmask(changed) & ((1 << min(16, remaining)) - 1) : 0;
}

/** Whether 64 pixels are unchanged. */
function sameBlock(after: usize, before: usize): bool {
  const first = v128.or(
    v128.xor(v128.load(after), v128.load(before)),
    v128.xor(v128.load(after, 16), v128.load(before, 16)),
  );
  const second = v128.or(
    v128.xor(v128.load(after, 32), v128.load(before, 32)),
    v128.xor(v128.load(after, 48), v128.load(before, 48)),
  );
  return !v128.any_true(v128.or(first, second));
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
    while (x + 64 <= width && inline.always(sameBlock(after + row + x, before + row + x))) x += 64;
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

/** A few unchanged pixels between changed ones cost less to paint again than to skip. */
function withoutGaps(same: v128): v128 {
  const changed = i8x16.bitmask(same) ^ 0xffff;
  const outside = v128.or(
    i8x16.lt_u(lanes(), i8x16.splat(<i8>ctz(changed))),
    i8x16.gt_u(lanes(), i8x16.splat(<i8>(31 - clz(changed)))),
  );
  return v128.and(same, outside);
}

/** Copies a rectangle of `after` twice: as it is to `whole`, and to `sparse` with `skip` for unchanged pixels. */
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
      let same = i8x16.eq(slots, v128.load(before + y * stride + x));
      if (!i8x16.all_true(same)) same = inline.always(withoutGaps(same));
      v128.store(whole + y * width + x, slots);
      v128.store(sparse + y * width + x, v128.bitselect(skips, slots, same));
    }
  }
}

/** The highest of `count` bytes. */
export function highest(bytes: usize, count: i32): i32 {
  let highs = i8x16.splat(0);
  let at = 0;
  for (; at + 16 <= count; at += 16) highs = i8x16.max_u(highs, v128.load(bytes + at));
  let most = 0;
  for (; at < count; at++) most = max(most, <i32>load<u8>(bytes + at));
  while (most < 255 && v128.any_true(i8x16.gt_u(highs, i8x16.splat(<i8>most)))) most++;
  return most;
}

/** Copies `next` to `kept`, and says whether any byte was different. */
export function takeChanges(kept: usize, next: usize, size: i32): bool {
  let differences = i32x4.splat(0);
  for (let i = 0; i < size; i += 16) {
    const bytes = v128.load(next + i);
    differences = v128.or(differences, v128.xor(bytes, v128.load(kept + i)));
    v128.store(kept + i, bytes);
  }
  return v128.any_true(differences);
}

/** Sets a bit for each slot that some pixel has, in the 32 bytes at `seen`. */
export function markSlots(pixels: usize, count: i32, seen: usize): void {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  for (let at = 0; at < count; at += 16) {
    const slots = v128.load(pixels + at);
    const byte = i8x16.shr_u(slots, 3);
    const low = i8x16.swizzle(v128.load(seen), byte);
    const high = i8x16.swizzle(v128.load(seen, 16), i8x16.sub(byte, i8x16.splat(16)));
    if (i8x16.all_true(v128.and(v128.or(low, high), i8x16.swizzle(bits, v128.and(slots, i8x16.splat(7)))))) continue;
    for (let i = at; i < min(count, at + 16); i++) {
      const slot = <i32>load<u8>(pixels + i);
      store<u8>(seen + (slot >> 3), <i32>load<u8>(seen + (slot >> 3)) | (1 << (slot & 7)));
    }
  }
}
