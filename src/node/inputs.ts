import { existsSync, readFileSync, type Stats, statSync } from 'node:fs';
import { fail } from '../pixels/errors.ts';
import { checkFileSize, checkTextSize } from '../pixels/limits.ts';
import { withSystem } from './system-error.ts';

export function checkRegularFile(stats: Stats): void {
  if (!stats.isFile()) fail(stats.isDirectory() ? 'it is a folder' : 'not a regular file');
}

/** Reads a run's files, and remembers them so that no output replaces one. */
export class Inputs {
  private readonly identities = new Set<string>();
  private readonly onRead?: (path: string) => void;

  /** `onRead` hears of every path before it is read, even one that cannot be. */
  constructor(onRead?: (path: string) => void) {
    this.onRead = onRead;
  }

  read(path: string, checkSize?: (bytes: number) => void): Uint8Array {
    this.onRead?.(path);
    const stats = withSystem(() => statSync(path));
    // A device or a pipe may never end.
    checkRegularFile(stats);
    checkSize?.(stats.size);
    checkFileSize(stats.size);
    this.identities.add(identityOf(stats));
    const { buffer, byteOffset, length } = withSystem(() => readFileSync(path));
    return new Uint8Array(buffer, byteOffset, length);
  }

  /** Guards a file that the run names but may not read, such as a hidden layer's. */
  protect(path: string): void {
    if (existsSync(path)) this.identities.add(identityOf(statSync(path)));
  }

  readText(path: string): string {
    return new TextDecoder().decode(this.read(path, checkTextSize));
  }

  /** By identity, so that links and letter case cannot disguise a file. */
  includes(stats: Stats): boolean {
    return this.identities.has(identityOf(stats));
  }
}

const identityOf = ({ dev, ino }: Stats): string => `${dev}:${ino}`;
