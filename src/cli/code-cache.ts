// Node 20 compiles all code afresh at each start. So the build keeps V8's compiled code beside each part of the command.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** The parts that have run, by path. The build asks each for its compiled code. */
export const parts = new Map<string, { readonly script: Script; readonly exports: object }>();

/** Like `require`. V8 ignores code that another version of it compiled. */
export function requirePart(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const filename = join(__dirname, name);
  const known = parts.get(filename);
  if (known) return known.exports;
  const source = `(function(exports,require,__filename,__dirname){${readFileSync(filename, 'utf8')}\n})`;
  const cachedData = existsSync(`${filename}.cache`) ? readFileSync(`${filename}.cache`) : undefined;
  const part = { script: new Script(source, { filename, cachedData }), exports: {} };
  parts.set(filename, part);
  part.script.runInThisContext()(part.exports, requirePart, filename, __dirname);
  return part.exports;
}
