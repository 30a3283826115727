// One run of a command that writes files, whether it was typed or is an output of `build`.

import type { Command } from 'commander';
import { say, warn } from '../node/console.ts';
import { Inputs } from '../node/inputs.ts';
import type { Fields } from '../options/fields.ts';
import type { Flags } from '../scene/flag-scene.ts';
import type { OutputName } from '../scene/output-name.ts';
import { describeFault } from './flags.ts';

/** What `build` adds to a job. */
export interface BuildRules {
  readonly output: OutputName;
  /** Shown while the output is drawn. */
  readonly label: string;
  /** The keys of the options that came from the defaults, which give way to a scene's own. */
  readonly defaults: readonly string[];
  /** Whether the last build wrote this very file. */
  wrote(name: string): boolean;
  onWritten(names: readonly string[]): void;
}

export interface Job {
  /** What the command takes before its flags. */
  readonly args: readonly string[];
  readonly options: Flags;
  /** The files of `--each`. */
  readonly each?: readonly string[];
  readonly inputs: Inputs;
  readonly build?: BuildRules;
  say(line: string): void;
  /** A note on an option is an `OptionError`, so that it can be worded as a flag or with its line. */
  warn(note: unknown): void;
}

/** A command as `build` calls it. */
export interface Maker {
  readonly fields: Fields;
  make(job: Job): Promise<void>;
}

/** The job that a command line stands for. `onRead` hears of each file that it reads. */
export function jobOf(command: Command, onRead?: (path: string) => void): Job {
  const { output: _output, saveScene: _saveScene, ...naming } = command.opts();
  const { each, ...options } = command.opts();
  const typed = [...command.args, ...Object.values(naming).flat()].filter((word) => typeof word === 'string');
  return {
    args: command.args,
    options,
    each,
    inputs: new Inputs(typed, onRead),
    say,
    warn: (note) => warn(describeFault(note)),
  };
}
