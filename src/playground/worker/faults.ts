import { messageOf, OptionError, type OptionPath } from '../../pixels/errors.ts';

/** An `OptionError`, as it crosses to the page. */
export interface Fault {
  readonly path: OptionPath;
  readonly problem: string;
}

export function faultOf(error: unknown): Fault {
  return error instanceof OptionError
    ? { path: error.path, problem: error.problem }
    : { path: [], problem: messageOf(error) };
}
