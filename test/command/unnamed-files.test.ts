// A file that -o does not spell out is replaced only if we wrote it, and a run's files appear together or not at all.

import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { isStamped, stamped } from '../../src/formats/stamp.ts';
import { decode } from '../../src/index.ts';
import { ffmpegColors, sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';

const REFUSAL = /: the output would replace this file.*--force\n$/;

describe("the artist's own file", () => {
  it.each([
    [
      'tres',
      '[gd_resource type="SpriteFrames" format=3]\n[ext_resource type="Texture2D" path="res://hall.png" id="1"]',
    ],
    ['json', '{ "meta": { "app": "emberglass", "version": "1", "image": "hall.png" } }'],
    ['tsx', '<tileset name="hall"><image source="hall.png"/></tileset>'],
    ['json', '{ "meta": { "app": "https://www.aseprite.org/", "version": "1", "image": "hall.png" } }'],
  ])('is safe, though their .%s names it', (format, text) => {
    const { run, write, read } = sandbox();
    const before = read('hall.png');
    write(`hall.${format}`, text);
    expect(run(`preset torch -o hall.${format}`).stderr).toMatch(REFUSAL);
    expect([read('hall.png'), String(read(`hall.${format}`))]).toEqual([before, text]);
  });

  it.each([
    ['walk1.png', 'preset candle -o walk%d.png'],
    ['walk1.pcx', 'preset candle --frame 1 -o walk%d.pcx'],
    ['camp.aseprite', "fire --each hall.png camp.png -o '{name}.aseprite'"],
    ['ghost.json', "convert --each ghost.gif -o '{name}.json'"],
    ['camp.gpl', "convert --each camp.png -o '{name}.gpl'"],
  ])('%s is safe from %s', (name, line) => {
    const { run, write, read, list } = sandbox();
    write(name, 'mine');
    const before = list();
    expect(run(line).stderr.replace(REFUSAL, '')).toBe(`emberglass: ${name}`);
    expect([list(), String(read(name))]).toEqual([before, 'mine']);
  });

  it('may be one of ours that they have painted on', () => {
    const { run, ok, write, read } = sandbox();
    ok('convert ghost.gif -o a.json');
    // An editor keeps our text chunk, which with the last chunk is 52 bytes.
    const painted = Buffer.concat([read('hall.png').subarray(0, -12), read('a.png').subarray(-52)]);
    write('a.png', painted);
    expect([run('convert ghost.gif -o a.json').status, decode(painted).width, read('a.png')]).toEqual([
      1,
      160,
      painted,
    ]);
  });
});

describe('our own file', () => {
  it.each(['.gif', '.png', '.bmp', '.pcx', '.aseprite', '.json', '.tres', '.tsx', '.html', '-%d.png'])(
    'is replaced by the next batch of %s',
    (ending) => {
      const { ok, read } = sandbox();
      const line = `fire --each ghost.gif --frames 2 -o 'out/{name}${ending}'`;
      const name = `out/ghost${ending.replace('%d', '1')}`;
      ok(line);
      const first = read(name);
      ok(`${line} --scale 2`);
      expect(read(name).equals(first)).toBe(false);
      if (ending === '.json') expect(JSON.parse(String(read(name))).meta.image).toBe('ghost.png');
    },
  );

  it('is a palette that would be the same', () => {
    const { run } = sandbox();
    expect([1, 2].map(() => run("convert --each hall.png -o '{name}.hex'").status)).toEqual([0, 0]);
  });

  it('is a text whose line ends Git has changed', () => {
    const { run, write, read } = sandbox();
    const line = "convert --each ghost.gif -o 'out/{name}.tres'";
    run(line);
    write('out/ghost.tres', String(read('out/ghost.tres')).replaceAll('\n', '\r\n'));
    expect(run(line).status).toBe(0);
  });

  it.each(['.png', '.gif', '.bmp', '.pcx', '.json', '.tres', '.mp4'])('is no %s with one byte changed', (extension) => {
    const file = stamped(extension, new Uint8Array(200).fill(7, 128).with(2, 200));
    expect(isStamped(extension, file)).toBe(true);
    expect([...file.keys()].filter((at) => isStamped(extension, file.with(at, file[at] ^ 1)))).toEqual([]);
    for (const length of [0, 5, 30]) expect(isStamped(extension, file.slice(0, length))).toBe(false);
  });
});

describeWith(['ffmpeg'], 'a stamp', () => {
  it.each(['gif', 'png', 'bmp', 'pcx', 'mp4', 'webm'])('changes nothing that ffmpeg sees in a .%s', (format) => {
    const { ok, path } = sandbox();
    for (const name of ['plain', '{name}-2', '{name}-2']) ok(`tint --each hall.png -o '${name}.${format}'`);
    const [plain, marked] = ['plain', 'hall-2'].map((name) =>
      Buffer.from(ffmpegColors(path(`${name}.${format}`)).buffer),
    );
    expect([marked.length, marked.equals(plain)]).toEqual([160 * 96 * 4, true]);
  });
});

it.each([
  ['a.json', 'a.png'],
  ['a%d.png', 'a2.png'],
])('takes back all of %s when %s cannot be put in place', (output, busy) => {
  const { ok, run, write, read, list } = sandbox();
  // As Windows answers when another program has the file open.
  write(
    'busy.cjs',
    `const fs = require('node:fs'), { renameSync } = fs;
    fs.renameSync = (from, to) => {
      if (to.endsWith('${busy}')) throw Object.assign(new Error(), { code: 'EBUSY' });
      renameSync(from, to);
    };`,
  );
  const snapshot = () => list().map((name) => [name, read(name).toString('base64')]);
  const fails = () => {
    const before = snapshot();
    const { stderr } = run(`convert ghost.gif --scale 2 -o ${output}`, { env: { NODE_OPTIONS: '-r ./busy.cjs' } });
    expect([stderr, snapshot()]).toEqual([`emberglass: ${busy}: another program has it open\n`, before]);
  };
  fails();
  ok(`convert ghost.gif -o ${output}`);
  fails();
});

it("clears a killed run's drafts, and leaves those of a run that may be going on", () => {
  const { ok, run, write, list } = sandbox();
  const drafts = () => list().filter((name) => name.endsWith('.tmp'));
  write('die.cjs', `require('node:fs').renameSync = () => process.kill(process.pid, 'SIGKILL');`);
  run('convert ghost.gif -o a.json', { env: { NODE_OPTIONS: '-r ./die.cjs' } });
  expect(drafts()).toHaveLength(2);
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const live = [`.emberglass-${process.pid}-${Date.now()}-0.tmp`, `.emberglass-${ended}-${Date.now()}-0@elsewhere.tmp`];
  for (const name of [...live, `.emberglass-${ended}-1000-0@elsewhere.tmp`]) write(name, '');
  ok('convert ghost.gif -o b.gif');
  expect(drafts()).toEqual(live.sort());
});
