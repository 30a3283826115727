import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decode, encodeSheet } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { cutArt } from '../../src/pixels/cut.ts';
import { BLACK, rgba, WHITE } from '../../src/pixels/rgba.ts';
import { looksLikeSheet } from '../../src/pixels/sheet-guess.ts';
import * as write from '../support/aseprite.ts';
import { CORPUS, describeWith } from '../support/needs.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const CELLS = ['123', '040', '500'];
const COLORS = [0, ...[1, 2, 3, 4, 5].map((red) => rgba(red, 0, 0))];
const sheet = drawing(6, 3, COLORS, (x, y) => Number(CELLS[y][x >> 1]));
const cut = (options) => cutArt(sheet, { grid: [2, 1], ...options });
const firsts = (art) => art.frames.map((frame) => frame[0]).join('');
const runs = (art) => art.tags.map(({ name, from, to }) => `${name}=${from}-${to}`).join();

it('cuts in reading order, without the empty cells at the end', () => {
  expect([firsts(cut({})), cut({}).durations[6]]).toEqual(['1230405', 100]);
});

it.each([
  ['rows', '123045', 'row0=0-2,row1=3-4,row2=5-5'],
  ['Columns', '105243', 'column0=0-2,column1=3-4,column2=5-5'],
  [' idle = 0-2, big hit=4,', '1230405', 'idle=0-2,big hit=4-4'],
])('names %s, and writes the same layout again', (tags, frames, named) => {
  const art = cut({ tags });
  expect([firsts(art), runs(art)]).toEqual([frames, named]);
  expect(decode(encodeSheet(play(art), { name: 'a' }).png).frames).toEqual(sheet.frames);
});

it('gives rows and columns their own names, and keeps as many frames as is asked', () => {
  expect(runs(cut({ tags: 'Columns = down:1, Up' }))).toBe('down=0-0,Up=1-2,column2=3-3');
  expect(runs(cut({ tags: 'rows=0-1' }))).toBe('rows=0-1');
  expect(() => cut({ tags: 'rows=a,a' })).toThrow(/"a" is named twice/);
  expect(() => cut({ tags: 'rows=a,b,c,d,e,f,g' })).toThrow(/7 names, and only/);
});

it('plays one tag, and marks what is timed as a whole', () => {
  expect(firsts(cut({ tags: 'back=2-0', tag: 'back' }))).toBe('321');
  expect([cut({ tags: 'whole' }).whole, cut({ tags: 'rows', tag: 'row0' }).whole, cut({}).whole]).toEqual([
    true,
    true,
    undefined,
  ]);
});

it.each([
  [{ grid: [4, 1] }, /^grid: cells of 4x1 do not divide.*6x3/],
  [{ grid: '2x1' }, /^grid: expected/],
  [{ grid: undefined, tags: 'rows' }, /^tags: rows need a grid/],
  [{ tags: 'a=0-7' }, /^tags: "a" ends at frame 7.*0 to 6/],
  [{ tags: 'a=0,a=1' }, /^tags: "a" is named twice/],
  [{ tags: 'idle' }, /^tags: expected rows/],
  [{ tag: 'run' }, /^tag: no tag "run"/],
])('refuses %j', (options, message) => {
  expect(() => cut(options)).toThrow(message);
});

it('keys a slot out in place, and indexes a photo once it can', () => {
  expect([...cutArt(sheet, { key: rgba(2, 0, 0) }).palette]).toEqual(COLORS.with(2, 2));
  const frames = [Uint32Array.from({ length: 300 }, (_, i) => BLACK + i)];
  const photo = { width: 300, height: 1, frames, durations: [100] };
  const part = cutArt(photo, { grid: [100, 1], tags: 'a=0-1', tag: 'a', key: BLACK });
  expect([part.palette.length, colorsOf(part)[0], colorsOf(part, 1)[0]]).toEqual([200, 0, BLACK + 100]);
});

it('shows only the chosen layers and groups, even hidden ones', () => {
  const { layer, cel } = write;
  const file = write.aseprite({ width: 3 }, [
    write.palette([0, WHITE]),
    ...[
      layer({ name: 'Body' }),
      layer({ name: 'Gear', type: 1, flags: 0 }),
      layer({ name: 'Hat', level: 1 }),
      layer({ name: 'Cape', level: 1, flags: 0 }),
    ],
    ...[0, 2, 3].map((index, x) => cel(index, 1, 1, [1], { x })),
  ]);
  const shown = (...names) => decode(file, { layer: names }).frames[0].join('');
  expect([shown(), shown('gear'), shown('Gear/Cape'), shown('Body', 'Hat')]).toEqual(['100', '010', '001', '110']);
  expect(() => shown('Boots')).toThrow(/^layer: no layer "Boots".*"Body", "Gear", "Gear\/Hat"/);
  expect(() => decode(readFileSync('examples/art/hall.png'), { layer: ['a'] })).toThrow(/^layer: only an Aseprite/);
});

it('guesses the cells of our own sheet, and takes one figure for no sheet', () => {
  const ghost = example('ghost.gif');
  expect(looksLikeSheet(decode(encodeSheet(play(ghost), { name: 'a' }).png))).toEqual([ghost.width, ghost.height]);
  expect(looksLikeSheet({ ...ghost, frames: ghost.frames.slice(0, 1) })).toBeUndefined();
});

describeWith(['../shared'], 'real art', () => {
  const read = (name, options?) => decode(readFileSync(`../shared/cases/art/${name}`), options);

  it('has its cells guessed, with no false alarm', () => {
    expect(['ninja.png', 'caveman.png', 'village.png'].map((name) => looksLikeSheet(read(name)))).toEqual([
      [16, 16],
      [97, 71],
      undefined,
    ]);
    expect(
      readdirSync(`${CORPUS}/art`).filter((name) => looksLikeSheet(decode(readFileSync(`${CORPUS}/art/${name}`)))),
    ).toEqual([]);
  });

  it('has 40 cavemen, and a ninja for each direction', () => {
    expect(read('caveman.png', { grid: [97, 71] }).frames).toHaveLength(40);
    expect(runs(read('ninja.png', { grid: [16, 16], tags: 'columns' }))).toBe(
      'column0=0-6,column1=7-13,column2=14-20,column3=21-27',
    );
  });
});

it('takes a grid and a key as the flags write them', () => {
  const { png } = encodeSheet(play(sheet), { name: 'a' });
  expect(decode(png, { grid: '2x1', key: '#010000' })).toEqual(cut({ key: rgba(1, 0, 0) }));
  expect(() => decode(png, { key: 'nope' })).toThrow(/^key: expected a color/);
});
