import { type BigIntStats, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { COUNTER } from '../formats/file-names.ts';
import { fail } from '../pixels/errors.ts';
import { checkFileSize, checkTextSize } from '../pixels/limits.ts';
import { isInside } from './paths.ts';
import { withSystem } from './system-error.ts';

export function checkRegularFile(stats: BigIntStats): void {
  if (!stats.isFile()) fail(stats.isDirectory() ? 'it is a folder' : 'not a regular file');
}

/** Windows' ids have 64 bits, which a number would round. Some network disks have none. */
const identityOf = (path: string, { dev, ino }: BigIntStats = statSync(path, { bigint: true })): string =>
  ino ? `${dev}:${ino}` : realpathSync.native(path);

/** Reads a run's files, and remembers them so that no output replaces one. */
export class Inputs {
  private readonly identities = new Set<string>();
  private readonly paths = new Set<string>();
  private readonly typed: Set<string>;
  private readonly onRead?: (path: string) => void;

  /** `typed` are the words of the command line. `onRead` hears of every path before it is read, even one that cannot be. */
  constructor(typed: readonly string[] = [], onRead?: (path: string) => void) {
    this.typed = new Set(typed);
    this.onRead = onRead;
  }

  read(path: string, checkSize?: (bytes: number) => void): Uint8Array {
    this.onRead?.(path);
    const stats = withSystem(() => statSync(path, { bigint: true }));
    // A device or a pipe may never end.
    checkRegularFile(stats);
    checkSize?.(Number(stats.size));
    checkFileSize(Number(stats.size));
    this.identities.add(identityOf(path, stats));
    this.paths.add(path);
    const { buffer, byteOffset, length } = withSystem(() => readFileSync(path));
    return new Uint8Array(buffer, byteOffset, length);
  }

  /** Guards a file that the run names but may not read, such as a hidden layer's. */
  protect(path: string): void {
    if (existsSync(path)) this.identities.add(identityOf(path));
  }

  readText(path: string): string {
    return new TextDecoder().decode(this.read(path, checkTextSize));
  }

  /** Whether a file, which must exist, is an input. It goes by identity, so links and letter case cannot disguise it. */
  includes(path: string): boolean {
    return this.identities.has(identityOf(path));
  }

  /** Whether the path came from the command line, and not from a scene, a map or an atlas. */
  isTyped(path: string): boolean {
    return this.typed.has(path);
  }

  /** For the files that a typed pattern stands for. */
  addTyped(paths: readonly string[]): void {
    for (const path of paths) this.typed.add(path);
  }

  /** Every file that has been read. */
  get all(): string[] {
    return [...this.paths];
  }

  /** The files read that the user did not type, and that are outside the working folder and the typed files' folders. */
  outside(): string[] {
    const real = (path: string): string[] => (existsSync(path) ? [realpathSync.native(path)] : []);
    const named = [...this.typed].filter((word) => this.paths.has(word) || COUNTER.test(word));
    const folders = [...new Set(['.', ...named.map(dirname)])].flatMap(real);
    const led = this.all.filter((path) => !this.isTyped(path));
    return led.filter((path) => real(path).some((file) => !folders.some((folder) => isInside(folder, file))));
  }
}
