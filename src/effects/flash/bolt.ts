import { clamp, sequence } from '../../pixels/math.ts';
import { chanceOf, hottest, keyed, type Shape } from './life.ts';
import { fan } from './rays.ts';
import { lens, type Path, polar, type Sketch, type Spot } from './sketch.ts';

/** It strikes, dims, and strikes again from the other side. */
const AGE = [0, 1, 3, 2, 4, 5, 6];
const WIDTH = [0.5, 1, 0.5, 0.85, 0.42, 0.27];
/** Added to the seed at each pose time. An even number moves the corners, and an odd one also mirrors the zigzag. */
const SEED_SHIFTS = [0, 0, 2, 33, 35, 35];

/** A zigzag from one spot to another, with sharp corners. An odd seed sets off to the other side. */
function zigzag(seed: number, legs: number, swing: number, [x, y]: Spot, [endX, endY]: Spot, shift = 0): Path {
  const [across, down] = [endX - x, endY - y];
  const side = (seed + shift) & 1;
  const corners = sequence(legs + 1).map((index): Spot => {
    const chance = chanceOf(seed + shift, index);
    // A long leg, then a short one that cuts back across.
    const along = index % legs ? (index + (index % 2 ? 0.26 : -0.26) + chance(0, -0.22, 0.22)) / legs : index / legs;
    const out = index % legs ? ((index + side) % 2 ? swing : -swing) * chance(1, legs > 3 ? 0.25 : 0.6, 1) : 0;
    return [x + across * along - down * out, y + down * along + across * out];
  });
  const normals = sequence(legs).map((leg): Spot => {
    const [right, below] = [corners[leg + 1][0] - corners[leg][0], corners[leg + 1][1] - corners[leg][1]];
    const length = Math.sqrt(right * right + below * below);
    return [-below / length, right / length];
  });
  const miters = corners.map((_, index): Spot => {
    const [before, after] = [normals[Math.max(0, index - 1)], normals[Math.min(legs - 1, index)]];
    const scale = chanceOf(seed, index)(2, 0.6, 1.3) / Math.max(0.4, 1 + before[0] * after[0] + before[1] * after[1]);
    return [(before[0] + after[0]) * scale, (before[1] + after[1]) * scale];
  });
  return {
    legs,
    length: Math.sqrt(across * across + down * down) * 1.3,
    at(along, aside) {
      const leg = clamp(Math.floor(along * legs), 0, legs - 1);
      const share = along * legs - leg;
      const on = (axis: number): number =>
        (corners[leg][axis] + miters[leg][axis] * aside) * (1 - share) +
        (corners[leg + 1][axis] + miters[leg + 1][axis] * aside) * share;
      return [on(0), on(1)];
    },
  };
}

function drawStrike(sketch: Sketch, time: number, path: Path, width: number, belly: number, seed: number): void {
  const { pixel } = sketch;
  const top = hottest(keyed(time, AGE));
  const widthAt = (share: number): number => Math.max(0.3 * pixel, width * lens(share, belly));
  if (time < 3.5) {
    const to = keyed(time, [0.65, 1]);
    // Its color lies along one side, and takes over from the top as the light drains down.
    const shade = width > 1.6 * pixel ? Math.max(0.6 * pixel, width * 0.25) : 0;
    const from = keyed(time, [0, 0.06, 0.35, 0.2]);
    const core = (share: number): number => (widthAt(from + (1 - from) * share) - shade) * Math.min(1, share * 4 + 0.2);
    sketch.fill(top - 1, { path, from: 0, to, width: widthAt });
    sketch.fill(top, { path, from: from * to, to, width: core, aside: () => shade * (seed % 2 ? 1 : -1) });
    return;
  }
  // It snaps, and its pieces shrink toward the end that struck.
  const left = keyed(time - 4, [1, 0.66, 0.05]);
  const snap = chanceOf(seed, -1)(0, 0.36, 0.5);
  for (const [start, to, level] of [
    [0.04, snap, top - 1],
    [snap + 0.05, 1, top],
  ]) {
    const own = (share: number): number => width * (0.3 + 0.7 * to) * lens(share, 0.6, 0.3);
    sketch.fill(level, { path, from: to - (to - start) * left, to, width: own });
  }
}

/** A zigzag that strikes the center twice. Several leave it instead. */
export const bolt: Shape = (sketch, time, { seed, count = 1, spread = 1, belly = 0.45, thickness }) => {
  const { pixel } = sketch;
  const bolts = Math.min(count, Math.max(3, Math.floor(0.45 / pixel)));
  // A heavy one has fewer corners and forks.
  const weight = Math.max(1, thickness);
  const legs = clamp(Math.round((Math.sqrt(1 / pixel) / weight) * (bolts > 1 ? 0.44 : 0.62)) * 2 - 1, 3, 13);
  const width = (0.06 * thickness + (0.6 * pixel) / Math.sqrt(bolts)) * keyed(time, WIDTH);
  for (const [index, direction] of fan(bolts, spread).entries()) {
    // Neighbors set off to opposite sides, so that several never make a pinwheel.
    const ownSeed = seed + index * 65;
    const chance = chanceOf(ownSeed, -2);
    const far = bolts > 1 ? polar(direction + (chance(0, -0.3, 0.3) * spread) / bolts, chance(1, 0.75, 1)) : undefined;
    const [start, end]: Spot[] = far
      ? [[far[0] * 0.12, far[1] * 0.12], far]
      : [
          [chance(0, -0.14, 0.14), -0.98],
          [0, 0],
        ];
    const path = zigzag(
      ownSeed,
      legs,
      bolts > 1 ? 0.07 + 0.45 / legs : 0.05 + 0.42 / legs,
      start,
      end,
      SEED_SHIFTS[Math.min(SEED_SHIFTS.length - 1, Math.round(time))],
    );
    drawStrike(sketch, time, path, width, belly, ownSeed);
    if (time < 0.5 || time >= 3.5) continue;
    // Forks leave its corners, outward and onward.
    for (
      let fork = 0;
      fork < Math.min(legs - 2, Math.floor(Math.sqrt(1 / pixel / bolts / weight) / (bolts > 1 ? 2.8 : 1.8)) - 1);
      fork++
    ) {
      const along = (1 + ((fork * 3 + Math.floor(chance(2, 0, 3))) % Math.max(1, legs - 4))) / legs;
      const [from, next] = [path.at(along, 0), path.at(along + 1 / legs, 0)];
      const [x, y] = [end[0] - start[0], end[1] - start[1]];
      const way = (next[0] - from[0]) * -y + (next[1] - from[1]) * x > 0 ? -1 : 1;
      const [out, on] = [way * weight * chance(3 + fork, 0.18, 0.3), chance(9 + fork, 0.2, 0.3)];
      const twig = zigzag(ownSeed + fork + 1, 3, 0.12, from, [from[0] + x * on - y * out, from[1] + y * on + x * out]);
      const thin = (share: number): number => Math.max(0.4 * pixel, (width / weight) * 0.42 * (1 - share));
      const gone = keyed(time, [0, 0, 0.4, 0]);
      sketch.fill(Math.max(2, hottest(keyed(time, AGE)) - 1), { path: twig, from: gone, to: 1, width: thin });
    }
  }
};
