import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Polling outlives editors that save by replacing the file, and notices a file that does not exist yet. */
const POLL_TIME = 150;

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return 'unreadable';
  }
}

/** A run may give a test for other changes, such as a new file that a pattern matches. */
type Run = (onRead: (path: string) => void) => Promise<undefined | (() => Promise<boolean>)> | Promise<void>;

/** Calls `run` now, and again whenever a file that it told `onRead` of has changed. Any fault is reported, and the watching goes on. */
export async function watch(run: Run, report: (error: unknown) => void, pollTime = POLL_TIME): Promise<never> {
  for (;;) {
    const stamps = new Map<string, string>();
    const hasChanged = await run((path) => stamps.has(path) || stamps.set(path, stampOf(path))).catch(report);
    const isSame = async (): Promise<boolean> =>
      [...stamps].every(([path, stamp]) => stampOf(path) === stamp) &&
      !(typeof hasChanged === 'function' && (await hasChanged()));
    do await sleep(pollTime);
    while (await isSame());
  }
}
