// What a file says beside its pixels.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { encodeAseprite } from '../../src/formats/aseprite/encode.ts';
import { encodeBmp } from '../../src/formats/bmp.ts';
import { ascii, be16, be32, concat } from '../../src/formats/bytes.ts';
import { lostIn } from '../../src/formats/losses.ts';
import { encodePcx } from '../../src/formats/pcx.ts';
import { chunk } from '../../src/formats/png/chunks.ts';
import { iccProfile } from '../../src/formats/profile.ts';
import { decode, encodeGif, encodePng, encodeSheet } from '../../src/index.ts';
import { drawFrame, oneFrame, play, scaled } from '../../src/pixels/animation.ts';
import { carry } from '../../src/pixels/carried.ts';
import { selectTag } from '../../src/pixels/picture.ts';
import { BLACK, WHITE } from '../../src/pixels/rgba.ts';
import { describeWith } from '../support/needs.ts';
import { drawing } from '../support/pictures.ts';

const picture = drawing(4, 2, [BLACK, WHITE], (x, y, frame) => (x + y + frame) % 2, [50, 60, 70]);
const loop = play(picture);
const chunkOf = (png, type) => {
  const file = Buffer.from(png);
  const at = file.indexOf(type);
  return file.subarray(at + 4, at + 4 + file.readUInt32BE(at - 4));
};
const withChunk = (png, added) => concat([png.subarray(0, 33), added, png.subarray(33)]);

it.each([undefined, 1, 2, 7])('keeps a play count of %s in GIF and APNG', (plays) => {
  const [gif, png] = [encodeGif, encodePng].map((encode) => encode({ ...loop, plays }));
  expect([decode(gif).plays, decode(png).plays, chunkOf(png, 'acTL').readUInt32BE(4)]).toEqual([
    plays,
    plays,
    plays ?? 0,
  ]);
});

it('gives a still no play count', () => {
  expect(decode(encodeGif(oneFrame({ ...loop, plays: 1 }, 0))).plays).toBeUndefined();
});

describeWith(['gifsicle'], 'gifsicle', () => {
  it('agrees on what a loop count means', () => {
    const counted = (plays) =>
      /loop .*/.exec(execFileSync('gifsicle', ['-I'], { input: encodeGif({ ...loop, plays }) }).toString())?.[0];
    expect([undefined, 1, 3].map(counted)).toEqual(['loop forever', undefined, 'loop count 2']);
  });
});

const still = (encode) => (animation) => encode(drawFrame(animation, 0), animation.palette, animation);

it.each(
  Object.entries({
    png: encodePng,
    gif: encodeGif,
    bmp: still(encodeBmp),
    pcx: still(encodePcx),
    aseprite: encodeAseprite,
  }),
)('%s keeps the pixel ratio', (_, encode) => {
  for (const ratio of [undefined, [2, 1], [1, 2], [3, 4]])
    expect(decode(encode({ ...loop, ratio })).ratio).toEqual(ratio);
});

it('takes neither a rounded resolution nor a screen size for a ratio', () => {
  const png = withChunk(encodePng(loop), chunk('pHYs', be32(2834), be32(2835), [1]));
  const pcx = still(encodePcx)(loop);
  pcx.set([128, 2, 224, 1], 12);
  expect([decode(png).ratio, decode(pcx).ratio]).toEqual([undefined, undefined]);
});

it('moves slices, pivots and offsets with the canvas, and follows the frames shown', () => {
  const bounds = { x: 1, y: 2, width: 3, height: 4 };
  const source = {
    offset: { x: 8, y: -2 },
    pivots: [0, 1].map((x) => ({ x, y: 0 })),
    slices: [{ name: 'hit', keys: [{ frame: 1, bounds, pivot: { x: 1, y: 1 } }] }],
  };
  const moved = { bounds: { x: 22, y: 44, width: 6, height: 8 }, pivot: { x: 2, y: 2 } };
  expect(carry(source, { x: 10, y: 20, scale: 2 }, [1, 1, 0, 1])).toEqual({
    offset: { x: 36, y: 36 },
    pivots: [22, 22, 20, 22].map((x) => ({ x, y: 40 })),
    slices: [
      {
        name: 'hit',
        keys: [
          { frame: 0, ...moved },
          { frame: 2, bounds: { x: 0, y: 0, width: 0, height: 0 } },
          { frame: 3, ...moved },
        ],
      },
    ],
  });
});

it.each([
  ['pingpong', undefined, '0121', undefined],
  ['pingpong', 1, '012', 1],
  ['pingpong', 2, '01210', 1],
  ['pingpong_reverse', 3, '2101210', 1],
  ['reverse', 2, '210210', 1],
  ['forward', 65535, '012', undefined],
])('plays a %s tag with a repeat of %s as %s', (direction, repeat, order, plays) => {
  const played = selectTag({ ...picture, tags: [{ name: 'a', from: 0, to: 2, direction, repeat }] }, 'a');
  expect([played.durations.map((time) => time / 10 - 5).join(''), played.plays]).toEqual([order, plays]);
});

function icc(gamma, red = [0.436, 0.2225, 0.0139]) {
  const xyz = (values) => [...ascii('XYZ '), 0, 0, 0, 0, ...values.flatMap((value) => be32(Math.round(value * 65536)))];
  const curve = [...ascii('curv'), ...[0, 1].flatMap(be32), ...be16(Math.round(gamma * 256)), ...Array(6).fill(0)];
  const tags = Object.entries({
    rXYZ: xyz(red),
    gXYZ: xyz([0.385, 0.717, 0.097]),
    bXYZ: xyz([0.143, 0.061, 0.714]),
    rTRC: curve,
    gTRC: curve,
    bTRC: curve,
  });
  const header = new Uint8Array(128);
  header.set(ascii('RGB '), 16);
  header.set(ascii('acsp'), 36);
  return concat([
    header,
    be32(6),
    ...tags.map(([name], i) => [...ascii(name), ...be32(204 + i * 20), ...be32(20)]),
    ...tags.map(([, data]) => data),
  ]);
}

it('knows sRGB by its primaries and its curve, and by gamma', () => {
  const profiles = [icc(2.2), icc(1), icc(2.2, [0.61, 0.31, 0.02])].map((bytes) => iccProfile(bytes).profile);
  const gammas = [45455, 100000].map((gamma) => decode(withChunk(encodePng(loop), chunk('gAMA', be32(gamma)))).profile);
  expect([...profiles, ...gammas].map(({ isSrgb }) => isSrgb)).toEqual([true, false, false, true, false]);
  expect(chunkOf(encodePng({ ...loop, profile: gammas[1] }), 'gAMA').readUInt32BE(0)).toBe(100000);
});

it('says what a format loses', () => {
  const tags = [{ name: 'a', from: 0, to: 1, direction: 'forward' }];
  const laden = { ...loop, ...iccProfile(icc(1)), ratio: [8, 1], offset: { x: 1, y: 1 }, tags };
  expect(lostIn('.GIF', laden)).toEqual(['the color profile', 'the pixel ratio of 8:1', "Doom's offsets", 'the tags']);
  expect([lostIn('.png', laden), lostIn('.json', laden), lostIn('.gif', { ...loop, ...iccProfile(icc(2.2)) })]).toEqual(
    [['the tags'], [], []],
  );
});

describeWith(['../shared'], 'the cases', () => {
  const bytesOf = (name) => readFileSync(`../shared/cases/${name}`);
  const read = (name, options?) => decode(bytesOf(name), options);
  const meta = (name) => JSON.parse(encodeSheet(play(read(name)), { name: 'o' }).json).meta;

  it('once.gif plays once', () => {
    expect(Buffer.from(encodeGif(play(read('once.gif')))).includes('NETSCAPE')).toBe(false);
  });

  it("imp.png keeps Doom's offsets", () => {
    expect([...chunkOf(encodePng(scaled(play(read('imp.png')), 2)), 'grAb')]).toEqual([0, 0, 0, 16, 0, 0, 0, 44]);
  });

  it('adobergb.png keeps its profile, in PNG and Aseprite', () => {
    const profileOf = (png) => inflateSync(chunkOf(png, 'iCCP').subarray(chunkOf(png, 'iCCP').indexOf(0) + 2));
    const art = read('adobergb.png');
    expect(profileOf(encodePng(play(decode(encodeAseprite(play(art))))))).toEqual(profileOf(bytesOf('adobergb.png')));
    expect(lostIn('.gif', play(art))).toEqual(['the color profile']);
  });

  it('hero.aseprite has its slice in the sheet', () => {
    const key = { frame: 0, bounds: { x: 2, y: 14, w: 10, h: 2 }, pivot: { x: 5, y: 2 } };
    expect(meta('hero.aseprite').slices).toEqual([{ name: 'feet', color: '#0000ffff', keys: [key] }]);
  });

  it('tags.aseprite plays its repeats, and has them in the sheet', () => {
    expect(['once', 'thrice'].map((tag) => read('tags.aseprite', { tag }).frames.join(''))).toEqual([
      '123',
      '123123123',
    ]);
    expect(meta('tags.aseprite').frameTags.map(({ repeat }) => repeat)).toEqual([undefined, '1', '3', undefined]);
  });

  it('wide.aseprite has pixels of 2:1', () => {
    expect([...chunkOf(encodePng(play(read('wide.aseprite'))), 'pHYs')]).toEqual([0, 0, 0, 1, 0, 0, 0, 2, 0]);
  });

  it('turned.png is upright', () => {
    expect(read('turned.png')).toMatchObject({ width: 150, height: 200 });
  });

  it('no-trailer.gif is read, but not with less', () => {
    expect(read('no-trailer.gif')).toEqual(decode(concat([bytesOf('no-trailer.gif'), [0x3b]])));
    expect(() => decode(bytesOf('no-trailer.gif').subarray(0, -3))).toThrow(/truncated/);
  });

  it('long.gif holds no frames, and paints any of them in any order', () => {
    const { frames } = read('long.gif');
    expect(Object.getOwnPropertyDescriptor(frames, 7).value).toBeUndefined();
    expect([299, 2, 40].map((frame) => frames[frame].findLastIndex(Boolean))).toEqual([299, 2, 40]);
  });
});
