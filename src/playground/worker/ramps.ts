// The ranges of a palette that its artist drew with: slots in a row whose pixels lie side by side.

import { sequence } from '../../pixels/math.ts';
import type { Bitmap } from '../../pixels/types.ts';

/** Two slots belong together if they touch this often, for each pixel of the rarer one. */
const LEAST_TOUCHING = 0.25;

/** The likeliest to be meant for cycling is first: a long one whose last slot leads back to its first. */
export function rampsIn({ width, data }: Bitmap): number[][] {
  const [counts, touches] = [new Uint32Array(256), new Uint32Array(256 * 256)];
  for (let i = 0; i < data.length; i++) {
    counts[data[i]]++;
    if (i % width) touches[data[i] * 256 + data[i - 1]]++;
    if (i >= width) touches[data[i] * 256 + data[i - width]]++;
  }
  const touch = (one: number, other: number): boolean =>
    touches[one * 256 + other] + touches[other * 256 + one] > LEAST_TOUCHING * Math.min(counts[one], counts[other]);
  const ramps: number[][] = [];
  for (const slot of sequence(256).filter((one) => counts[one])) {
    if (slot > 0 && touch(slot - 1, slot)) ramps[ramps.length - 1].push(slot);
    else ramps.push([slot]);
  }
  const promise = (ramp: number[]): number =>
    ramp.length * (ramp.length > 3 && touch(ramp[0], ramp[ramp.length - 1]) ? 256 : 1);
  return ramps.filter(({ length }) => length > 1).sort((one, other) => promise(other) - promise(one));
}
