import { join } from 'node:path';

/** A file in `dist/`. The command is bundled as CommonJS, which starts faster, into `dist/cli/`. */
export function packageFile(name: string): string {
  return join(__dirname, '..', name);
}
