// A blade is a pointed body of light. Its tail frays into strands, and then all of it tears into wisps.

import { clamp, sine } from '../../pixels/math.ts';
import { chanceOf, coolest, hottest, keyed } from './life.ts';
import { lens, type Path, type Sketch } from './sketch.ts';

/** How much of a blade, from its tail, has torn into wisps. */
const TORN = [0, 0, 0.08, 0.44, 1];
/** How much of it is cooler than its head. */
const COOLED = [0.12, 0.14, 0.4, 0.62, 0.66, 0.6];

/** Its tail is at `from`. */
export interface Blade {
  readonly path: Path;
  readonly from: number;
  readonly to: number;
  /** From its middle to one side, where it is widest. */
  readonly width: number;
  /** The share of that width at each place from its tail to its head. */
  profile(at: number): number;
  /** At 1 its leading side lies on the path. By default its middle does. */
  readonly inward?: number;
  readonly seed: number;
}

/** Fills a part of a blade. `edges` gives a middle and a width for a place on the blade, and for a share of the part. */
function fillPart(
  sketch: Sketch,
  level: number,
  { path, from, to }: Blade,
  start: number,
  end: number,
  edges: (at: number, share: number) => readonly [aside: number, width: number],
): void {
  const at = (share: number): readonly number[] => edges(start + (end - start) * share, share);
  sketch.fill(level, {
    path,
    from: from + (to - from) * start,
    to: from + (to - from) * end,
    aside: (share) => at(share)[0],
    width: (share) => at(share)[1],
  });
}

/** Strands that lie side by side and join toward the head. Each color starts as a point, soonest on the leading side. */
function drawBody(sketch: Sketch, time: number, blade: Blade, torn: number): void {
  const { width, profile, inward = 0 } = blade;
  const breadth = width / sketch.pixel;
  const length = (blade.to - blade.from) * blade.path.length;
  const strands = clamp(Math.round(Math.sqrt(Math.min(breadth, length / sketch.pixel / 9)) * 1.1 - 0.4), 1, 4);
  const top = hottest(time);
  const lowest = Math.max(coolest(time), top - (length < 16 * sketch.pixel || torn > 0.2 ? 1 : 2));
  for (let strand = 0; strand < strands; strand++) {
    const chance = chanceOf(blade.seed, -3 - strand);
    const offset = 1 - (2 * strand + 1) / strands;
    const base = torn + (strand ? chance(0, 0.3, 1) * keyed(time, [0.1, 0.1, 0.16, 0.2]) : 0);
    const lag = (strand / strands) * 0.22 + chance(1, -0.07, 0.07);
    for (let level = lowest; level <= top; level++) {
      const cooled = ((level - lowest) / (top - lowest || 1)) * Math.max(0.05, keyed(time, COOLED) - torn * 0.6 + lag);
      const start = Math.min(0.9, base + cooled * (1 - base));
      // The trailing side keeps a line of color, so that white shows on a light ground.
      const shade = level === top && strand === strands - 1 && breadth > 2.4 ? 0.6 * sketch.pixel : 0;
      fillPart(sketch, level, blade, start, 1, (at, share) => {
        const whole = width * profile(at);
        const own = (whole / strands) * (start ? lens(Math.min(0.5, share * 1.6)) : 1);
        const lean = (whole / strands - own) * (strands > 1 ? 0.3 : 0.8);
        return [(offset - inward) * whole + lean + shade, own * 1.02 - shade];
      });
    }
  }
}

/** Long curved strokes that cross the torn part at a slant, as the turns of a rope do. */
function drawWisps(sketch: Sketch, time: number, blade: Blade, torn: number): void {
  const { pixel } = sketch;
  const length = ((blade.to - blade.from) * blade.path.length) / pixel;
  const reach = Math.max(blade.width * keyed(time, [1, 1, 1, 0.9, 1.25, 1.35]), 2.4 * pixel);
  const overlap = clamp(Math.sqrt(reach / pixel), 1.6, 2.6);
  const wisps = clamp(Math.round(Math.min((Math.sqrt(length) * overlap) / 4.2, (length * pixel) / reach / 2.2)), 3, 6);
  const left = keyed(time, [1, 1, 1, 1, 1, 0.62, 0.1]);
  const [tail, head] = [coolest(time), hottest(time)];
  for (let index = 0; index < wisps; index++) {
    const chance = chanceOf(blade.seed, index);
    const span = overlap / (wisps + overlap - 1);
    const middle = span / 2 + ((index + chance(0, -0.15, 0.15)) * (1 - span)) / (wisps - 1);
    const isMinor = (wisps - index) % 2 === 0;
    if (middle > torn + 0.06 || (time > 4.5 && isMinor && chance(1, 0, 1) < 0.45)) continue;
    const half = (span / 2) * (isMinor ? chance(2, 0.6, 0.85) : chance(2, 1, 1.15)) * (0.4 + 0.6 * left);
    const swing = reach * (0.7 + 0.3 * blade.profile(middle));
    const width = Math.max(0.8 * pixel, (swing / overlap) * (isMinor ? 0.45 : 0.85) * left);
    const heat = Math.min(head, Math.floor(tail + (head - tail + 0.9) * middle * (isMinor ? 0.8 : 1)));
    const [start, end] = [Math.max(0, middle - half), Math.min(1, middle + half)];
    const edges = (at: number, share: number): [number, number] => {
      const across = (at - middle) / (span / 2);
      const wave = length * half > 16 ? sine(share * 1.2 + chance(3, 0, 0.25) + time * 0.1) * 0.13 : 0;
      return [swing * (wave + across * 0.95 - (blade.inward ?? 0)), width * lens(share, 0.62, 0.45)];
    };
    fillPart(sketch, heat, blade, start, end, edges);
    if (heat < head && width > 1.3 * pixel)
      fillPart(sketch, heat + 1, blade, middle, end, (at, share) => {
        const [aside, whole] = edges(at, (at - start) / (end - start));
        return [aside, whole * Math.min(1, share * 2.5)];
      });
  }
}

/** Draws a blade as it is at a pose time: white at the head, cooler toward the tail, and torn behind that. */
export function drawBlade(sketch: Sketch, time: number, blade: Blade): void {
  // Something short or small has no room to tear, and thins instead.
  const length = (blade.to - blade.from) * blade.path.length;
  if (length < Math.max(19 * sketch.pixel, 0.7) || sketch.pixel > 1 / 10) {
    drawBody(sketch, time, { ...blade, width: blade.width * keyed(time, [1, 1, 1, 0.95, 0.85, 0.65, 0.3]) }, 0);
    return;
  }
  const torn = keyed(time, TORN);
  if (torn < 0.8) drawBody(sketch, time, blade, torn * 0.8);
  if (torn > 0.2) drawWisps(sketch, time, blade, torn < 0.8 ? torn : 1);
}
