import { OptionError } from '../../pixels/errors.ts';
import { describeFault, optionPath } from '../flags.ts';
import type { Entry } from './build-file.ts';

/** The key of the option that a fault or a note is about, if it is about one. */
export const keyOf = (error: unknown): string | undefined =>
  error instanceof OptionError ? optionPath(error.path)[0]?.toString() : undefined;

/** A fault or a note on the output of this name, with the line that it comes from. */
export function located(entry: Entry, name: string, error: unknown): string {
  const key = keyOf(error);
  let text = describeFault(error);
  if (error instanceof OptionError)
    text =
      key === 'output' || key === 'picture'
        ? error.problem
        : new OptionError(optionPath(error.path), error.problem).message;
  return `${entry.placeOf(key)}: ${text.startsWith(`${name}: `) ? text : `${name}: ${text}`}`;
}
