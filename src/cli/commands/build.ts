import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { ADD_ON_FOLDER } from '../../engines/godot/tables.ts';
import { withCleanup } from '../../node/cleanup.ts';
import { say, warn } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { Outputs } from '../../node/outputs.ts';
import { watch } from '../../node/watch.ts';
import { flag } from '../../options/fields.ts';
import { fail, failOption } from '../../pixels/errors.ts';
import { extensionOf, withoutExtension } from '../../scene/output-name.ts';
import { readBuildFile } from '../build/build-file.ts';
import { Builder, type BuildOptions } from '../build/builder.ts';
import { Lock } from '../build/lock.ts';
import { located } from '../build/messages.ts';
import { BUILD_FILES } from '../build/names.ts';
import { retouched, staleTargets } from '../build/staleness.ts';
import { filesOf, type Plan, planOf } from '../build/targets.ts';
import { addExamples, addFlags, checkedFlags, describeFault } from '../flags.ts';
import { installAddOn, projectOf } from '../godot-add-on.ts';

const FLAGS = {
  watch: flag('Goes on, and builds again whenever the file or any art changes'),
  check: flag('Writes nothing. It says what is out of date, and then exits with 1'),
  force: flag('Allows replacing outputs that you have retouched, and your own files of their names'),
};

/** In milliseconds. Each look lists the folders of every pattern. */
const POLL_TIME = 400;

const fileIn = (folder: string): string | undefined => BUILD_FILES.map((name) => join(folder, name)).find(existsSync);

function nearestFile(folder: string): string {
  const none = `there is no ${BUILD_FILES[0]} in this folder or above it; "emberglass init" writes one`;
  return fileIn(folder) ?? (dirname(folder) === folder ? fail(none) : nearestFile(dirname(folder)));
}

function findFile(given: string | undefined): string {
  if (given === undefined) return nearestFile(process.cwd());
  if (!existsSync(given)) fail(`${given}: no such file or folder`);
  return statSync(given).isDirectory() ? (fileIn(given) ?? fail(`there is no ${BUILD_FILES[0]} in ${given}`)) : given;
}

/** The Godot projects that get a `.tres`, and so need the add-on. */
function projectsOf({ targets }: Plan): string[] {
  const resources = targets.filter(({ output }) => extensionOf(output.name) === '.tres');
  return [...new Set(resources.flatMap(({ output }) => projectOf(output.name) ?? []))];
}

/** Brings each add-on up to date, and gives the number that are not. */
async function updateAddOns(plan: Plan, force: boolean, check: boolean): Promise<number> {
  let behind = 0;
  for (const project of projectsOf(plan)) {
    const folder = join(project, ADD_ON_FOLDER);
    try {
      const changed = check
        ? await installAddOn(project, { makeFolder() {}, async write() {}, remove() {} }, force)
        : await Outputs.together(new Inputs(), (outputs) => installAddOn(project, outputs, force));
      if (changed) say(`${folder}: ${check ? 'the add-on is missing or older' : "Godot's add-on is installed"}`);
      if (changed && check) behind++;
    } catch (error) {
      warn(describeFault(error));
      behind++;
    }
  }
  return behind;
}

const openLock = (file: string): Lock => new Lock(`${withoutExtension(file)}.lock`);

/** What the patterns match. */
const listingOf = ({ targets, faults }: Plan): string =>
  JSON.stringify([targets.map(({ args, options }) => [args, options.night]), faults.map(({ name }) => name)]);

interface Outcome {
  readonly isDone: boolean;
  /** Whether a pattern now matches other files. */
  hasOtherFiles(): Promise<boolean>;
}

async function build(options: BuildOptions, check: boolean): Promise<Outcome> {
  const { file, version, force, onRead } = options;
  const entries = readBuildFile(file, new Inputs([], onRead));
  const lock = openLock(file);
  const plan = await planOf(entries, lock.files);
  const madeOf = (part: 'inputs' | 'files'): string[] =>
    plan.targets.flatMap(({ output }) => Object.keys(lock.get(output.name)?.[part] ?? {}));
  if (onRead) for (const path of madeOf('inputs')) onRead(path);
  for (const { entry, name, error } of plan.faults) warn(located(entry, name, error));
  const stale = staleTargets(plan, lock, version, force);
  for (const target of plan.targets.filter((one) => !stale.has(one)))
    for (const path of retouched(target, lock)) say(`${path}: it has been retouched, and stays as it is`);

  const addOnsBehind = await updateAddOns(plan, force, check);
  const builder = new Builder(plan, stale.keys(), lock, options);
  if (check) for (const [{ output }, reason] of stale) say(`${output.name}: out of date, since ${reason}`);
  // What was built before Ctrl-C need not be built again.
  else
    await withCleanup(
      () => lock.save(),
      () => builder.buildAll(),
    );
  if (onRead)
    for (const path of [...madeOf('files'), ...plan.targets.flatMap((one) => filesOf(one.output, one))]) onRead(path);

  const failures = plan.faults.length + builder.failed.size + (check ? 0 : addOnsBehind);
  const counts = {
    built: builder.built.size,
    'out of date': check ? stale.size + addOnsBehind : 0,
    'up to date': plan.targets.length - stale.size,
    failed: failures,
  };
  const parts = Object.entries(counts).flatMap(([what, count]) => (count ? `${count} ${what}` : []));
  say(`${file}: ${parts.join(', ') || 'it lists no outputs'}`);
  return {
    isDone: failures + counts['out of date'] === 0,
    hasOtherFiles: async () => listingOf(await planOf(entries, lock.files)) !== listingOf(plan),
  };
}

export function addBuild(program: Command): void {
  const command = program.command('build').description('Makes the outputs in emberglass.yaml that are out of date');
  command.argument('[file]', 'The file or its folder. By default the nearest, from the working folder upward');
  addFlags(command, FLAGS);
  addExamples(command, ['', '--check', '--watch']).action(async (given: string | undefined) => {
    const { watch: watches, check = false, force = false } = checkedFlags(command.opts(), FLAGS);
    if (check && watches) failOption('check', 'this looks once, so leave out --watch');
    const path = resolve(findFile(given));
    // Every name in the file starts from its folder.
    if (dirname(path) !== process.cwd()) process.chdir(dirname(path));
    const options = { file: basename(path), version: program.version() ?? '', force };
    if (!watches) {
      if (!(await build(options, check)).isDone) process.exitCode = 1;
      return;
    }
    say(`Watching ${options.file}. Press Ctrl-C to stop.`);
    await watch(
      async (onRead) => (await build({ ...options, onRead }, false)).hasOtherFiles,
      (error) => warn(describeFault(error)),
      POLL_TIME,
    );
  });
}
