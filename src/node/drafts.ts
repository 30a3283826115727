// The hidden files in which outputs are drafted, and in which older files wait until all their successors are in place.

import { readdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';

const DRAFT = /^\.emberglass-(\d+)-(\d+)-\d+(?:@(\w*))?\.tmp$/;
/** In milliseconds. No run takes this long. */
const DAY = 24 * 60 * 60 * 1000;

/** A process id means something only on its own machine, and a folder may be shared. */
const thisHost = (): string => hostname().replace(/\W/g, '_');

let count = 0;

export const draftPath = (folder: string): string =>
  join(folder, `.emberglass-${process.pid}-${Date.now()}-${count++}@${thisHost()}.tmp`);

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function isAbandoned(name: string): boolean {
  const [, pid, time, host = thisHost()] = DRAFT.exec(name) ?? [];
  return pid !== undefined && (Date.now() - Number(time) > DAY || (host === thisHost() && !isRunning(Number(pid))));
}

/** Removes what killed runs have left in a folder. */
export function clearAbandonedDrafts(folder: string): void {
  try {
    for (const name of readdirSync(folder).filter(isAbandoned)) rmSync(join(folder, name), { force: true });
  } catch {
    // A folder that cannot be listed, or another user's draft, is no reason to stop this run.
  }
}
