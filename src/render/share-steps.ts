import type { BoundedTrack } from '../options/track.ts';
import { clamp, sequence } from '../pixels/math.ts';

const STEPS = 16;
/** Rounding a share this finely first keeps one that lies between two steps from tipping on its last bit. */
const PRECISION = 4096;
/** Large tables get fewer steps, to keep planning quick. */
const ENTRIES = 200_000;

/** An opacity or other share is part of a table, so one that changes is a short series of tables, built beforehand. */
export class ShareSteps {
  readonly shares: readonly number[];
  private readonly track: BoundedTrack;

  /** `entries` is the size of one table. */
  constructor(track: BoundedTrack, entries: number) {
    const { low, high } = track;
    const steps = low === high ? 0 : clamp(Math.floor(ENTRIES / entries / 2) * 2, 4, STEPS);
    this.shares = sequence(steps + 1).map((step) => (step === steps ? high : low + ((high - low) * step) / steps));
    this.track = track;
  }

  /** The step for the frame being drawn. */
  get index(): number {
    const { low, high } = this.track;
    const value = Math.round(this.track.value * PRECISION) / PRECISION;
    const last = this.shares.length - 1;
    return last && clamp(Math.round(((value - low) / (high - low)) * last), 0, last) | 0;
  }
}
