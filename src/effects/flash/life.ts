// The life that every shape shares. It is counted in beats: 0 is the first frame, and at 6 nothing is left.

import { clamp, HASH_RANGE, hash, sine } from '../../pixels/math.ts';
import { lens, type Path, type Sketch, type Stroke } from './sketch.ts';

export const BEATS = 6;
/** The level of the hottest color. The coolest is 1. */
export const WHITE_HOT = 5;

/** The value at a beat, from one for each whole beat. */
export function keyed(beat: number, values: readonly number[]): number {
  const last = values.length - 1;
  const before = clamp(Math.floor(beat), 0, last);
  return values[before] + (values[Math.min(last, before + 1)] - values[before]) * clamp(beat - before, 0, 1);
}

/** Gives a number from `low` to `high`, which is always the same for one `trait`. */
export type Chance = (trait: number, low: number, high: number) => number;

export const chanceOf =
  (seed: number, part: number): Chance =>
  (trait, low, high) =>
    low + ((high - low) * hash(seed, part, trait)) / HASH_RANGE;

/** What a shape is drawn from. Angles are in turns, and an option that was not given is the shape's to choose. */
export interface Look {
  readonly seed: number;
  readonly count?: number;
  readonly spread?: number;
  readonly belly?: number;
  readonly thickness: number;
  readonly curl: number;
}

export type Shape = (sketch: Sketch, beat: number, look: Look) => void;

const HEAD_HEAT = [5.9, 5.9, 5.8, 4.8, 3.3, 1.9, 1];
const TAIL_HEAT = [4.7, 3.6, 2.9, 2.3, 1.9, 1.3, 1];
/** How much of a blade, from its tail, has torn into wisps. */
const TORN = [0, 0, 0.13, 0.34, 0.72, 1];

/** The level of the newest part of a flash. */
export const hottest = (beat: number): number => Math.floor(keyed(beat, HEAD_HEAT));

/** The width of the cooler rim of something so wide. A thin thing has none. */
export function rimOf({ pixel }: Sketch, width: number): number {
  return width < 3.1 * pixel ? 0 : Math.max(1.15 * pixel, width * 0.2);
}

/** A pointed body of light, whose tail is at `from`. */
export interface Blade {
  readonly path: Path;
  readonly from: number;
  readonly to: number;
  /** From its middle to one side, at the `belly`. */
  readonly width: number;
  readonly belly: number;
  readonly bulge?: number;
  /** At 1 its outer side lies on the path. By default its middle does. */
  readonly inward?: number;
  readonly seed: number;
}

/** The stroke over a part of a blade, in the blade's own shares. `lane` is -1 at one side of it and 1 at the other. */
function within(blade: Blade, start: number, end: number, width: Stroke['width'], lane?: Stroke['width']): Stroke {
  const { path, from, to, belly, inward = 0 } = blade;
  return {
    path,
    from: from + (to - from) * start,
    to: from + (to - from) * end,
    width,
    aside: (share) =>
      ((lane?.(share) ?? 0) - inward) * blade.width * lens(start + (end - start) * share, belly, blade.bulge),
  };
}

/** Thin curved strokes in place of the torn part. */
function drawWisps(sketch: Sketch, beat: number, blade: Blade, torn: number, levelAt: (at: number) => number): void {
  const { pixel } = sketch;
  const length = ((blade.to - blade.from) * blade.path.length) / pixel;
  const breadth = blade.width / pixel;
  const rows = clamp(Math.round(Math.sqrt(length) / 2.8), 1, 7);
  const lanes = clamp(Math.round(Math.sqrt(breadth * 0.85)), 1, 4);
  const left = keyed(beat, [1, 1, 1, 1, 1, 0.72, 0.25]);
  for (let index = 0; index < rows * lanes; index++) {
    const chance = chanceOf(blade.seed, index);
    const [row, lane] = [Math.floor(index / lanes), index % lanes];
    const middle = (row + 0.5 + (lanes > 1 ? (lane % 2) * 0.45 - 0.22 : 0) + chance(0, -0.12, 0.12)) / rows;
    const isSpent = index !== (rows - 1) * lanes && chance(1, 0, 0.8) + (1 - middle) * 0.15 > left;
    if (middle > torn + 0.1 || isSpent) continue;
    const half = (chance(2, 0.85, 1.2) * (lanes > 1 ? 0.55 : 0.42) * (0.45 + 0.55 * left)) / rows;
    const [start, end] = [Math.max(0, middle - half), Math.min(1, middle + half)];
    const full = (blade.width / lanes) * chance(3, 0.55, 0.95) * (0.3 + 0.7 * lens(middle, blade.belly));
    const width = Math.max(0.85 * pixel, full * left);
    const side = lanes > 1 ? ((lane / (lanes - 1)) * 2 - 1) * keyed(beat, [1, 1, 1, 0.7, 0.8, 0.95]) : 0;
    const across = side * blade.width * lens(middle, blade.belly, blade.bulge);
    const line = (share: number): number => width * lens(share, chance(4, 0.45, 0.75), 0.5);
    const stroke = within(blade, start, end, line);
    // A short wisp has no room to wave, and would look crumpled.
    const sway = clamp(length * half * 0.22 - 1.4, 0, breadth * 0.3 + 0.3) * pixel;
    const phase = chance(5, 0, 0.3) + row * 0.37 + beat * 0.12;
    sketch.fill(levelAt(middle), {
      ...stroke,
      aside: (share) => (stroke.aside?.(share) ?? 0) + across + sway * sine(share * 0.85 + phase),
    });
  }
}

/** Thin lines along a wide blade: where two colors meet, each runs into the other, and slits open in the tail. */
function drawStreaks(sketch: Sketch, blade: Blade, level: number, border: number): void {
  const breadth = (blade.width * lens(border, blade.belly)) / sketch.pixel;
  const isLong = (blade.to - blade.from) * blade.path.length > blade.width * 7;
  const count = breadth < 3 || !isLong ? 0 : Math.min(3, Math.floor(breadth / 2.8));
  for (let index = 0; index < count; index++) {
    const chance = chanceOf(blade.seed + level + 1, index);
    const lane = count > 1 ? (index / (count - 1) - 0.5) * 0.95 + chance(0, -0.1, 0.1) : chance(0, -0.4, 0.4);
    const width = Math.max(0.8, breadth * chance(1, 0.1, 0.2)) * sketch.pixel;
    const end = Math.min(0.92, border + chance(2, 0.14, 0.34));
    const line = (share: number): number => width * lens(share, 0.4);
    sketch.streak(
      level,
      within(blade, Math.max(0, border - 0.04), end, line, () => lane),
    );
  }
}

/** Draws a blade as it is at a beat: white at the head, a band cooler toward the tail, and torn behind that. */
export function drawBlade(sketch: Sketch, beat: number, blade: Blade): void {
  const [tail, head] = [keyed(beat, TAIL_HEAT), keyed(beat, HEAD_HEAT)];
  const length = (blade.to - blade.from) * blade.path.length;
  // Something small has no room to tear, or for more than two colors.
  const isSmall = length < 13 * sketch.pixel || (blade.width < 2.2 * sketch.pixel && length < 40 * sketch.pixel);
  const torn = isSmall ? 0 : keyed(beat, TORN);
  const top = Math.floor(head);
  const lowest = Math.max(Math.floor(tail), isSmall ? top - 1 : 1);
  const borderOf = (level: number): number =>
    ((level - tail) / (head - tail)) * keyed(beat, [0.3, 0.4, 0.6, 0.78, 0.9]);
  const rim = top > 2 ? rimOf(sketch, blade.width) : 0;
  const worn = keyed(beat, isSmall ? [1, 1, 1, 0.9, 0.75, 0.5] : [1, 1, 1, 0.9, 0.6, 0.4]);
  for (let level = lowest; level <= top && torn < 1; level++) {
    const start = Math.max(torn * 0.85, level > lowest ? borderOf(level) : 0);
    const inset = level === top && level > lowest ? rim : 0;
    const width = (share: number): number => {
      const at = start + (1 - start) * share;
      const point = start ? lens(Math.min(0.5, share * (level > lowest ? 1.7 : 1))) : 1;
      return (blade.width * worn * lens(at, blade.belly, blade.bulge) - inset) * point;
    };
    sketch.fill(level, within(blade, start, 1, width));
  }
  if (beat >= 0.5 && torn < 0.7) {
    if (top > lowest) drawStreaks(sketch, blade, top - 1, borderOf(top));
    if (torn) drawStreaks(sketch, blade, 0, torn);
  }
  if (torn) drawWisps(sketch, beat, blade, torn, (at) => Math.min(top, Math.floor(tail + (head - tail) * at)));
}
