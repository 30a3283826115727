/**
 * Sets each pixel of a rectangle of the screen to the pixel of `source` that is an offset away, or the nearest on the
 * canvas. An offset is two 16-bit numbers, x and y, and serves `run` pixels of a row. The rectangle may leave the canvas.
 */
export function gather(
  screen: usize,
  source: usize,
  width: i32,
  height: i32,
  offsets: usize,
  left: i32,
  top: i32,
  columns: i32,
  rows: i32,
  run: i32,
): void {
  for (let y = max(0, top); y < min(height, top + rows); y++) {
    const row = screen + y * width;
    for (let column = 0; column < columns; column++) {
      const offset = offsets + ((y - top) * columns + column) * 4;
      if (!load<i32>(offset)) continue;
      const across = <i32>load<i16>(offset);
      const from = source + min(max(y + <i32>load<i16>(offset, 2), 0), height - 1) * width;
      const end = min(width, left + (column + 1) * run);
      for (let x = max(0, left + column * run); x < end; x++)
        store<u8>(row + x, load<u8>(from + min(max(x + across, 0), width - 1)));
    }
  }
}
