// A command does what was plainly meant, and says what came of it.

import { mkdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { decode, encodeSheet } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { hash, sum } from '../../src/pixels/math.ts';
import { sandbox } from '../support/command.ts';
import { pngOf } from '../support/files.ts';
import { allColors, example } from '../support/pictures.ts';

const shownIn = (file: Uint8Array) => new Set(allColors(decode(file)).filter(Boolean));

describe('a palette of over 256 colors', () => {
  /** The knight's colors, among 900 others. */
  function withTileset() {
    const box = sandbox();
    const knight = [...new Set(allColors(example('knight.png')))].filter(Boolean);
    const colors = Uint32Array.from(
      { length: 1024 },
      (_, i) => knight[i] ?? (i < 900 ? hash(7, i, 0) | 0xff000000 : 0),
    );
    box.write('tiles.png', PNG.sync.write({ width: 32, height: 32, data: Buffer.from(colors.buffer) }));
    return { ...box, colors: new Set(colors) };
  }

  it.each(['preset torch', 'fire knight.png', 'fire --each ghost.gif knight.png'])('is kept to by %s', (line) => {
    const { ok, read, colors } = withTileset();
    ok(`${line} --frames 4 --palette tiles.png -o '${line.includes('each') ? '{name}' : 'ghost'}-a.png'`);
    const shown = [...shownIn(read('ghost-a.png'))];
    expect([shown.length > 3, shown.filter((color) => !colors.has(color))]).toEqual([true, []]);
  });

  it.each(['convert knight.png', 'sparks knight.png --frames 2'])("keeps the picture's own colors in %s", (line) => {
    const { ok, read } = withTileset();
    ok(`${line} --palette tiles.png -o a.png`);
    expect([...shownIn(read('a.png'))]).toEqual(expect.arrayContaining([...shownIn(read('knight.png'))]));
  });

  it('serves for lighting, and not for a swap', () => {
    const { run } = withTileset();
    expect(run('lighting knight.png --times 1 --palette tiles.png -o a.tres').status).toBe(0);
    expect(run('convert knight.png --swap tiles.png -o a.png').stderr).toMatch('over 256 colors');
  });
});

it("gives --bands to a preset's flames, and to the light where there is one", () => {
  const { run, ok, read } = sandbox();
  expect(run('preset torch --bands 3 -o a.gif').stderr).toBe('');
  expect(shownIn(read('a.gif')).size).toBe(3);
  ok('preset torch hall.png --cast 40 --bands 3 --save-scene a.json');
  expect(JSON.parse(String(read('a.json'))).bands).toBe(3);
});

it('plays haze at half speed with --speed 0.5', () => {
  const { ok, read } = sandbox();
  const lengthOf = (flags: string) =>
    ok(`haze hall.png --frames 4 ${flags} -o a.png`) && sum(decode(read('a.png')).durations);
  expect([lengthOf('--speed 0.5'), lengthOf('--speed 2')]).toEqual([320, 160]);
});

describe('the closing line', () => {
  it.each(['a.gif', 'a.json', 'a.aseprite', 'a.html', 'a%d.png'])('counts the colors that show in %s', (output) => {
    const { ok, read } = sandbox();
    const line = 'preset torch --frames 4 --palette vga';
    ok(`${line} -o plain.png`);
    expect(ok(`${line} -o ${output}`)).toContain(`, ${shownIn(read('plain.png')).size} colors`);
  });

  it('counts those of a whole batch', () => {
    const { ok, read } = sandbox();
    const line = ok("convert --each ghost.gif knight.png --palette vga -o '{name}-a.png'");
    expect(line).toContain(
      `, ${new Set([...shownIn(read('ghost-a.png')), ...shownIn(read('knight-a.png'))]).size} colors`,
    );
  });

  it.each([
    ['convert empty.png', /a.gif: nothing shows: every pixel/],
    ['convert hidden.tmx', /nothing shows in hidden.tmx: its layers are hidden or empty; choose some with --layer/],
    ['light hidden.tmx', /nothing shows in hidden.tmx/],
    ['convert hall.png --key #ff00ff', /no pixel of hall.png has the key color #ff00ff/],
    ['fire --each ghost.gif hall.png --frames 2 --key #ff00ff', /no pixel of ghost.gif.*no pixel of hall.png/s],
  ])('has a word on %s', (line, message) => {
    const { run, write } = sandbox();
    write('empty.png', pngOf(4, 4, [0]));
    const layer = '<imagelayer name="A" visible="0"><image source="hall.png"/></imagelayer>';
    write('hidden.tmx', `<map width="1" height="1" tilewidth="8" tileheight="8">${layer}</map>`);
    const { status, stderr } = run([...line.split(' '), '-o', line.includes('each') ? '{name}-a.gif' : 'a.gif']);
    expect([status, stderr]).toEqual([0, expect.stringMatching(message)]);
  });
});

it('says that a palette file loses partial alpha', () => {
  const { run, write } = sandbox();
  write(
    'soft.png',
    pngOf(2, 1, [0x80ffffff, 0xff000000], (x) => x),
  );
  expect(
    ['hex', 'act', 'gpl'].map((format) => /partial alpha/.test(run(`convert soft.png -o a.${format}`).stderr)),
  ).toEqual([true, true, false]);
});

it('keeps both of two tags with one name among the animations of a sheet', () => {
  const tags = [0, 2].map((from) => ({ name: 'hit', from, to: from + 1, direction: 'forward' }));
  const { json } = encodeSheet({ ...play(example('ghost.gif')), tags }, { name: 'a' });
  expect(JSON.parse(json).animations).toMatchObject({ hit: ['0', '1'], hit_2: ['2', '3'] });
});

it('takes patterns and folders as the files in them', () => {
  const { ok, run, read, write, path } = sandbox();
  for (const folder of ['my (art)/deep', 'none']) mkdirSync(path(folder), { recursive: true });
  const names = { 'my (art)/A.PNG': 'hall.png', 'my (art)/deep/b.gif': 'ghost.gif' };
  for (const [name, source] of Object.entries(names)) write(name, read(source));
  for (const name of ['A.PNG.import', 'notes.txt']) write(`my (art)/${name}`, '[remap]');
  const tablesOf = (...art: string[]) =>
    ok(['lighting', ...art, '--times', '1', '-o', 'a.tres']) && String(read('a.tres'));
  const [both, first] = [tablesOf(...Object.keys(names)), tablesOf('my (art)/A.PNG')];
  for (const art of ['my (art)', 'my (art)/', 'my (art)\\**\\*', 'my (art)/**/*.{png,gif}'])
    expect(tablesOf(art), art).toBe(both);
  expect(tablesOf('my (art)/*.png')).toBe(first);
  expect(tablesOf('my (art)', '!**/*.gif')).toBe(first);
  expect(tablesOf('my (art)/A.PNG', 'my (art)/A.PNG.import')).toBe(first);
  expect(ok(['convert', '--each', 'my (art)', '-o', 'out/{name}.gif'])).toMatch('2 outputs');
  expect(run('lighting none -o a.tres').stderr).toBe('emberglass: the folder none has no pictures\n');
  expect(run('lighting none/*.png -o a.tres').stderr).toBe('emberglass: no file matches none/*.png\n');
});
