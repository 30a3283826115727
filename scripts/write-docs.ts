// Writes the reference, and renders the gallery from the very commands that the README shows beside it.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { withReference } from './reference.ts';
import { wordsOf } from './words-of.ts';

writeFileSync('docs/scenes.md', withReference(readFileSync('docs/scenes.md', 'utf8')));

rmSync('docs/gallery', { recursive: true, force: true });
mkdirSync('docs/gallery');
const shown = readFileSync('README.md', 'utf8').matchAll(/\((docs\/gallery\/\S+)\) \| `emberglass (.+) -o \S+`/g);
for (const [, picture, line] of [['', 'docs/gallery/title.gif', 'render title.yaml'], ...shown]) {
  execFileSync(process.execPath, ['../dist/cli/emberglass.cjs', ...wordsOf(line), '-o', `../${picture}`], {
    cwd: 'examples',
    stdio: 'inherit',
  });
}
