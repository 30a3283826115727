import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { frameClock } from '../pixels/animation.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import type { Animation } from '../pixels/types.ts';
import { withCleanup } from './cleanup.ts';
import { printable } from './console.ts';
import { HalfBlocks } from './half-blocks.ts';

/** The alternate screen, with no cursor and no line wrap. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[0m\x1b[2J';
const POLL_TIME = 8;

/** Plays an animation in the terminal until a key ends it. However the process ends, the terminal is restored. */
export class TerminalPlayer {
  private animation: Animation;
  private cells?: HalfBlocks;
  private message = '';
  private paused = false;
  private ended = false;

  constructor(animation: Animation) {
    this.animation = animation;
  }

  /** Swaps in another animation, or puts a message over the present one. */
  show(next: Animation | string): void {
    if (typeof next !== 'string') this.animation = next;
    this.message = typeof next === 'string' ? printable(next) : '';
    this.cells = undefined;
  }

  async play(anyKeyQuits: boolean): Promise<void> {
    const { stdin, stdout } = process;
    const onKey = (keys: Buffer): void => {
      const text = keys.toString();
      // Escape alone quits. With more after it, it is an arrow or a function key.
      if (anyKeyQuits || text === '\x1b' || (!text.startsWith('\x1b') && /q/i.test(text)) || text.includes('\x03'))
        this.ended = true;
      else if (text.split(' ').length % 2 === 0) this.paused = !this.paused;
    };
    const onResize = (): void => {
      this.cells = undefined;
    };
    const restore = (): void => {
      stdout.write(LEAVE);
      if (stdin.isTTY) stdin.setRawMode(false).pause();
    };
    await withCleanup(restore, () => {
      if (stdin.isTTY) stdin.setRawMode(true).on('data', onKey);
      stdout.on('resize', onResize).write(ENTER);
      return this.run();
    });
  }

  /** The clock picks each frame, so a slow link drops frames and never falls behind. */
  private async run(): Promise<void> {
    const { stdout, env } = process;
    let [time, last, shown] = [0, performance.now(), -1];
    let bitmap = createBitmap(this.animation);
    let frameAt = frameClock(this.animation.durations);
    while (!this.ended) {
      const now = performance.now();
      if (!this.paused) time += now - last;
      last = now;
      if (!this.cells) {
        const window = { columns: stdout.columns || 80, rows: stdout.rows || 24 };
        this.cells = new HalfBlocks(
          this.animation,
          this.animation.palette,
          window,
          /truecolor|24bit/i.test(env.COLORTERM ?? '') || stdout.getColorDepth() === 24,
        );
        [bitmap, frameAt, shown] = [createBitmap(this.animation), frameClock(this.animation.durations), -1];
        stdout.write(CLEAR);
      }
      const { cells } = this;
      if (shown !== frameAt(time)) {
        shown = frameAt(time);
        this.animation.draw(shown, bitmap);
        for (const row of cells.rows(bitmap)) {
          if (this.ended || this.cells !== cells) break;
          await new Promise((sent) => stdout.write(row, sent));
          await nextTurn();
        }
        if (this.message) stdout.write(`\x1b[H\x1b[0;7m\x1b[?7h${this.message}\x1b[?7l\x1b[0m`);
      }
      await sleep(POLL_TIME);
    }
  }
}
