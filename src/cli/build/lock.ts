// `emberglass.lock` says what each output was made from. It goes by content, so it holds in any copy of the project.

import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { draftPath } from '../../node/drafts.ts';
import { rename } from '../../node/rename.ts';
import { withSystem } from '../../node/system-error.ts';
import { inFile } from '../../pixels/errors.ts';
import { LIMITS } from '../../pixels/limits.ts';

/** By path. A file that was looked for and is not there has ''. */
const DIGESTS = v.record(v.string(), v.string());
const MADE = v.object({ recipe: v.string(), inputs: DIGESTS, files: DIGESTS });

export type Made = v.InferOutput<typeof MADE>;

export const digestOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** Ignores line ends in text, since Git may change them. As in Git, text is any file with no zero byte. */
function digestOfFile(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LIMITS.fileBytes) return '';
    const bytes = readFileSync(path);
    return digestOf(bytes.includes(0) ? bytes : bytes.toString('latin1').replaceAll('\r\n', '\n'));
  } catch {
    return '';
  }
}

/** A lock that is missing or damaged, as by a merge, only means that everything is built again. */
function readLock(name: string): Record<string, Made> {
  try {
    return v.parse(v.record(v.string(), MADE), JSON.parse(readFileSync(name, 'utf8')));
  } catch {
    return {};
  }
}

/** The record of earlier builds, and the files as they are during this one. */
export class Lock {
  private readonly name: string;
  private readonly made: Map<string, Made>;
  private readonly digests = new Map<string, string>();
  private isChanged = false;

  constructor(name: string) {
    this.name = name;
    this.made = new Map(Object.entries(readLock(name)));
  }

  /** Every file that earlier builds wrote. */
  get files(): string[] {
    return [...this.made.values()].flatMap(({ files }) => Object.keys(files));
  }

  get(output: string): Made | undefined {
    return this.made.get(output);
  }

  /** A file's digest when this build first looked at it. */
  digest(path: string): string {
    const digest = this.digests.get(path) ?? digestOfFile(path);
    this.digests.set(path, digest);
    return digest;
  }

  /** Whether a file is, at this moment, as the last build of an output left it. */
  wrote(output: string, path: string): boolean {
    return this.made.get(output)?.files[path] === digestOfFile(path);
  }

  set(output: string, recipe: string, inputs: Made['inputs'], written: readonly string[]): void {
    for (const path of written) this.digests.delete(path);
    this.made.set(output, {
      recipe,
      inputs,
      files: Object.fromEntries(written.map((path) => [path, this.digest(path)])),
    });
    this.isChanged = true;
  }

  /** An output that is no longer listed stays for as long as its files do, so that no pattern takes them for art. */
  save(): void {
    if (!this.isChanged) return;
    const kept = [...this.made].filter(([, { files }]) => Object.keys(files).some((path) => this.digest(path)));
    // A line for each output lets Git merge two people's changes.
    const lines = kept.map(([output, made]) => `  ${JSON.stringify(output)}: ${JSON.stringify(made)}`).sort();
    const draft = draftPath('.');
    inFile(this.name, () =>
      withSystem(() => {
        writeFileSync(draft, `{\n${lines.join(',\n')}\n}\n`);
        rename(draft, this.name);
      }),
    );
    this.isChanged = false;
  }
}
