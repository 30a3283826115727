import { type Command, Option } from 'commander';
import { type Field, type Fields, type Filled, schemaOf, withDefaults } from '../options/fields.ts';
import { kebabCase } from '../options/option-text.ts';
import { check } from '../options/validate.ts';
import { EmberglassError, messageOf, OptionError, type OptionPath } from '../pixels/errors.ts';
import { type Flags, valuesOf } from '../scene/flag-scene.ts';

export const HEADINGS = {
  lighting: 'Lighting:',
  input: 'The first picture:',
  scene: 'Canvas, time and palette:',
  output: 'Output:',
};

export function fieldsWhere(fields: Fields, test: (key: string, field: Field) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key, field]) => test(key, field)));
}

/** Commander gets no defaults, since they would override a scene file. */
export function addFlags(command: Command, fields: Fields, heading = 'Options:'): Command {
  for (const [key, field] of Object.entries(fields)) {
    const name = `${key === 'output' ? '-o, ' : ''}--${kebabCase(key)}`;
    const about = field.default === undefined ? field.about : `${field.about} (${field.default})`;
    const option = new Option(
      field.kind === 'flag' ? name : `${name} <${field.hint.replaceAll('...', '…')}>`,
      about,
    ).helpGroup(heading);
    // A list of records, such as poses, is given whole, as JSON.
    if (field.kind === 'list' && !field.hint.startsWith('[{'))
      option.argParser((text, earlier: string[] = []) => [...earlier, text]);
    command.addOption(option);
  }
  return command;
}

export function checkedFlags<F extends Fields>(options: Flags, fields: F): Filled<F> {
  return withDefaults(fields, check<Filled<F>>(schemaOf(fields), valuesOf(options, fields)));
}

export function addExamples(command: Command, examples: readonly string[]): Command {
  const prefix = command.parent ? `emberglass ${command.name()}` : 'emberglass';
  return command.addHelpText(
    'after',
    `\nExamples:\n${examples.map((example) => `  ${prefix} ${example}`.trimEnd()).join('\n')}`,
  );
}

/** A command's scene has one layer, whose options are the command's. */
export const optionPath = (path: OptionPath): OptionPath => (path[0] === 'layers' ? path.slice(2) : path);

/** An option's fault in the words of the command line. A picture or a preset is an argument, which its message names. */
function asFlag({ path, problem }: OptionError): string {
  const [key, ...inner] = optionPath(path);
  if (key === undefined || key === 'picture' || key === 'preset') return problem;
  const keys = inner.filter((part) => typeof part === 'string' && part !== 'slots');
  return `${[key === 'output' ? '-o' : `--${kebabCase(String(key))}`, ...keys].join(' ')}: ${problem}`;
}

/** Any error or note, as the one line that the user sees. */
export function describeFault(error: unknown): string {
  if (typeof error === 'string') return error;
  if (error instanceof OptionError) return asFlag(error);
  return error instanceof EmberglassError ? error.message : `unexpected failure: ${messageOf(error)}`;
}
