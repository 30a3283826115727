import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { frameClock } from '../pixels/animation.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import type { Animation } from '../pixels/types.ts';
import { printable } from './console.ts';
import { HalfBlocks } from './half-blocks.ts';
import { withTerminal } from './terminal.ts';

const CLEAR = '\x1b[0m\x1b[2J';
const POLL_TIME = 8;
const FINISHED = 'Space plays it again, and q quits';

/** Plays an animation in the terminal until a key ends it. One that does not loop stays on its last frame. */
export class TerminalPlayer {
  private animation: Animation;
  private cells?: HalfBlocks;
  private message = '';
  private time = 0;
  private paused = false;
  private finished = false;
  private ended = false;

  constructor(animation: Animation) {
    this.animation = animation;
  }

  /** Swaps in another animation, or puts a message over the present one. */
  show(next: Animation | string): void {
    if (typeof next !== 'string') this.animation = next;
    if (typeof next !== 'string' && next.plays !== undefined) this.time = 0;
    this.message = typeof next === 'string' ? printable(next) : '';
    this.cells = undefined;
  }

  play(anyKeyQuits: boolean): Promise<void> {
    const onKeys = (keys: string): void => {
      // Escape alone quits. With more after it, it is an arrow or a function key.
      if (anyKeyQuits || keys === '\x1b' || (!keys.startsWith('\x1b') && /q/i.test(keys)) || keys.includes('\x03'))
        this.ended = true;
      else if (this.finished && keys.includes(' ')) this.show(this.animation);
      else if (keys.split(' ').length % 2 === 0) this.paused = !this.paused;
    };
    const onErased = (): void => {
      this.cells = undefined;
    };
    return withTerminal({ onKeys, onErased }, () => this.run());
  }

  /** The clock picks each frame, so a slow link drops frames and never falls behind. */
  private async run(): Promise<void> {
    const { stdout } = process;
    let [last, shown] = [performance.now(), -1];
    let bitmap = createBitmap(this.animation);
    let frameAt = frameClock(this.animation.durations);
    while (!this.ended) {
      const { animation } = this;
      if (!this.cells) {
        this.cells = fitToWindow(animation);
        [bitmap, frameAt, shown] = [createBitmap(animation), frameClock(animation.durations), -1];
        // Time spent stopped does not count.
        last = performance.now();
        stdout.write(CLEAR);
      }
      const now = performance.now();
      if (!this.paused) this.time += now - last;
      last = now;
      const end = animation.frames * (animation.plays ?? Number.POSITIVE_INFINITY);
      const step = Math.min(frameAt(this.time), end);
      const { cells } = this;
      if (shown !== step) {
        [shown, this.finished] = [step, step === end && animation.frames > 1];
        animation.draw(Math.min(step, end - 1), bitmap);
        for (const row of cells.rows(bitmap)) {
          if (this.ended || this.cells !== cells) break;
          await new Promise((sent) => stdout.write(row, sent));
          await nextTurn();
        }
        const message = this.message || (this.finished ? FINISHED : '');
        if (message) stdout.write(`\x1b[H\x1b[0;7m\x1b[?7h${message}\x1b[?7l\x1b[0m`);
      }
      await sleep(POLL_TIME);
    }
  }
}

function fitToWindow(animation: Animation): HalfBlocks {
  const { stdout, env } = process;
  const window = { columns: stdout.columns || 80, rows: stdout.rows || 24 };
  const trueColor = /truecolor|24bit/i.test(env.COLORTERM ?? '') || stdout.getColorDepth() === 24;
  return new HalfBlocks(animation, animation.palette, window, trueColor);
}
