// What an engine or another program finds in our files.

import { readFileSync } from 'node:fs';
import { parseXml } from '@rgrove/parse-xml';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { be32 } from '../../src/formats/bytes.ts';
import { chunk } from '../../src/formats/png/chunks.ts';
import { decode } from '../../src/index.ts';
import { sandbox } from '../support/command.ts';
import { png } from '../support/editor-files.ts';

const KNIGHT = 'knight.png --grid 24x24';

describe('a name that ends in _stripN', () => {
  it.each(['json', 'tres', 'png'])('gets one row in a .%s', (format) => {
    const { ok, read } = sandbox();
    ok(`convert ${KNIGHT} -o k_strip8.${format}`);
    expect(PNG.sync.read(read('k_strip8.png'))).toMatchObject({ width: 8 * 24, height: 24 });
    for (const line of [`${KNIGHT} -o a.gif`, 'k_strip8.png -o b.gif']) ok(`convert ${line}`);
    expect(decode(read('b.gif')).frames).toEqual(decode(read('a.gif')).frames);
  });

  it.each([
    ['-o k_strip12.json', /k_strip12.png: the name says 12 frames, but there are 8; end it in _strip8/],
    ['-o k_STRIP4.png', /the name says 4 frames/],
    ['--columns 4 -o k_strip8.json', /one row with no gaps/],
    ['--padding 1 -o k_strip8.json', /one row with no gaps/],
  ])('is refused with %s', (rest, message) => {
    expect(sandbox().run(`convert ${KNIGHT} ${rest}`).stderr).toMatch(message);
  });
});

it('gives a tileset a tile for each of more tags than it has frames', () => {
  const { ok, read } = sandbox();
  ok(`convert ${KNIGHT} --tags ${[...'01234567'].map((frame) => `f${frame}=${frame}-${frame}`)},walk=4-7 -o t.tsx`);
  const { attributes, children } = parseXml(String(read('t.tsx'))).root;
  const tiles = children.filter(({ name }) => name === 'tile');
  expect([tiles.map((tile) => Number(tile.attributes.id)), attributes.tilecount]).toEqual([
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    '12',
  ]);
  const { data } = PNG.sync.read(read('t.png'));
  const cellRows = (row: number) =>
    Array.from({ length: 24 }, (_, y) => data.subarray((row * 24 + y) * 96 * 4).subarray(0, 24 * 4));
  expect(cellRows(2)).toEqual(cellRows(1));
});

it.each(['tres', 'json', 'tsx'])('gives an engine no gamma to apply in a .%s', (format) => {
  const { run, write, read } = sandbox();
  const plain = readFileSync('examples/art/hall.png');
  write('linear.png', Buffer.concat([plain.subarray(0, 33), chunk('gAMA', be32(100_000)), plain.subarray(33)]));
  expect(run(`convert linear.png -o g.${format}`).stderr).toMatch(/cannot hold the color profile/);
  expect([PNG.sync.read(read('g.png')).gamma, decode(read('g.png')).palette]).toEqual([0, decode(plain).palette]);
});

describe('--effects-only', () => {
  const half = png(24, 24, (x, y) => [220, 180, 90, x < 4 || y < 4 ? 0 : x < 12 ? 255 : 128]);

  it.each([
    [`burn ${KNIGHT} --tags rows`, 'erase or fade the picture'],
    ['tint ghost.gif --opacity 0.5', 'erase or fade the picture'],
    ['haze ghost.gif', 'erase or fade the picture'],
    ['light half.png', 'change translucent pixels'],
  ])('is refused for %s', (line, deed) => {
    const { run, write } = sandbox();
    write('half.png', half);
    expect(run(`${line} --effects-only -o a.png`).stderr).toMatch(
      new RegExp(`--effects-only: the effects ${deed}.*leave this out`),
    );
  });

  it.each(['fire half.png', 'fire half.png --opacity 0.5', 'fire half.png --style smooth', 'light solid.png'])(
    'gives the render when it is laid over the picture, for %s',
    (line) => {
      const { ok, write, read } = sandbox();
      write('half.png', half);
      write(
        'solid.png',
        png(24, 24, (x) => [220, 180, 90, x < 4 ? 0 : 255]),
      );
      const common = '--size 32x40 --frame 1';
      ok(`${line} ${common} -o whole.png`);
      ok(`${line} ${common} --effects-only -o over.png`);
      ok(`tint ${line.split(' ')[1]} --amount 0 --size 32x40 -o under.png`);
      const [whole, over, under] = ['whole', 'over', 'under'].map((name) => PNG.sync.read(read(`${name}.png`)).data);
      const light = (data, i) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255);
      const misses = Array.from(whole, (_, i) =>
        Math.abs(light(over, i) + light(under, i) * (1 - over[i | 3] / 255) - light(whole, i)),
      );
      expect(over.some(Boolean)).toBe(true);
      expect(Math.max(...misses)).toBeLessThanOrEqual(16);
    },
  );
});
