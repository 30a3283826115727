// A lamp gives each pixel a level. Levels are cut into steps, several to a band, and each color of the art enters a band
// a few steps early or late. That is how rings follow the drawing.

import { FULL_LIGHT } from '../kernels/constants.ts';
import { clamp, sequence } from '../pixels/math.ts';

/** The level of a highlight. */
export const HIGHLIGHT = 255;

/** As shares of the radius: where the outermost band ends, and where it does on the colors that catch most light. */
const RIM = 0.955;
const FARTHEST = 0.995;

/** The fully lit core's share of the radius. More bands need more room. */
const coreOf = (bands: number): number => 0.5 + 0.2 / (bands - 2) ** 2;

/** As a share of the radius. */
export const bandWidth = (bands: number): number => (bands === 2 ? 0.2 : (RIM - coreOf(bands)) / (bands - 2));

/** The level at this share of the radius of a lamp of full strength. */
function levelAt(distance: number): number {
  const t = 1 - distance * distance;
  return Math.max(1, Math.round((FULL_LIGHT * t * (1 + t)) / 2));
}

/** The steps between the dark and full light. */
export class Steps {
  /** The step of each level. The dark is step 0. */
  readonly ofLevel: Uint8Array;
  readonly count: number;
  /** The band of full light. Highlights are one more. */
  readonly fullBand: number;
  private readonly perBand: number;
  private readonly mostLean: number;
  private readonly highlightStep: number;

  constructor(bands: number, perBand: number, highlights: boolean) {
    const mostLean = perBand >> 1;
    const starts = sequence((bands - 2) * perBand + 2 * mostLean + 1).map((step) =>
      levelAt(
        step < mostLean
          ? FARTHEST - ((FARTHEST - RIM) * step) / mostLean
          : RIM - (bandWidth(bands) * (step - mostLean)) / perBand,
      ),
    );
    this.highlightStep = starts.length + 1;
    if (highlights) starts.push(HIGHLIGHT);
    this.ofLevel = Uint8Array.from(sequence(256), (level) => starts.filter((start) => start <= level).length);
    this.count = starts.length + 1;
    this.fullBand = bands - 1;
    this.perBand = perBand;
    this.mostLean = mostLean;
  }

  /** `lean` goes from -1, for a color that lies in the drawing's hollows, to 1 for one that stands out. */
  bandAt(step: number, lean = 0): number {
    if (step === this.highlightStep) return this.fullBand + 1;
    const leaned = step - 1 - this.mostLean + Math.round(lean * this.mostLean);
    return clamp(Math.floor(leaned / this.perBand) + 1, 0, this.fullBand);
  }
}
