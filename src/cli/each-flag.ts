import { type Command, Option } from 'commander';
import { allFilesLike } from '../node/patterns.ts';
import { failOption } from '../pixels/errors.ts';
import { HEADINGS } from './flags.ts';
import type { Job } from './job.ts';
import type { OutputFlags } from './output-flags.ts';
import { runScene, type SceneRun } from './scene-run.ts';

export function addEach(command: Command): void {
  const about =
    'Runs once for each file, each match of a pattern or each picture in a folder, as the first picture, with one palette for all. {name} in -o is its name';
  command.addOption(new Option('--each <FILE...>', about).helpGroup(HEADINGS.input));
  // Patterns are looked up once, so that `--watch` never takes its own outputs for inputs.
  command.hook('preAction', async () => {
    const given: string[] | undefined = command.opts().each;
    if (given) command.setOptionValue('each', await allFilesLike(given, (problem) => failOption('each', problem)));
  });
}

/** Lets `--each` stand in for a command's first argument. */
export function letEachReplacePicture(command: Command): void {
  command.on('option:each', () => {
    for (const argument of command.registeredArguments) argument.argOptional();
  });
}

/** The job's pictures, of which the command takes `count`. With `--each`, its first file is the first of them. */
export function picturesOf({ args, each }: Job, count: number): readonly string[] {
  if (!each) return args;
  if (args.length === count) failOption('each', `this takes the place of the first picture, so leave out ${args[0]}`);
  if (args.length < count - 1) failOption('each', 'give the overlay before it');
  return [each[0], ...args];
}

/** Runs a command's scene once, or for each file of a batch. */
export async function runCommand(run: SceneRun, flags: OutputFlags): Promise<void> {
  return run.job.each ? (await import('./batch-run.ts')).runBatch(run, run.job.each, flags) : runScene(run, flags);
}
