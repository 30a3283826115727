// The bold builds: a few round balls in even rings, so that each frame is a drawing. Each has an ending of its own.

import { ALL_ROUND, type Build, type Part } from '../build.ts';

const ONE = { counts: [1, 1, 1], variety: 0, travel: 0 } as const;
const ROUND = { shape: 'ball', spread: ALL_ROUND, variety: 0 } as const;
const PAIR = { ...ROUND, counts: [2, 2, 2], isBetween: true } as const;
/** The flash that each starts from, and its hot heart. */
const FLASH = { ...ONE, shape: 'spark', heat: 1 } as const;
/** It rubs out the parts before it, so that a cloud hollows as one mass. */
const HOLE = { ...ONE, shape: 'ball', heat: 0 } as const;
const COOL_RIM = [0.66, 0.6, 0.5, 0.4, 0.4, 0.4, 0.3, 0.3];

/** Degrees clockwise from up, size, and the end of its life, both as shares of the usual. */
type Lobe = readonly [swirl: number, size: number, life: number];

/** A part for each lobe. They differ in size and burn out one by one, so that no ending is a ring of like balls. */
const lobes = (usual: Omit<Part, 'shape' | 'counts' | 'variety'>, each: readonly Lobe[]): Part[] =>
  each.map(([swirl, size, life]) => ({
    ...ONE,
    shape: 'ball',
    ...usual,
    variety: 0.08,
    swirl,
    size: usual.size * size,
    to: (usual.to ?? 1) * life,
  }));

/** A cloud of fire hollows from below its middle, and its lobes cool and shrink away. */
const ball: Part[] = [
  {
    ...ROUND,
    counts: [0, 5, 6],
    from: 0.14,
    to: 0.8,
    size: 0.36,
    isBetween: true,
    variety: 0.15,
    travel: [0.52, 0.7, 0.76, 0.84, 0.96],
    grow: [0.85, 1, 0.95, 0.75, 0.35],
    heat: [0.8, 0.62, 0.5, 0.45, 0.3],
  },
  ...lobes(
    {
      from: 0.14,
      size: 0.5,
      travel: [0.42, 0.56, 0.6, 0.66, 0.74, 0.82, 0.88],
      lift: [0, 0, 0, 0.02, 0.08],
      grow: [0.88, 1, 1, 0.92, 0.74, 0.5, 0.24],
      heat: [0.98, 0.82, 0.8, 0.64, 0.38, 0.24, 0.24],
    },
    [
      [170, 0.86, 0.86],
      [245, 0.98, 1],
      [100, 0.92, 0.94],
      [35, 1.04, 1.08],
      [-40, 1.1, 1.16],
    ],
  ),
  { ...FLASH, from: 0.14, to: 0.5, size: 0.56, lift: [0, 0.04, 0.16], grow: [1.1, 0.95, 0.62], heat: [1.3, 1.05, 0.8] },
  { ...HOLE, from: 0.46, size: 0.66, lift: [-0.2, -0.1, -0.06], grow: [0.36, 0.8, 0.96, 1, 1] },
  { ...FLASH, to: 0.14, size: 0.56, grow: [0.65, 1.2, 1.3] },
];

/** A dome leaps up as a pillar, which leaves the ground, hollows from below and burns out. */
const ground: Part[] = [
  {
    ...PAIR,
    from: 0.1,
    to: 0.72,
    size: 0.3,
    travel: [0.4, 0.66, 0.76, 0.86],
    lift: [0.1, 0.12, 0.14, 0.16],
    grow: [0.9, 1, 0.75, 0.3],
    heat: [0.9, 0.65, 0.45, 0.25],
  },
  {
    ...ONE,
    shape: 'ball',
    from: 0.1,
    to: 0.55,
    size: 0.42,
    lift: [0.25, 0.35, 0.55],
    grow: [1.1, 1, 0.6],
    heat: [1, 0.7, 0.5],
  },
  ...lobes(
    {
      from: 0.1,
      size: 0.46,
      squash: 0.2,
      travel: [0.18, 0.44, 0.54, 0.6, 0.68, 0.76, 0.82],
      lift: [0.7, 1.08, 1.16, 1.18, 1.2, 1.2, 1.16],
      grow: [0.8, 0.96, 1, 0.96, 0.78, 0.52, 0.24],
      heat: [0.98, 0.82, 0.8, 0.64, 0.38, 0.24, 0.24],
    },
    [
      [150, 0.8, 0.8],
      [220, 0.86, 0.9],
      [100, 0.94, 1.02],
      [280, 0.9, 0.98],
      [-28, 1.02, 1.06],
      [38, 1.12, 1.16],
    ],
  ),
  {
    ...FLASH,
    from: 0.1,
    to: 0.54,
    size: 0.48,
    lift: [0.45, 0.95, 1.1, 1.3],
    grow: [1, 1, 0.9, 0.6],
    heat: [1.3, 1, 0.9, 0.75],
  },
  { ...HOLE, from: 0.48, size: 0.58, lift: [0.8, 0.95, 1.02, 1.04], grow: [0.36, 0.72, 0.9, 1, 1] },
  { ...FLASH, to: 0.1, size: 0.6, grow: [0.85, 1.2], lift: 0.1 },
];

/** A cap climbs on a thin stem, which burns away from its foot. The cap hollows to an arch, and parts. */
const mushroom: Part[] = [
  ...[0.2, 0.4, 0.6, 0.8, 1, 1.15].map(
    (height, index): Part => ({
      ...ONE,
      shape: 'spark',
      from: 0.08,
      to: 0.58 + index * 0.04,
      size: 0.22,
      lift: [0.3, 0.8, 1, 1, 1, 1].map((share) => share * height),
      grow: [1.3, 1.1, 1, 1, 0.8, 0.5],
      heat: [1, 0.9, 0.8, 0.7, 0.5, 0.35],
    }),
  ),
  ...[1, 0.45].map(
    (far): Part => ({
      ...PAIR,
      from: 0.08,
      to: 0.5 + far * 0.26,
      size: 0.34 - far * 0.1,
      travel: [0.4, 0.6, 0.72, 0.8, 0.9].map((share) => share * far),
      lift: [0.04, 0.06, 0.1, 0.16],
      grow: [0.9, 1, 1, 0.8, 0.45],
      heat: [0.95, 0.75, 0.6, 0.45, 0.3],
    }),
  ),
  {
    ...PAIR,
    from: 0.08,
    to: 1.02,
    size: 0.38,
    travel: [0.15, 0.46, 0.6, 0.66, 0.7, 0.76, 0.84],
    lift: [0.5, 1.04, 1.24, 1.3, 1.32, 1.32, 1.28],
    grow: [0.9, 1, 1, 1, 0.92, 0.66, 0.28],
    heat: [0.95, 0.8, 0.66, 0.62, 0.48, 0.32, 0.3],
  },
  {
    ...PAIR,
    from: 0.08,
    to: 0.9,
    size: 0.4,
    travel: [0.1, 0.24, 0.3, 0.34, 0.42],
    lift: [0.55, 1.2, 1.46, 1.52, 1.6, 1.68],
    grow: [0.9, 1, 1, 1, 0.85, 0.45],
    heat: [0.98, 0.82, 0.8, 0.64, 0.48, 0.32],
  },
  {
    ...ONE,
    shape: 'ball',
    from: 0.08,
    to: 1.1,
    size: 0.46,
    lift: [0.55, 1.3, 1.52, 1.56, 1.62, 1.72, 1.8],
    grow: [0.9, 1, 1, 1, 0.84, 0.56, 0.26],
    heat: [1, 0.98, 0.82, 0.66, 0.48, 0.32, 0.3],
  },
  {
    ...FLASH,
    from: 0.08,
    to: 0.54,
    size: 0.42,
    lift: [0.45, 1.05, 1.36, 1.46, 1.5],
    grow: [1, 1, 1, 0.9, 0.6],
    heat: [1.3, 1, 0.95, 0.8, 0.7],
  },
  { ...HOLE, from: 0.64, size: 0.5, lift: [1.02, 1.12, 1.16], grow: [0.6, 0.9, 1, 1] },
  { ...FLASH, to: 0.08, size: 0.55, grow: [0.85, 1.2], lift: 0.1 },
];

/** It gathers, and is a knotted ring in the next frame. The band snaps, and the knots fly on and burn out. */
const ring: Part[] = [
  {
    ...ROUND,
    shape: 'spark',
    counts: [4, 8, 8],
    to: 0.2,
    size: 0.12,
    isBetween: true,
    tail: 0.3,
    travel: [0.98, 0.5],
    heat: 0.8,
  },
  { ...FLASH, to: 0.28, size: 0.5, grow: [0.4, 0.6, 1, 1.3] },
  {
    ...ONE,
    shape: 'ring',
    from: 0.28,
    to: 0.68,
    size: 0.88,
    grow: [0.7, 0.88, 1, 1.08],
    wear: [0.25, 0.48, 0.68, 0.86],
    heat: [1.2, 1, 0.7, 0.45],
  },
  ...lobes(
    {
      from: 0.28,
      size: 0.29,
      travel: [0.48, 0.64, 0.74, 0.81, 0.87, 0.92],
      grow: [0.95, 1, 0.92, 0.78, 0.6, 0.32],
      heat: [1.1, 0.98, 0.8, 0.62, 0.4, 0.26],
    },
    [
      [158, 0.9, 0.92],
      [68, 0.9, 0.96],
      [248, 0.9, 0.94],
      [-22, 0.94, 1],
      [112, 1.04, 1.06],
      [202, 1, 1.02],
      [22, 1.1, 1.12],
      [-68, 1.04, 1.08],
    ],
  ),
];

/** A cloud opens into puffs of many sizes. The large ones wear to curls, and the small ones shrink away. */
const puff: Part[] = [
  ...lobes(
    {
      from: 0.1,
      size: 0.28,
      travel: [0.46, 0.64, 0.72, 0.8, 0.86],
      lift: [0, 0, 0.02, 0.06],
      grow: [0.9, 1, 0.86, 0.6, 0.3],
      heat: [0.95, 0.8, 0.75, 0.6],
    },
    [
      [-8, 0.8, 0.8],
      [96, 1, 1.04],
      [190, 0.9, 0.9],
    ],
  ),
  { ...ONE, shape: 'ball', to: 0.5, size: 0.5, grow: [0.8, 1.05, 0.95, 0.7, 0.4], heat: [1.1, 1, 0.8] },
  ...lobes(
    {
      from: 0.1,
      size: 0.46,
      travel: [0.36, 0.5, 0.57, 0.62, 0.67, 0.73, 0.82],
      lift: [0, 0, 0.02, 0.06],
      grow: [0.72, 0.92, 1, 1, 0.96, 0.84, 0.56],
      heat: [1, 1, 1, 1, 0.8, 0.75, 0.7],
      wear: [0, 0, 0.02, 0.3, 0.6, 0.82, 0.95],
    },
    [
      [146, 0.88, 0.92],
      [236, 1.02, 1],
      [-56, 0.86, 1.04],
      [38, 1.18, 1.12],
    ],
  ),
];

export const BOLD_BUILDS = {
  ball: { parts: ball, rim: COOL_RIM },
  ground: { stands: true, parts: ground, rim: COOL_RIM },
  mushroom: { stands: true, parts: mushroom, rim: COOL_RIM, isMirrored: true },
  ring: { parts: ring, rim: [0.66, 0.66, 0.6, 0.5, 0.4, 0.36] },
  puff: { isSmoke: true, parts: puff },
} satisfies Record<string, Build>;
