import { hash } from '../../pixels/math.ts';
import type { Size } from '../../pixels/types.ts';
import { roll, trait, wave } from '../../render/particles/chance.ts';
import type { Current } from '../fog/banks.ts';

/** How much of the opacity each level has. A beam steps down a level in each third of its length. */
export const STRENGTHS = [0.34, 0.66, 1];
const LEVELS = STRENGTHS.length;
/** The count of a lane in which no light is on its way. */
const DARK = 1 << 20;

interface Beam {
  readonly middle: number;
  readonly half: number;
  /** A share of the layer's length. */
  readonly length: number;
  readonly phase: number;
}

/** Wide and narrow beams in loose bunches, across so many lanes. The last ends short of the first's repeat. */
function beamsAcross(lanes: number, usual: number, seed: number, closeness: number): Beam[] {
  const beams: Beam[] = [];
  for (let edge = 0, index = 0; edge < lanes; index++) {
    const half = Math.max(
      1,
      usual * (index % 2 ? 0.12 + 0.2 * roll(seed, index, 0) : 0.45 + 0.55 * roll(seed, index, 0)),
    );
    if (index > 0 && edge + 2 * half + 2 > lanes) break;
    beams.push({ middle: edge + half, half, length: 0.62 + 0.38 * roll(seed, index, 1), phase: roll(seed, index, 2) });
    edge +=
      2 * half +
      2 +
      (usual * (index % 3 ? 0.2 + 0.5 * roll(seed, index, 3) : 1.4 + 2 * roll(seed, index, 3))) / closeness;
  }
  return beams;
}

/** Draws a frame's beams as levels of `STRENGTHS` from 1. They come through what is `open`, and stop at what is `solid`. */
export type DrawBeams = (
  bytes: Uint8Array,
  time: { readonly phase: number },
  open?: Uint8Array,
  solid?: Uint8Array,
) => void;

export function beamsOf(
  { width, height, stage, seed }: Size & { readonly stage: Size; readonly seed: number },
  direction: Current,
  length: Current & { readonly given: boolean },
  windows: boolean,
): DrawBeams {
  // Light runs in lanes one pixel wide. Each has a strength, a length, and a count of pixels since its source.
  const lanes = width + height;
  const [strengths, lengths, counts] = [0, 1, 2].map(() => new Int32Array(lanes));
  const usual = Math.sqrt(stage.width * stage.height) / (windows ? 36 : 17);
  // The beams repeat with the canvas, so one that leaves at an edge comes in at the other, and the layer tiles.
  const [steepBeams, levelBeams] = [width, height].map((breadth) => beamsAcross(breadth, usual, seed, windows ? 3 : 1));
  const grain = Math.max(2, Math.round(usual / 3));

  const layBeams = ({ phase }: { phase: number }, beams: readonly Beam[], breadth: number, longest: number): void => {
    // A window lets some light through everywhere.
    strengths.fill(windows ? LEVELS - 1 : 0);
    lengths.fill((longest * 0.6) | 0);
    for (let index = 0; index < beams.length; index++) {
      const beam = beams[index];
      const middle = beam.middle + (0.6 + usual * 0.16) * wave(phase + beam.middle / usual / 14);
      const half = beam.half * (1 + 0.2 * wave(phase + beam.phase));
      const first = Math.round(middle - half);
      for (let lane = first; lane < Math.round(middle + half); lane++) {
        const strand = hash(seed, index, Math.floor((lane - Math.round(middle)) / grain) | 0);
        const ragged = 0.76 + 0.2 * trait(strand, 0) + 0.04 * wave(phase + trait(strand, 1));
        for (let copy = (lane + breadth) % breadth; copy < lanes; copy += breadth) {
          strengths[copy] = half > 3 && lane - first < grain - 1 ? LEVELS - 1 : LEVELS;
          lengths[copy] = longest * beam.length * ragged;
        }
      }
    }
  };
  return (bytes, moment, open, solid) => {
    const right = wave(direction.value / 360);
    const down = -wave(direction.value / 360 + 0.25);
    // It is swept a row at a time, or a column at a time if it is nearer to level.
    const isSteep = Math.abs(down) >= Math.abs(right);
    const forward = isSteep ? down : right;
    const slope = (isSteep ? right : down) / Math.abs(forward);
    const lines = isSteep ? height : width;
    const breadth = isSteep ? width : height;
    const step = isSteep ? 1 : width;
    const longest = length.given ? length.value * Math.abs(forward) : lines * (windows ? 0.9 : 1.15);
    layBeams(moment, isSteep ? steepBeams : levelBeams, breadth, longest | 0);
    counts.fill(windows ? DARK : 0);
    for (let line = 0; line < lines; line++) {
      const first = ((slope > 0 ? lines : 0) - Math.round(line * slope)) | 0;
      let at = (forward > 0 ? line : lines - 1 - line) * (isSteep ? width : 1);
      for (let lane = first; lane < first + breadth; lane++, at += step) {
        if (open?.[at]) counts[lane] = 0;
        else if (solid?.[at]) counts[lane] = DARK;
        else counts[lane] = open ? counts[lane] + 1 : Math.max(counts[lane], line + 1);
        const isLit = counts[lane] > 0 && counts[lane] < lengths[lane] && strengths[lane] > 0;
        bytes[at] = isLit ? Math.min(strengths[lane], LEVELS - (((counts[lane] * LEVELS) / lengths[lane]) | 0)) : 0;
      }
    }
  };
}
