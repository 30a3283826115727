// A map's animated tiles, and what Tiled 1.12 added to objects.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadPicture, loadScene } from '../../src/index.ts';
import { sequence, sum } from '../../src/pixels/math.ts';
import { channels } from '../../src/pixels/rgba.ts';
import { normalize } from '../../src/scene/normalize.ts';
import { open, pngOf } from '../support/files.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

/** Six tiles of 2x2, each with one hole. */
const TILES = pngOf(12, 2, [0, ...sequence(6).map((tile) => 0xff000010 + tile * 0x2020)], (x, y) =>
  (x % 2) + 2 * y === (x >> 1) % 4 ? 0 : (x >> 1) + 1,
);
const animation = (id: number, steps: number[][]) =>
  `<tile id="${id}"><animation>${steps.map(([tile, time]) => `<frame tileid="${tile}" duration="${time}"/>`).join('')}</animation></tile>`;
const layer = (cells: number[], more = '') => `<layer name="L" ${more}><data encoding="csv">${cells}</data></layer>`;
const map = (animations: string, layers: string, size = 'width="3" height="1"') =>
  `<map ${size} tilewidth="2" tileheight="2"><tileset firstgid="1" tilewidth="2" tileheight="2">
  <image source="t.png"/>${animations}</tileset>${layers}</map>`;
const read = (text: string, options = {}) => open('m.tmx', { 'm.tmx': text, 't.png': TILES }, options);

const WATER = animation(0, [
  [2, 100],
  [3, 200],
]);
const FLAG = animation(1, [
  [4, 100],
  [5, 100],
]);

describe('animated tiles', () => {
  it('give at each moment the map that has those tiles standing still', async () => {
    const cells = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(cells, cells, async (under, over) => {
      const layers = (tileOf = (tile: number) => tile) =>
        `${layer(under.map(tileOf))}${layer(over.map(tileOf), 'offsetx="1" opacity="0.5"')}
        <objectgroup><object gid="${tileOf(1)}" x="4" y="2"/></objectgroup>`;
      const art = await read(map(WATER + FLAG, layers()));
      for (const frame of art.durations.keys()) {
        const time = sum(art.durations.slice(0, frame));
        const now = (tile: number) => [0, time % 300 < 100 ? 3 : 4, time % 200 < 100 ? 5 : 6][tile] ?? tile;
        expect(colorsOf(art, frame)).toEqual(colorsOf(await read(map('', layers(now)))));
      }
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it('loop when they line up, and count only if they are drawn', async () => {
    expect((await read(map(WATER + FLAG, layer([1, 2, 0])))).durations).toEqual([100, 100, 100, 100, 100, 100]);
    expect((await read(map(WATER + FLAG, layer([1, 0, 0]) + layer([2, 0, 0], 'visible="0"')))).durations).toEqual([
      100, 200,
    ]);
    expect((await read(map(WATER, layer([1, 0, 0])), { stillTiles: true })).durations).toEqual([100]);
  });

  it('fit the longest where they would take minutes to line up', async () => {
    const odd =
      animation(0, [
        [2, 505],
        [3, 505],
      ]) +
      animation(1, [
        [4, 245],
        [5, 245],
      ]);
    expect((await read(map(odd, layer([1, 2, 0])))).durations).toEqual([252, 253, 253, 252]);
  });

  it('are refused at once, with the cure, where the frames would not fit in memory', async () => {
    const many = animation(
      0,
      sequence(100).map((step) => [step % 2, 50]),
    );
    const object = '<objectgroup><object gid="1" x="0" y="2"/></objectgroup>';
    await expect(read(map(many, object, 'width="2000" height="2000"'))).rejects.toThrow(/100 frames.*--still-tiles/);
  });

  it('stand still in a scene of version 2, wherever it names the map, and after it is saved again', async () => {
    const files = { 'm.tmx': Buffer.from(map(WATER, layer([1, 0, 0]))), 't.png': TILES };
    const timesOf = async (scene: object) => (await loadScene(JSON.stringify(scene), (name) => files[name])).durations;
    for (const keys of [
      { picture: 'm.tmx' },
      { picture: { file: 'm.tmx', layer: 'L' } },
      { size: '6x2', layers: [{ group: [{ effect: 'picture', picture: 'm.tmx' }] }] },
    ]) {
      expect(await timesOf({ version: 3, ...keys })).toEqual([100, 200]);
      expect(await timesOf({ version: 2, ...keys })).toHaveLength(1);
      expect(await timesOf(normalize({ version: 2, ...keys }).document)).toHaveLength(1);
    }
  });
});

it('fills a capsule with round ends', async () => {
  const shapes = '<objectgroup name="O"><object width="10" height="4"><capsule/></object></objectgroup>';
  const colors = colorsOf(await read(map('', shapes, 'width="5" height="2"'), { layer: 'O' }));
  expect([...colors].map((color) => (color ? '#' : '.')).join('')).toBe(`.########.${'#'.repeat(20)}.########.`);
});

describeWith(['../shared'], 'the cases', () => {
  const read = (name: string) => loadPicture(`../shared/cases/files/${name}/m.tmx`, (file) => readFileSync(file));

  it('mixes an object by its own opacity', async () => {
    expect(channels(colorsOf(await read('object-opacity'))[2 * 16 + 2])).toEqual([164, 144, 168]);
  });

  it('plays a map', async () => expect((await read('animated-map')).durations).toEqual([200, 200, 200]));
});
