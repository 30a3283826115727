import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { type Command, Option } from 'commander';
import { failOption } from '../pixels/errors.ts';
import { runBatch } from './batch-run.ts';
import { HEADINGS } from './flags.ts';
import type { OutputFlags } from './output-flags.ts';
import { runScene, type SceneRun } from './scene-run.ts';

const batches = new WeakMap<Command, string[]>();

export function addEach(command: Command): void {
  const about =
    'Runs once for each file or each match of a pattern, as the first picture, with one palette for all. {name} in -o is its name';
  command.addOption(new Option('--each <FILE...>', about).helpGroup(HEADINGS.input));
  // Patterns are looked up once, so that `--watch` never takes its own outputs for inputs.
  command.hook('preAction', async () => {
    const given: string[] | undefined = command.opts().each;
    if (given) batches.set(command, (await Promise.all(given.map(filesLike))).flat());
  });
}

/** The files that a pattern stands for. A shell does this itself, but `cmd` and quotes leave it to us. */
async function filesLike(pattern: string): Promise<string[]> {
  if (!/[*?]/.test(pattern) || existsSync(pattern)) return [pattern];
  // Only the signs that every shell has are special, so that a folder may be named `art (old)`.
  const glob = pattern.replaceAll('\\', '/').replace(/[()[\]{}!+@|]/g, '\\$&');
  const options = { expandDirectories: false, caseSensitiveMatch: false, absolute: isAbsolute(pattern) };
  const { globSync } = await import('tinyglobby');
  const files = globSync(glob, options).sort();
  return files.length ? files : failOption('each', `no file matches ${pattern}`);
}

export const eachOf = (command: Command): string[] | undefined => batches.get(command);

/** Lets `--each` stand in for a command's first argument. */
export function letEachReplacePicture(command: Command): void {
  command.on('option:each', () => {
    for (const argument of command.registeredArguments) argument.argOptional();
  });
}

/** The command's pictures. With `--each`, its first file is the first of them. */
export function picturesOf(command: Command): string[] {
  const { args, registeredArguments } = command;
  const each = eachOf(command);
  if (!each) return args;
  if (args.length === registeredArguments.length)
    failOption('each', `this takes the place of the first picture, so leave out ${args[0]}`);
  if (args.length < registeredArguments.length - 1)
    failOption('each', `give the ${registeredArguments[1].name()} before it`);
  return [each[0], ...args];
}

/** Runs a command's scene once, or for each file of a batch. */
export function runCommand(command: Command, run: SceneRun, flags: OutputFlags): Promise<void> {
  const each = eachOf(command);
  return each ? runBatch(run, each, flags) : runScene(run, flags);
}
