/** A fault in the user's input. Its message is meant to be shown as it is. */
export class EmberglassError extends Error {
  override name = 'EmberglassError';
}

/** There is no file of that name. This is how a run of numbered files ends. */
export class MissingFileError extends EmberglassError {}

/** Keys and list positions, from the top of a scene down to one value. */
export type OptionPath = readonly (string | number)[];

/** A fault in one option. The command line words it as a flag, and a scene file adds the line. */
export class OptionError extends EmberglassError {
  readonly path: OptionPath;
  readonly problem: string;

  constructor(path: OptionPath, problem: string) {
    const name = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    super(name ? `${name.replace(/^\./, '')}: ${problem}` : problem);
    this.path = path;
    this.problem = problem;
  }
}

export function fail(message: string): never {
  throw new EmberglassError(message);
}

export function failOption(key: string, problem: string): never {
  throw new OptionError([key], problem);
}

/** Runs `work`, and blames any fault of the user's on the option at `path`. */
export function underOption<T>(path: OptionPath, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof OptionError) throw new OptionError([...path, ...error.path], error.problem);
    throw error instanceof EmberglassError ? new OptionError(path, error.message) : error;
  }
}

/** Runs `work`, and puts the file's name before any fault of the user's. */
export function inFile<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof EmberglassError ? new EmberglassError(`${name}: ${error.message}`) : error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A value as it should appear in a message: quoted, and cut short. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return 'a set of keys';
  const text =
    typeof value === 'string' ? JSON.stringify(value) : Array.isArray(value) ? `[${value.slice(0, 9)}]` : `${value}`;
  return text.length > 48 ? `${text.slice(0, 45)}...` : text;
}
