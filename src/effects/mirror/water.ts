import { Plane } from '../../kernels/plane.ts';
import type { Moment } from '../../options/time.ts';
import type { Track } from '../../options/track.ts';
import { sequence } from '../../pixels/math.ts';
import type { Context } from '../../render/context.ts';
import { Offsets } from '../../render/offsets.ts';
import { GOLDEN, roll, wave } from '../../render/particles/chance.ts';

export const WATER_COLOR = '#2460b0';
/** The reflection is this much as tall as what it shows. */
export const SQUASH = 0.85;
const [WATER, DEEP, GLINT] = [1, 2, 3];
/** One glint to so many pixels of water. */
const GLINT_AREA = 170;

export interface Water {
  /** Moves the screen's pixels. */
  reflect(moment: Moment): void;
  /** The level of each pixel from its first row down: water, deep water or a glint. */
  shade(moment: Moment): Plane;
}

export function waterBelow(context: Context, line: number, ripple: Track): Water {
  const { width, height, seed } = context;
  const size = { width, height: height - line };
  const offsets = new Offsets(context, size, width);
  const plane = new Plane(context.workspace, size);
  const scale = Math.sqrt(size.height);
  const glints = sequence(Math.ceil((width * size.height) / GLINT_AREA / Math.max(1, scale / 6))).map((index) => ({
    x: roll(seed, index, 0) * width,
    y: Math.floor(size.height * ((index * GOLDEN + roll(seed, index, 1) * 0.1) % 1)),
    length: scale * (0.3 + 0.6 * roll(seed, index, 2)),
    phase: roll(seed, index, 3),
  }));

  const reflect = ({ phase }: Moment): void => {
    const { values } = offsets;
    for (let row = 0; row < size.height; row++) {
      // Ripples grow longer and higher toward the viewer.
      const along = Math.sqrt(row + 2) * 0.95;
      const sway = 0.7 * wave(along - 2 * phase) + 0.3 * wave(along * 0.43 + phase);
      values[row * 2] = Math.round(sway * ripple.value * (0.35 + (0.9 * row) / size.height));
      values[row * 2 + 1] = -1 - row - Math.floor(row / SQUASH);
    }
    offsets.apply(0, line);
  };
  const shade = ({ phase }: Moment): Plane => {
    const { bytes } = plane;
    for (let row = 0; row < size.height; row++) {
      const depth = row / size.height + (ripple.value ? 0.14 * wave(Math.sqrt(row + 2) * 0.95 - 2 * phase) : 0);
      bytes.fill(row === 0 ? GLINT : depth > 0.6 ? DEEP : WATER, row * width, (row + 1) * width);
    }
    for (let index = 0; index < glints.length && ripple.value > 0; index++) {
      const glint = glints[index];
      const age = (phase + glint.phase) % 1;
      const half = glint.length * (0.5 + glint.y / size.height) * wave(age * 0.7);
      const left = Math.max(0, Math.round(glint.x + age * 3 - half)) | 0;
      const right = Math.min(width, Math.round(glint.x + age * 3 + half)) | 0;
      if (right - left > 1) bytes.fill(GLINT, glint.y * width + left, glint.y * width + right);
    }
    return plane;
  };
  return { reflect, shade };
}
