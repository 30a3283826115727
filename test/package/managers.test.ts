// The package under other package managers than this one, and on Node 24. All come from the npm registry.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

// The registry has Node under a name for each system.
describe.runIf(process.platform === 'linux')('on Node 24', () => {
  const root = mkdtempSync(join(tmpdir(), 'emberglass-managers-'));
  // What the npm that runs the tests has set would configure the others too.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH,
  };
  const ownNpm = (cwd, ...words) =>
    execFileSync(process.execPath, [process.env.npm_execpath, ...words], { cwd, encoding: 'utf8' });
  const FIRE = ['fire', '--text', 'HOT', '--frames', '4', '-o'];
  let tarball: string;

  beforeAll(() => {
    const tools = ['npm@12', 'pnpm@12', 'bun@1', `node-linux-${process.arch}@24`];
    writeFileSync(join(root, 'package.json'), '{ "allowScripts": { "bun": true, "pnpm": true } }');
    ownNpm(root, 'install', '--no-audit', '--no-fund', '--silent', '--prefer-offline', ...tools);
    tarball = join(root, ownNpm('.', 'pack', '--silent', '--pack-destination', root).trim().split('\n').at(-1));
    execFileSync(process.execPath, ['dist/cli/emberglass.cjs', ...FIRE, join(root, 'own.gif')]);
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  function installed(manager: string, ...words: string[]) {
    const cwd = mkdtempSync(join(tmpdir(), `emberglass-${manager}-`));
    onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    const run = (program: string, ...rest: string[]) => execFileSync(program, rest, { cwd, env, encoding: 'utf8' });
    run(manager, 'add', ...words);
    run(join(cwd, 'node_modules/.bin/emberglass'), ...FIRE, 'a.gif');
    return { run, gif: readFileSync(join(cwd, 'a.gif')) };
  }

  it.each(['npm', 'pnpm', 'bun'])('%s installs the tarball, which writes the same bytes', (manager) => {
    const { run, gif } = installed(manager, tarball);
    expect(gif.equals(readFileSync(join(root, 'own.gif')))).toBe(true);
    const program = `import { animate, fire } from 'emberglass'; console.log(animate(null, [fire()]).frames + '');`;
    const printed = manager === 'bun' ? run('bun', '-e', program) : run('node', '--input-type=module', '-e', program);
    expect([printed, run('node', '--version')]).toEqual(['48\n', expect.stringMatching(/^v24/)]);
  });

  it('bun builds a git URL that it is told to trust', () => {
    expect(installed('bun', '--trust', `git+${pathToFileURL('.')}`).gif.toString('latin1', 0, 6)).toBe('GIF89a');
  });
});
