import type { Animation } from '../pixels/types.ts';

/** File names and tags are the user's text, and must not reach a terminal as commands. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function say(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

export function warn(line: string): void {
  process.stderr.write(`emberglass: ${printable(line)}\n`);
}

const BAR_WIDTH = 24;
/** A quick export shows no bar. */
const QUIET_TIME = 300;
const REDRAW_TIME = 80;

/** Runs an export, with a progress bar if it is long and standard error is a terminal. */
export async function withProgress(animation: Animation, work: (watched: Animation) => Promise<void>): Promise<void> {
  if (!process.stderr.isTTY) return work(animation);
  let due = performance.now() + QUIET_TIME;
  let shown = false;
  const erase = (): void => void (shown && process.stderr.write('\r\x1b[K'));
  const draw: Animation['draw'] = (frame, target) => {
    animation.draw(frame, target);
    if (performance.now() < due || (shown && frame === 0)) return;
    const done = Math.round((BAR_WIDTH * (frame + 1)) / animation.frames);
    process.stderr.write(`\r${'█'.repeat(done)}${'░'.repeat(BAR_WIDTH - done)} ${frame + 1}/${animation.frames}`);
    [due, shown] = [performance.now() + REDRAW_TIME, true];
  };
  process.on('exit', erase);
  try {
    await work({ ...animation, draw });
  } finally {
    erase();
    process.off('exit', erase);
  }
}
