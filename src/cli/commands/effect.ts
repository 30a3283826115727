import type { Command } from 'commander';
import { Inputs } from '../../node/inputs.ts';
import type { Art } from '../../pixels/types.ts';
import type { Definition } from '../../render/effect.ts';
import { type Assets, filesOf } from '../../scene/assemble.ts';
import { checkScene, SCENE_FIELDS, SCENE_VERSION, type SceneDocument } from '../../scene/document.ts';
import { checkOutput, deliver } from '../deliver.ts';
import { addExamples, addFlags, checkedFlags, givenFlags } from '../flags.ts';
import { buildScene, readAssets, SCENE_OUTPUT_FIELDS } from '../scene-run.ts';

const { picture: _picture, ...SCENE_FLAGS } = SCENE_FIELDS;

/** `--tag` goes to each of the command's pictures that has it or, failing that, to one that can name the fault. */
function shareTag(scene: SceneDocument, assets: Assets): SceneDocument {
  const { tag, ...untagged } = scene;
  const pictures = filesOf(scene).filter(({ path }) => path.at(-1) === 'picture');
  const tagsOf = (index: number): string[] =>
    ((assets(pictures[index]) as Art).tags ?? []).map(({ name }) => name.toLowerCase());
  const having = pictures.filter((_, index) => tagsOf(index).includes(String(tag).toLowerCase()));
  const chosen = having.length ? having : pictures.filter((_, index) => tagsOf(index).length > 0);
  if (tag === undefined || !chosen.some(({ path }) => path.length > 1)) return scene;
  return {
    ...(chosen.some(({ path }) => path.length === 1) ? scene : untagged),
    layers: [{ ...scene.layers[0], tag }],
  } as SceneDocument;
}

/** An effect's command is a scene of one layer. */
export function addEffect(program: Command, effect: Definition): void {
  const { picture: overlay, ...fields } = effect.fields;
  const command = program.command(effect.name).description(effect.about);
  if (overlay) command.argument('<background>', 'The picture underneath').argument('<overlay>', overlay.about);
  else command.argument(effect.standsAlone ? '[picture]' : '<picture>', 'Your picture');
  addFlags(command, fields);
  addFlags(command, SCENE_FLAGS, 'Canvas, time and palette:');
  addFlags(command, SCENE_OUTPUT_FIELDS, 'Output:');
  addExamples(command, effect.examples).action(async () => {
    const flags = checkedFlags(command, SCENE_OUTPUT_FIELDS);
    const [picture, second] = command.args;
    const layer = { effect: effect.name, ...(overlay && { picture: second }), ...givenFlags(command, fields) };
    const scene = checkScene({
      version: SCENE_VERSION,
      ...(picture !== undefined && { picture }),
      ...givenFlags(command, SCENE_FLAGS),
      layers: [layer],
    });
    checkOutput(flags, flags.saveScene !== undefined);
    const inputs = new Inputs();
    const assets = await readAssets(scene, '.', inputs);
    const [loop, delivery] = await buildScene({ scene: shareTag(scene, assets), assets, folder: '.', inputs }, flags);
    await deliver(loop, flags, delivery);
  });
}
