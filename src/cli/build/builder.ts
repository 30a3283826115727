// Builds the outputs that are out of date, each by itself.

import { sep } from 'node:path';
import { say, warn } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { fail, OptionError } from '../../pixels/errors.ts';
import type { Lock } from './lock.ts';
import { keyOf, located } from './messages.ts';
import { recipeDigest } from './staleness.ts';
import type { Plan, Target } from './targets.ts';

export interface BuildOptions {
  readonly file: string;
  readonly version: string;
  readonly force: boolean;
  /** Hears of each file that the result depends on. */
  onRead?(path: string): void;
}

/** Stops an output that reads a file which another has yet to write. */
class NotYetBuilt extends Error {}

/** Only the drawing can tell whether some options have a meaning: a one-shot has no phases, and a tint no direction. */
const hasNoMeaning = (error: unknown): boolean =>
  error instanceof OptionError &&
  (['phases', 'effectsOnly'].includes(keyOf(error) ?? '') ||
    /^(there is no picture|nothing in the scene turns)/.test(error.problem));

export class Builder {
  readonly built = new Set<Target>();
  readonly failed = new Set<Target>();
  private readonly begun = new Set<Target>();
  private readonly plan: Plan;
  private readonly stale: ReadonlySet<Target>;
  private readonly lock: Lock;
  private readonly options: BuildOptions;

  constructor(plan: Plan, stale: Iterable<Target>, lock: Lock, options: BuildOptions) {
    this.plan = plan;
    this.stale = new Set(stale);
    this.lock = lock;
    this.options = options;
  }

  async buildAll(): Promise<void> {
    for (const target of this.stale) if (!this.begun.has(target)) await this.build(target);
  }

  private async build(target: Target): Promise<void> {
    this.begun.add(target);
    try {
      const unused = new Set<string>();
      while (!(await this.attempt(target, unused)));
      this.built.add(target);
    } catch (error) {
      this.failed.add(target);
      warn(located(target.entry, target.output.name, error));
    }
  }

  /** False means try again: an output that it reads had to be built first, or a default was dropped into `unused`. */
  private async attempt(target: Target, unused: Set<string>): Promise<boolean> {
    let awaited: Target | undefined;
    const onRead = (path: string): void => {
      const maker = this.plan.makerOf(path);
      if (!maker || maker === target || !this.stale.has(maker) || this.built.has(maker)) return;
      if (this.failed.has(maker)) fail('it is an output that could not be built');
      if (this.begun.has(maker)) fail('it is an output that is itself made from this one');
      awaited = maker;
      throw new NotYetBuilt();
    };
    try {
      await this.make(target, unused, onRead);
    } catch (error) {
      if (!awaited) {
        const key = keyOf(error) ?? '';
        if (!hasNoMeaning(error) || !target.defaults.includes(key) || unused.has(key)) throw error;
        unused.add(key);
        return false;
      }
    }
    // A reader may wrap or swallow `NotYetBuilt`, so `awaited` decides, and not the error.
    if (awaited) await this.build(awaited);
    return !awaited;
  }

  private async make(target: Target, unused: ReadonlySet<string>, onRead: (path: string) => void): Promise<void> {
    const { lock, options } = this;
    const { entry, output, args, defaults } = target;
    const digests: Record<string, string> = {};
    const inputs = new Inputs([], (given) => {
      const path = given.replaceAll(sep, '/');
      onRead(path);
      options.onRead?.(path);
      digests[path] = lock.digest(path);
    });
    inputs.protect(options.file);
    const count = `[${this.built.size + this.failed.size + 1}/${this.stale.size}]`;
    const used = Object.entries(target.options).filter(([key]) => !unused.has(key));
    await target.kind.make({
      args,
      options: { ...Object.fromEntries(used), output: entry.pattern, force: options.force },
      inputs,
      say: (line) => say(`${count} ${line}`),
      // Defaults are shared, so one that does nothing for this output needs no warning.
      warn: (note) => defaults.includes(keyOf(note) ?? '') || warn(located(entry, output.name, note)),
      build: {
        output,
        label: `${count} ${output.name}`,
        defaults,
        wrote: (name) => lock.wrote(output.name, name),
        onWritten: (names) => lock.set(output.name, recipeDigest(target, options.version), digests, names),
      },
    });
  }
}
