import { extname } from 'node:path';
import { Argument, type Command } from 'commander';
import { colormap, tranmap } from '../../color/doom.ts';
import { namedPalette } from '../../color/names.ts';
import { ScenePalette } from '../../color/scene-palette.ts';
import { decode } from '../../formats/decode.ts';
import { decodePalette } from '../../formats/palette.ts';
import { say } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { Outputs } from '../../node/outputs.ts';
import { number, required, text } from '../../options/fields.ts';
import { play } from '../../pixels/animation.ts';
import { crop } from '../../pixels/bitmap.ts';
import { fail, failOption, inFile } from '../../pixels/errors.ts';
import { still } from '../../pixels/picture.ts';
import type { Bitmap, Palette } from '../../pixels/types.ts';
import { EditedTable } from '../../render/edited-table.ts';
import { deliver, fileSize } from '../deliver.ts';
import { addExamples, addFlags, checkedFlags } from '../flags.ts';

type Kind = 'colormap' | 'tranmap';

const FLAGS = {
  opacity: number("A tranmap's share of the foreground (0.66)", 0, 1),
  from: text('A repainted table to take in place of ours, to turn it into a lump', 'FILE'),
  output: required(text("X.lmp for Doom's lump, or X.png for a picture to repaint", 'FILE')),
};

function readEdited(bytes: Uint8Array, kind: Kind, palette: Palette): Bitmap {
  const table = new EditedTable(decode(bytes), kind).resolve(
    new ScenePalette(palette, { fixed: true, dither: false, reserved: [], ramps: [] }),
  );
  return table.width === palette.length
    ? table
    : fail(`it is ${table.width} wide, but the palette has ${palette.length} slots`);
}

export function addTable(program: Command): void {
  const command = program.command('table').description("Doom's lookup tables, or a picture of one to repaint");
  command.addArgument(new Argument('<kind>', 'A table of shades or of blends').choices(['colormap', 'tranmap']));
  command.argument('<palette>', "A palette file, a picture, or a palette's name");
  addFlags(command, FLAGS);
  addExamples(command, [
    'colormap vga -o COLORMAP.lmp',
    'tranmap vga --opacity 0.5 -o TRANMAP.lmp',
    'colormap hall.png -o shades.png',
  ]);
  command.action(async (kind: Kind, source: string) => {
    const { opacity, from, output } = checkedFlags(command, FLAGS);
    const extension = extname(output).toLowerCase();
    if (!['.lmp', '.png', '.gif', '.bmp', '.pcx'].includes(extension))
      failOption('output', 'a table is written as .lmp, .png, .gif, .bmp or .pcx');
    if (opacity !== undefined && (kind === 'colormap' || from))
      failOption('opacity', 'this is only for computing a tranmap');
    const inputs = new Inputs();
    const palette = namedPalette(source) ?? inFile(source, () => decodePalette(inputs.read(source)));
    const computed = (): Bitmap => (kind === 'colormap' ? colormap(palette) : tranmap(palette, { opacity }));
    const table = from === undefined ? computed() : inFile(from, () => readEdited(inputs.read(from), kind, palette));
    if (extension !== '.lmp') return deliver(play(still(table, palette)), { output }, { inputs });
    // Doom reads rows of 256 whatever the palette's length.
    const lump = crop(table, { x: 0, y: 0, width: 256, height: kind === 'colormap' ? table.height : 256 });
    const bytes = await Outputs.together(inputs, (outputs) => outputs.write(output, [lump.data]));
    say(`${output}: ${lump.height} rows of 256, ${palette.length} colors, ${fileSize(bytes)}`);
  });
}
