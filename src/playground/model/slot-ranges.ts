// The values of options that hold palette slots, as lists that a palette can show.

import type { Field } from '../../options/fields.ts';
import { listSlots, type Slots } from '../../options/slots.ts';
import { isRecord } from '../../options/validate.ts';

export interface SlotRange {
  readonly slots: readonly number[];
  /** Turns in a loop, where the option has them. Less than 0 is backward. */
  readonly turns: number;
}

/** Its ranges are written as `A-B:TURNS`. */
export const hasTurns = ({ hint }: Field): boolean => hint.includes(':');

export const slotsBetween = (from: number, to: number): number[] => listSlots(`${from}-${to}`, 256);

export function readSlots(slots: unknown): number[] {
  try {
    return listSlots((slots ?? []) as Slots, 256);
  } catch {
    return [];
  }
}

/** As in `1-3,7`. */
export function writeSlots(slots: readonly number[]): string {
  const runs: number[][] = [];
  for (const slot of slots) {
    const run = runs.at(-1) ?? [];
    const step = slot - run[run.length - 1];
    if (Math.abs(step) === 1) run.push(slot);
    else runs.push([slot]);
  }
  return runs.map((run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run[0])).join();
}

export function readRanges(value: unknown): SlotRange[] {
  return (Array.isArray(value) ? value : value === undefined ? [] : [value]).map((item) => {
    if (!isRecord(item)) return { slots: readSlots(item), turns: 1 };
    return { slots: readSlots(item.slots), turns: Number(item.speed ?? 1) * (item.direction === 'reverse' ? -1 : 1) };
  });
}

export function writeRanges(ranges: readonly SlotRange[]): string[] | undefined {
  const written = ranges.map(({ slots, turns }) => writeSlots(slots) + (turns === 1 ? '' : `:${turns}`));
  return written.length ? written : undefined;
}
