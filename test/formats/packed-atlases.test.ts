// What packers do to save room: several sheets, polygons and padding.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadPicture } from '../../src/index.ts';
import { open, pngOf, tagsOf } from '../support/files.ts';
import { describeWith } from '../support/needs.ts';
import { allColors, colorsOf } from '../support/pictures.ts';

const COLORS = [0, 0xff000001, 0xff000002, 0xff000003, 0xff000004];
const reds = (art) => [...allColors(art)].map((color) => color & 255).join('');

describe('an atlas in several files', () => {
  const pack = (names: string[], image: string, related: string[], animations?: object) =>
    JSON.stringify({
      frames: Object.fromEntries(names.map((name, x) => [name, { frame: { x, y: 0, w: 1, h: 1 } }])),
      animations,
      meta: { image, related_multi_packs: related },
    });
  const packs = (first?: object, second?: object) => ({
    'a-0.json': pack(['run_0', 'run_2'], 'a-0.png', ['a-1.json'], first),
    'a-1.json': pack(['run_1', 'run_3'], 'a-1.png', ['a-0.json'], second),
    'a-0.png': pngOf(2, 1, COLORS, (x) => 1 + 2 * x),
    'a-1.png': pngOf(2, 1, COLORS, (x) => 2 + 2 * x),
  });
  const ALL = { run: ['run_0', 'run_1', 'run_2', 'run_3'] };

  it.each([
    [undefined, undefined, '1234'],
    [ALL, undefined, '1234'],
    [ALL, ALL, '1234'],
    [{ run: ['run_0', 'run_2'] }, { run: ['run_1', 'run_3'] }, '1324'],
  ])('is whole from either, with the animations %j and %j', async (first, second, frames) => {
    for (const name of ['a-0.json', 'a-1.json']) expect(reds(await open(name, packs(first, second)))).toBe(frames);
  });

  it('names a part that is missing', async () => {
    await expect(open('a-0.json', { ...packs(), 'a-1.json': undefined })).rejects.toThrow(
      'a-0.json: its related atlas, a-1.json, is missing',
    );
  });
});

describe('a frame that is a polygon', () => {
  const sheet = pngOf(4, 2, COLORS, (x) => x + 1);
  const json = (frame: object) => ({ 'a.png': sheet, 'a.json': JSON.stringify({ frames: [frame] }) });
  const mesh = {
    verticesUV: [
      [1, 0],
      [4, 0],
      [1, 2],
    ],
    triangles: [[0, 1, 2]],
  };

  it('has none of its neighbors, upright, turned or in XML', async () => {
    expect(reds(await open('a.json', json({ frame: { x: 1, y: 0, w: 3, h: 2 }, ...mesh })))).toBe('230200');
    expect(reds(await open('a.json', json({ frame: { x: 1, y: 0, w: 2, h: 3 }, rotated: true, ...mesh })))).toBe(
      '003022',
    );
    const xml = `<TextureAtlas imagePath="a.png"><sprite n="a" x="1" y="0" w="3" h="2">
      <verticesUV>1 0 4 0 1 2</verticesUV><triangles>0 1 2</triangles></sprite></TextureAtlas>`;
    expect(reds(await open('a.xml', { 'a.png': sheet, 'a.xml': xml }))).toBe('230200');
  });

  it('is refused if a corner is missing', async () => {
    const frame = { frame: { x: 1, y: 0, w: 3, h: 2 }, ...mesh, triangles: [[0, 1, 3]] };
    await expect(open('a.json', json(frame))).rejects.toThrow('not among its verticesUV');
  });
});

it('reads a sheet that was padded past its size, and refuses one that was enlarged', async () => {
  const atlas = JSON.stringify({ frames: [{ frame: { x: 1, y: 0, w: 2, h: 1 } }], meta: { size: { w: 3, h: 1 } } });
  const read = (brush) => open('a.json', { 'a.json': atlas, 'a.png': pngOf(8, 2, COLORS, brush) });
  for (const padding of [0, 4]) expect(reds(await read((x, y) => (x < 3 && !y ? x + 1 : padding)))).toBe('23');
  await expect(read((x) => (x >> 1) + 1)).rejects.toThrow('export them again together');
});

describeWith(['../shared'], 'the cases', () => {
  const read = (name: string) => loadPicture(`../shared/cases/files/${name}`, (file) => readFileSync(file));

  it('has all of a multipack', async () => expect(tagsOf(await read('multipack/s-0.json'))).toBe('run=0-3'));

  it("leaves out a neighbor's pixel", async () => {
    const colors = colorsOf(await read('polygon-atlas/p.json'));
    expect([colors[0] >>> 24, colors[99]]).toEqual([255, 0]);
  });
});
