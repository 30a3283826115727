import { modulo } from '../pixels/math.ts';
import type { FramePlace } from './flipbook.ts';

/** Where one playing effect is in time: a loop's start, its turns and its stop, or a one-shot's plays. */
export class Playhead implements FramePlace {
  index = 0;
  started = 0;
  stopped = 0;
  isOver = false;
  private passed = 0;
  private waited = 0;
  private isStopping = false;
  private readonly durations: readonly number[];
  private readonly phases: readonly [number, number];
  private readonly plays?: number;

  constructor(durations: readonly number[], phases: readonly [number, number], plays?: number) {
    this.durations = durations;
    this.phases = phases;
    this.plays = plays;
    this.settle();
  }

  /** It dies down from the next frame on, wherever in the loop that is. */
  stop(): void {
    this.isStopping = true;
  }

  /** Says whether that brings another frame. */
  advance(milliseconds: number): boolean {
    const { passed } = this;
    this.waited += milliseconds;
    while (!this.isOver && this.waited >= this.durations[this.index] - 1e-6) {
      this.waited -= this.durations[this.index];
      this.passed++;
      if (this.isStopping) this.stopped++;
      this.settle();
    }
    return this.passed !== passed;
  }

  private settle(): void {
    const { passed, plays, durations, phases } = this;
    this.index = modulo(passed - phases[0], durations.length);
    this.started = passed < phases[0] ? passed + 1 : 0;
    this.isOver = this.stopped > phases[1] || (plays !== undefined && passed >= plays * durations.length);
  }
}
