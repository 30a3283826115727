function fourColors(palette: usize, slots: u32): v128 {
  let colors = v128.load32_zero(palette + (slots & 0xff) * 4);
  colors = v128.load32_lane(palette + ((slots >> 8) & 0xff) * 4, colors, 1);
  colors = v128.load32_lane(palette + ((slots >> 16) & 0xff) * 4, colors, 2);
  return v128.load32_lane(palette + (slots >> 24) * 4, colors, 3);
}

/** Looks up `count` slots, rounded up to 16, in a palette of 256 colors. */
export function toRgba(target: usize, slots: usize, count: i32, palette: usize): void {
  for (let i = 0; i < count; i += 16) {
    const from = slots + i;
    const out = target + i * 4;
    v128.store(out, inline.always(fourColors(palette, load<u32>(from))));
    v128.store(out, inline.always(fourColors(palette, load<u32>(from, 4))), 16);
    v128.store(out, inline.always(fourColors(palette, load<u32>(from, 8))), 32);
    v128.store(out, inline.always(fourColors(palette, load<u32>(from, 12))), 48);
  }
}
