// The bold builds: a few round balls in even rings, so that each frame is a drawing. Each has an ending of its own.

import { ALL_ROUND, type Build, type Part } from '../build.ts';

const ONE = { counts: [1, 1, 1], variety: 0, travel: 0 } as const;
const ROUND = { shape: 'ball', spread: ALL_ROUND, variety: 0 } as const;
const PAIR = { ...ROUND, counts: [2, 2, 2], isBetween: true } as const;
/** The flash that each starts from, and its hot heart. */
const FLASH = { ...ONE, shape: 'spark', heat: 1 } as const;
const COOL_RIM = [0.66, 0.6, 0.5, 0.4, 0.4, 0.4, 0.4, 0.4];
const COOLING = [0.95, 0.75, 0.62, 0.55, 0.5, 0.45];

/** A cloud of fire opens from its middle, and its lobes fly off as embers. */
const ball: Part[] = [
  {
    ...ROUND,
    counts: [0, 5, 6],
    from: 0.14,
    to: 0.9,
    size: 0.36,
    isBetween: true,
    variety: 0.15,
    travel: [0.52, 0.7, 0.74, 0.84, 0.96],
    grow: [0.85, 1, 0.9, 0.66, 0.4],
    heat: [0.8, 0.62, 0.5, 0.48, 0.45],
  },
  {
    ...ROUND,
    counts: [5, 5, 6],
    from: 0.14,
    size: 0.5,
    swirl: -8,
    variety: 0.16,
    travel: [0.42, 0.56, 0.6, 0.67, 0.76, 0.86],
    grow: [0.88, 1, 0.94, 0.78, 0.58, 0.38],
    heat: [0.98, 0.82, 0.68, 0.66, 0.62, 0.5],
  },
  { ...FLASH, from: 0.14, to: 0.5, size: 0.56, lift: [0, 0.04, 0.08], grow: [1.1, 0.95, 0.62], heat: [1.3, 1.05, 0.8] },
  { ...FLASH, to: 0.14, size: 0.56, grow: [0.65, 1.2, 1.3] },
];

/** A dome leaps up as a pillar, which leaves the ground and rains down. */
const ground: Part[] = [
  {
    ...PAIR,
    from: 0.1,
    to: 0.72,
    size: 0.3,
    travel: [0.4, 0.66, 0.76, 0.86],
    lift: [0.1, 0.12, 0.14, 0.16],
    grow: [0.9, 1, 0.8, 0.5],
    heat: [0.9, 0.65, 0.5, 0.45],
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
  {
    ...ROUND,
    counts: [5, 6, 7],
    from: 0.1,
    size: 0.48,
    swirl: 20,
    variety: 0.16,
    squash: 0.25,
    travel: [0.18, 0.44, 0.54, 0.62, 0.74, 0.84],
    lift: [0.7, 1.08, 1.16, 1.2, 1.04, 0.5],
    grow: [0.8, 0.96, 1, 0.8, 0.56, 0.36],
    heat: [0.98, 0.82, 0.68, 0.66, 0.62, 0.5],
  },
  {
    ...FLASH,
    from: 0.1,
    to: 0.54,
    size: 0.48,
    lift: [0.45, 0.95, 1.1, 1.2],
    grow: [1, 1, 0.9, 0.6],
    heat: [1.3, 1, 0.9, 0.75],
  },
  { ...FLASH, to: 0.1, size: 0.6, grow: [0.85, 1.2], lift: 0.1 },
];

/** A cap climbs on its stem, and is left as a ring of smoke over a string of beads. */
const mushroom: Part[] = [
  ...[0.3, 0.55, 0.8, 1.05].map(
    (height, index): Part => ({
      ...ONE,
      shape: 'spark',
      from: 0.08,
      to: 0.7 + index * 0.1,
      size: 0.28,
      lift: [0.3, 0.8, 1, 1, 1, 1].map((share) => share * height),
      grow: [1.1, 1, 1, 0.9, 0.7, 0.4],
      heat: [1, 0.8, 0.75, 0.6, 0.5, 0.45],
    }),
  ),
  ...[1, 0.45].map(
    (far): Part => ({
      ...PAIR,
      from: 0.08,
      to: 1 - far * 0.15,
      size: 0.34 - far * 0.1,
      travel: [0.4, 0.6, 0.72, 0.8, 0.86].map((share) => share * far),
      lift: 0.1,
      grow: [0.9, 1, 1, 0.8, 0.45],
      heat: COOLING,
    }),
  ),
  {
    ...ROUND,
    counts: [6, 7, 7],
    from: 0.08,
    size: 0.38,
    squash: 0.52,
    travel: [0.15, 0.42, 0.58, 0.64, 0.72, 0.82],
    lift: [0.5, 1.06, 1.26, 1.32, 1.42, 1.52],
    grow: [0.9, 1, 1, 0.95, 0.7, 0.42],
    heat: COOLING,
  },
  {
    ...FLASH,
    from: 0.08,
    to: 0.66,
    size: 0.44,
    lift: [0.45, 1.05, 1.36, 1.46, 1.5],
    grow: [1, 1, 1, 0.9, 0.6],
    heat: [1.3, 1, 0.95, 0.8, 0.7],
  },
  { ...FLASH, to: 0.08, size: 0.55, grow: [0.85, 1.2], lift: 0.1 },
];

/** It gathers, and is a knotted ring in the next frame. The knots burn out, and a thin band is left. */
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
    size: 0.88,
    grow: [0.8, 0.95, 1.08, 1.12, 1.12],
    wear: [0.3, 0.48, 0.62, 0.76, 0.95],
    heat: [1.2, 1, 0.8, 0.5, 0.3],
  },
  {
    ...ROUND,
    counts: [0, 7, 11],
    from: 0.28,
    to: 0.94,
    size: 0.3,
    variety: 0.22,
    travel: [0.68, 0.76, 0.8, 0.86],
    grow: [0.95, 1, 0.85, 0.5],
    heat: [1.1, 0.9, 0.7, 0.55],
  },
];

/** A cloud opens, and leaves round pebbles of two sizes that float up. */
const puff: Part[] = [
  {
    ...ROUND,
    counts: [0, 5, 5],
    from: 0.1,
    to: 1.02,
    size: 0.36,
    isBetween: true,
    variety: 0.15,
    travel: [0.44, 0.66, 0.72, 0.8, 0.86],
    lift: [0, 0, 0.02, 0.06],
    grow: [0.8, 1, 0.82, 0.56, 0.3],
    heat: [0.95, 0.8, 0.78, 0.75],
  },
  {
    ...ROUND,
    counts: [5, 5, 5],
    from: 0.1,
    size: 0.5,
    swirl: 10,
    variety: 0.16,
    travel: [0.36, 0.56, 0.62, 0.68, 0.74, 0.8],
    lift: [0, 0, 0.03, 0.16],
    grow: [0.82, 1, 0.92, 0.76, 0.6, 0.44],
    heat: [1, 1, 1, 0.9, 0.8, 0.78],
  },
  { ...ONE, shape: 'ball', to: 0.5, size: 0.5, grow: [0.8, 1.05, 0.95, 0.7, 0.4], heat: [1.1, 1, 1] },
];

export const BOLD_BUILDS = {
  ball: { parts: ball, rim: COOL_RIM },
  ground: { stands: true, parts: ground, rim: COOL_RIM },
  mushroom: { stands: true, parts: mushroom, rim: COOL_RIM, isMirrored: true },
  ring: { parts: ring, rim: [0.66, 0.66, 0.6, 0.5, 0.4, 0.36] },
  puff: { isSmoke: true, parts: puff },
} satisfies Record<string, Build>;
