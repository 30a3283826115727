import { fail } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';

/** Palette slots: `12`, `"32-39"`, `"1-3,7"`, or a list of those. */
export type Slots = number | string | readonly (number | string)[];

export const SLOTS_PATTERN = /^\s*\d+\s*(-\s*\d+\s*)?(,\s*\d+\s*(-\s*\d+\s*)?)*$/;

/** The slots in the order written; `39-32` counts down. Each must be below `count`. */
export function listSlots(slots: Slots, count: number): number[] {
  const listed = String(slots)
    .split(',')
    .filter((part) => part !== '')
    .flatMap((part) => {
      const [from, to = from] = part.split('-').map(Number);
      const last = Math.max(from, to);
      if (last >= count) fail(`there is no slot ${last}: the palette has slots 0 to ${count - 1}`);
      return sequence(Math.abs(to - from) + 1).map((step) => from + step * Math.sign(to - from));
    });
  return [...new Set(listed)];
}
