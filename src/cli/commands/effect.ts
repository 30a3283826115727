import type { Command } from 'commander';
import { EFFECTS } from '../../effects/registry.ts';
import { Inputs } from '../../node/inputs.ts';
import { keyWithRole } from '../../options/fields.ts';
import type { Art, Tag } from '../../pixels/types.ts';
import type { Definition } from '../../render/effect.ts';
import { SCENE_FIELDS, SCENE_VERSION, type SceneDocument } from '../../scene/document.ts';
import type { Scene } from '../../scene/normalize.ts';
import { normalize } from '../../scene/normalize.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { checkOutput, deliver } from '../deliver.ts';
import { addExamples, addFlags, checkedFlags, givenFlags } from '../flags.ts';
import { buildScene, filesIn, readAssets, SCENE_OUTPUT_FIELDS } from '../scene-run.ts';

const { picture: _picture, ...SCENE_FLAGS } = SCENE_FIELDS;

/** `--tag` goes to each of the command's pictures that has it or, failing that, to one that can name the fault. */
async function shareTag(written: SceneDocument, files: SceneFiles): Promise<Scene> {
  const { tag, ...untagged } = written;
  const scene = normalize(written, EFFECTS);
  const overlay = scene.files.find(({ role }) => role === 'overlay');
  if (tag === undefined || !overlay || !scene.picture) return scene;
  const [under, over] = await Promise.all(
    [scene.picture, overlay].map(async (file) => ((await files.load(file)) as Art).tags ?? []),
  );
  const hasIt = (tags: readonly Tag[]): boolean =>
    tags.some(({ name }) => name.toLowerCase() === String(tag).toLowerCase());
  if (!hasIt(over) && (hasIt(under) || over.length === 0)) return scene;
  return normalize({ ...(hasIt(under) ? written : untagged), layers: [{ ...written.layers[0], tag }] }, EFFECTS);
}

/** An effect's command is a scene of one layer. */
export function addEffect(program: Command, effect: Definition): void {
  const overlayKey = keyWithRole(effect.fields, 'overlay');
  const overlay = overlayKey && effect.fields[overlayKey];
  const fields = Object.fromEntries(
    Object.entries(effect.fields).filter(([key, { role }]) => key !== overlayKey && role !== 'seed'),
  );
  const command = program.command(effect.name).description(effect.about);
  if (overlay) command.argument('<background>', 'The picture underneath').argument('<overlay>', overlay.about);
  else command.argument(effect.standsAlone ? '[picture]' : '<picture>', 'Your picture');
  addFlags(command, fields);
  addFlags(command, SCENE_FLAGS, 'Canvas, time and palette:');
  addFlags(command, SCENE_OUTPUT_FIELDS, 'Output:');
  addExamples(command, effect.examples).action(async () => {
    const flags = checkedFlags(command, SCENE_OUTPUT_FIELDS);
    const [picture, second] = command.args;
    const layer = { effect: effect.name, ...(overlayKey && { [overlayKey]: second }), ...givenFlags(command, fields) };
    const written = {
      version: SCENE_VERSION,
      ...(picture !== undefined && { picture }),
      ...givenFlags(command, SCENE_FLAGS),
      layers: [layer],
    };
    normalize(written, EFFECTS);
    checkOutput(flags, flags.saveScene !== undefined);
    const inputs = new Inputs();
    const files = filesIn('.', inputs);
    const scene = await shareTag(written, files);
    const assets = await readAssets(scene, files);
    const [loop, delivery] = await buildScene({ scene, assets, folder: '.', inputs }, flags);
    await deliver(loop, flags, delivery);
  });
}
