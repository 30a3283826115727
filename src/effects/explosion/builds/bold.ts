// The bold builds: a few round balls in even rings, so that each frame is a drawing. Each has an ending of its own.

import { ALL_ROUND, type Build, type Part } from '../build.ts';

const ONE = { counts: [1, 1, 1], variety: 0, travel: 0 } as const;
const ROUND = { shape: 'ball', spread: ALL_ROUND, variety: 0 } as const;
const PAIR = { ...ROUND, counts: [2, 2, 2], isBetween: true } as const;
/** The flash that each starts from, and its hot heart. */
const FLASH = { ...ONE, shape: 'spark', heat: 1 } as const;
const COOLING = [0.95, 0.75, 0.62, 0.55, 0.5, 0.45];

/** A cloud of fire opens from its middle, and its lobes fly off as embers that are lit from where it was. */
const ball: Part[] = [
  {
    ...ROUND,
    counts: [4, 4, 6],
    from: 0.16,
    to: 0.9,
    size: 0.36,
    isBetween: true,
    travel: [0.56, 0.66, 0.7, 0.8, 0.92],
    grow: [0.9, 1, 0.9, 0.64, 0.36],
    heat: [0.85, 0.66, 0.58, 0.5, 0.45],
  },
  {
    ...ROUND,
    counts: [4, 4, 6],
    from: 0.16,
    size: 0.42,
    travel: [0.5, 0.58, 0.63, 0.7, 0.78, 0.86],
    grow: [0.92, 1, 0.94, 0.78, 0.6, 0.4],
    heat: [1, 0.8, 0.66, 0.62, 0.55, 0.5],
  },
  { ...FLASH, from: 0.16, to: 0.46, size: 0.6, grow: [1.1, 1, 0.8], heat: [1.3, 1.05, 0.8] },
  { ...FLASH, to: 0.16, size: 0.56, grow: [0.65, 1.2, 1.3] },
];

/** A dome leaps up as a pillar, which leaves the ground and rains down. */
const ground: Part[] = [
  {
    ...PAIR,
    from: 0.1,
    to: 0.8,
    size: 0.3,
    travel: [0.4, 0.66, 0.76, 0.86],
    lift: [0.1, 0.14, 0.16, 0.2],
    grow: [0.9, 1, 0.75, 0.4],
    heat: [0.9, 0.65, 0.5, 0.45],
  },
  {
    ...ONE,
    shape: 'ball',
    from: 0.1,
    to: 0.62,
    size: 0.42,
    lift: [0.25, 0.35, 0.55],
    grow: [1.1, 1, 0.5],
    heat: [1, 0.7, 0.5],
  },
  {
    ...ROUND,
    counts: [5, 7, 7],
    from: 0.1,
    size: 0.4,
    squash: 0.2,
    travel: [0.18, 0.48, 0.6, 0.66, 0.76, 0.86],
    lift: [0.7, 1.08, 1.14, 1.18, 1.14, 0.86],
    grow: [0.9, 1, 1, 0.8, 0.54, 0.36],
    heat: COOLING,
  },
  {
    ...FLASH,
    from: 0.1,
    to: 0.56,
    size: 0.5,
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
    counts: [5, 7, 7],
    from: 0.08,
    size: 0.38,
    squash: 0.6,
    travel: [0.15, 0.42, 0.58, 0.64, 0.72, 0.82],
    lift: [0.5, 1.1, 1.32, 1.38, 1.46, 1.54],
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

/** It gathers, and is a knotted ring in the next frame. The knots burn out, and the band is left. */
const ring: Part[] = [
  { ...ROUND, shape: 'spark', counts: [4, 4, 8], to: 0.14, size: 0.16, isBetween: true, travel: [1, 0.55], heat: 0.8 },
  { ...FLASH, to: 0.28, size: 0.5, grow: [0.45, 0.7, 1.15, 1.3] },
  {
    ...ONE,
    shape: 'ring',
    from: 0.28,
    size: 0.96,
    grow: [0.88, 0.96, 1, 1, 1],
    wear: [0.36, 0.5, 0.62, 0.74, 0.84],
    heat: [1.2, 1, 0.8, 0.6, 0.4],
  },
  {
    ...ROUND,
    shape: 'spark',
    counts: [4, 8, 12],
    from: 0.28,
    to: 0.92,
    size: 0.3,
    isBetween: true,
    travel: [0.64, 0.72, 0.76, 0.82],
    grow: [1, 1, 0.85, 0.55],
    heat: [1.15, 1, 0.8, 0.6],
  },
];

/** A cloud opens, and leaves round pebbles of two sizes that float up. */
const puff: Part[] = [
  {
    ...ROUND,
    counts: [3, 4, 5],
    from: 0.1,
    to: 1.02,
    size: 0.36,
    isBetween: true,
    variety: 0.2,
    travel: [0.44, 0.66, 0.72, 0.8, 0.86],
    lift: [0, 0, 0.02, 0.06],
    grow: [0.8, 1, 0.82, 0.56, 0.3],
    heat: [0.95, 0.8, 0.78, 0.75],
  },
  {
    ...ROUND,
    counts: [3, 4, 5],
    from: 0.1,
    size: 0.5,
    variety: 0.24,
    travel: [0.34, 0.54, 0.6, 0.66, 0.72, 0.78],
    lift: [0, 0, 0.03, 0.1],
    grow: [0.82, 1, 0.94, 0.76, 0.6, 0.44],
    heat: [1, 1, 1, 0.9, 0.8, 0.78],
  },
  { ...ONE, shape: 'ball', to: 0.5, size: 0.5, grow: [0.8, 1.05, 0.95, 0.7, 0.4], heat: [1.1, 1, 1] },
];

export const BOLD_BUILDS = {
  ball: { parts: ball, light: 'middle' },
  ground: { stands: true, parts: ground, light: 'above' },
  mushroom: { stands: true, parts: mushroom, light: 'above' },
  ring: { parts: ring, light: 'middle', rim: [0.66, 0.66, 0.6, 0.5, 0.4] },
  puff: { isSmoke: true, parts: puff },
} satisfies Record<string, Build>;
