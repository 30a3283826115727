function fourColors(palette: usize, slots: u32): v128 {
  let colors = v128.load32_zero(palette + (slots & 255) * 4);
  colors = v128.load32_lane(palette + ((slots >> 8) & 255) * 4, colors, 1);
  colors = v128.load32_lane(palette + ((slots >> 16) & 255) * 4, colors, 2);
  return v128.load32_lane(palette + (slots >> 24) * 4, colors, 3);
}

/** Looks up `count` slots, rounded up to 16, in a palette of 32-bit colors. */
export function toRgba(target: usize, slots: usize, count: i32, palette: usize): void {
  for (let i = 0; i < count; i += 16) {
    const low = load<u64>(slots + i);
    const high = load<u64>(slots + i, 8);
    const out = target + i * 4;
    v128.store(out, inline.always(fourColors(palette, <u32>low)));
    v128.store(out, inline.always(fourColors(palette, <u32>(low >> 32))), 16);
    v128.store(out, inline.always(fourColors(palette, <u32>high)), 32);
    v128.store(out, inline.always(fourColors(palette, <u32>(high >> 32))), 48);
  }
}
