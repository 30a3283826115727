import { clamp } from '../../../pixels/math.ts';
import { chanceOf, type Look, WHITE_HOT } from '../life.ts';
import { type Pose, pose } from '../poses.ts';
import { fan, ray } from '../rays.ts';
import { lens, type Sketch } from '../sketch.ts';
import { type BoldShape, blunt, dart, openHole, oval, PARTS_FROM } from './shape.ts';

const ROUND = [pose(0.4, 0, -1), pose(1), pose(1, 0.6), pose(1, 0, 0, 0.3), pose(1, 0, 1, 0.46), pose(1, 0, 2, 0.62)];
const FAN = [
  pose(0.55, 0, -1),
  pose(1),
  pose(1, 0, 0, 0.14),
  pose(1, 0, 1, 0.3),
  pose(1, 0, 1.4, 0.46),
  pose(1, 0, 2, 0.6),
];
/** In turns. */
const NARROW_BELOW = 0.25;

/** Spikes round a fat middle, long and short in turn. */
function drawRound(sketch: Sketch, { size, hole, gap }: Pose, { seed, count, thickness, curl, belly }: Look): void {
  const { pixel } = sketch;
  const chance = chanceOf(seed, -1);
  // Four and eight sit squarely on the pixels. A large one has room for any even number.
  const most = pixel > 1 / 19 ? 8 : 32;
  const wanted = count ?? 8;
  // A small curled one has two arms, since more would merge, or make a swastika.
  const petals = curl
    ? pixel > 1 / 10 && wanted > 3
      ? 2
      : wanted
    : Math.min(most, wanted > 5 ? 4 * Math.round(wanted / 4) : wanted);
  const turn = petals === 4 && !curl ? 0.125 : 0;
  const short = pixel > 1 / 10 ? 1 : chance(1, 0.84, 0.98);
  const fat = thickness * Math.min(1, 8 / petals);
  if (gap < PARTS_FROM) sketch.fill(WHITE_HOT, oval(sketch, size * (size < 0.5 ? 1 : curl ? 0.26 : 0.36)));
  if (size < 0.5) return;
  for (const [index, turns] of fan(petals, 1).entries()) {
    const isShort = petals >= 8 && index % 2 === 0;
    const path = ray(turns + turn - curl * (size + gap + hole / 3) * 0.3, size * (isShort ? short : 1), curl);
    const spike = (share: number): number =>
      curl || belly ? lens(share, belly ?? 0.45) * 0.45 : (1 - share) * (1 - 0.35 * share);
    if (gap < PARTS_FROM)
      sketch.fill(WHITE_HOT, blunt(sketch, path, 0, 1, size * (isShort ? 0.27 : 0.36) * fat, spike));
    else if (!isShort || pixel < 1 / 6)
      sketch.fill(
        WHITE_HOT,
        dart(sketch, path, gap + (isShort ? 0.1 : 0), (isShort ? 0.13 : 0.18) * fat, belly ?? 0.4),
      );
  }
  if (hole && gap < PARTS_FROM) openHole(sketch, hole * size * 0.55);
}

/** A long spike between shorter ones, as at a gun's mouth. */
function drawFan(sketch: Sketch, { size, gap }: Pose, { count = 3, spread = 0, thickness, curl, belly }: Look): void {
  const { pixel } = sketch;
  const room = Math.max(3, Math.floor((spread / pixel) * 1.5));
  const petals = count > room ? room - ((room + count) % 2) : count;
  // In a narrower fan, the outer spikes would be lost in the middle one.
  const wide = clamp(spread, (petals - 1) / 12, 0.99);
  // A narrow fan leaves in one piece, and shrinks toward its tip.
  const lift = spread < NARROW_BELOW ? gap : 0;
  for (const turns of fan(petals, wide)) {
    const aside = turns && Math.abs(turns) / (wide / 2);
    const length = size * (1 - lift) * (1 - aside * (petals > 2 ? 0.2 : 0.1));
    const path = ray(turns, length, curl * (petals > 1 ? Math.sign(turns) : 1), [0, -size * lift]);
    const width = thickness * length * (0.19 - aside * 0.06) * Math.min(1, 4 / petals) + 0.2 * pixel;
    const kite = (share: number): number => lens(share, belly ?? 0.5, 0.2);
    const isWhole = lift || gap < PARTS_FROM;
    sketch.fill(WHITE_HOT, isWhole ? blunt(sketch, path, 0, 1, width, kite) : dart(sketch, path, gap, width, 0.5));
  }
}

export const burst: BoldShape = {
  life: ({ spread = 1 }) => (spread < 1 ? FAN : ROUND),
  fillsCorners: ({ spread = 1, curl }) => spread >= 1 && !curl,
  draw(sketch, now, look) {
    const isFan = (look.spread ?? 1) < 1;
    (isFan ? drawFan : drawRound)(sketch, now, look);
    return {
      rims: now.gap < (isFan ? 0.2 : PARTS_FROM) && !look.curl && !now.hole ? 2 : 1,
      hole: isFan ? now.hole : 0,
      isPointed: look.curl !== 0,
    };
  },
};
