import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import * as v from 'valibot';
import { timesOfDay, USUAL_TIMES } from '../../engines/godot/day.ts';
import { ADD_ON_FOLDER, godotTables, TABLES_CLASS } from '../../engines/godot/tables.ts';
import { LIVE_FIELDS, type LiveSettings } from '../../live/fields.ts';
import { createLighting } from '../../live/lighting.ts';
import { say, warn } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { Outputs } from '../../node/outputs.ts';
import { type Field, type Filled, flag, number, orElse, required, text } from '../../options/fields.ts';
import { fromText } from '../../options/option-text.ts';
import { fail, failOption, inFile, messageOf, OptionError } from '../../pixels/errors.ts';
import type { Art } from '../../pixels/types.ts';
import { extensionOf } from '../../scene/output-name.ts';
import { addExamples, addFlags, checkedFlags } from '../flags.ts';
import { installAddOn, projectOf } from '../godot-add-on.ts';
import { readInput, readPalette } from '../read-input.ts';
import { counted, fileSize } from '../report.ts';

/** Values with commas between them. The flag may also be given once for each. */
function several<T>(item: Field<T>, about: string, hint: string): Field<T[]> {
  const split = (texts: string[]): unknown[] =>
    texts.flatMap((each) => each.split(/[,;](?![^(]*\))/)).map((each) => fromText(item, each.trim()));
  return { kind: 'list', about, hint, schema: v.pipe(v.array(v.string()), v.transform(split), v.array(item.schema)) };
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

  night: { ...text(LIVE_FIELDS.night.about, 'FILE'), kind: 'list', schema: v.array(v.string()) } as Field<string[]>,
  table: text(LIVE_FIELDS.table.about, 'FILE'),
  palette: text(LIVE_FIELDS.palette.about, LIVE_FIELDS.palette.hint),
  lock,
  dither,
  ramps,
  reserve,
  output: required(text('The tables, as X.tres. In a Godot project, the add-on is put there too', 'FILE')),
  force: flag('Allows replacing another kind of resource, or files of the add-on that you changed'),
};

async function readArt(file: string, inputs: Inputs): Promise<Art> {
  try {
    return (await readInput(file, {}, inputs)).art;
  } catch (error) {
    // The message names the file, which is not always the scene's picture.
    return fail(error instanceof OptionError ? error.problem : messageOf(error));
  }
}

async function readAll(files: readonly string[], inputs: Inputs): Promise<Art[]> {
  const all: Art[] = [];
  for (const file of files) all.push(await readArt(file, inputs));
  return all;
}

async function settingsOf(flags: Filled<typeof FLAGS>, inputs: Inputs): Promise<LiveSettings> {
  const { ambient: _ambient, ambientColor: _color, times: _times, output: _output, force: _force, ...settings } = flags;
  const { night, table, palette } = settings;
  return {
    ...settings,
    // Godot cannot learn a lamp's color later.
    colors: settings.colors ?? '#ffffff',
    night: night && (await readAll(night, inputs)),
    table: table === undefined ? undefined : await readArt(table, inputs),
    palette: palette === undefined ? undefined : await readPalette(palette, inputs),
  };
}

function checkHoldsTables(name: string): void {
  const held = existsSync(name) ? new Inputs().readText(name) : '';
  if (held && !held.split('\n', 1)[0].includes(TABLES_CLASS))
    fail('it holds another resource, which would be lost; choose another name, or allow it with --force');
}

export function addLighting(program: Command): void {
  const command = program
    .command('lighting')
    .description('Tables for live light in Godot 4, and the add-on that uses them');
  command.argument('<art...>', "The game's pictures: its tilesets, and its sprites that are to be lit");
  addFlags(command, FLAGS);
  addExamples(command, [
    'hall.png knight.png --colors "#ffc070,#70c8ff" -o night.tres',
    'hall.png --lock --ambient 0.8,0.36 --ambient-color "#ff9878,#6070e0" -o dusk.tres',
  ]);
  command.action(async (files: string[]) => {
    const flags = checkedFlags(command, FLAGS);
    const { output, force } = flags;
    if (extensionOf(output) !== '.tres') failOption('output', 'the tables are written as a .tres file');
    const inputs = new Inputs();
    const lighting = createLighting(await readAll(files, inputs), await settingsOf(flags, inputs));
    const day = timesOfDay(flags.times, flags.ambient, flags.ambientColor);
    const project = projectOf(output);
    const [installed, bytes] = await Outputs.together(inputs, async (outputs) => {
      outputs.claim(output);
      if (!force) inFile(output, () => checkHoldsTables(output));
      const changed = project !== undefined && (await installAddOn(project, outputs, force));
      await outputs.fill(output, [godotTables(lighting, day)]);
      return [changed, outputs.sizeOf(output)] as const;
    });
    if (project === undefined)
      warn(`${output}: Godot needs the add-on to read it; write it into a project's folder, and that is put there too`);
    else if (installed) say(`${join(project, ADD_ON_FOLDER)}: the add-on, with EmberglassLighting and EmberglassLamp`);
    const facts = [
      `${counted(lighting.tableFor(day[0].ambient, day[0].ambientColor).width, 'color')} of art`,
      `${lighting.rules.colorCount} of light`,
      `${counted(day.length, 'time')} of day`,
    ];
    say(`${output}: ${facts.join(', ')}, ${fileSize(bytes)}`);
  });
}
