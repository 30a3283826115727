import type { Command } from 'commander';
import { say } from '../../node/console.ts';
import { type Field, type Fields, flag } from '../../options/fields.ts';
import { IMAGE_FIELDS } from '../../options/file-fields.ts';
import { fail } from '../../pixels/errors.ts';
import { LIGHTING_FIELDS } from '../../render/lighting/fields.ts';
import { presets } from '../../scene/assemble.ts';
import type { PresetFile } from '../../scene/asset.ts';
import { layerFlags, sceneOfFlags } from '../../scene/flag-scene.ts';
import { normalize } from '../../scene/normalize.ts';

import { SETTINGS } from '../../scene/settings.ts';
import { addEach, runCommand } from '../each-flag.ts';
import { addExamples, addFlags, checkedFlags, fieldsWhere, HEADINGS } from '../flags.ts';
import { type Job, jobOf, type Maker } from '../job.ts';
import { checkOutput, SCENE_OUTPUT_FIELDS } from '../output-flags.ts';
import { fromWorkingFolder } from '../scene-paths.ts';
import { runOf, type SceneRun } from '../scene-run.ts';

function list(): void {
  const all = presets();
  const longest = Math.max(...all.map(({ name }) => name.length));
  const byFamily = all.toSorted((p, q) => p.family.localeCompare(q.family, 'en'));
  for (const [index, { name, size, about, family, fits }] of byFamily.entries()) {
    if (index && family !== byFamily[index - 1].family) say('');
    say(`${name.padEnd(longest)}  ${(fits === 'sprite' ? 'sprite' : size.join('x')).padStart(6)}  ${about}`);
  }
}

function listAsJson(): void {
  const rows = presets().map(({ name, about, size, frames, plays, family, fits }) =>
    JSON.stringify({ name, about, size, frames, plays, family, fits }),
  );
  for (const line of ['[', ...rows.map((row, index) => `  ${row}${index < rows.length - 1 ? ',' : ''}`), ']'])
    say(line);
}

/** The settings whose usual defaults a preset replaces. */
function ownDefaults(): Fields {
  const { frames, fps, size, background } = SETTINGS;
  const reworded = (field: Field, about = field.about.split('.')[0]): Field => ({
    ...field,
    about: `${about}. By default the preset's own`,
  });
  return {
    frames: reworded(frames),
    fps: reworded(fps),
    background: reworded(background),
    size: reworded(size, 'The box that it fills, which without a picture is the canvas'),
  };
}

/** Takes the settings in a preset's file as defaults for the flags. Over a picture, it takes only the seed. */
async function withPresetsOwn(run: SceneRun): Promise<SceneRun> {
  const { scene, files } = run;
  const file = scene.files.find(({ kind }) => kind === 'preset');
  // A file that cannot be read is reported with the rest of the scene.
  const assets = file && (await files.assetsOf({ files: [file] }).catch(() => undefined));
  if (!file || !assets) return run;
  const { phases, directions, variants, style, seed } = (assets(file) as PresetFile).scene.keys;
  const own = scene.picture ? {} : { phases, directions, variants, style };
  const { layers, ...settings } = scene.document;
  return { ...run, scene: normalize({ ...own, ...settings, layers: [{ seed, ...layers[0] }] }) };
}

async function make(job: Job): Promise<void> {
  const {
    args: [name, given],
    options,
    each,
  } = job;
  if (given !== undefined && each) fail('give a picture or --each, not both');
  const flags = checkedFlags(options, SCENE_OUTPUT_FIELDS);
  const scene = fromWorkingFolder(normalize(sceneOfFlags(name, { ...options, picture: given ?? each?.[0] })), '.');
  checkOutput(flags);
  await runCommand(await withPresetsOwn(runOf(scene, job)), flags);
}

export const presetMaker = (): Maker => ({
  fields: { ...IMAGE_FIELDS, ...SETTINGS, ...layerFlags('preset'), ...SCENE_OUTPUT_FIELDS },
  make,
});

export function addPreset(program: Command): void {
  const command = program.command('preset').description('A ready effect that fits itself to any size and palette');
  command.argument('[name]', "A preset's name, or your own preset's file. Without it, lists them");
  command.argument('[picture]', 'Your picture');
  addFlags(command, { ...layerFlags('preset'), json: flag('Lists them as JSON') });
  addFlags(command, LIGHTING_FIELDS, HEADINGS.lighting);
  addFlags(command, IMAGE_FIELDS, HEADINGS.input);
  addEach(command);
  addFlags(command, { ...fieldsWhere(SETTINGS, (key) => !(key in LIGHTING_FIELDS)), ...ownDefaults() }, HEADINGS.scene);
  addFlags(command, SCENE_OUTPUT_FIELDS, HEADINGS.output);
  addExamples(command, [
    'torch -o torch.json',
    'campfire --size 16x24 --palette pico-8 --scale 4 -o campfire.gif',
    'fireball --colors blue --directions 8 -o fireball.json',
    'torch hall.png --at 40,60 --cast 60 -o hall.gif',
  ]);
  command.action(async (name: string | undefined) => {
    const { json, ...others } = command.opts();
    if (name === undefined && Object.keys(others).length === 0) return json ? listAsJson() : list();
    if (name === undefined) fail('a preset\'s name is needed; "emberglass preset" lists them');
    if (json) fail('--json lists the presets, so it takes no name');
    await make(jobOf(command));
  });
}
