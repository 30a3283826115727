import type { Command } from 'commander';
import { quantize } from '../../color/quantize.ts';
import { paletteOfPicture } from '../../formats/swatches.ts';
import { IMAGE_FIELDS } from '../../options/file-fields.ts';
import { paletteOf } from '../../options/palette-fields.ts';
import { play, scaled } from '../../pixels/animation.ts';
import { indexExactly, pickFrames } from '../../pixels/picture.ts';
import { swapped } from '../../pixels/swap.ts';
import type { Animation, Art } from '../../pixels/types.ts';
import { partsOf } from '../../scene/assemble.ts';
import { SCENE_VERSION } from '../../scene/document.ts';
import { onlyFrame } from '../../scene/export-source.ts';
import { exporterOf } from '../../scene/exporters.ts';
import { valuesOf } from '../../scene/flag-scene.ts';
import { createLoop } from '../../scene/loop.ts';
import { normalize } from '../../scene/normalize.ts';
import { planScene } from '../../scene/plan.ts';
import { quantizedHint } from '../../scene/quantized.ts';
import { SETTINGS, type Settings } from '../../scene/settings.ts';
import { atSpeed } from '../../scene/swap.ts';
import { runBatch } from '../batch-run.ts';
import { checkFrame, deliver } from '../deliver.ts';
import { DiskFiles } from '../disk-files.ts';
import { addEach, letEachReplacePicture, picturesOf } from '../each-flag.ts';
import { addExamples, addFlags, checkedFlags, HEADINGS } from '../flags.ts';
import { gridHints } from '../hints.ts';
import { type Job, jobOf, type Maker } from '../job.ts';
import { checkOutput, OUTPUT_FIELDS, type OutputFlags } from '../output-flags.ts';
import { readInput, stripOf } from '../read-input.ts';
import { readAssets } from '../scene-paths.ts';
import { runOf } from '../scene-run.ts';

const { palette, swap, background, dither, speed, plays, scale } = SETTINGS;
const CHANGES = { palette, swap, background, dither, speed, plays, scale };

function converted(art: Art, settings: Settings): Animation {
  if ((settings.palette ?? settings.background) !== undefined)
    return createLoop(planScene({ art, layers: [], settings }));
  const count = settings.plays ?? art.plays;
  const played = play(art.palette ? art : quantize(art, 256));
  const colors = paletteOf(settings.swap, 'swap');
  const changed = {
    palette: colors ? swapped(played.palette, colors) : played.palette,
    durations: atSpeed(played.durations, settings.speed),
    plays: count === 'forever' ? undefined : count,
  };
  return scaled({ ...played, ...changed }, settings.scale ?? 1);
}

/** One frame alone may have few enough colors to be kept exactly. */
function frameOf(art: Art, frame: number): Art {
  checkFrame(frame, art.frames.length);
  const picked = pickFrames(art, [frame]);
  return picked.palette ? picked : indexExactly(picked);
}

async function convertOne(file: string, job: Job, flags: OutputFlags): Promise<void> {
  const { options, inputs, warn } = job;
  const image = checkedFlags(options, IMAGE_FIELDS);
  const changes = normalize({ version: SCENE_VERSION, ...valuesOf(options, CHANGES) });
  checkOutput(flags);
  const { art: whole, format, hints } = await readInput(file, image, inputs);
  const { settings } = partsOf(changes, await readAssets(changes, new DiskFiles(inputs), [whole]));
  for (const hint of hints) warn(hint);
  let art = flags.frame === undefined ? whole : frameOf(whole, flags.frame);
  if (!art.palette && !settings.palette) warn(quantizedHint(file));
  if (exporterOf(flags.output ?? '')?.kind !== 'palette') for (const hint of gridHints(file, whole, image)) warn(hint);
  else if (format && art.palette && !settings.background) art = stripOf(paletteOfPicture(art));
  if ((whole.layers?.length ?? 0) > 1 && !image.layer && /\.ase(prite)?$/i.test(flags.output ?? ''))
    warn(`${file}: its layers are flattened into one; choose among them with --layer`);
  const source = { animation: converted(art, settings) };
  await deliver(flags.frame === undefined ? source : onlyFrame(source, 0), flags, job);
}

async function make(job: Job): Promise<void> {
  const flags = checkedFlags(job.options, OUTPUT_FIELDS);
  const [picture] = picturesOf(job, 1);
  if (!job.each) return convertOne(picture, job, flags);
  const scene = normalize({
    version: SCENE_VERSION,
    picture,
    ...valuesOf(job.options, { ...IMAGE_FIELDS, ...CHANGES }),
  });
  checkOutput(flags);
  await runBatch(runOf(scene, job), job.each, flags);
}

export const convertMaker: Maker = { fields: { ...CHANGES, ...IMAGE_FIELDS, ...OUTPUT_FIELDS }, make };

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('Any picture or palette to any other format, with every slot, index and frame time kept');
  command.argument('<file>', 'A picture or a palette');
  addFlags(command, CHANGES);
  addFlags(command, IMAGE_FIELDS, HEADINGS.input);
  addEach(command);
  letEachReplacePicture(command);
  addFlags(command, OUTPUT_FIELDS, HEADINGS.output);
  addExamples(command, [
    'ghost.gif -o ghost-sheet.json',
    'hall.png -o hall.gpl',
    'hall.png --palette pico-8 -o hall-pico.png',
  ]);
  command.action(() => make(jobOf(command)));
}
