import { withCleanup } from './cleanup.ts';
import { printable } from './console.ts';

const BAR_WIDTH = 24;
/** Quick work shows no bar. */
const QUIET_TIME = 300;
const REDRAW_TIME = 80;

export type Progress = (done: number, total: number) => void;

/** Runs `work`, with a progress bar if it is long and standard error is a terminal. `label` goes after the bar. */
export function withProgress<T>(work: (progress: Progress) => Promise<T>, label = ''): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  let due = performance.now() + QUIET_TIME;
  let shown = false;
  // A line that wraps could not be erased.
  const after = label && ` ${printable(label)}`.slice(0, Math.max(0, (process.stderr.columns || 80) - 2 * BAR_WIDTH));
  const progress: Progress = (done, total) => {
    if (performance.now() < due) return;
    const filled = Math.round((BAR_WIDTH * done) / total);
    process.stderr.write(`\r${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total}${after}`);
    [due, shown] = [performance.now() + REDRAW_TIME, true];
  };
  const erase = (): void => void (shown && process.stderr.write('\r\x1b[K'));
  return withCleanup(erase, () => work(progress));
}
