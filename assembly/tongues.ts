// Flat flames are a plane of heat, in which each tongue is a ridge. Contours of that plane are the bands.

/** The heat at a flame's outline. Below it, heat only serves to round the hollows between tongues. */
const OUTLINE = 64;
/** Heat at the middle of a tongue whose radius is its `unit`, above the outline. */
const FULL = 160;

/** A tongue that points up. Its foot is round, and its tip is a curved point. */
@unmanaged
class Tongue {
  /** The middle of its widest row. */
  x: f64;
  y: f64;
  radius: f64;
  /** How far its tip is above that row, and its foot below. */
  length: f64;
  foot: f64;
  /** Its middle moves right by `t * (lean + t * (curl + t * hook))`, where `t` runs from 0 to 1 at the tip. */
  lean: f64;
  curl: f64;
  hook: f64;
  /** Scales the heat inside the outline: at the widest row, and how much more at the foot. Together below 4. */
  heat: f64;
  footHeat: f64;
  /** The distance over which heat rises by `FULL`. At least 1. */
  unit: f64;
}

/** The higher of two heats, and up to `softness / 4` more where they are alike. That fills the corner between them. */
function unite(one: v128, other: v128, softness: v128, inverse: v128): v128 {
  const lower = i16x8.min_s(one, other);
  const higher = i16x8.max_s(one, other);
  const nearness = i16x8.sub_sat_u(softness, i16x8.sub(higher, lower));
  const fill = i16x8.q15mulr_sat_s(i16x8.mul(nearness, nearness), inverse);
  return i16x8.add(higher, i16x8.shr_u(i16x8.mul(fill, i16x8.min_s(lower, i16x8.splat(<i16>OUTLINE))), 8));
}

function uniteAt(at: usize, heat: v128, softness: v128, inverse: v128): void {
  const united = inline.always(unite(v128.load8x8_u(at), heat, softness, inverse));
  v128.store64_lane(at, i8x16.narrow_i16x8_u(united, united), 0);
}

/** The length of a vector from its two sides, to within 2%. */
function distanceOf(across: v128, down: v128): v128 {
  const longer = i16x8.max_s(across, down);
  const slanted = i16x8.add_sat_s(
    i16x8.q15mulr_sat_s(longer, i16x8.splat(29_300)),
    i16x8.q15mulr_sat_s(i16x8.min_s(across, down), i16x8.splat(16_400)),
  );
  return i16x8.max_s(longer, slanted);
}

/** Adds `count` tongues to a plane of heat. `softness`, from 2 to 64, is how wide the hollows between them are. */
export function addTongues(
  plane: usize,
  stride: i32,
  width: i32,
  height: i32,
  tongues: usize,
  count: i32,
  softness: i32,
): void {
  const softnesses = i16x8.splat(<i16>softness);
  const inverse = i16x8.splat(<i16>(32_768 / softness));
  const zero = i16x8.splat(0);
  for (let index = 0; index < count; index++) {
    const tongue = changetype<Tongue>(tongues + index * offsetof<Tongue>());
    // Distances are in sixteenths of a step of heat.
    const scale = (FULL * 16) / tongue.unit;
    const margin = (tongue.unit * softness) / FULL;
    const lanes = i16x8.mul(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(scale + 0.5)));
    const step = i16x8.splat(<i16>(scale * 8 + 0.5));
    const alongARow = 1 / tongue.length;
    const footARow = 1 / tongue.foot;
    const top = max(0, <i32>Math.ceil(tongue.y - tongue.length - margin));
    const bottom = min(height, <i32>Math.ceil(tongue.y + tongue.foot + margin));
    for (let y = top; y < bottom; y++) {
      const above = tongue.y - y;
      const t = min(1, max(0, above * alongARow));
      const below = max(0, -above * footARow);
      const taper = 1 - t * t;
      const half = tongue.radius * taper * (0.25 + 0.75 * taper * (1 - t / 2)) - max(0, above - tongue.length);
      const middle = tongue.x + t * (tongue.lean + t * (tongue.curl + t * tongue.hook));
      const left = max(0, <i32>Math.ceil(middle - half - margin));
      const right = min(width, <i32>Math.ceil(middle + half + margin));
      const halves = i16x8.splat(<i16>(half * scale));
      const down = i16x8.splat(<i16>min(16_000, below * tongue.radius * scale));
      const gain = i16x8.splat(<i16>((tongue.heat + tongue.footHeat * min(1, below)) * 8192));
      let across = i16x8.add(lanes, i16x8.splat(<i16>((left - middle) * scale)));
      for (let x = left; x < right; x += 8) {
        const distance = below > 0 ? inline.always(distanceOf(i16x8.abs(across), down)) : i16x8.abs(across);
        const depth = i16x8.sub_sat_s(halves, distance);
        const inside = i16x8.shr_s(i16x8.q15mulr_sat_s(i16x8.max_s(depth, zero), gain), 2);
        const outside = i16x8.shr_s(i16x8.min_s(depth, zero), 4);
        const heat = i16x8.max_s(zero, i16x8.add(i16x8.add(inside, outside), i16x8.splat(<i16>OUTLINE)));
        inline.always(uniteAt(plane + y * stride + x, heat, softnesses, inverse));
        across = i16x8.add(across, step);
      }
    }
  }
}

/** Adds a rectangle of heat, made colder by `cooling`, to a plane. Both must have room after each row. */
export function addHeat(
  plane: usize,
  stride: i32,
  heat: usize,
  heatStride: i32,
  width: i32,
  rows: i32,
  cooling: i32,
): void {
  const softness = i16x8.splat(<i16>(OUTLINE / 2));
  const inverse = i16x8.splat(<i16>(65_536 / OUTLINE));
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 8) {
      const added = i16x8.sub_sat_u(v128.load8x8_u(heat + y * heatStride + x), i16x8.splat(<i16>cooling));
      inline.always(uniteAt(plane + y * stride + x, added, softness, inverse));
    }
  }
}

/**
 * Fills a rectangle from a square plane that is turned. Its first pixel comes from `firstU`, `firstV` of that plane, and a step
 * right moves that by `cosine`, `-sine`.
 */
export function turnHeat(
  target: usize,
  stride: i32,
  width: i32,
  rows: i32,
  source: usize,
  side: i32,
  firstU: f64,
  firstV: f64,
  cosine: f64,
  sine: f64,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x++) {
      const u = <i32>((firstU + x * cosine + y * sine) * 16 + 0.5);
      const v = <i32>((firstV - x * sine + y * cosine) * 16 + 0.5);
      const at = source + (v >> 4) * side + (u >> 4);
      const upper = <i32>load<u8>(at) * (16 - (u & 15)) + <i32>load<u8>(at, 1) * (u & 15);
      const lower = <i32>load<u8>(at + side) * (16 - (u & 15)) + <i32>load<u8>(at + side, 1) * (u & 15);
      store<u8>(target + y * stride + x, (upper * (16 - (v & 15)) + lower * (v & 15) + 128) >> 8);
    }
  }
}

/** Cuts heat into levels, in place: 0 outside the flames, and 1 to `bands` from their outline to their core. */
export function cutBands(plane: usize, stride: i32, width: i32, rows: i32, bands: i32): void {
  const perHeat = i8x16.splat(<i8>((bands * 256) / FULL));
  const outline = i8x16.splat(<i8>OUTLINE);
  const highest = i8x16.splat(<i8>(bands - 1));
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 16) {
      const heat = v128.load(plane + y * stride + x);
      const inside = i8x16.sub_sat_u(heat, outline);
      const low = i16x8.extmul_low_i8x16_u(inside, perHeat);
      const high = i16x8.extmul_high_i8x16_u(inside, perHeat);
      const band = i8x16.shuffle(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
      // A comparison that holds is -1, so this counts from 1 inside the outline.
      v128.store(plane + y * stride + x, i8x16.sub(i8x16.min_u(band, highest), i8x16.ge_u(heat, outline)));
    }
  }
}
