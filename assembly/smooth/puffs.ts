import { PUFF_SIZE } from '../../src/kernels/constants';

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
    const puff = changetype<Puff>(puffs + index * PUFF_SIZE * 4);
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
