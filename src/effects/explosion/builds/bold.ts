// The bold builds. Each is made of clouds of round lobes, which are drawn once for each band of fire, and then as smoke.

import { clamp, sequence } from '../../../pixels/math.ts';
import { type Curve, Sample } from '../../../render/particles/emitter/record.ts';
import { ALL_ROUND, type Build, type Part } from '../build.ts';
import { BOLD_COLORS } from '../colors.ts';

/** The heat of each color. A `ball` shades itself with the two below its own, and a `flame` is flat. */
const [SMOKE, RED, ORANGE, AMBER, PALE, WHITE] = [3, 4, 5, 6, 7, 8].map((level) => (level - 0.01) / BOLD_COLORS);
const ONE = { counts: [1, 1, 1], variety: 0, travel: 0, size: 1, shape: 'flame' } as const;
const FOUR = { ...ONE, counts: [4, 4, 4], spread: ALL_ROUND } as const;
const RIM = [AMBER, AMBER, ORANGE, RED, RED, RED, RED, RED, RED];
/** The share of its life at which fire gives way to smoke. */
const COOLS = 0.56;
/** Lobes of less than this radius are left out of small explosions and of inner bands, where they would be specks. */
const FINE_BELOW = 0.25;

/** Degrees clockwise from up, distance from the cloud's middle, radius, and the share of the life by which it is gone. */
type Lobe = readonly [swirl: number, far: number, size: number, gone?: number];

/** One drawing of a cloud's lobes. Between `from` and `to`, it goes through these `shares` of the cloud's size. */
type Shell = Partial<Part> & { readonly shares?: Curve };

/** Its curves run over the explosion's whole life, and multiply each lobe's distance and radius. */
interface Cloud {
  readonly lobes: readonly Lobe[];
  readonly travel: Curve;
  readonly grow: Curve;
  readonly lift?: Curve;
}

const BANDS: readonly Shell[] = [
  { heat: [AMBER, AMBER, ORANGE, RED, RED], to: COOLS },
  { heat: ORANGE, to: COOLS, shares: [1, 1, 1, 0.88, 0.78] },
  { heat: AMBER, to: COOLS, shares: [1, 0.96, 0.84, 0.68, 0.48] },
];
const CORE: Shell = { heat: WHITE, to: 0.45, shares: [1, 0.92, 0.68, 0.5, 0.32] };
const BILLOWS: Shell = { shape: 'ball', counts: [0, 1, 1], from: 0.32, to: COOLS, heat: [PALE, AMBER - 0.05] };
const SMOKY: Shell = { shape: 'ball', heat: SMOKE, from: COOLS };
const EMBERS: readonly Shell[] = [
  { heat: RED, from: COOLS, to: 0.7, shares: [0.8, 0.66] },
  { heat: ORANGE, from: COOLS, to: 0.7, shares: [0.64, 0.46] },
];
const BURNING = [...BANDS, BILLOWS, CORE, SMOKY];

/** A part's curves have a value at each of these shares of its own life. */
const STEPS = sequence(17).map((step) => step / 16);

function valuesAt(curve: Curve, ages: readonly number[]): number[] {
  const sample = new Sample(curve);
  return ages.map((age) => {
    sample.seek({ age });
    return sample.value;
  });
}

function cloud(shells: readonly Shell[], { lobes, travel, grow, lift = 0 }: Cloud): Part[] {
  return shells.flatMap(({ shares = 1, ...look }) => {
    const { from = 0, to = 1 } = look;
    const ages = STEPS.map((step) => from + (to - from) * step);
    const scales = valuesAt(shares, STEPS);
    const [lifts, travels, growths] = [lift, travel, grow].map((curve) => valuesAt(curve, ages));
    return lobes.map(([swirl, far, size, gone = 2]) => ({
      ...ONE,
      heat: 1,
      ...look,
      ...(far && size < FINE_BELOW && { counts: shares === 1 ? [0, 1, 1] : [0, 0, 0] }),
      swirl,
      size,
      lift: lifts,
      travel: scales.map((scale, step) => far * scale * travels[step]),
      grow: scales.map((scale, step) => scale * growths[step] * clamp((gone - ages[step]) * 4, 0, 1)),
    }));
  });
}

/** The white disc that each starts from. */
const flash = (grow: Curve, to: number, lift = 0): Part => ({ ...ONE, heat: WHITE, grow, to, lift });
/** It rubs out the parts before it. */
const HOLE = { ...ONE, shape: 'ball', heat: 0, from: COOLS, to: 0.8, grow: [0.2, 0.36, 0.44] } as const;

/** A cloud of fire hollows, and cools to a ring of puffs. */
const ball = (): Part[] => [
  ...cloud([...BURNING, ...EMBERS], {
    lobes: [
      [0, 0, 0.58, 0.9],
      [-8, 0.78, 0.22, 1.12],
      [112, 0.8, 0.22, 1.1],
      [236, 0.8, 0.2, 1],
      [150, 0.6, 0.38],
      [205, 0.62, 0.34, 1.1],
      [80, 0.62, 0.36, 1.1],
      [268, 0.6, 0.38],
      [-42, 0.58, 0.4],
      [28, 0.56, 0.44],
    ],
    travel: [0, 0.5, 0.88, 1, 1.04, 1.07, 1.14, 1.26, 1.4],
    grow: [0, 0.8, 0.94, 1, 1, 1, 0.9, 0.7, 0.4],
  }),
  { ...HOLE, to: 0.9, grow: [0.2, 0.4, 0.46, 0.3] },
  flash([0.36, 0.7, 0.72], 0.2),
];

/** A lobe on each side. */
const pair = (far: number, size: number, gone: number, swirl = 90): Lobe[] =>
  [-swirl, swirl].map((turn) => [turn, far, size, gone]);

/** What rolls out along the ground. */
const skirt = (lobes: readonly Lobe[]): Part[] =>
  cloud(BURNING, {
    lobes,
    travel: [0, 0.6, 0.9, 1, 1.08, 1.14, 1.2, 1.24, 1.24],
    grow: [0, 0.8, 1, 1, 1, 0.96, 0.9, 0.8, 0.5],
    lift: [0, 0.04, 0.08, 0.1, 0.1, 0.12, 0.2, 0.3, 0.3],
  });

/** A dome leaps up as a column, which leaves the ground and parts as smoke. */
const ground = (): Part[] => [
  ...cloud([...BANDS, CORE, SMOKY], {
    lobes: [
      [0, 0.4, 0.38, 0.74],
      [0, 0.75, 0.44, 0.8],
    ],
    travel: [0, 0.6, 0.9, 1, 1, 1, 1.1, 1.2, 1.2],
    grow: 1,
  }),
  ...skirt([...pair(0.26, 0.34, 0.75), [-90, 0.62, 0.3, 1], [86, 0.56, 0.35, 0.9]]),
  ...cloud([...BURNING, ...EMBERS], {
    lobes: [
      [-30, 0.4, 0.46],
      [34, 0.52, 0.33, 1.05],
      [112, 0.48, 0.4],
      [262, 0.56, 0.34, 1],
      [160, 0.12, 0.5, 0.98],
    ],
    travel: [0, 0.55, 0.9, 1, 1.06, 1.12, 1.22, 1.38, 1.5],
    grow: [0, 0.85, 0.95, 1, 1.02, 1, 0.9, 0.7, 0.4],
    lift: [0, 0.62, 0.98, 1.12, 1.18, 1.22, 1.24, 1.28, 1.3],
  }),
  flash([0.5, 0.7], 0.1, 0.08),
];

const CLIMB = [0, 0.5, 0.85, 1, 1, 1, 1.04, 1.12, 1.2];

/** A cap climbs on a thin stem, which breaks from its foot. */
const mushroom = (): Part[] => [
  ...sequence(7).flatMap((step) =>
    cloud([...BANDS, CORE], {
      lobes: [[0, 0, 0.24]],
      travel: 0,
      grow: 1,
      lift: CLIMB.map((share) => share * (0.1 + step * 0.15)),
    }),
  ),
  ...cloud([SMOKY], {
    lobes: [
      [0, 0.24, 0.26, 0.76],
      [0, 0.55, 0.26, 0.9],
      [0, 0.88, 0.3, 1.02],
    ],
    travel: CLIMB,
    grow: 1,
  }),
  ...skirt([...pair(0.24, 0.32, 0.75), ...pair(0.6, 0.28, 0.875)]),
  ...cloud([...BURNING, ...EMBERS], {
    lobes: [...pair(0.64, 0.35, 2, 98), ...pair(0.36, 0.4, 0.98, 70), [0, 0.12, 0.5]],
    travel: [0, 0.5, 0.85, 1, 1.02, 1.04, 0.98, 0.78, 0.56],
    grow: [0, 0.8, 0.92, 1, 1, 1, 0.98, 0.76, 0.44],
    lift: [0, 0.7, 1.12, 1.27, 1.33, 1.37, 1.42, 1.54, 1.74],
  }),
  flash([0.5, 0.7], 0.1, 0.08),
];

/** Sparks gather, and burst as a ring. It thins, and snaps into four brackets. */
const ring: Part[] = [
  {
    ...FOUR,
    shape: 'spark',
    swirl: 45,
    from: -0.1,
    to: 0.15,
    size: 0.14,
    tail: 0.4,
    travel: [1.3, 0.85, 0.4],
    heat: 1,
  },
  flash([0.24, 0.36, 0.56, 0.82], 0.32),
  {
    ...ONE,
    shape: 'ring',
    from: 0.32,
    heat: [WHITE, WHITE, WHITE, AMBER, RED],
    grow: [0.84, 0.92, 0.98, 1.02, 1.02],
    wear: [0.26, 0.52, 0.68, 0.8, 0.92],
  },
  { ...HOLE, ...FOUR, shape: 'ball', from: 0.7, to: 1, travel: 0.86, grow: [0.17, 0.22, 0.28] },
];

/** A cloud opens into puffs, which wear to curls. */
const puff = (): Part[] =>
  cloud([{ shape: 'ball', heat: [1.1, 1, 1, 1, 1, 1, 0.8, 0.8, 0.8], wear: [0, 0, 0, 0, 0, 0.08, 0.4, 0.7, 0.95] }], {
    lobes: [
      [-28, 0.74, 0.24, 1.04],
      [120, 0.76, 0.22, 1.1],
      [0, 0, 0.5, 0.5],
      [156, 0.56, 0.42, 1.1],
      [228, 0.56, 0.44],
      [84, 0.56, 0.42],
      [-62, 0.56, 0.42],
      [14, 0.52, 0.48],
    ],
    travel: [0, 0.56, 0.86, 1.06, 1.18, 1.26, 1.32, 1.38, 1.44],
    grow: [0.8, 0.74, 0.92, 1, 0.94, 0.86, 0.84, 0.82, 0.5],
  });

/** Each is worked out only when it is drawn. */
export const BOLD_BUILDS = {
  ball: () => ({ parts: ball(), rim: RIM }),
  ground: () => ({ stands: true, parts: ground(), rim: RIM }),
  mushroom: () => ({ stands: true, parts: mushroom(), rim: RIM, isMirrored: true }),
  ring: () => ({ parts: ring, rim: [AMBER, AMBER, AMBER, AMBER, ORANGE, ORANGE, ORANGE, RED, RED] }),
  puff: () => ({ isSmoke: true, parts: puff() }),
} satisfies Record<string, () => Build>;
