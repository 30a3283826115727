import { baseKernels } from '../kernels/wasm.ts';
import { withWorkspace } from '../kernels/workspace.ts';
import { type Ink, pair } from '../pixels/table.ts';
import type { Palette } from '../pixels/types.ts';
import { type Lab, LINEAR, patternLab, squaredDistance, toLab } from './oklab.ts';

/** How much the grain of a pattern counts against it, beside its error from afar. */
const GRAIN = 0.05;
/** Two hues side by side look like confetti, so that part of the grain counts this much more. */
const CLASH = 1.5;
/** A solid color wins when it is about this near, squared. */
const SOLID_BIAS = 0.00015;
/** Each color pairs with its nearest few, to make about this many pairs in all. */
const PAIRS = 2000;

const QUARTERS = [0.25, 0.5, 0.75];
const EIGHTHS = [0.125, 0.375, 0.625, 0.875, ...QUARTERS];

interface Candidate extends Lab {
  readonly ink: Ink;
  readonly penalty: number;
}

function pairsOf(solids: readonly Candidate[], palette: Palette): Candidate[] {
  const partners = Math.ceil(PAIRS / solids.length);
  // A small palette has wide gaps, and needs the finer steps.
  const shares = solids.length > 32 ? QUARTERS : EIGHTHS;
  const seen = new Set<number>();
  const distances = new Float32Array(solids.length);
  const pairs: Candidate[] = [];
  for (const one of solids) {
    for (let index = 0; index < solids.length; index++) distances[index] = squaredDistance(one, solids[index]);
    const reach = distances.toSorted()[Math.min(partners, solids.length - 1)];
    solids.forEach((other, index) => {
      if (other === one || distances[index] > reach) return;
      // Darker first, so that neighboring entries line their patterns up.
      const [dark, bright] = one.l < other.l ? [one.ink, other.ink] : [other.ink, one.ink];
      if (seen.has(dark * 256 + bright)) return;
      seen.add(dark * 256 + bright);
      const contrast = distances[index] + CLASH * (distances[index] - (one.l - other.l) ** 2);
      for (const share of shares) {
        const { l, a, b } = patternLab(palette[dark], palette[bright], share);
        const penalty = SOLID_BIAS + GRAIN * contrast * share * (1 - share);
        pairs.push({ l, a, b, ink: pair(dark, bright, share * 16), penalty });
      }
    });
  }
  return pairs;
}

/** Finds the best ink for many colors at once, exactly, in Oklab. Alpha is ignored. */
export class Matcher {
  private readonly candidates: Candidate[];
  private readonly vectors: Float32Array;
  private readonly starts = new Int32Array(257);

  /** With `dither`, an ink may be two of the slots in quarters or eighths: the patterns that pixel artists draw by hand. */
  constructor(palette: Palette, slots: readonly number[], dither = false) {
    const firstSlots = new Map(slots.toReversed().map((slot) => [palette[slot], slot]));
    const solids = Array.from(firstSlots, ([color, ink]): Candidate => {
      const { l, a, b } = toLab(color);
      return { l, a, b, ink, penalty: 0 };
    });
    const candidates = solids.concat(dither ? pairsOf(solids, palette) : []).sort((p, q) => p.l - q.l);
    while (candidates.length % 4) candidates.push(candidates[candidates.length - 1]);
    this.candidates = candidates;
    this.vectors = new Float32Array(candidates.length * 4);
    candidates.forEach(({ l, a, b, penalty }, index) => {
      const lane = (index >> 2) * 16 + (index & 3);
      this.vectors[lane] = l;
      this.vectors[lane + 4] = a;
      this.vectors[lane + 8] = b;
      this.vectors[lane + 12] = penalty;
    });
    let index = 0;
    for (let step = 0; step <= 256; step++) {
      while (index < candidates.length - 1 && candidates[index].l * 255 < step) index++;
      this.starts[step] = index >> 2;
    }
  }

  match(colors: ArrayLike<number>): Uint32Array {
    return withWorkspace((workspace) => {
      const [vectors, starts, linear] = [this.vectors, this.starts, LINEAR].map((data) => workspace.store(data));
      const block = workspace.allocate(colors.length * 4);
      block.words.set(colors);
      const groups = this.candidates.length / 4;
      baseKernels().match(block.address, colors.length, vectors.address, groups, starts.address, linear.address);
      const inks = block.words.slice();
      for (let i = 0; i < inks.length; i++) inks[i] = this.candidates[inks[i]].ink;
      return inks;
    });
  }
}
