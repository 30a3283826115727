import type { Compositor } from '../kernels/compositor.ts';
import { type Clock, extent, type Motion, sample } from '../options/motion.ts';
import { clamp, sequence } from '../pixels/math.ts';

const STEPS = 16;
/** Large tables get fewer steps, to keep planning quick. */
const ENTRIES = 200_000;

/** Opacity is part of a table, so one that changes is a short series of tables, built beforehand. */
export class OpacitySteps {
  readonly opacities: readonly number[];
  private tables: readonly Compositor[] = [];

  constructor(opacity: Motion<number>, entries: number) {
    const [low, high] = extent(opacity).map((value) => clamp(value, 0, 1));
    const steps = low === high ? 0 : clamp(Math.floor(ENTRIES / entries / 2) * 2, 4, STEPS);
    this.opacities = sequence(steps + 1).map((step) => (step === steps ? high : low + ((high - low) * step) / steps));
  }

  build(tableFor: (opacity: number) => Compositor): void {
    this.tables = this.opacities.map(tableFor);
  }

  at(opacity: Motion<number>, clock: Clock, frame: number): Compositor {
    const last = this.opacities.length - 1;
    if (last === 0) return this.tables[0];
    const share =
      (sample(opacity, clock, frame, 4096) / 4096 - this.opacities[0]) / (this.opacities[last] - this.opacities[0]);
    return this.tables[clamp(Math.round(share * last), 0, last)];
  }
}
