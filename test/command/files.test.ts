// What a command may and may not do to files that the user did not name.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, existsSync, lstatSync, mkdirSync, openSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { COMMAND, sandbox } from '../support/command.ts';

describe("a sheet's picture", () => {
  it.each(['json', 'tres', 'tsx'])("does not replace the artist's own beside a .%s, unless forced", (format) => {
    const { run, ok, read, list, write } = sandbox();
    write('ghost.png', 'mine');
    const before = list();
    const { status, stderr } = run(`convert ghost.gif -o ghost.${format}`);
    expect(stderr).toMatch(/ghost.png: .*--force/);
    expect([status, list(), String(read('ghost.png'))]).toEqual([1, before, 'mine']);
    ok(`convert ghost.gif -o ghost.${format} --force`);
    // Now the sheet names it.
    ok(`convert ghost.gif --columns 4 -o ghost.${format}`);
    expect(decode(read('ghost.png')).width).toBe(104);
  });

  it.each([
    '{ "meta": { "image": "other.png" } }',
    '{ "meta": { "image": "art/ghost.png" } }',
    '{ "note": "ghost.png" }',
    'ghost.png',
  ])('is not owned by a file that says %s', (text) => {
    const { run, read, write } = sandbox();
    write('ghost.png', 'mine');
    write('ghost.json', text);
    expect([run('convert ghost.gif -o ghost.json').status, String(read('ghost.png'))]).toEqual([1, 'mine']);
  });

  it('never replaces an input, even when forced', () => {
    expect(sandbox().run('convert hall.png -o hall.json --force').stderr).toMatch(/replace an input/);
  });
});

describe('a sequence', () => {
  const frames = (list) => list().filter((name) => /^f\d/.test(name));

  it('is not mixed with the end of a longer one', () => {
    const { run, ok, read, write, list, path } = sandbox();
    ok('fire --size 16x16 --frames 6 -o f%02d.png');
    rmSync(path('f03.png'));
    for (const name of ['f4.png', 'f04.bmp', 'f004.png']) write(name, 'another');
    const [before, first] = [list(), read('f00.png')];
    expect(run('fire --size 16x16 --frames 3 -o f%02d.png').stderr).toMatch(/f04.png to f05.png: .*--force/);
    expect([list(), read('f00.png')]).toEqual([before, first]);
    ok('fire --size 16x16 --frames 6 --frame 1 -o f%02d.png');
    ok('fire --size 16x16 --frames 3 -o ./f%02d.png --force');
    expect(frames(list)).toEqual(['f00.png', 'f004.png', 'f01.png', 'f02.png', 'f04.bmp', 'f4.png']);
  });

  it('never removes an input', () => {
    const { run, write, read, list } = sandbox();
    write('f9.png', read('hall.png'));
    run('fire f9.png --frames 2 -o f%d.png --force');
    expect([frames(list), read('f9.png')]).toEqual([['f0.png', 'f1.png', 'f9.png'], read('hall.png')]);
  });

  it.each(['red%20dragon.png', '50%3d.gif', '100%.png'])('is not what %s names', (name) => {
    const { ok, list } = sandbox();
    const before = list();
    ok(`convert ghost.gif -o ${name}`);
    expect(list().filter((file) => !before.includes(file))).toEqual([name]);
  });
});

it.each([
  ['a.gif', 'a.gif'],
  ['a.json', 'a.png'],
  ['a%d.png', 'a2.png'],
])('refuses -o %s when %s is read-only', (output, locked) => {
  const { run, write, read, path, list } = sandbox();
  write(locked, 'mine');
  chmodSync(path(locked), 0o444);
  const before = list();
  expect(run(`convert ghost.gif --force -o ${output}`).stderr).toBe(`emberglass: ${locked}: it is read-only\n`);
  expect([list(), String(read(locked))]).toEqual([before, 'mine']);
});

it('writes through a link that leads nowhere yet, and refuses one that cannot lead anywhere', () => {
  const { ok, run, path, read } = sandbox();
  mkdirSync(path('game/art'), { recursive: true });
  symlinkSync('game/art', path('art'));
  symlinkSync('../real.gif', path('art/link.gif'));
  symlinkSync('gone/a.gif', path('lost.gif'));
  symlinkSync('circle.gif', path('circle.gif'));
  ok('convert ghost.gif -o art/link.gif');
  ok('convert ghost.gif -o art/../beside.gif');
  for (const name of ['game/real.gif', 'game/beside.gif']) expect(decode(read(name)).frames).toHaveLength(4);
  expect(run('convert ghost.gif -o lost.gif').stderr).toMatch(/lost.gif: the folder gone does not exist/);
  expect(run('convert ghost.gif -o circle.gif').stderr).toMatch(/circle.gif: its links lead in a circle/);
  for (const name of ['art/link.gif', 'lost.gif']) expect(lstatSync(path(name)).isSymbolicLink(), name).toBe(true);
});

it.runIf(existsSync('/dev/full')).each(['info hall.png --json', 'info hall.png', 'fire --help'])(
  'fails when %s goes to a full disk',
  (line) => {
    const full = openSync('/dev/full', 'w');
    const { status, stderr } = sandbox().run(line, { stdio: ['ignore', full, 'pipe'] });
    closeSync(full);
    expect([status, stderr]).toEqual([1, 'emberglass: standard output: the disk is full\n']);
  },
);

it('takes a closed pipe as no fault', async () => {
  const child = spawn(process.execPath, [COMMAND, 'info', 'hall.png'], { cwd: sandbox().folder });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
