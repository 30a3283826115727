import { dirname } from 'node:path';
import type { Command } from 'commander';
import { say, warn } from '../../node/console.ts';
import type { TerminalPlayer } from '../../node/terminal-player.ts';
import { watch } from '../../node/watch.ts';
import { flag } from '../../options/fields.ts';
import { IMAGE_FIELDS } from '../../options/file-fields.ts';
import { isRecord } from '../../options/validate.ts';
import { inFile, OptionError } from '../../pixels/errors.ts';
import { isLocal } from '../../scene/asset.ts';
import { valuesOf } from '../../scene/flag-scene.ts';
import { normalize, type Scene } from '../../scene/normalize.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { addEach, runCommand } from '../each-flag.ts';
import { addExamples, addFlags, checkedFlags, describeFault, fieldsWhere, HEADINGS } from '../flags.ts';
import { type Job, jobOf, type Maker } from '../job.ts';
import { checkOutput, type OutputFlags, SCENE_OUTPUT_FIELDS } from '../output-flags.ts';
import { fromWorkingFolder, withPicture } from '../scene-paths.ts';
import { buildScene, runOf, type SceneRun } from '../scene-run.ts';

const OVERRIDES = { ...IMAGE_FIELDS, ...SETTINGS };
const FLAGS = { ...SCENE_OUTPUT_FIELDS, watch: flag('Renders again whenever the scene or one of its files changes') };

/** Reads a scene file, and puts the command's flags in place of its own keys. */
async function open(job: Job): Promise<SceneRun> {
  const {
    args: [file, picture = job.each?.[0]],
    inputs,
    build,
  } = job;
  const { parseScene } = await import('../../scene/scene-text.ts');
  const text = inFile(file, () => inputs.readText(file));
  const { written, locate: locateInFile } = parseScene(text, file);
  const isOwn = (key: string): boolean => isRecord(written) && key in written && Boolean(build?.defaults.includes(key));
  const overrides = valuesOf(
    job.options,
    fieldsWhere(OVERRIDES, (key) => !isOwn(key)),
  );
  const isFlag = (key: string | number): boolean =>
    key in overrides || key in FLAGS || (key === 'picture' && picture !== undefined);
  const locate = (error: unknown): unknown =>
    error instanceof OptionError && isFlag(error.path[0]) ? error : locateInFile(error);

  let own: Scene;
  try {
    // A scene that is meant for a batch needs no picture of its own.
    const whole = picture !== undefined && isRecord(written) ? { picture, ...written } : written;
    own = fromWorkingFolder(normalize(whole), dirname(file));
  } catch (error) {
    throw locateInFile(error);
  }
  for (const { name } of own.files) if (isLocal(name)) inputs.protect(name);
  if (picture !== undefined) own = withPicture(own, picture);
  const scene = Object.keys(overrides).length ? normalize({ ...own.document, ...overrides }) : own;
  return { ...runOf(scene, job), locate };
}

async function make(job: Job): Promise<void> {
  const flags = checkedFlags(job.options, SCENE_OUTPUT_FIELDS);
  checkedFlags(job.options, OVERRIDES);
  checkOutput(flags);
  await runCommand(await open(job), flags);
}

/** Its arguments are the scene file and, perhaps, another first picture. */
export const renderMaker: Maker = { fields: { ...OVERRIDES, ...SCENE_OUTPUT_FIELDS }, make };

/** Plays the scene in the terminal, and swaps in each new version of it. */
function playWatching(command: Command, flags: OutputFlags): Promise<never> {
  let player: TerminalPlayer | undefined;
  const tell = (message: string): void => (player ? player.show(message) : warn(message));
  const render = async (onRead: (path: string) => void): Promise<void> => {
    const { source, hints } = await buildScene(await open(jobOf(command, onRead)), flags);
    if (player) player.show(source.animation);
    else {
      player = new (await import('../../node/terminal-player.ts')).TerminalPlayer(source.animation);
      player.play(false).then(() => process.exit());
    }
    if (hints.length) tell(hints.map(describeFault).join('; '));
  };
  return watch(render, (error) => tell(describeFault(error)));
}

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('A scene file, YAML or JSON')
    .argument('<scene>', 'The scene file');
  addFlags(command, IMAGE_FIELDS, HEADINGS.input);
  addEach(command);
  addFlags(command, SETTINGS, "In place of the scene's own:");
  addFlags(command, FLAGS, HEADINGS.output);
  addExamples(command, [
    'dungeon.yaml -o dungeon.gif',
    'dungeon.yaml --palette db32 --scale 3 -o retro.gif',
    'dungeon.yaml --watch',
  ]);
  command.action(async (file: string) => {
    const flags = checkedFlags(command.opts(), FLAGS);
    if (!flags.watch) return make(jobOf(command));
    checkedFlags(command.opts(), OVERRIDES);
    checkOutput(flags.output === undefined ? { ...flags, saveScene: undefined } : flags);
    say(`Watching ${file}. Press Ctrl-C to stop.`);
    if (flags.output === undefined && !command.opts().each) await playWatching(command, flags);
    else
      await watch(
        (onRead) => make(jobOf(command, onRead)),
        (error) => warn(describeFault(error)),
      );
  });
}
