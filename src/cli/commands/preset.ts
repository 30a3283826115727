import type { Command } from 'commander';
import { EFFECTS } from '../../effects/registry.ts';
import { say } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import type { Field, Fields } from '../../options/fields.ts';
import { fail } from '../../pixels/errors.ts';
import { LIGHTING_FIELDS } from '../../render/lighting/fields.ts';
import { normalize } from '../../scene/normalize.ts';
import { PRESET_FIELDS, PRESETS, presetScene } from '../../scene/presets.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { addExamples, addFlags, checkedFlags, fieldsWhere, givenFlags, HEADINGS } from '../flags.ts';
import { checkOutput, SCENE_OUTPUT_FIELDS } from '../output-flags.ts';
import { filesOf, runScene } from '../scene-run.ts';

function list(): void {
  const longest = Math.max(...Array.from(PRESETS.keys(), (name) => name.length));
  for (const { name, size, about } of PRESETS.values())
    say(`${name.padEnd(longest)}  ${size.join('x').padStart(5)}  ${about}`);
}

/** The settings whose usual defaults a preset replaces. */
function ownDefaults(): Fields {
  const { frames, fps, size, background } = SETTINGS;
  const reworded = (field: Field): Field => ({
    ...field,
    about: `${field.about.split('.')[0]}. By default the preset's own`,
  });
  return Object.fromEntries(
    Object.entries({ frames, fps, size, background }).map(([key, field]) => [key, reworded(field)]),
  );
}

export function addPreset(program: Command): void {
  const settings = fieldsWhere(SETTINGS, (key) => !(key in LIGHTING_FIELDS));
  const command = program.command('preset').description('A ready scene that fits itself to any size and palette');
  command.argument('[name]', `One of ${[...PRESETS.keys()].join(', ')}. Without it, lists them`);
  addFlags(command, PRESET_FIELDS);
  addFlags(command, { ...settings, ...ownDefaults() }, HEADINGS.scene);
  addFlags(command, SCENE_OUTPUT_FIELDS, HEADINGS.output);
  addExamples(command, [
    'torch -o torch.json',
    'campfire --size 16x24 --palette pico-8 --scale 4 -o campfire.gif',
    'fireball --colors blue --save-scene fireball.yaml -o fireball.gif',
  ]);
  command.action(async (name: string | undefined) => {
    if (name === undefined && Object.keys(command.opts()).length === 0) return list();
    if (name === undefined) fail(`a preset's name is needed; use one of ${[...PRESETS.keys()].join(', ')}`);
    const flags = checkedFlags(command, SCENE_OUTPUT_FIELDS);
    const scene = normalize(presetScene(name, givenFlags(command, { ...PRESET_FIELDS, ...settings })), EFFECTS);
    checkOutput(flags);
    const inputs = new Inputs();
    await runScene({ scene, inputs, files: filesOf(inputs) }, flags);
  });
}
