import { type Filled, flag, number, text } from '../options/fields.ts';
import { fail, failOption, quote } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { checkNumbering, EXPORTERS } from '../scene/exporters.ts';
import { baseName, extensionOf, outputName } from '../scene/output-name.ts';

const EXTENSIONS = [...Object.keys(EXPORTERS), '.mp4', '.webm'];

const SHEET_FIELDS = {
  columns: number("A sprite sheet's columns. By default those of its grid, or about square", 1, LIMITS.frames, true),
  padding: { ...number("Pixels between a sprite sheet's frames", 0, 256, true), hint: 'PX' },
};

export const OUTPUT_FIELDS = {
  output: text(
    `The extension picks the format: ${EXTENSIONS.join(' ')}, or name-%03d.png for one file a frame. Without it, plays in the terminal`,
    'FILE',
  ),
  frame: number('Writes only this frame, counted from 0', 0, LIMITS.frames - 1, true),
  ...SHEET_FIELDS,
  force: flag(
    "Allows replacing or removing files that -o does not name: a sheet's picture, or an old sequence's last frames",
  ),
};

export type OutputFlags = Filled<typeof OUTPUT_FIELDS>;

/** Refuses what can be refused before any work is done. */
export function checkOutput(flags: OutputFlags, optional = false): void {
  const { output } = flags;
  const exporter = EXPORTERS[extensionOf(output ?? '')];
  if (output !== undefined) {
    if (!EXTENSIONS.includes(extensionOf(output)))
      failOption(
        'output',
        `${quote(baseName(output))} has no extension that can be written; use one of ${EXTENSIONS.join(' ')}`,
      );
    checkNumbering(exporter, outputName(output));
  } else if (!optional && !process.stdout.isTTY) fail('the output is not a terminal, so -o FILE is needed');
  const forSheets = Object.keys(SHEET_FIELDS).find((key) => Reflect.get(flags, key) !== undefined);
  if (forSheets && !exporter?.pictureNamedIn) failOption(forSheets, 'this is for a sprite sheet; use -o NAME.json');
}
