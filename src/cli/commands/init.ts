import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { say, warn } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { Outputs } from '../../node/outputs.ts';
import { withSystem } from '../../node/system-error.ts';
import { fail, inFile } from '../../pixels/errors.ts';
import { toHex } from '../../pixels/rgba.ts';
import { type FolderSurvey, surveyFolder } from '../build/folder-survey.ts';
import { BUILD_FILES } from '../build/names.ts';
import { addExamples } from '../flags.ts';
import { counted } from '../report.ts';

const SCHEMA = 'node_modules/emberglass/dist/build.schema.json';
/** A torch's, for a project that has no lamp yet. */
const FIRST_LAMP = '#ffd090';

/** JSON's quotes are YAML's too. */
const quoted = (text: string): string => JSON.stringify(text);
const plain = (text: string): string => (/^[\w][\w./-]*$/.test(text) ? text : quoted(text));

/** A name for an output that replaces nothing. A sheet has a picture beside it. */
function freeName(stem: string, extension: string, taken: Set<string>): string {
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem}-${number}` : stem;
    if (taken.has(name.toLowerCase()) || [extension, '.png'].some((ending) => existsSync(name + ending))) continue;
    taken.add(name.toLowerCase());
    return plain(name + extension);
  }
}

function lightingLines({ patterns, lampColors }: FolderSurvey, name: string): string[] {
  const colors = lampColors.length ? lampColors.map((color) => `#${toHex(color)}`) : ['#ffffff', FIRST_LAMP];
  const lines = [
    `${name}:`,
    '  lighting:',
    ...(patterns.length ? patterns : ['art/**/*.png']).map((pattern) => `    - ${quoted(pattern)}`),
    `  colors: [${colors.map(quoted).join(', ')}]`,
  ];
  return [
    "# The tables for EmberglassLighting: the art that it lights, and the lamps' colors.",
    ...lines.map((line) => (patterns.length ? line : `# ${line}`)),
  ];
}

function fileFor(survey: FolderSurvey): string {
  const { isGodot, palette, scenes, patterns } = survey;
  const [folder, sheet] = [existsSync('public') && !isGodot ? 'public/fx' : 'fx', isGodot ? '.tres' : '.json'];
  const taken = new Set<string>();
  const nameFor = (stem: string, extension = sheet): string => freeName(`${folder}/${stem}`, extension, taken);
  const outputs = [
    ...(isGodot ? lightingLines(survey, nameFor('night')) : []),
    '# Effects. "emberglass preset" lists them all.',
    `${nameFor('explosion')}: { preset: explosion, size: 32x32, variants: 3 }`,
    `${nameFor('torch')}: { preset: torch }`,
    ...scenes.map(({ file, name }) => `${nameFor(name, isGodot ? sheet : '.gif')}: ${plain(file)}`),
    '# An effect on each of your sprites:',
    `# ${folder}/{name}-burning${sheet}: { effect: fire, each: ${quoted(patterns[0] ?? 'art/*.png')} }`,
  ];
  return [
    ...(existsSync(SCHEMA) ? [`# yaml-language-server: $schema=${SCHEMA}`] : []),
    '# "emberglass build" makes these files. An output takes the options of its command.',
    'defaults:',
    palette ? `  palette: ${plain(palette)}` : '  # palette: art/palette.gpl',
    '  # outline: "#3e231a"',
    'outputs:',
    ...outputs.map((line) => `  ${line}`),
    '',
  ].join('\n');
}

export function addInit(program: Command): void {
  const command = program.command('init').description('Writes an emberglass.yaml that fits a folder');
  command.argument('[folder]', 'By default the working folder');
  command.option('--force', 'Allows replacing the one that is there');
  addExamples(command, ['']).action(async (folder: string | undefined, { force }: { force?: boolean }) => {
    if (folder !== undefined) inFile(folder, () => withSystem(() => process.chdir(folder)));
    const name = BUILD_FILES.find(existsSync) ?? BUILD_FILES[0];
    const checkFree = (): void => {
      if (existsSync(name) && !force) fail(`${name}: it is there already; edit it, or replace it with --force`);
    };
    checkFree();
    const survey = await surveyFolder();
    await Outputs.together(new Inputs(), (outputs) => {
      outputs.guard(checkFree);
      return outputs.write(name, [fileFor(survey)]);
    });
    for (const problem of survey.problems) warn(`${problem}; it is left out`);
    const found = [
      counted(survey.pictureCount, 'picture'),
      survey.isGodot && counted(survey.lampColors.length, 'lamp color'),
      survey.scenes.length > 0 && counted(survey.scenes.length, 'scene'),
      survey.palette && `the palette ${survey.palette}`,
    ].filter(Boolean);
    say(`${name}: written for ${survey.isGodot ? 'a Godot project' : 'a folder'} with ${found.join(', ')}`);
    say('Edit it as you like, and run "emberglass build".');
  });
}
