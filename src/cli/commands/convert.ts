import type { Command } from 'commander';
import { quantize } from '../../color/quantize.ts';
import { decode } from '../../formats/decode.ts';
import { decodePalette, isPicture } from '../../formats/palette.ts';
import { Inputs } from '../../node/inputs.ts';
import { play, scaled } from '../../pixels/animation.ts';
import { inFile, underOption } from '../../pixels/errors.ts';
import { selectTag, still } from '../../pixels/picture.ts';
import type { Art } from '../../pixels/types.ts';
import { animate } from '../../scene/animate.ts';
import { partsOf } from '../../scene/assemble.ts';
import { SCENE_FIELDS, SCENE_VERSION } from '../../scene/document.ts';
import { normalize } from '../../scene/normalize.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { checkOutput, deliver, OUTPUT_FIELDS } from '../deliver.ts';
import { addExamples, addFlags, checkedFlags, givenFlags } from '../flags.ts';
import { filesIn, readAssets, warnOfQuantizing } from '../scene-run.ts';

const RECOLORING = { palette: SETTINGS.palette, background: SETTINGS.background, dither: SETTINGS.dither };
const FLAGS = { tag: SCENE_FIELDS.tag, scale: SETTINGS.scale, ...OUTPUT_FIELDS };

/** A palette file becomes a strip with one pixel for each slot. */
export function pictureOrPalette(bytes: Uint8Array): Art {
  if (isPicture(bytes)) return decode(bytes);
  const palette = decodePalette(bytes);
  return still({ width: palette.length, height: 1, data: Uint8Array.from(palette.keys()) }, palette);
}

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('Any picture or palette to any other format, with every slot, index and frame time kept');
  command.argument('<file>', 'A picture or a palette');
  addFlags(command, { ...RECOLORING, ...FLAGS });
  addExamples(command, [
    'ghost.gif -o ghost-sheet.json',
    'hall.png -o hall.gpl',
    'hall.png --palette pico-8 -o hall-pico.png',
  ]);
  command.action(async (file: string) => {
    const flags = checkedFlags(command, FLAGS);
    const recoloring = normalize({ version: SCENE_VERSION, ...givenFlags(command, RECOLORING) }, new Map());
    checkOutput(flags);
    const inputs = new Inputs();
    const whole = inFile(file, () => pictureOrPalette(inputs.read(file)));
    const art = flags.tag === undefined ? whole : underOption(['tag'], () => selectTag(whole, String(flags.tag)));
    if (!art.palette && !recoloring.document.palette) warnOfQuantizing(file);
    const assets = await readAssets(recoloring, filesIn('.', inputs));
    const { settings } = partsOf(recoloring, assets);
    const animation =
      (settings.palette ?? settings.background) === undefined
        ? play(art.palette ? art : quantize(art, 256))
        : animate(art, [], settings);
    await deliver(scaled(animation, flags.scale), flags, { inputs });
  });
}
