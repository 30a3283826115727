import { execFileSync } from 'node:child_process';
import { gzipSync, deflateSync as zlibSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { decode, EmberglassError, encodeTiled } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { hash, sequence } from '../../src/pixels/math.ts';
import { rgba } from '../../src/pixels/rgba.ts';
import { sandbox } from '../support/command.ts';
import { open, pngOf, tagsOf } from '../support/files.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, drawing } from '../support/pictures.ts';

const COLORS = [
  0,
  rgba(255, 0, 255),
  ...sequence(14).map((slot) => rgba(slot * 18, 250 - slot * 11, (slot * 97) % 256)),
];
const noise = (width, height, seed, colors = COLORS) => pngOf(width, height, colors, (x, y) => hash(seed, x, y) % 16);

const SMALL = 'name="small" tilewidth="4" tileheight="4" margin="1" spacing="2" tilecount="6" columns="3"';
const FILES = {
  'small.png': noise(18, 12, 1),
  'tall.png': noise(12, 20, 2),
  'one.png': noise(5, 7, 3),
  'small.tsx': `<tileset ${SMALL}><image source="small.png"/></tileset>`,
  'small.json': JSON.stringify({
    ...{ type: 'tileset', name: 'small', image: 'small.png', tilewidth: 4, tileheight: 4, margin: 1, spacing: 2 },
  }),
  'thing.tx': '<template><tileset firstgid="1" source="small.tsx"/><object gid="3" width="8" height="8"/></template>',
};
const EXTERNAL = '<tileset firstgid="1" source="small.tsx"/>';
const TALL = `<tileset firstgid="1" name="tall" tilewidth="6" tileheight="10"><tileoffset x="-1" y="2"/>
  <image source="tall.png" trans="ff00ff"/></tileset>`;

/** Tiles from 1 to `tiles`, with every flip, and some empty cells. */
const cells = (seed, tiles = 6, count = 30) =>
  sequence(count).map((i) => {
    const tile = hash(seed, i, 0) % (tiles + 1);
    return tile && tile + (hash(seed, i, 1) % 8) * 2 ** 29;
  });
const packed = (list, pack = (bytes) => bytes) => pack(Buffer.from(Uint32Array.from(list).buffer)).toString('base64');
const csv = (list) => `<data encoding="csv">\r\n${list.join(',')}\r\n</data>`;
const layer = (data, more = '', name = 'L') => `<layer name="${name}" width="6" height="5" ${more}>${data}</layer>`;
const map = (body, more = '', tilesets = EXTERNAL) =>
  `<?xml version="1.0" encoding="UTF-8"?>
  <map version="1.8" orientation="orthogonal" width="6" height="5" tilewidth="4" tileheight="4" ${more}>${tilesets}${body}</map>`;
const base64 = (compression, pack) =>
  map(layer(`<data encoding="base64" ${compression}>\n ${packed(cells(1), pack)}\n</data>`));
const chunk = (x, y) => `<chunk x="${x}" y="${y}" width="16" height="16">${cells(x + y + 99, 4, 256)}</chunk>`;
const objects = (list, more = '') => `<objectgroup name="O" ${more}>${list}</objectgroup>`;
const OBJECTS = `<object id="1" gid="2" x="3" y="12" width="8" height="8"/><object id="2" gid="2147483651" x="5" y="9"/>
  <object id="3" gid="4" x="14" y="6" width="4" height="8" rotation="90"/><object id="4" gid="1" x="1" y="19" visible="0"/>`;
const ground = layer(csv(cells(5).map(() => 1)), '', 'Ground');

const MAPS = {
  'CSV, with every flip': map(layer(csv(cells(1)))),
  base64: base64(''),
  zlib: base64('compression="zlib"', zlibSync),
  gzip: base64('compression="gzip"', gzipSync),
  'tiles as XML': map(
    layer(
      `<data>${cells(2)
        .map((gid) => `<tile gid="${gid}"/>`)
        .join('')}</data>`,
    ),
  ),
  'a JSON tileset': map(layer(csv(cells(3))), '', '<tileset firstgid="1" source="small.json"/>'),
  ...Object.fromEntries(
    ['right-down', 'right-up', 'left-down', 'left-up'].map((order) => [
      `large tiles with an offset and a key color, ${order}`,
      map(layer(csv(cells(4, 4))), `renderorder="${order}"`, TALL),
    ]),
  ),
  'a collection after another tileset': map(
    layer(csv(cells(5, 8))),
    '',
    `${EXTERNAL}<tileset firstgid="7" name="c" tilewidth="12" tileheight="20"><tile id="0"><image source="one.png"/></tile>
    <tile id="1"><image source="tall.png"/></tile></tileset>`,
  ),
  'an animated tile': map(
    layer(csv(cells(6))),
    '',
    `<tileset firstgid="1" ${SMALL}><image source="small.png"/><tile id="0"><animation><frame tileid="4" duration="100"/>
    <frame tileid="0" duration="100"/></animation></tile></tileset>`,
  ),
  'groups, offsets and hidden layers': map(
    `${ground}<group name="G" offsetx="3" offsety="-2">${layer(csv(cells(7)), 'offsetx="2"')}
    ${layer(csv(cells(8)), 'visible="0" offsetx="-9"')}</group><group name="H" visible="0">${layer(csv(cells(9)))}</group>`,
  ),
  'a fractional offset': map(layer(csv(cells(7).map((cell) => cell % 8)), 'offsetx="1.75" offsety="-2.25"')),
  'image layers': map(
    `${ground}<imagelayer name="I" offsetx="2" offsety="1"><image source="tall.png" trans="ff00ff"/></imagelayer>`,
  ),
  'an image layer larger than the map': map(
    `${ground}<imagelayer name="I" offsetx="20" offsety="9"><image source="tall.png"/></imagelayer>`,
  ),
  'a repeated image': map('<imagelayer name="I" offsetx="2" repeatx="1"><image source="one.png"/></imagelayer>'),
  'tile objects': map(objects(OBJECTS)),
  'tile objects in their own order': map(objects(OBJECTS, 'draworder="index"')),
  'objects aligned at their centers': map(
    objects(OBJECTS),
    '',
    `<tileset firstgid="1" objectalignment="center" ${SMALL}><image source="small.png"/></tileset>`,
  ),
  'an infinite map': map(
    layer(`<data encoding="csv">${chunk(-16, 0)}${chunk(0, 0)}${chunk(16, 32)}</data>`) +
      layer('<data encoding="csv"/>'),
    'infinite="1"',
    TALL,
  ),
  'an infinite map far from its origin': map(layer(`<data encoding="csv">${chunk(32, 16)}</data>`), 'infinite="1"'),
};

const MIXED = {
  opacity: map(`${ground}<group name="G" opacity="0.8">${layer(csv(cells(7)), 'opacity="0.5"')}</group>`),
  tints: map(`${ground}<group name="G" tintcolor="#ff8040">${layer(csv(cells(7)), 'tintcolor="#80ffff"')}</group>`),
};

const JSON_MAP = JSON.stringify({
  ...{ type: 'map', orientation: 'orthogonal', width: 6, height: 5, tilewidth: 4, tileheight: 4 },
  tilesets: [{ firstgid: 1, source: 'small.tsx' }],
  layers: [
    { data: cells(1) },
    { data: packed(cells(2), zlibSync), encoding: 'base64', compression: 'zlib', offsetx: 2 },
    { data: cells(3), visible: false },
  ].map((own) => ({ type: 'tilelayer', name: 'L', width: 6, height: 5, opacity: 1, visible: true, ...own })),
});

const read = (text, options = {}, more = {}) => open('m.tmx', { ...FILES, ...more, 'm.tmx': text }, options);

describeWith(['tmxrasterizer'], 'a map is drawn as Tiled draws it', () => {
  async function both(name, text) {
    const { write, read: bytesOf, folder } = sandbox();
    for (const [file, content] of Object.entries({ ...FILES, [name]: text })) write(file, content);
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
    execFileSync('tmxrasterizer', ['--no-smoothing', name, 'out.png'], { cwd: folder, env, stdio: 'ignore' });
    const [ours, theirs] = [await open(name, { ...FILES, [name]: text }), decode(bytesOf('out.png'))];
    expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
    expect(colorsOf(theirs).some(Boolean)).toBe(true);
    return [ours, theirs].map((art) => new Uint8Array(colorsOf(art).buffer));
  }
  const worst = ([ours, theirs]) => ours.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs[i])), 0);

  it.each(Object.keys(MAPS))('%s', async (name) => expect(worst(await both('m.tmx', MAPS[name]))).toBe(0));
  it.each(['m.tmj', 'm.json'])('%s', async (name) => expect(worst(await both(name, JSON_MAP))).toBe(0));
  it.each(Object.keys(MIXED))('%s, but for rounding', async (name) => {
    expect(worst(await both('m.tmx', MIXED[name]))).toBeLessThanOrEqual(3);
  });
});

describe('a map', () => {
  it("keeps its tilesets' palette and indices", async () => {
    const [art, tiles] = [await read(MAPS['a collection after another tileset']), decode(FILES['small.png'])];
    expect([art.palette, art.trueColor]).toEqual([tiles.palette, undefined]);
    expect((await read(map(ground))).frames[0].slice(0, 4)).toEqual(tiles.frames[0].slice(19, 23));
  });

  it('gives an object what its template has', async () => {
    const [made, plain] = ['template="thing.tx"', 'gid="3" width="8" height="8"'].map((own) =>
      map(objects(`<object ${own} x="4" y="12"/>`)),
    );
    expect(await read(made)).toEqual(await read(plain));
  });

  it('reads Zstandard', async () => {
    // One raw block in a frame that gives its size.
    const zstd = (bytes) => Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, 120, 0xc1, 3, 0), bytes]);
    expect(await read(base64('compression="zstd"', zstd))).toEqual(await read(MAPS.base64));
  });

  it('that is damaged anywhere is read or refused, and never crashes', async () => {
    const texts = [...Object.values(MAPS), ...Object.values(MIXED), JSON_MAP];
    const words = ['', '0', '-1', '0.5', '99999999999', '1e309', 'x', 'null', '__proto__'];
    for (const round of sequence(Number(process.env.FUZZ ?? 300))) {
      const text = texts[round % texts.length];
      const values = [...text.matchAll(/(?<=[=:]"?)[\w.#-]+/g)];
      const { 0: value, index } = values[hash(round, 1, 1) % values.length];
      const damaged = text.slice(0, index) + words[hash(round, 2, 2) % words.length] + text.slice(index + value.length);
      await read(damaged).catch((error) => expect(error, damaged).toBeInstanceOf(EmberglassError));
    }
  });

  it('gives a hidden layer alone, where it lies on the whole', async () => {
    const walls = (more) => layer(csv(cells(7)), `offsetx="-2" ${more}`, 'Walls');
    const far = layer(csv(cells(8).fill(0)), 'offsety="-5"', 'Far');
    const alone = await read(map(`${ground}${far}<group name="G">${walls('visible="0"')}</group>`), {
      layer: ['walls'],
    });
    expect(alone.layers).toEqual(['Ground', 'Far', 'G', 'G/Walls']);
    expect(colorsOf(alone)).toEqual(colorsOf(await read(map(far + walls('')))));
    await expect(read(map(ground), { layer: ['Roof'] })).rejects.toThrow('no layer "Roof"; the picture has "Ground"');
  });

  it('fills shapes only in a layer that is asked for', async () => {
    const text = map(
      objects(`<object x="1" y="2" width="3" height="4"/><object x="9" y="9"><polygon points="0,0 8,0 8,2 0,2"/></object>
      <object x="20" y="0" width="4" height="4"><ellipse/></object><object x="5" y="5"><point/></object>`),
    );
    const drawn = async (options) => colorsOf(await read(text, options)).filter(Boolean).length;
    expect([await drawn({}), await drawn({ layer: ['O'] })]).toEqual([0, 12 + 16 + 12]);
  });

  it('needs no tileset that it does not draw', async () => {
    const unused = '<tileset firstgid="50" source=":/automap-tiles.tsx"/>';
    expect(await read(map(ground, '', EXTERNAL + unused))).toEqual(await read(map(ground)));
  });

  it.each(['https://example.com/x.tsx', '//example.com/x.tsx', 'C:\\maps\\x.tsx', '/maps/x.tsx'])(
    'looks for %s only beside itself',
    async (source) => {
      const asked = [];
      const files = { 'm.tmx': map(ground, '', `<tileset firstgid="1" source="${source}"/>`) };
      await expect(open('m.tmx', files, {}, asked)).rejects.toThrow(/^m.tmx: its tileset, x.tsx, is missing.*local/);
      expect(asked).toEqual(['m.tmx', 'x.tsx']);
    },
  );

  const zeros = Buffer.alloc(20_000_000);
  const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map>&b;</map>';
  it.each([
    ['isometric', map('').replace('orthogonal', 'isometric'), /the map is isometric/],
    ['hexagonal', map('').replace('orthogonal', 'hexagonal'), /the map is hexagonal/],
    ['too large', map('').replace('width="6"', 'width="99999"'), /too large/],
    ['a huge layer', map(ground.replace('"6" height="5"', '"9999" height="9999"')), /layer "Ground": too large/],
    [
      'chunks far apart',
      map(layer(`<data encoding="csv">${chunk(0, 0)}${chunk(160000, 0)}</data>`), 'infinite="1"'),
      /too large/,
    ],
    ['a zlib bomb', base64('compression="zlib"', () => zlibSync(zeros)), /layer "L": .*more/],
    ['a gzip bomb', base64('compression="gzip"', () => gzipSync(zeros)), /layer "L": .*more/],
    [
      'a zstd bomb',
      base64('compression="zstd"', () => Buffer.from('28b52ffd0058030010' + '00', 'hex')),
      /layer "L": .*more/,
    ],
    ['entities', entities, /XML is damaged/],
    ['deep XML', `<map>${'<group>'.repeat(50_000)}`, /nested over 64 deep/],
    ['cut short', map(ground).slice(0, -20), /XML is damaged/],
    ['too few cells', map(layer(csv([1, 2]))), /it has 2 cells, and its size needs 30/],
    ['a word for a cell', map(layer(csv(['x']))), /"x" is no tile's number/],
    ['an unknown tile', map(layer(csv(cells(1).fill(40)))), /uses tile 40/],
    ['a missing picture', map(ground, '', TALL.replace('tall.png', 'gone.png')), /its picture, gone.png, is missing/],
    ['itself as a tileset', map(ground, '', '<tileset firstgid="1" source="m.tmx"/>'), /as a tileset, and it is none/],
  ])('is refused in one line: %s', async (_, text, cause) => {
    const { message } = await read(text).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).toMatch(/^m\.tmx: (?!m\.tmx)[^\n]*$/);
  });
});

describe('a tileset', () => {
  const animation = (id, tiles, time = 50) =>
    `<tile id="${id}"><animation>${tiles.map((tile) => `<frame tileid="${tile}" duration="${time}"/>`).join('')}</animation></tile>`;

  it('is its tiles in their places, with its animations as tags', async () => {
    const text = `<tileset ${SMALL}><image source="small.png"/>${animation(0, [0, 1, 2, 1])}${animation(3, [5, 3], 70)}</tileset>`;
    const art = await open('t.tsx', { ...FILES, 't.tsx': text });
    const { frames } = decode(FILES['small.png'], { grid: '4x4', margin: 1, spacing: 2 });
    expect([tagsOf(art), art.tags[0].direction]).toEqual(['tile0=0-2,tile3=6-7', 'pingpong']);
    expect(art.frames).toEqual([...frames, frames[5], frames[3]]);
    expect(art.durations).toEqual([50, 50, 50, 100, 100, 100, 70, 70]);
  });

  it('that we wrote gives back its frames, times and tags', async () => {
    const tags = [
      { name: 'a & b', from: 0, to: 1, direction: 'forward' },
      { name: 'back', from: 2, to: 4, direction: 'reverse' },
    ];
    const picture = drawing(3, 2, COLORS, (x, y, frame) => 1 + x + y + frame, [30, 40, 50, 60, 70]);
    const { png, tsx } = encodeTiled(play({ ...picture, tags }), { name: 't', extrude: 1 });
    expect(await open('t.tsx', { 't.tsx': tsx, 't.png': png })).toMatchObject({ ...picture, tags });
  });

  it('of separate pictures stands them on one line', async () => {
    const tiles = '<tile id="3"><image source="one.png"/></tile><tile id="9"><image source="tall.png"/></tile>';
    const art = await open('t.tsx', {
      ...FILES,
      't.tsx': `<tileset tilewidth="12" tileheight="20">${tiles}</tileset>`,
    });
    expect([art.width, art.height, art.frames.length]).toEqual([12, 20, 2]);
    expect(art.frames[0].slice(13 * 12, 13 * 12 + 5)).toEqual(decode(FILES['one.png']).frames[0].slice(0, 5));
  });
});
