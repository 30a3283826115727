// Runs the commonest commands, and keeps the code that V8 compiled for them. See src/cli/code-cache.ts.

const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { parts, requirePart } = require('../dist/cli/code-cache.cjs');

const COMMANDS = ['fire examples/art/hall.png', 'light examples/art/hall.png', 'preset explosion', 'preset slash'];

async function write() {
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  for (const [index, command] of COMMANDS.entries()) {
    process.argv = ['node', 'emberglass', ...command.split(' '), '--frames', '4', '-o', join(folder, `${index}.gif`)];
    await requirePart('./main.cjs').main('');
  }
  rmSync(folder, { recursive: true });
  for (const [filename, { script }] of parts) writeFileSync(`${filename}.cache`, script.createCachedData());
}

write();
