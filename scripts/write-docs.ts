// Writes the reference and the catalog, and draws each picture of the manual with the command on its page whose output
// has the picture's name. With pages as arguments, it draws only theirs.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { catalog } from './catalog.ts';
import { fileNameOf, outputOf, PAGES, picturesDrawnBy, samplesOf } from './doc-samples.ts';
import { reference } from './reference.ts';
import { wordsOf } from './words-of.ts';

const COMMAND = resolve('dist/cli/emberglass.cjs');

function drawPictures(page: string, folder: string): void {
  for (const sample of samplesOf(page)) {
    if (sample.language === 'yaml') writeFileSync(join(folder, fileNameOf(sample) ?? 'night.yaml'), sample.code);
    if (sample.language !== 'sh') continue;
    for (const line of sample.code.trim().split('\n')) {
      if (!outputOf(line)) continue;
      execFileSync(process.execPath, [COMMAND, ...wordsOf(line).slice(1)], { cwd: folder, stdio: 'inherit' });
      for (const [name, path] of picturesDrawnBy(line, page)) cpSync(join(folder, name), path);
    }
  }
}

writeFileSync('docs/reference.md', reference());
writeFileSync('docs/catalog.md', catalog());
const chosen = process.argv.slice(2);
if (chosen.length === 0) {
  execFileSync(process.execPath, [COMMAND, 'render', 'examples/title.yaml', '-o', 'docs/gallery/title.gif']);
}
for (const page of chosen.length ? chosen : PAGES) {
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-docs-'));
  try {
    cpSync('examples', folder, { recursive: true });
    cpSync('examples/art', folder, { recursive: true });
    mkdirSync(join(folder, 'public'));
    drawPictures(page, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
