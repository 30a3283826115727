import { storeFour } from './bytes';
import { along, four } from './heat';

/**
 * Fills a rectangle with the heat of the cracks between plates, each of which is all that is nearest to one of nine
 * `middles` (an x and a y each). Heat is `hottest` in a crack, and falls by `fall` for each pixel from it, to `coldest`.
 * Each row is pushed sideways by its number in `sways`, and each column down by its number in `lifts`. Where the two
 * agree, cracks are hotter, by `stir` times their product. Both factors are in 256ths.
 * It may write three pixels past each row.
 */
export function heatCracks(
  plane: usize,
  stride: i32,
  width: i32,
  rows: i32,
  middles: usize,
  sways: usize,
  lifts: usize,
  hottest: i32,
  coldest: i32,
  fall: i32,
  stir: i32,
): void {
  for (let y = 0; y < rows; y++) {
    const sway = v128.load32_splat(sways + y * 4);
    for (let x = 0; x < width; x += 4) {
      const lift = v128.load(lifts + x * 4);
      const across = f32x4.add(f32x4.add(four(x), f32x4(0, 1, 2, 3)), sway);
      const down = f32x4.add(four(y), lift);
      let first = four(1e9);
      let second = first;
      let third = first;
      for (let middle = middles; middle < middles + 72; middle += 8) {
        const dx = f32x4.sub(across, v128.load32_splat(middle));
        const dy = f32x4.sub(down, v128.load32_splat(middle, 4));
        const square = along(f32x4.mul(dx, dx), dy, dy);
        third = f32x4.pmin(third, f32x4.pmax(second, square));
        second = f32x4.pmin(second, f32x4.pmax(first, square));
        first = f32x4.pmin(first, square);
      }
      const nearest = f32x4.sqrt(first);
      const near = f32x4.sub(f32x4.sqrt(second), nearest);
      const next = f32x4.sub(f32x4.sqrt(third), nearest);
      // Two cracks that meet round the plate's corner off.
      const distance = f32x4.div(f32x4.mul(near, next), f32x4.add(f32x4.add(near, next), four(0.01)));
      const heat = along(
        along(four(hottest), f32x4.mul(sway, lift), four(stir / 256.0)),
        distance,
        four(fall / -256.0),
      );
      storeFour(plane + y * stride + x, f32x4.pmax(four(coldest), heat));
    }
  }
}
