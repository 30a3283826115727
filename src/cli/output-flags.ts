import { type Filled, flag, number, optionOf, text } from '../options/fields.ts';
import { fail, failOption, quote } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { checkNumbering, EXPORTERS, exporterOf } from '../scene/exporters.ts';
import { baseName, extensionOf, outputName } from '../scene/output-name.ts';
import { SHEET_FIELDS } from '../scene/sheet-fields.ts';

const EXTENSIONS = [...Object.keys(EXPORTERS), '.mp4', '.webm'];

export const OUTPUT_FIELDS = {
  output: text(
    `The extension picks the format: ${EXTENSIONS.join(' ')}, or name-%03d.png for one file a frame. Without it, plays in the terminal`,
    'FILE',
  ),
  frame: number('Writes only this frame, counted from 0', 0, LIMITS.frames - 1, true),
  ...SHEET_FIELDS,
  force: flag(
    "Allows replacing your own files where -o does not spell out their names: a sheet's picture, numbered frames or a batch's outputs",
  ),
};

export const SCENE_OUTPUT_FIELDS = {
  ...OUTPUT_FIELDS,
  effectsOnly: flag('Leaves the first picture out, so that an engine can lay the effects over it'),
  outputTag: text(
    'Writes only these tags of the result, such as idle,attack or loop_angle90, on the canvas that all share',
    'NAME,...',
  ),
  saveScene: text('Also writes the scene that this command stands for, as .yaml or .json', 'FILE'),
};

export type OutputFlags = Filled<typeof SCENE_OUTPUT_FIELDS>;

export const sceneFormatOf = (name: string): 'yaml' | 'json' | undefined =>
  (({ '.yaml': 'yaml', '.yml': 'yaml', '.json': 'json' }) as const)[extensionOf(name)];

/** Refuses what can be refused before any work is done. */
export function checkOutput(flags: OutputFlags): void {
  const { output, saveScene } = flags;
  if (output !== undefined) {
    if (!EXTENSIONS.includes(extensionOf(output)))
      failOption(
        'output',
        `${quote(baseName(output))} has no extension that can be written; use one of ${EXTENSIONS.join(' ')}`,
      );
    checkNumbering(outputName(output));
  } else if (saveScene === undefined && !process.stdout.isTTY)
    fail('the output is not a terminal, so -o FILE is needed');
  if (saveScene !== undefined && !sceneFormatOf(saveScene))
    failOption('saveScene', 'the name must end in .yaml or .json');
  const forSheets = Object.keys(SHEET_FIELDS).find((key) => optionOf(flags, key) !== undefined);
  if (forSheets && exporterOf(output ?? '')?.kind !== 'sheet')
    failOption(forSheets, 'this is for a sprite sheet; use -o NAME.json, NAME.tres or NAME.tsx');
}
