/** Looks up `count` slots, rounded up to 4, in a palette of 256 colors. */
export function toRgba(target: usize, slots: usize, count: i32, palette: usize): void {
  for (let i = 0; i < count; i += 4) {
    const four = load<u32>(slots + i);
    let colors = v128.load32_zero(palette + (four & 0xff) * 4);
    colors = v128.load32_lane(palette + ((four >> 8) & 0xff) * 4, colors, 1);
    colors = v128.load32_lane(palette + ((four >> 16) & 0xff) * 4, colors, 2);
    v128.store(target + i * 4, v128.load32_lane(palette + (four >> 24) * 4, colors, 3));
  }
}

/** Fills `pairs` with the colors of every two slots in a row, by the 16 bits that those slots make. */
export function pairColors(pairs: usize, palette: usize, count: i32): void {
  for (let second = 0; second < count; second++) {
    const high = (<u64>load<u32>(palette + second * 4)) << 32;
    for (let first = 0; first < count; first++)
      store<u64>(pairs + (second * 256 + first) * 8, high | load<u32>(palette + first * 4));
  }
}

function fourColors(pairs: usize, slots: u32): v128 {
  return v128.load64_lane(pairs + (slots >> 16) * 8, v128.load64_zero(pairs + (slots & 0xffff) * 8), 1);
}

/** Looks up `count` slots, rounded up to 16. Each load pays for a bounds check, so it takes two pixels at a time. */
export function toRgbaByPairs(target: usize, slots: usize, count: i32, pairs: usize): void {
  for (let i = 0; i < count; i += 16) {
    const low = load<u64>(slots + i);
    const high = load<u64>(slots + i, 8);
    const out = target + i * 4;
    v128.store(out, inline.always(fourColors(pairs, <u32>low)));
    v128.store(out, inline.always(fourColors(pairs, <u32>(low >> 32))), 16);
    v128.store(out, inline.always(fourColors(pairs, <u32>high)), 32);
    v128.store(out, inline.always(fourColors(pairs, <u32>(high >> 32))), 48);
  }
}
