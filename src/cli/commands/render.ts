import { dirname } from 'node:path';
import type { Command } from 'commander';
import { say, warn } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import type { TerminalPlayer } from '../../node/terminal-player.ts';
import { watch } from '../../node/watch.ts';
import { flag } from '../../options/fields.ts';
import { IMAGE_FIELDS } from '../../options/file-fields.ts';
import { isRecord } from '../../options/validate.ts';
import { inFile, OptionError } from '../../pixels/errors.ts';
import { isLocal } from '../../scene/asset.ts';
import { normalize, type Scene } from '../../scene/normalize.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { addEach, eachOf, runCommand } from '../each-flag.ts';
import { addExamples, addFlags, checkedFlags, describeFault, givenFlags, HEADINGS } from '../flags.ts';
import { checkOutput, type OutputFlags, SCENE_OUTPUT_FIELDS } from '../output-flags.ts';
import { fromWorkingFolder, withPicture } from '../scene-paths.ts';
import { buildScene, filesOf, type SceneRun } from '../scene-run.ts';

const OVERRIDES = { ...IMAGE_FIELDS, ...SETTINGS };
const FLAGS = { ...SCENE_OUTPUT_FIELDS, watch: flag('Renders again whenever the scene or one of its files changes') };

/** Reads a scene file, and puts the command's flags in place of its own keys. */
async function open(file: string, command: Command, inputs: Inputs): Promise<SceneRun> {
  const overrides = givenFlags(command, OVERRIDES);
  const [picture] = eachOf(command) ?? [];
  const { parseScene } = await import('../../scene/scene-text.ts');
  const text = inFile(file, () => inputs.readText(file));
  const { written, locate: locateInFile } = parseScene(text, file);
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
  return { scene, inputs, files: filesOf(inputs), locate };
}

/** Plays the scene in the terminal, and swaps in each new version of it. */
function playWatching(opened: (inputs: Inputs) => Promise<SceneRun>, flags: OutputFlags): Promise<never> {
  let player: TerminalPlayer | undefined;
  const tell = (message: string): void => (player ? player.show(message) : warn(message));
  const render = async (inputs: Inputs): Promise<void> => {
    const { source, hints } = await buildScene(await opened(inputs), flags);
    if (player) player.show(source.animation);
    else {
      player = new (await import('../../node/terminal-player.ts')).TerminalPlayer(source.animation);
      player.play(false).then(() => process.exit());
    }
    if (hints.length) tell(hints.join('; '));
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
    const flags = checkedFlags(command, FLAGS);
    checkedFlags(command, OVERRIDES);
    checkOutput(flags.watch && flags.output === undefined ? { ...flags, saveScene: undefined } : flags);
    const opened = (inputs: Inputs): Promise<SceneRun> => open(file, command, inputs);
    const render = async (inputs: Inputs): Promise<void> => runCommand(command, await opened(inputs), flags);
    if (!flags.watch) return render(new Inputs());
    say(`Watching ${file}. Press Ctrl-C to stop.`);
    if (flags.output === undefined && !eachOf(command)) await playWatching(opened, flags);
    else await watch(render, (error) => warn(describeFault(error)));
  });
}
