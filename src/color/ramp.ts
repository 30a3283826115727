// A ramp is what a pixel artist shades with: a few palette colors of rising brightness, dithered only with their
// neighbors. Choosing one is a shortest path through the palette, from dark to bright, along the colors wanted.

import { clamp } from '../pixels/math.ts';
import { chroma, type Lab, squaredDistance } from './oklab.ts';
import type { Shade } from './scene-palette.ts';

/** Only the best two colors in each of this many bands of lightness are tried. */
const BANDS = 20;

interface Step {
  readonly shade: Shade;
  /** How far the color is from the curve, squared. */
  readonly error: number;
  cost: number;
  from?: Step;
}

export interface RampPlan {
  /** The colors wanted, from dark to bright. */
  readonly curve: readonly Lab[];
  /** How much a large step between neighbors counts against it. */
  readonly grain: number;
  /** Colors that the ramp must start or end with. */
  readonly first?: Shade;
  readonly last?: Shade;
}

/** Losing some color is mild. Turning toward another hue is what looks wrong. */
function errorFrom(curve: readonly Lab[], shade: Shade): number {
  let index = 0;
  while (index < curve.length - 1 && curve[index].l < shade.l) index++;
  const wanted = curve[index];
  const saturation = chroma(wanted) / (wanted.l + 1e-6);
  const scale = Math.min(1, shade.l / (wanted.l + 1e-6));
  const a = shade.a - wanted.a * scale;
  const b = shade.b - wanted.b * scale;
  const across = (shade.a * wanted.b - shade.b * wanted.a) / (chroma(wanted) + 1e-6);
  const colorful = Math.min(1, saturation / 0.1);
  return (a * a + b * b) * (1.5 - 0.7 * colorful) + 1.5 * colorful * across * across;
}

function shortlist(shades: readonly Shade[], { curve, first, last }: RampPlan): Step[] {
  const [low, high] = [curve[0].l, curve[curve.length - 1].l];
  const bands: Step[][] = [];
  for (const shade of shades) {
    if ((first && shade.l <= first.l) || (last && shade.l >= last.l)) continue;
    const step = { shade, error: errorFrom(curve, shade), cost: 0 };
    const band = Math.floor(clamp(((shade.l - low) / Math.max(high - low, 0.05)) * BANDS + BANDS, 0, 3 * BANDS));
    bands[band] ??= [];
    const kept = bands[band];
    // Shades come darkest first, so dropping the worst of three keeps the order.
    if (kept.push(step) > 2) kept.splice(kept.indexOf(kept.reduce((p, q) => (q.error > p.error ? q : p))), 1);
  }
  const ends = (shade?: Shade): Step[] => (shade ? [{ shade, error: 0, cost: 0 }] : []);
  return [...ends(first), ...bands.flat(), ...ends(last)];
}

/** The ramp, darkest first, that follows the curve best. `shades` is sorted by lightness. */
export function chooseRamp(shades: readonly Shade[], plan: RampPlan): Shade[] {
  const { curve, grain, first, last } = plan;
  const [low, high] = [curve[0].l, Math.max(curve[curve.length - 1].l, curve[0].l + 0.01)];
  const covered = (shade: Shade): number => clamp(shade.l, low, high);
  // What it costs to show one end of the curve in a single color.
  const flat = ({ shade, error }: Step, end: number): number => {
    const near = Math.abs(shade.l - covered(shade));
    const far = Math.abs(shade.l - end);
    const span = Math.abs(covered(shade) - end);
    return span * (error + (near * near + near * far + far * far) / 3);
  };
  const steps = shortlist(shades, plan);
  let best: Step | undefined;
  let least = Number.POSITIVE_INFINITY;
  steps.forEach((step, index) => {
    step.cost = first && index > 0 ? Number.POSITIVE_INFINITY : flat(step, low);
    for (let earlier = 0; earlier < index; earlier++) {
      const from = steps[earlier];
      if (from.shade.luminance >= step.shade.luminance || from.shade.l >= step.shade.l) continue;
      const span = covered(step.shade) - covered(from.shade);
      const error = (from.error + step.error) / 2 + grain * squaredDistance(from.shade, step.shade);
      const cost = from.cost + span * error + 1e-9;
      if (cost < step.cost) [step.cost, step.from] = [cost, from];
    }
    const total = step.cost + flat(step, high);
    if (last ? index === steps.length - 1 : total < least) [best, least] = [step, total];
  });
  const ramp: Shade[] = [];
  for (let step = best; step; step = step.from) ramp.unshift(step.shade);
  return ramp;
}
