/** Three cube roots at once: a guess from the exponent's bits, then two of Halley's steps. */
function cubeRoot(value: v128): v128 {
  const third = f32x4.mul(f32x4.convert_i32x4_s(value), f32x4.splat(1 / <f32>3));
  let root = i32x4.add(i32x4.trunc_sat_f32x4_s(third), i32x4.splat(0x2a5137a0));
  for (let i = 0; i < 2; i++) {
    const cube = f32x4.mul(root, f32x4.mul(root, root));
    const sum = f32x4.add(cube, value);
    root = f32x4.mul(root, f32x4.div(f32x4.add(sum, value), f32x4.add(sum, cube)));
  }
  return root;
}

function transform(x: v128, y: v128, z: v128, byX: v128, byY: v128, byZ: v128): v128 {
  return f32x4.add(f32x4.mul(x, byX), f32x4.add(f32x4.mul(y, byY), f32x4.mul(z, byZ)));
}

function toOklab(color: u32, linear: usize): v128 {
  const cones = inline.always(
    transform(
      v128.load32_splat(linear + (color & 255) * 4),
      v128.load32_splat(linear + ((color >> 8) & 255) * 4),
      v128.load32_splat(linear + ((color >> 16) & 255) * 4),
      f32x4(0.4122214708, 0.2119034982, 0.0883024619, 0),
      f32x4(0.5363325363, 0.6806995451, 0.2817188376, 0),
      f32x4(0.0514459929, 0.1073969566, 0.6299787005, 0),
    ),
  );
  const roots = inline.always(cubeRoot(f32x4.max(cones, f32x4.splat(1e-24))));
  return inline.always(
    transform(
      f32x4.splat(f32x4.extract_lane(roots, 0)),
      f32x4.splat(f32x4.extract_lane(roots, 1)),
      f32x4.splat(f32x4.extract_lane(roots, 2)),
      f32x4(0.2104542553, 1.9779984951, 0.0259040371, 0),
      f32x4(0.793617785, -2.428592205, 0.7827717662, 0),
      f32x4(-0.0040720468, 0.4505937099, -0.808675766, 0),
    ),
  );
}

function lowest(lanes: v128): v128 {
  const pairs = i32x4.min_s(lanes, v128.shuffle<i32>(lanes, lanes, 1, 0, 3, 2));
  return i32x4.min_s(pairs, v128.shuffle<i32>(pairs, pairs, 2, 3, 0, 1));
}

/** Distances to one group. They are never negative, so their bits sort as integers do. */
function distances(group: usize, lightness: v128, a: v128, b: v128): v128 {
  const dl = f32x4.sub(v128.load(group), lightness);
  const da = f32x4.sub(v128.load(group, 16), a);
  const db = f32x4.sub(v128.load(group, 32), b);
  const chroma = f32x4.add(f32x4.mul(da, da), f32x4.mul(db, db));
  return f32x4.add(f32x4.add(f32x4.mul(dl, dl), v128.load(group, 48)), chroma);
}

/**
 * Replaces each sRGB color with the number of the candidate that has the least squared Oklab distance plus penalty.
 * Candidates are sorted by lightness, in groups of four: L, a, b and penalty, a vector each. `starts` gives the group
 * to begin at for each 256th of lightness, and the search stops once lightness alone is too far off.
 */
export function match(colors: usize, count: i32, candidates: usize, groups: i32, starts: usize, linear: usize): void {
  for (let i = 0; i < count; i++) {
    const lab = inline.always(toOklab(load<u32>(colors + i * 4), linear));
    const lightness = f32x4.splat(f32x4.extract_lane(lab, 0));
    const a = f32x4.splat(f32x4.extract_lane(lab, 1));
    const b = f32x4.splat(f32x4.extract_lane(lab, 2));
    const start = load<i32>(starts + <i32>(f32x4.extract_lane(lab, 0) * 255) * 4);
    let best = f32x4.splat(f32.MAX_VALUE);
    let winners = i32x4.splat(0);
    for (let direction = 1; direction >= -1; direction -= 2) {
      for (let group = direction > 0 ? start : start - 1; <u32>group < <u32>groups; group += direction) {
        const address = candidates + group * 64;
        const found = inline.always(distances(address, lightness, a, b));
        winners = v128.bitselect(i32x4.splat(group * 4), winners, i32x4.lt_s(found, best));
        best = i32x4.min_s(best, found);
        const beyond = f32x4.mul(f32x4.sub(v128.load(address), lightness), f32x4.splat(<f32>direction));
        if (v128.any_true(f32x4.gt(f32x4.mul(beyond, f32x4.abs(beyond)), best))) break;
      }
    }
    const losers = i32x4.shr_u(i32x4.ne(best, inline.always(lowest(best))), 1);
    const winner = inline.always(lowest(v128.or(i32x4.add(winners, i32x4(0, 1, 2, 3)), losers)));
    store<i32>(colors + i * 4, i32x4.extract_lane(winner, 0));
  }
}
