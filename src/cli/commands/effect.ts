import type { Command } from 'commander';
import { type Fields, keyWithRole } from '../../options/fields.ts';
import { IMAGE_FIELDS } from '../../options/file-fields.ts';
import { tagNamed } from '../../pixels/picture.ts';
import type { Art } from '../../pixels/types.ts';
import type { Definition } from '../../render/effect.ts';
import { LIGHTING_FIELDS } from '../../render/lighting/fields.ts';
import { layerFlags, sceneOfFlags } from '../../scene/flag-scene.ts';
import { normalize, type Scene } from '../../scene/normalize.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { addEach, letEachReplacePicture, picturesOf, runCommand } from '../each-flag.ts';
import { addExamples, addFlags, checkedFlags, fieldsWhere, HEADINGS } from '../flags.ts';
import { jobOf, type Maker } from '../job.ts';
import { checkOutput, SCENE_OUTPUT_FIELDS } from '../output-flags.ts';
import { fromWorkingFolder } from '../scene-paths.ts';
import { runOf } from '../scene-run.ts';

/** `--tag` goes to each of the command's pictures that has it or, failing that, to one that can name the fault. */
async function shareTag(scene: Scene, files: SceneFiles): Promise<Scene> {
  const written = scene.document;
  const { tag, ...untagged } = written;
  const overlay = scene.files.find(({ role }) => role === 'overlay');
  if (tag === undefined || !overlay || !scene.picture) return scene;
  const [under, over] = (await Promise.all([scene.picture, overlay].map((file) => files.load(file)))) as Art[];
  const hasIt = (art: Art): boolean => tagNamed(art, String(tag)) !== undefined;
  if (!hasIt(over) && (hasIt(under) || !over.tags?.length)) return scene;
  return normalize({ ...(hasIt(under) ? written : untagged), layers: [{ ...written.layers[0], tag }] });
}

/** The flags of an effect's command, under their headings. */
function flagsOf(effect: Definition): Record<'own' | 'lighting' | 'settings', Fields> {
  const own = layerFlags(effect);
  return {
    own,
    lighting: effect.light || effect.usesHeights ? fieldsWhere(LIGHTING_FIELDS, (key) => !(key in own)) : {},
    settings: fieldsWhere(SETTINGS, (key) => !(key in own || key in LIGHTING_FIELDS)),
  };
}

/** An effect's command is a scene of one layer. */
export function effectMaker(effect: Definition): Maker {
  const { own, lighting, settings } = flagsOf(effect);
  return {
    fields: { ...IMAGE_FIELDS, ...settings, ...lighting, ...own, ...SCENE_OUTPUT_FIELDS },
    async make(job) {
      const flags = checkedFlags(job.options, SCENE_OUTPUT_FIELDS);
      const [picture, overlay] = picturesOf(job, keyWithRole(effect.fields, 'overlay') ? 2 : 1);
      const written = sceneOfFlags(effect, { ...job.options, picture, overlay });
      const run = runOf(fromWorkingFolder(normalize(written), '.'), job);
      checkOutput(flags);
      await runCommand({ ...run, scene: await shareTag(run.scene, run.files) }, flags);
    },
  };
}

export function addEffect(program: Command, effect: Definition): void {
  const overlayKey = keyWithRole(effect.fields, 'overlay');
  const { own, lighting, settings } = flagsOf(effect);
  const command = program.command(effect.name).description(effect.about);
  if (overlayKey)
    command.argument('<background>', 'The picture underneath').argument('<overlay>', effect.fields[overlayKey].about);
  else command.argument(effect.standsAlone ? '[picture]' : '<picture>', 'Your picture');
  addFlags(command, own);
  addFlags(command, lighting, HEADINGS.lighting);
  addFlags(command, IMAGE_FIELDS, HEADINGS.input);
  addEach(command);
  letEachReplacePicture(command);
  addFlags(command, settings, HEADINGS.scene);
  addFlags(command, SCENE_OUTPUT_FIELDS, HEADINGS.output);
  addExamples(command, effect.examples).action(() => effectMaker(effect).make(jobOf(command)));
}
