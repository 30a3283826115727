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

/** Calls `run` now, and again whenever a file that it told `onRead` of has changed. Any fault is reported, and the watching goes on. */
export async function watch(
  run: (onRead: (path: string) => void) => Promise<unknown>,
  report: (error: unknown) => void,
): Promise<never> {
  for (;;) {
    const stamps = new Map<string, string>();
    await run((path) => stamps.has(path) || stamps.set(path, stampOf(path))).catch(report);
    do await sleep(POLL_TIME);
    while ([...stamps].every(([path, stamp]) => stampOf(path) === stamp));
  }
}
