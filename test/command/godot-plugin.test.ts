// The editor plugin, in the real Godot editor.

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import packageJson from '../../package.json' with { type: 'json' };
import { sandbox } from '../support/command.ts';
import { pngOf } from '../support/files.ts';
import { findGodot } from '../support/godot.ts';
import { describeWith } from '../support/needs.ts';

const ADD_ON = 'addons/emberglass';

it("has the package's version and license in the add-on's folder, and a readme", () => {
  expect(readFileSync(`${ADD_ON}/plugin.cfg`, 'utf8')).toContain(`version="${packageJson.version}"`);
  expect(readFileSync(`${ADD_ON}/LICENSE`)).toEqual(readFileSync('LICENSE'));
  expect(existsSync(`${ADD_ON}/README.md`)).toBe(true);
});

it("hides a project's packages from Godot, which would find the add-on twice", () => {
  const { ok, write, path } = sandbox();
  write('project.godot', '');
  mkdirSync(path('node_modules'));
  ok('lighting ghost.gif --times 1 -o night.tres');
  expect(existsSync(path('node_modules/.gdignore'))).toBe(true);
});

describeWith(['Godot'], 'the editor plugin', () => {
  it('builds when the art or the file changes, and shows the result, the fault, or that Node is missing', () => {
    const { path } = sandbox();
    const game = path('my $game');
    for (const folder of [path('node_modules'), join(game, 'art'), join(game, 'addons/driver')])
      mkdirSync(folder, { recursive: true });
    symlinkSync(resolve('.'), path('node_modules/emberglass'), 'junction');
    cpSync(ADD_ON, join(game, ADD_ON), { recursive: true });
    cpSync('test/godot/plugin-driver.gd', join(game, 'addons/driver/driver.gd'));
    const plugins = '"res://addons/emberglass/plugin.cfg", "res://addons/driver/plugin.cfg"';
    const files = {
      'project.godot': `config_version=5\n[editor_plugins]\nenabled=PackedStringArray(${plugins})\n`,
      'addons/driver/plugin.cfg':
        '[plugin]\nname="Driver"\ndescription=""\nauthor=""\nversion="1"\nscript="driver.gd"\n',
      'art/hero.png': pngOf(4, 4, '802010 c08040', (x) => x & 1),
      '.other.png': pngOf(4, 4, '102080 4080c0', (x) => x & 1),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(game, name), content);

    const home = path('.home');
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
    const options = { cwd: game, env, encoding: 'utf8', timeout: 110_000, killSignal: 'SIGKILL' } as const;
    const { stdout, stderr } = spawnSync(findGodot(), ['--headless', '--editor'], options);
    const steps = Object.fromEntries(Array.from(stdout.matchAll(/^STEP (.*)/gm), ([, step]) => JSON.parse(step)));
    const has = (text: string | RegExp) => expect.stringMatching(text);
    expect(steps, stderr).toMatchObject({
      empty: has('has no emberglass.yaml'),
      init: has('written for a Godot project with 1 picture'),
      first: has(/^emberglass.yaml: 3 built\n.*\[3\/3\] fx\/torch.tres/s),
      frames: '16',
      fresh: expect.not.stringContaining('older'),
      stale: has('older than res://art/hero.png'),
      art: has(/^emberglass.yaml: 1 built, 2 up to date\n\[1\/1\] fx\/night.tres/),
      settled: has(/^emberglass.yaml: 3 up to date\n\[1\/1\] fx\/night.tres/),
      rebuilt: expect.not.stringContaining('older'),
      reloaded: '4 (32.0, 32.0)',
      fault: has(/^emberglass.yaml:2: fx\/\[b\]\$HOME.gif: preset: there is no preset "torhc"/),
      mended: has(/^emberglass.yaml: 1 built\n\[1\/1\] fx\/\[b\]\$HOME.gif/),
      'no node': has('^Node.js was not found'),
    });
    // Each fault reaches Godot's own output once, and nothing else goes wrong.
    expect(stderr.match(/^.*ERROR.*/gm).filter((line) => !/leaked|still in use|RID alloc/.test(line))).toEqual([
      has('Emberglass: emberglass.yaml:2:'),
      has('Emberglass: Node.js was not found'),
    ]);
  });
});
