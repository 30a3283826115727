import { signal } from '@preact/signals';
import type { Option } from './option.ts';
import { hasTurns, readRanges, type SlotRange, writeRanges } from './slot-ranges.ts';

/** The values that the editor guessed for new layers. The user's first pick replaces such a one. */
export const guessedRanges = new Set<string>();

/** Builds an option's ranges from colors that are picked one by one. */
export class RangePicker {
  private readonly index = signal(0);
  /** A range needs two colors, so the first waits here for the second. */
  private readonly lone = signal<number | undefined>(undefined);

  /** That of the range which picks go to. Past the last, they start a new one. */
  indexIn(ranges: readonly SlotRange[]): number {
    return Math.min(this.index.value, ranges.length);
  }

  slotsIn(ranges: readonly SlotRange[]): readonly number[] {
    return this.lone.value === undefined ? (ranges[this.indexIn(ranges)]?.slots ?? []) : [this.lone.value];
  }

  choose(index: number): void {
    this.index.value = index;
    this.lone.value = undefined;
  }

  /** One color that is in the range already is taken out. */
  pick({ field, value, set }: Option, picked: readonly number[]): void {
    const ranges = readRanges(value);
    const index = this.indexIn(ranges);
    const isGuess = guessedRanges.delete(String(writeRanges(ranges)));
    const had = isGuess ? [] : this.slotsIn(ranges);
    const isOut = picked.length === 1 && had.includes(picked[0]);
    const slots = isOut ? had.filter((slot) => slot !== picked[0]) : [...new Set([...had, ...picked])];
    this.lone.value = slots.length === 1 ? slots[0] : undefined;
    if (slots.length < 2) return;
    // A color can move in only one cycle.
    const isFree = (slot: number): boolean => !hasTurns(field) || !slots.includes(slot);
    const own = { turns: ranges[index]?.turns ?? 1, slots };
    const all = ranges.map((range) => ({ ...range, slots: range.slots.filter(isFree) })).toSpliced(index, 1, own);
    const kept = all.filter((range) => range.slots.length > 1);
    this.index.value = kept.indexOf(own);
    set(writeRanges(kept));
  }
}
