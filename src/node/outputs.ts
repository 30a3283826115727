import {
  accessSync,
  type BigIntStats,
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fail, inFile } from '../pixels/errors.ts';
import { withCleanup } from './cleanup.ts';
import { clearAbandonedDrafts, draftPath } from './drafts.ts';
import { checkRegularFile, type Inputs } from './inputs.ts';
import { writtenFile } from './paths.ts';
import { rename } from './rename.ts';
import { withSystem } from './system-error.ts';

interface Draft {
  readonly target: string;
  readonly path: string;
}

/** A run's output files. Each is drafted under a hidden name beside its own, and all appear together at the end. */
export class Outputs {
  /** By the name that the user knows. */
  private readonly drafts = new Map<string, Draft>();
  private readonly targets = new Set<string>();
  private readonly folders = new Set<string>();
  /** Second names for older files, while they are being replaced. */
  private readonly backups: string[] = [];
  private readonly removals: string[] = [];
  private readonly madeFolders: string[] = [];
  private readonly guards: (() => void)[] = [];
  private readonly inputs: Inputs;

  private constructor(inputs: Inputs) {
    this.inputs = inputs;
  }

  /** Runs `work`, and then puts its files in place. If it fails or is interrupted, older files stay as they were. */
  static together<T>(inputs: Inputs, work: (outputs: Outputs) => Promise<T>): Promise<T> {
    const outputs = new Outputs(inputs);
    const discard = (): void => {
      for (const { path } of outputs.drafts.values()) rmSync(path, { force: true });
      for (const path of outputs.backups) rmSync(path, { force: true });
      for (const folder of outputs.madeFolders) if (readdirSync(folder).length === 0) rmdirSync(folder);
    };
    return withCleanup(discard, async () => {
      const result = await work(outputs);
      await nextTurn();
      outputs.publish();
      return result;
    });
  }

  /** Makes a folder that is missing. If nothing comes to be in it, it goes again. */
  makeFolder(folder: string): void {
    if (dirname(folder) !== folder && !existsSync(dirname(folder))) this.makeFolder(dirname(folder));
    if (existsSync(folder)) return;
    attempt(folder, () => mkdirSync(folder));
    this.madeFolders.unshift(folder);
  }

  /** Checks that `name` may be written, and makes its empty draft. */
  claim(name: string): void {
    attempt(name, () => {
      this.checkReplaceable(name);
      const target = writtenFile(name);
      if (this.targets.has(target)) fail('two outputs have this name');
      const folder = dirname(target);
      if (!this.folders.has(folder)) clearAbandonedDrafts(folder);
      this.folders.add(folder);
      const path = draftPath(folder);
      closeSync(openSync(path, 'wx'));
      this.targets.add(target);
      this.drafts.set(name, { target, path });
    });
  }

  /** Runs a check now, and again just before the files are put in place, since the user may save one meanwhile. */
  guard(check: () => void): void {
    check();
    this.guards.push(check);
  }

  /** Where the draft of a claimed name is. */
  draftOf(name: string): string {
    return (this.drafts.get(name) as Draft).path;
  }

  /** Writes the draft of a claimed name. */
  async fill(name: string, chunks: Iterable<Uint8Array | string>): Promise<void> {
    const file = attempt(name, () => openSync(this.draftOf(name), 'w'));
    try {
      for (const chunk of chunks) {
        if (chunk.length) attempt(name, () => writeFileSync(file, chunk));
        // Lets Ctrl-C in.
        await nextTurn();
      }
    } finally {
      attempt(name, () => closeSync(file));
    }
  }

  write(name: string, chunks: Iterable<Uint8Array | string>): Promise<void> {
    this.claim(name);
    return this.fill(name, chunks);
  }

  sizeOf(name: string): number {
    return statSync(this.draftOf(name)).size;
  }

  /** Removes a file when the outputs are put in place. */
  remove(name: string): void {
    attempt(name, () => this.checkReplaceable(name));
    this.removals.push(name);
  }

  private checkReplaceable(name: string): BigIntStats | undefined {
    const existing = statSync(name, { bigint: true, throwIfNoEntry: false });
    if (!existing) return undefined;
    checkRegularFile(existing);
    if (this.inputs.includes(name)) fail('this would replace an input; choose another name for the output');
    // Renaming over a file asks nothing of the file itself, and the system denies root nothing.
    if (!(Number(existing.mode) & 0o222)) fail('it is read-only');
    accessSync(name, constants.W_OK);
    return existing;
  }

  /** Keeps a file under a second name, and returns how to put things back as they are now. */
  private backUp(path: string): () => void {
    if (!existsSync(path)) return () => rmSync(path, { force: true });
    const backup = draftPath(dirname(path));
    this.backups.push(backup);
    try {
      linkSync(path, backup);
    } catch {
      // Memory cards and some network disks have no links.
      copyFileSync(path, backup);
    }
    return () => rename(backup, path);
  }

  /** If one file cannot be put in place, as when Windows has it open, those before it are taken back. */
  private publish(): void {
    for (const check of this.guards) check();
    const undos: (() => void)[] = [];
    const isAlone = this.drafts.size + this.removals.length === 1;
    const change = (name: string, path: string, work: () => void): void =>
      attempt(name, () => {
        const undo = isAlone ? undefined : this.backUp(path);
        work();
        if (undo) undos.unshift(undo);
      });
    try {
      for (const [name, { path, target }] of this.drafts) {
        change(name, target, () => {
          const existing = this.checkReplaceable(name);
          if (existing) chmodSync(path, Number(existing.mode));
          rename(path, target);
        });
      }
      for (const name of this.removals.filter((one) => existsSync(one))) {
        // Unlike a delete, `rename` waits for a program that has the file open. It is deleted with the backups.
        const away = draftPath(dirname(name));
        this.backups.push(away);
        change(name, name, () => rename(name, away));
      }
    } catch (error) {
      for (const undo of undos) undo();
      throw error;
    }
    this.drafts.clear();
  }
}

function attempt<T>(name: string, work: () => T): T {
  return inFile(name, () => withSystem(work));
}
