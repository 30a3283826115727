import { chmodSync, closeSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fail, inFile } from '../pixels/errors.ts';
import { withCleanup } from './cleanup.ts';
import { checkRegularFile, type Inputs } from './inputs.ts';
import { withSystem } from './system-error.ts';

interface Draft {
  readonly name: string;
  readonly target: string;
  readonly mode?: number;
}

/** A run's output files. Each is drafted under a hidden name beside its own, and all appear together at the end. */
export class Outputs {
  /** By the draft's path. */
  private readonly drafts = new Map<string, Draft>();
  private readonly targets = new Set<string>();
  private readonly inputs: Inputs;

  private constructor(inputs: Inputs) {
    this.inputs = inputs;
  }

  /** Runs `work`, and returns how many bytes it wrote. If it fails or is interrupted, older files stay as they were. */
  static together(inputs: Inputs, work: (outputs: Outputs) => Promise<void>): Promise<number> {
    const outputs = new Outputs(inputs);
    const discard = (): void => {
      for (const path of outputs.drafts.keys()) rmSync(path, { force: true });
    };
    return withCleanup(discard, async () => {
      await work(outputs);
      await nextTurn();
      return outputs.publish();
    });
  }

  /** Checks that `name` may be written, and returns the path of its empty draft. */
  draft(name: string): string {
    return this.attempt(name, () => {
      const existing = statSync(name, { throwIfNoEntry: false });
      if (existing) checkRegularFile(existing);
      if (existing && this.inputs.includes(existing))
        fail('this would replace an input; choose another name for the output');
      if (!statSync(dirname(name), { throwIfNoEntry: false })) fail(`the folder ${dirname(name)} does not exist`);
      const target = existing ? realpathSync(name) : join(realpathSync(dirname(name)), basename(name));
      if (this.targets.has(target)) fail('two outputs have this name');
      const path = join(dirname(target), `.emberglass-${process.pid}-${Date.now()}-${this.drafts.size}.tmp`);
      closeSync(openSync(path, 'wx'));
      this.targets.add(target);
      this.drafts.set(path, { name, target, mode: existing?.mode });
      return path;
    });
  }

  async fill(path: string, chunks: Iterable<Uint8Array | string>): Promise<void> {
    const { name } = this.drafts.get(path) as Draft;
    const file = this.attempt(name, () => openSync(path, 'w'));
    try {
      for (const chunk of chunks) {
        this.attempt(name, () => writeFileSync(file, chunk));
        // Lets Ctrl-C in.
        await nextTurn();
      }
    } finally {
      this.attempt(name, () => closeSync(file));
    }
  }

  write(name: string, chunks: Iterable<Uint8Array | string>): Promise<void> {
    return this.fill(this.draft(name), chunks);
  }

  private publish(): number {
    let bytes = 0;
    for (const [path, { name, target, mode }] of this.drafts) {
      this.attempt(name, () => {
        bytes += statSync(path).size;
        if (mode !== undefined) chmodSync(path, mode);
        renameSync(path, target);
      });
    }
    return bytes;
  }

  private attempt<T>(name: string, work: () => T): T {
    return inFile(name, () => withSystem(work));
  }
}
