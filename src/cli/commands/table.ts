import { existsSync } from 'node:fs';
import { Argument, type Command } from 'commander';
import { colormap, tranmap } from '../../color/doom.ts';
import { BLEND_MODES } from '../../color/mix.ts';
import { ScenePalette } from '../../color/scene-palette.ts';
import { ifSound } from '../../formats/bytes.ts';
import { decode } from '../../formats/decode.ts';
import { decodeTable, isWad, type Lump, type TableKind, withLump } from '../../formats/wad.ts';
import { say } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { Outputs } from '../../node/outputs.ts';
import { choice, color, colorOf, type Filled, flag, number, optionOf, required, text } from '../../options/fields.ts';
import { listSlots } from '../../options/slots.ts';
import { play } from '../../pixels/animation.ts';
import { crop } from '../../pixels/bitmap.ts';
import { fail, failOption, inFile, underOption } from '../../pixels/errors.ts';
import { still } from '../../pixels/picture.ts';
import { alpha, withAlpha } from '../../pixels/rgba.ts';
import type { Bitmap, Palette, Picture } from '../../pixels/types.ts';
import { EditedTable, pictureOfLump } from '../../render/edited-table.ts';
import { extensionOf } from '../../scene/output-name.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { deliver } from '../deliver.ts';
import { addExamples, addFlags, checkedFlags } from '../flags.ts';
import { jobOf } from '../job.ts';
import { readDecodable, readPalette } from '../read-input.ts';
import { colorCount, fileSize } from '../report.ts';

const LUMP_EXTENSIONS = ['.lmp', '.wad'];
const EXTENSIONS = [...LUMP_EXTENSIONS, '.png', '.gif', '.bmp', '.pcx'];

const FLAGS = {
  fog: color("A colormap's rows fade to this color, in place of black"),
  ramps: { ...SETTINGS.ramps, about: 'Slots that shade into one another in a colormap; give it once for each ramp' },
  opacity: number("A tranmap's share of the foreground (0.66)", 0, 1),
  mode: choice('How a tranmap mixes (normal)', Object.keys(BLEND_MODES) as (keyof typeof BLEND_MODES)[]),
  reserve: { ...SETTINGS.reserve, about: 'Slots that no other color may turn into' },
  from: text('A table to take in place of ours: a repainted picture, a lump or a WAD', 'FILE'),
  output: required(text('X.lmp for a lump, X.wad to put it in that WAD, or X.png for a picture to repaint', 'FILE')),
  force: flag('Allows replacing a .wad file that is damaged, or is no WAD'),
};

type Flags = Filled<typeof FLAGS>;

const ONLY_FOR = { fog: 'colormap', ramps: 'colormap', opacity: 'tranmap', mode: 'tranmap', reserve: undefined };

function checkFlags(kind: TableKind, flags: Flags): void {
  if (!EXTENSIONS.includes(extensionOf(flags.output)))
    failOption('output', `a table is written as one of ${EXTENSIONS.join(' ')}`);
  for (const [key, only] of Object.entries(ONLY_FOR)) {
    if (optionOf(flags, key) !== undefined && (flags.from !== undefined || (only ?? kind) !== kind))
      failOption(key, `this is only for computing a ${only ?? 'table'}`);
  }
}

function compute(kind: TableKind, palette: Palette, { fog, ramps = [], opacity, mode, reserve = [] }: Flags): Bitmap {
  const reserved = underOption(['reserve'], () => listSlots(reserve, palette.length));
  if (reserved.length && palette.every((each, slot) => reserved.includes(slot) || !alpha(each)))
    failOption('reserve', 'this leaves the table no color');
  if (kind === 'tranmap') return tranmap(palette, { opacity, mode: mode && BLEND_MODES[mode], reserved });
  return colormap(palette, {
    fog: fog === undefined ? undefined : withAlpha(colorOf(fog), 255),
    ramps: ramps.map((ramp) => underOption(['ramps'], () => listSlots(ramp, palette.length))),
    reserved,
  });
}

function readTable(bytes: Uint8Array, kind: TableKind, palette: Palette): Bitmap {
  const { length } = palette;
  const lump = decodeTable(bytes, kind);
  const table = new EditedTable(lump ? pictureOfLump(lump) : decode(bytes), kind).resolve(
    new ScenePalette(palette, { fixed: true, dither: false, reserved: [], ramps: [] }),
  );
  return table.width === length ? table : fail(`it is ${table.width} wide, but the palette has ${length} slots`);
}

/** The WAD of this name with the lump in it, or a new one. */
function wadWith(lump: Lump, { output, force }: Flags): Uint8Array {
  // The WAD is the output, so it must not count among the run's inputs.
  const old = existsSync(output) ? new Inputs().read(output) : undefined;
  if (!old?.length) return withLump(lump);
  const merged = isWad(old) ? ifSound(() => withLump(lump, old)) : undefined;
  if (!merged && !force) fail('it is damaged or is no WAD, so what it holds would be lost; allow that with --force');
  return merged ?? withLump(lump);
}

async function writeLump(table: Picture, kind: TableKind, flags: Flags, inputs: Inputs): Promise<void> {
  const { output } = flags;
  // Doom reads rows of 256 whatever the palette's length.
  const height = kind === 'colormap' ? table.height : 256;
  const { data } = crop({ ...table, data: table.frames[0] }, { x: 0, y: 0, width: 256, height });
  const bytes =
    extensionOf(output) === '.wad' ? inFile(output, () => wadWith({ name: kind.toUpperCase(), data }, flags)) : data;
  await Outputs.together(inputs, (outputs) => outputs.write(output, [bytes]));
  say(`${output}: ${height} rows of 256, ${colorCount(table.palette)}, ${fileSize(bytes.length)}`);
}

export function addTable(program: Command): void {
  const command = program.command('table').description("Doom's lookup tables, or a picture of one to repaint");
  command.addArgument(new Argument('<kind>', 'A table of shades or of blends').choices(['colormap', 'tranmap']));
  command.argument('<palette>', "A palette file, a WAD, a picture, or a palette's name");
  addFlags(command, FLAGS);
  addExamples(command, [
    'colormap vga -o COLORMAP.lmp',
    'colormap vga --fog "#8090a0" -o fog.wad',
    'tranmap vga --mode add --opacity 1 -o TRANMAP.lmp',
    'colormap hall.png -o shades.png',
  ]);
  command.action(async (kind: TableKind, source: string) => {
    const flags = checkedFlags(command.opts(), FLAGS);
    const { from, output } = flags;
    checkFlags(kind, flags);
    const job = jobOf(command);
    const { inputs } = job;
    const palette = await readPalette(source, inputs);
    const table =
      from === undefined
        ? compute(kind, palette, flags)
        : await readDecodable(from, inputs).then((bytes) => inFile(from, () => readTable(bytes, kind, palette)));
    if (LUMP_EXTENSIONS.includes(extensionOf(output))) await writeLump(still(table, palette), kind, flags, inputs);
    else await deliver({ animation: play(still(table, palette)) }, { output }, job);
  });
}
