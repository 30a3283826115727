import { watchFile } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { EFFECTS } from '../../effects/registry.ts';
import { say, warn } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import type { TerminalPlayer } from '../../node/terminal-player.ts';
import { flag } from '../../options/fields.ts';
import { EmberglassError, inFile, OptionError } from '../../pixels/errors.ts';
import { isEmbedded, isLocal } from '../../scene/asset.ts';
import { SCENE_VERSION } from '../../scene/document.ts';
import type { Loop } from '../../scene/loop.ts';
import { normalize, renameFiles } from '../../scene/normalize.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { checkOutput, chosenFrames, type Delivery, deliver } from '../deliver.ts';
import { addExamples, addFlags, asFlag, checkedFlags, givenFlags } from '../flags.ts';
import { buildScene, filesIn, readAssets, SCENE_OUTPUT_FIELDS, type SceneOutputFlags } from '../scene-run.ts';

const FLAGS = { ...SCENE_OUTPUT_FIELDS, watch: flag('Renders again whenever the scene or one of its files changes') };

/** Polling outlives editors that save by replacing the file, and notices a file that does not exist yet. */
const POLL_TIME = 150;

async function open(
  file: string,
  overrides: Record<string, unknown>,
  flags: SceneOutputFlags,
  inputs: Inputs,
): Promise<[Loop, Delivery]> {
  // Flags name files from here, and the scene from its own folder.
  const { layers: _layers, ...fromFlags } = renameFiles(
    normalize({ version: SCENE_VERSION, ...overrides }, EFFECTS),
    ({ name }) => (isEmbedded(name) ? name : resolve(name)),
  );
  const { parseScene } = await import('../../scene/scene-text.ts');
  const parsed = parseScene(
    inFile(file, () => inputs.readText(file)),
    file,
  );
  const folder = dirname(file);
  try {
    const own = normalize(parsed.written, EFFECTS);
    for (const { name } of own.files) if (isLocal(name)) inputs.protect(resolve(folder, name));
    const scene = normalize({ ...own.document, ...fromFlags }, EFFECTS);
    return await buildScene({ scene, assets: await readAssets(scene, filesIn(folder, inputs)), folder, inputs }, flags);
  } catch (error) {
    const isFlag = error instanceof OptionError && (error.path[0] in overrides || error.path[0] in FLAGS);
    throw isFlag ? error : parsed.locate(error);
  }
}

/** Calls `render` now and after every change. A fault is reported, and the watching goes on. */
async function watch(render: (inputs: Inputs) => Promise<void>, report: (message: string) => void): Promise<never> {
  const watched = new Set<string>();
  let wake = (): void => {};
  for (;;) {
    const changed = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const inputs = new Inputs((path) => {
      if (!watched.has(path)) watchFile(path, { interval: POLL_TIME }, () => wake());
      watched.add(path);
    });
    await render(inputs).catch((error) => {
      if (!(error instanceof EmberglassError)) throw error;
      report(error instanceof OptionError ? asFlag(error) : error.message);
    });
    await changed;
  }
}

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('A scene file, YAML or JSON')
    .argument('<scene>', 'The scene file');
  addFlags(command, SETTINGS, "In place of the scene's own:");
  addFlags(command, FLAGS, 'Output:');
  addExamples(command, [
    'dungeon.yaml -o dungeon.gif',
    'dungeon.yaml --palette db32 --scale 3 -o retro.gif',
    'dungeon.yaml --watch',
  ]);
  command.action(async (file: string) => {
    const flags = checkedFlags(command, FLAGS);
    checkOutput(flags, flags.saveScene !== undefined && !flags.watch);
    let player: TerminalPlayer | undefined;
    const render = async (inputs: Inputs): Promise<void> => {
      const [loop, delivery] = await open(file, givenFlags(command, SETTINGS), flags, inputs);
      if (flags.output !== undefined || !flags.watch) return deliver(loop, flags, delivery);
      if (player) return player.show(chosenFrames(loop, flags));
      player = new (await import('../../node/terminal-player.ts')).TerminalPlayer(chosenFrames(loop, flags));
      player.play(false).then(() => process.exit());
    };
    if (!flags.watch) return render(new Inputs());
    say(`Watching ${file}. Press Ctrl-C to stop.`);
    await watch(render, (message) => (player ? player.show(message) : warn(message)));
  });
}
