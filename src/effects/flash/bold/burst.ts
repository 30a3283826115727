import { clamp } from '../../../pixels/math.ts';
import { chanceOf, type Look, WHITE_HOT } from '../life.ts';
import { type Pose, pose } from '../poses.ts';
import { disc, fan, ray } from '../rays.ts';
import { lens, polar, type Sketch } from '../sketch.ts';
import { type BoldShape, blunt, drop, PARTS_FROM, snapped } from './shape.ts';

const ROUND = [pose(0.4, 0, -1), pose(1), pose(1, 0.5), pose(1, 0, 1, 0.34), pose(1, 0, 2, 0.48), pose(1, 0, 3, 0.72)];
const FAN = [
  pose(0.5, 0, -2),
  pose(1),
  pose(0.94, 0, 1),
  pose(1, 0, 1, 0.32),
  pose(1, 0, 2, 0.48),
  pose(1, 0, 3, 0.68),
];

/** Spikes round a fat middle, long and short in turn. */
function drawRound(sketch: Sketch, { size, gap }: Pose, { seed, count, thickness, curl, belly }: Look): void {
  const { pixel } = sketch;
  const chance = chanceOf(seed, -1);
  // Four and eight sit squarely on the pixels. A large one has room for any even number.
  const most = pixel > 1 / 19 ? 8 : 32;
  const wanted = count ?? 8;
  const petals = curl
    ? Math.min(wanted, pixel > 1 / 10 ? 4 : 32)
    : Math.min(most, wanted > 5 ? 4 * Math.round(wanted / 4) : wanted);
  const turn = petals === 4 && !curl ? 0.125 : 0;
  const short = pixel > 1 / 10 ? 1 : chance(1, 0.84, 0.98);
  const fat = thickness * Math.min(1, 8 / petals);
  if (gap < PARTS_FROM) sketch.fill(WHITE_HOT, disc(snapped(sketch, size * (size < 0.5 ? 1 : curl ? 0.26 : 0.36))));
  if (size < 0.5) return;
  for (const [index, turns] of fan(petals, 1).entries()) {
    const isShort = petals >= 8 && index % 2 === 0;
    const length = size * (isShort ? short : 1);
    const path = ray(turns + turn - curl * (size + gap) * 0.3, length, curl);
    if (gap < PARTS_FROM) {
      const spike = (share: number): number =>
        curl || belly ? lens(share, belly ?? 0.45) * 0.42 : (1 - share) * (1 - 0.35 * share);
      sketch.fill(WHITE_HOT, blunt(sketch, path, 0, 1, size * (isShort ? 0.3 : 0.42) * fat, spike));
    } else if (!isShort || gap < (pixel > 1 / 6 ? 0 : pixel > 1 / 10 ? 0.4 : 1)) {
      const width = (1 - gap) * (isShort ? 0.11 : 0.16) * fat + 0.45 * pixel;
      const from = Math.min(gap + (isShort ? 0.12 : 0), 1 - (2 * pixel) / length);
      sketch.fill(
        WHITE_HOT,
        blunt(sketch, path, from, 1, width, (share) => drop(share, belly ?? 0.66)),
      );
    }
  }
}

/** A drop of flame between shorter ones, as at a gun's mouth. */
function drawFan(sketch: Sketch, { size, gap }: Pose, { count = 3, spread = 0, thickness, curl, belly }: Look): void {
  const { pixel } = sketch;
  const room = Math.max(3, Math.floor((spread / pixel) * 1.5));
  const petals = count > room ? room - ((room + count) % 2) : count;
  const wide = petals > 1 ? spread * (pixel > 1 / 18 && spread < 0.25 ? 1.5 : 1.1) : 0;
  for (const turns of fan(petals, Math.min(0.99, wide))) {
    const aside = turns && Math.abs(turns) / (wide / 2);
    const length = size * (1 - aside * (petals > 2 ? (spread < 0.25 ? 0.34 : 0.2) : 0.1));
    const path = ray(turns, length, curl * Math.sign(turns || 1));
    const fat =
      thickness *
      (spread < 0.25 ? (petals > 1 ? 0.2 : 0.15) : clamp((wide * 1.2) / petals, 0.08, 0.14)) *
      (1 - aside * 0.4);
    const from =
      gap < PARTS_FROM ? (spread < 0.25 ? 0 : 0.25) : Math.min(gap + aside * 0.16, 1 - (2.6 * pixel) / length);
    const width = fat * size * (gap < PARTS_FROM ? 1 : 0.95 - gap) + 0.4 * pixel;
    const profile = (share: number): number => lens(share, belly ?? (spread < 0.25 ? 0.42 : 0.6), 0.55);
    sketch.fill(WHITE_HOT, blunt(sketch, path, from, 1, width, profile));
  }
  if (gap >= PARTS_FROM || petals < 2 || spread >= 0.25) return;
  const radius = size * Math.min(0.29, 0.12 + spread) * Math.min(1, thickness);
  sketch.fill(WHITE_HOT, disc(radius, polar(0, radius + 0.05)));
}

export const burst: BoldShape = {
  life: ({ spread = 1 }) => (spread < 1 ? FAN : ROUND),
  fillsCorners: ({ spread = 1, curl }) => spread >= 1 && !curl,
  draw(sketch, now, look) {
    ((look.spread ?? 1) < 1 ? drawFan : drawRound)(sketch, now, look);
    return { rims: now.gap < PARTS_FROM ? 2 : 1, hole: now.hole };
  },
};
