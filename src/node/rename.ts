import { renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fail } from '../pixels/errors.ts';

/** What Windows answers while a virus scanner, an indexer or a viewer has either file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
/** In milliseconds. */
const WAITS = [10, 20, 40, 80, 150, 300, 400];
/** In such a folder, only its owner may replace a file. */
const STICKY = 0o1000;

/** Renames a file, and waits a second for a program that has it open. The wait blocks, so that no signal splits a run's files. */
export function rename(from: string, to: string): void {
  for (const wait of [...WAITS, 0]) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!HELD.includes(code) || (code === 'EPERM' && !wait && statSync(dirname(to)).mode & STICKY)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  fail('another program has it open');
}
