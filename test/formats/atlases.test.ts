// Atlases as their programs write them.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decode, encodeAseprite, loadPicture } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { sequence } from '../../src/pixels/math.ts';
import { rgba, toHex } from '../../src/pixels/rgba.ts';
import { parseScene } from '../../src/scene/scene-text.ts';
import { ffmpegColors } from '../support/command.ts';
import { open, pngOf, tagsOf } from '../support/files.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

const COLORS = [0, ...sequence(12).map((red) => rgba(red * 20, 1, 1))];
/** Slots 1 to 12, in one row. */
const ROW = pngOf(12, 1, COLORS, (x) => x + 1);
const dot = (x) => ({ frame: { x, y: 0, w: 1, h: 1 } });

describe("Aseprite's tags", () => {
  const exported = (names: string[], tags: string, more = {}, options = {}) => {
    const frames = names.map((filename, x) => ({ filename, ...dot(x), duration: 100 }));
    const frameTags = tags.split(',').map((tag) => {
      const [name, from, to] = tag.split(/[=-]/);
      return { name, from: +from, to: +to, direction: 'forward' };
    });
    const meta = { app: 'https://www.aseprite.org/', image: 'a.png', frameTags, ...more };
    return open('a.json', { 'a.json': JSON.stringify({ frames, meta }), 'a.png': ROW }, options);
  };
  const named = (title, ...numbers) => numbers.map((number) => `${title} ${number}.aseprite`);
  const TAGS = 'idle=0-1,walk=2-4';

  it.each([
    ['a whole sprite', named('hero', 0, 1, 2, 3, 4), `all=0-4,${TAGS}`, `all=0-4,${TAGS}`],
    ['names that count from 1', ['1', '2', '3', '4', '5'], TAGS, TAGS],
    ['a title that is a tag', named('walk', 0, 1, 2, 3, 4), TAGS, TAGS],
    ['one tag, by its length', named('hero', 0, 1, 2), TAGS, 'walk=0-2'],
    ['one tag, by its name', named('hero #walk', 0, 1), 'idle=0-1,walk=2-3', 'walk=0-1'],
    ['one tag, by its numbers', named('hero', 2, 3), 'idle=0-1,walk=2-3', 'walk=0-1'],
    ['an empty frame left out', named('hero', 0, 2, 3, 4), TAGS, 'idle=0-0,walk=1-3'],
    ['the first left out', named('hero', 1, 2, 3, 4), TAGS, 'idle=0-0,walk=1-3'],
    ['the last left out', named('hero', 0, 1, 2, 3), TAGS, 'idle=0-1,walk=2-3'],
    ['a whole tag left out', named('hero', 0, 3, 4), 'a=0-0,b=1-2,c=3-4', 'a=0-0,c=1-2'],
    ['a range that cannot be placed', named('hero', 0, 1, 2), 'a=0-1,b=2-3,c=4-5', ''],
    ['split tags', [...named('h #a', 0, 1), ...named('h #b', 0, 1)], 'a=1-2,b=4-5', 'a=0-1,b=2-3'],
    ['split tags that overlap', [...named('h #a', 0, 1, 2), ...named('h #b', 0, 1)], 'a=0-2,b=1-2', 'a=0-2,b=3-4'],
    ['names of its own', ['walk_0', 'walk_1'], 'idle=0-1,walk=2-3', 'walk=0-1'],
    ['two sprites', [...named('a', 0, 1, 2), ...named('b', 0, 1)], 'x=0-0,y=1-2,z=0-1', 'x=0-0,y=1-2,z=3-4'],
    ['two sprites with a tag each', [...named('a', 0, 1, 2), ...named('b', 0, 1)], 'x=0-2,y=0-1', 'x=0-2,y=3-4'],
  ])('are those of the exported frames: %s', async (_, names, listed, own) => {
    const art = await exported(names, listed);
    expect([tagsOf(art), art.frames.length]).toEqual([own, names.length]);
  });

  it('join layers that were exported apart, with empty cels left out', async () => {
    const names = [...named('h (body)', 0, 1, 2), ...named('h (hat (red))', 1)];
    const layers = [{ name: 'body' }, { name: 'gear' }, { name: 'hat (red)', group: 'gear' }];
    const [all, hat] = [
      await exported(names, 'a=0-2', { layers }),
      await exported(names, 'a=0-2', { layers }, { layer: ['gear'] }),
    ];
    expect([all.frames.join(), hat.frames.join(), tagsOf(all)]).toEqual(['1,4,3', '0,4,0', 'a=0-2']);
    expect((await exported([...named('h (a)', 0, 1), ...named('h (b)', 0, 1)], 'a=0-1')).layers).toEqual(['a', 'b']);
  });

  it("move a slice's keys with the frames", async () => {
    const keys = [0, 3].map((frame) => ({ frame, bounds: { x: frame, y: 0, w: 1, h: 1 } }));
    const { slices } = await exported(named('h', 0, 2, 3), 'a=0-3', { slices: [{ name: 's', keys }] });
    expect(slices[0].keys.map(({ frame }) => frame)).toEqual([0, 2]);
  });
});

describe('an atlas', () => {
  const json = (names, meta = {}) =>
    JSON.stringify({ frames: Object.fromEntries(names.map((name, x) => [name, dot(x)])), meta });

  it.each([
    ['1f4a9 1f600 1f601 1f602 2764', ''],
    ['emoji_u1f600.png emoji_u1f601.png emoji_u1f4a0.png', ''],
    ['icon_16 icon_32 logo_64 logo_256', ''],
    ['face1 face2 dead0 dead1', 'face=0-1,dead=2-3'],
    ['walk0010 walk0011 stand.png', 'walk=0-1,stand=2-2'],
  ])('of %s has the tags "%s"', async (names, tags) => {
    expect(tagsOf(await open('a.json', { 'a.json': json(names.split(' ')), 'a.png': ROW }))).toBe(tags);
  });

  it.each(['/old/b.png', 'C:\\Art\\b.png', '\\\\host\\b.png', 'https://example.com/b.png', '../out/b.png'])(
    'finds %s beside itself, or else has the picture of its own name',
    async (image) => {
      const [atlas, other, asked] = [json(['x'], { image }), pngOf(1, 1, COLORS, () => 7), []];
      const files = { 'd/a.json': atlas, 'd/a.png': ROW };
      expect((await open('d/a.json', { ...files, 'd/b.png': other }, {}, asked)).frames.join()).toBe('7');
      expect((await open('d/a.json', files, {}, asked)).frames.join()).toBe('1');
      expect(asked.every((name) => name.startsWith('d/'))).toBe(true);
      await expect(open('d/a.json', { 'd/a.json': atlas })).rejects.toThrow(
        /^d\/a.json: its picture, .*b.png, is missing/,
      );
    },
  );

  it('may have several sheets', async () => {
    const textures = ['p.png', 'q.png'].map((image, x) => ({ image, frames: [{ filename: `go${x}`, ...dot(x) }] }));
    const files = { 'a.json': JSON.stringify({ textures }), 'p.png': ROW, 'q.png': pngOf(2, 1, COLORS, () => 9) };
    expect((await open('a.json', files)).frames.join()).toBe('1,9');
  });

  it("takes ShoeBox's spriteSourceSize, which has the untrimmed size", async () => {
    const frame = { ...dot(4), spriteSourceSize: { x: 1, y: 0, w: 3, h: 1 }, sourceSize: { w: 3, h: 1 } };
    expect((await open('a.json', { 'a.json': JSON.stringify({ frames: [frame] }), 'a.png': ROW })).frames.join()).toBe(
      '0,5,0',
    );
  });

  it.each([
    ['a.atlas', '\nsheet.png\nsize: 64,64\nformat: RGBA8888\n', /libGDX/],
    ['a.ldtk', '{\n\t"__header__": { "fileType": "LDtk Project JSON" } }', /LDtk/],
    ['a.pxo', 'PK\x03\x04\x14\0\0\0mimetypeapplication/x-pixelorama', /Pixelorama/],
    ['a.plist', '<?xml version="1.0"?>\n<!DOCTYPE plist>\n<plist/>', /plist/],
    ['a.xml', '<font/>', /XML whose root is "font"/],
  ])('%s is refused by name', async (name, text, format) => {
    await expect(open(name, { [name]: text })).rejects.toThrow(format);
  });
});

describe('a Sparrow atlas', () => {
  // Slots 1 to 6, in two rows.
  const sheet = pngOf(3, 2, COLORS, (x, y) => 1 + x + 3 * y);
  const read = (body) =>
    open('a.xml', {
      'a.xml': `\ufeff<!-- made -->\r\n<TextureAtlas imagePath="sheet.png">${body}</TextureAtlas>`,
      'a.png': sheet,
    });

  it.each([
    '<SubTexture name="a" x="0" y="0" width="3" height="2" rotated="true" frameX="-1" frameY="0" frameWidth="3" frameHeight="3"/>',
    '<sprite n="a" x="0" y="0" w="3" h="2" r="y" oX="1" oY="0" oW="3" oH="3"/>',
  ])('is untrimmed and turned back: %s', async (body) => {
    expect((await read(body)).frames[0].join('')).toBe('036025014');
  });

  it('has tags, empty frames, and pivots that hold for an animation', async () => {
    const art =
      await read(`<SubTexture name="hit0001" x="0" y="0" width="0" height="0" frameWidth="1" frameHeight="1" pivotX="1" pivotY="0"/>
      <SubTexture name="hit0000" x="1" y="0" width="1" height="1"/><SubTexture name="run0000" x="2" y="1" width="1" height="1"/>`);
    expect([art.frames.join(' '), tagsOf(art)]).toEqual(['2,0 0,0 0,6', 'hit=0-1,run=2-2']);
  });
});

it.each(['['.repeat(5000), `a: ${'{a: '.repeat(5000)}`, `${'- '.repeat(5000)}x`])(
  'a deep scene is refused (%#)',
  (text) => {
    expect(() => parseScene(text, 's.yaml')).toThrow('s.yaml: the scene is nested over 100 levels deep');
  },
);

describeWith(['../shared', 'ffmpeg'], 'sheets as people save them', () => {
  const FOLDER = '../shared/cases/sheets/';
  const load = (name, options = {}) => loadPicture(FOLDER + name, readFileSync, options);
  const inks = (art) => art.frames.map((_, frame) => toHex(colorsOf(art, frame).find(Boolean)));

  it.each([
    ['fullpath.json', 3],
    ['sparrow.xml', 3],
    ['piskel-inline.json', 2],
    ['split-layers.json', 4],
  ])('%s has %i frames', async (name, count) => expect(new Set(inks(await load(name))).size).toBe(count));

  it.each(['one-tag.json', 'ignore-empty-shift.json'])('in %s, walk is blue and yellow', async (name) => {
    expect(inks(await load(name, { tag: 'walk' }))).toEqual(['0000ff', 'ffff00']);
  });

  it('inner padding moves nothing', async () => {
    expect(colorsOf(await load('inner-padding-shift.json')).findIndex(Boolean)).toBe(8 + 1);
  });

  it('a layer can be picked', async () => {
    expect(inks(await load('split-layers.json', { layer: ['body'] }))).toEqual([
      'ff0000',
      '00ff00',
      '0000ff',
      'ffff00',
    ]);
  });

  it('frames line up on their pivots', async () => {
    const art = await load('uneven.json');
    const feet = art.frames.map((_, frame) => Math.floor(colorsOf(art, frame).findLastIndex(Boolean) / art.width));
    expect([feet, art.pivots]).toEqual([[17, 17, 17], Array(3).fill({ x: 7, y: 18 })]);
  });

  it("tags are written in Aseprite's order", async () => {
    const { tags } = decode(encodeAseprite(play(await load('unsorted-tags.json'))));
    expect(tags.map(({ name, data }) => name + data)).toEqual(['idleIDLE', 'walkWALK']);
  });

  it('a frame of Motion JPEG has the standard tables', async () => {
    const name = 'no-huffman-tables.jpg';
    const [ours, theirs] = [colorsOf(await load(name)), ffmpegColors(FOLDER + name)].map(
      ({ buffer }) => new Uint8Array(buffer),
    );
    expect(ours.reduce((total, value, i) => total + Math.abs(value - theirs[i]), 0) / theirs.length).toBeLessThan(5);
  });
});
