import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import * as v from 'valibot';
import { timesOfDay, USUAL_TIMES } from '../../engines/godot/day.ts';
import { ADD_ON_FOLDER, godotTables, TABLES_CLASS } from '../../engines/godot/tables.ts';
import { stampedChunks } from '../../formats/stamp.ts';
import { LIVE_FIELDS, type LiveSettings } from '../../live/fields.ts';
import { createLighting } from '../../live/lighting.ts';
import { Inputs } from '../../node/inputs.ts';
import { Outputs } from '../../node/outputs.ts';
import { allFilesLike } from '../../node/patterns.ts';
import { type Field, type Filled, flag, number, oneOrMany, orElse, required, text } from '../../options/fields.ts';
import { fromText } from '../../options/option-text.ts';
import { paletteOf } from '../../options/palette-fields.ts';
import { expected } from '../../options/validate.ts';
import { fail, failOption, inFile, messageOf, OptionError } from '../../pixels/errors.ts';
import type { Art, Palette } from '../../pixels/types.ts';
import { partsOf } from '../../scene/assemble.ts';
import { SCENE_VERSION } from '../../scene/document.ts';
import { normalize } from '../../scene/normalize.ts';
import { extensionOf } from '../../scene/output-name.ts';
import { SETTINGS } from '../../scene/settings.ts';
import { DiskFiles } from '../disk-files.ts';
import { addExamples, addFlags, checkedFlags } from '../flags.ts';
import { installAddOn, projectOf, sourcesIn } from '../godot-add-on.ts';
import { hintsOnOutside } from '../hints.ts';
import { type Job, jobOf, type Maker } from '../job.ts';
import { readInput } from '../read-input.ts';
import { counted, fileSize } from '../report.ts';
import { readAssets } from '../scene-paths.ts';
import { checkOurs } from '../unnamed-files.ts';

const words = oneOrMany(v.union([v.string(), v.number()], expected('a value, or a list of them')));

/** Values with commas between them. The flag may also be given once for each. */
function several<T>(item: Field<T>, about: string, hint: string): Field<T[]> {
  const split = (given: unknown): unknown[] =>
    [given]
      .flat()
      .flatMap((each) => String(each).split(/[,;](?![^(]*\))/))
      .map((each) => fromText(item, each.trim()));
  return { kind: 'list', about, hint, schema: v.pipe(words, v.transform(split), v.array(item.schema)) };
}

const { ambient, ambientColor, bands, wallDepth, glow, glowColor, lock, dither, ramps, reserve } = LIVE_FIELDS;

const FLAGS = {
  colors: several(
    ambientColor,
    "The lamps' colors, up to 12. A lamp of another color takes the nearest (white)",
    'COLOR,...',
  ),
  ambient: several(
    ambient,
    'The light where no lamp shines, from the first time of day to the last (1,0.35)',
    '0..1,...',
  ),
  ambientColor: several(ambientColor, 'The color of that light, in the same way. By default a cool night', 'COLOR,...'),
  times: orElse(number('How many times of day get a table', 1, 256, true), USUAL_TIMES),
  bands,
  wallDepth,
  glow,
  glowColor,

  night: { ...text(LIVE_FIELDS.night.about, 'FILE'), kind: 'list', schema: oneOrMany(text('').schema) } as Field<
    string | string[]
  >,
  table: text(LIVE_FIELDS.table.about, 'FILE'),
  palette: { ...SETTINGS.palette, about: LIVE_FIELDS.palette.about },
  lock,
  dither,
  ramps,
  reserve,
  output: required(text('The tables, as X.tres. In a Godot project, the add-on is put there too', 'FILE')),
  force: flag('Allows replacing another kind of resource, or files of the add-on that you changed'),
};

async function readArt(file: string, { inputs, warn }: Job): Promise<Art> {
  try {
    const { art, hints } = await readInput(file, {}, inputs);
    for (const hint of hints) warn(hint);
    return art;
  } catch (error) {
    // The message names the file, which is not always the scene's picture.
    return fail(error instanceof OptionError ? error.problem : messageOf(error));
  }
}

/** `names` may be patterns and folders. */
async function readAll(names: readonly string[], job: Job): Promise<Art[]> {
  const files = await allFilesLike(names, fail);
  if (!job.build) job.inputs.addTyped(files);
  const all: Art[] = [];
  for (const file of files) all.push(await readArt(file, job));
  return all;
}

async function readTarget(palette: unknown, art: readonly Art[], inputs: Inputs): Promise<Palette | undefined> {
  const scene = normalize({ version: SCENE_VERSION, palette });
  return paletteOf(partsOf(scene, await readAssets(scene, new DiskFiles(inputs), art)).settings.palette);
}

async function settingsOf(flags: Filled<typeof FLAGS>, art: readonly Art[], job: Job): Promise<LiveSettings> {
  const { ambient: _ambient, ambientColor: _color, times: _times, output: _output, force: _force, ...settings } = flags;
  const { night, table, palette } = settings;
  return {
    ...settings,
    // Godot cannot learn a lamp's color later.
    colors: settings.colors ?? '#ffffff',
    night: night === undefined ? undefined : await readAll([night].flat(), job),
    table: table === undefined ? undefined : await readArt(table, job),
    palette: await readTarget(palette, art, job.inputs),
  };
}

/** Tables can be made again, so any may be replaced, except that a build keeps those edited since it stamped them. */
function checkHoldsTables(name: string, { build }: Job): void {
  const held = existsSync(name) ? inFile(name, () => new TextDecoder().decode(new Inputs().read(name))) : '';
  if (held && !held.split('\n', 1)[0].includes(TABLES_CLASS))
    fail(`${name}: it holds another resource, which would be lost; choose another name, or allow it with --force`);
  if (build && held.includes('\n; emberglass ')) checkOurs(name);
}

async function make(job: Job): Promise<void> {
  const { inputs, build, say, warn } = job;
  const flags = checkedFlags(job.options, FLAGS);
  const { output, force } = flags;
  if (extensionOf(output) !== '.tres') failOption('output', 'the tables are written as a .tres file');
  const art = await readAll(job.args, job);
  const lighting = createLighting(art, await settingsOf(flags, art, job));
  const day = timesOfDay(flags.times, flags.ambient, flags.ambientColor);
  const project = projectOf(output);
  const sources = project === undefined ? {} : sourcesIn(project, inputs.all);
  for (const hint of hintsOnOutside(inputs)) warn(hint);
  const [installed, bytes] = await Outputs.together(inputs, async (outputs) => {
    if (build) outputs.makeFolder(dirname(output));
    outputs.claim(output);
    if (!force) outputs.guard(() => checkHoldsTables(output, job));
    const tables = [godotTables(lighting, day, sources)];
    await outputs.fill(output, build ? stampedChunks('.tres', tables) : tables);
    // A build sees to the add-on itself.
    const changed = project !== undefined && !build && (await installAddOn(project, outputs, force));
    return [changed, outputs.sizeOf(output)] as const;
  });
  build?.onWritten([output]);
  if (project === undefined)
    warn(`${output}: Godot needs the add-on to read it; write it into a project's folder, and that is put there too`);
  else if (installed) say(`${join(project, ADD_ON_FOLDER)}: the add-on, with EmberglassLighting and EmberglassLamp`);
  const facts = [
    `${counted(lighting.tableFor(day[0].ambient, day[0].ambientColor).width, 'color')} of art`,
    `${lighting.rules.colorCount} of light`,
    `${counted(day.length, 'time')} of day`,
  ];
  say(`${output}: ${facts.join(', ')}, ${fileSize(bytes)}`);
}

export const lightingMaker: Maker = { fields: FLAGS, make };

export function addLighting(program: Command): void {
  const command = program
    .command('lighting')
    .description('Tables for live light in Godot 4, and the add-on that uses them');
  command.argument('<art...>', "The game's tilesets and sprites that are to be lit: files, folders or patterns");
  addFlags(command, FLAGS);
  addExamples(command, [
    'hall.png knight.png --colors "#ffc070,#70c8ff" -o night.tres',
    'hall.png --lock --ambient 0.8,0.36 --ambient-color "#ff9878,#6070e0" -o dusk.tres',
  ]);
  command.action(() => make(jobOf(command)));
}
