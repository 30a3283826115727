import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encodePng, encodeSheet } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { EmberglassError } from '../../src/pixels/errors.ts';
import { sequence } from '../../src/pixels/math.ts';
import { BLACK, rgba, WHITE } from '../../src/pixels/rgba.ts';
import { open } from '../support/files.ts';
import { anyPicture, colorsOf, drawing } from '../support/pictures.ts';

const png = (...how) => encodePng(play(drawing(...how)));

describe('numbered files', () => {
  const dot = (slot, colors = [BLACK, WHITE]) => png(1, 1, colors, () => slot);

  it('start at 0 or 1, and keep the first palette', async () => {
    const art = await open('w-%02d.png', {
      'w-01.png': dot(1),
      'w-02.png': dot(0, [rgba(9, 9, 9)]),
    });
    expect([art.frames.join(), [...art.palette]]).toEqual(['1,2', [BLACK, WHITE, rgba(9, 9, 9)]]);
    expect((await open('%d.png', { '0.png': dot(0), '1.png': dot(1) })).frames.join()).toBe('0,1');
  });

  it.each([3, 60])('are refused where one is missing before number %i', async (later) => {
    const files = { '0.png': dot(0), '1.png': dot(1), [`${later}.png`]: dot(0) };
    await expect(open('%d.png', files)).rejects.toThrow(`%d.png: 2.png is missing, though ${later}.png is there`);
  });

  it("are not seen in a URL's escapes", async () => {
    for (const name of ['red%20dragon.png', '%d0%b0.png']) expect((await open(name, { [name]: dot(1) })).width).toBe(1);
  });

  it('are refused by name when missing, unreadable or of another size', async () => {
    await expect(open('%d.png', {})).rejects.toThrow(/no 0.png or 1.png/);
    await expect(open('%d.png', { '0.png': dot(0), '1.png': new EmberglassError('denied') })).rejects.toThrow('denied');
    await expect(open('%d.png', { '0.png': dot(0), '1.png': png(2, 1, [BLACK]) })).rejects.toThrow(/^1.png: it is 2x1/);
  });
});

it('cuts a strip by its name', async () => {
  const strip = png(6, 1, [BLACK, WHITE], (x) => Number(x > 3));
  expect((await open('w_strip3.png', { 'w_strip3.png': strip })).frames.join(' ')).toBe('0,0 0,0 1,1');
  await expect(open('w_strip4.png', { 'w_strip4.png': strip })).rejects.toThrow(/^w_strip4.png: .*4 frames/);
});

describe('an atlas', () => {
  // Slots 1 to 6, in two rows.
  const sheet = png(3, 2, [0, ...sequence(6).map((red) => rgba(red, 1, 1))], (x, y) => 1 + x + 3 * y);
  const at = (x, y, w = 1, h = 1) => ({ frame: { x, y, w, h } });
  const read = (atlas) => open('art/a.json', { 'art/a.json': `\ufeff${JSON.stringify(atlas)}`, 'art/a.png': sheet });

  it('is untrimmed, and turned back from a quarter clockwise', async () => {
    const trimmed = { trimmed: true, spriteSourceSize: { x: 1, y: 0, w: 2, h: 3 }, sourceSize: { w: 3, h: 3 } };
    const art = await read({
      frames: [{ filename: 'a', ...at(0, 0, 2, 3), rotated: true, ...trimmed, pivot: { x: 0.5, y: 1 } }],
    });
    expect([art.frames[0].join(''), art.pivots]).toEqual(['036025014', [{ x: 1.5, y: 3 }]]);
  });

  it("takes tags from TexturePacker's names, or from its animations", async () => {
    const frames = { 'run_10.png': at(0, 0), 'run_2.png': at(1, 0), 'hit/0.png': at(2, 0) };
    const [named, listed] = [
      await read({ frames }),
      await read({ frames, animations: { go: ['hit/0.png', 'run_2.png'] } }),
    ];
    expect([named.frames.join(''), named.tags.map(({ name, to }) => name + to)]).toEqual(['213', ['run1', 'hit2']]);
    expect([listed.frames.join(''), listed.tags.map(({ name, to }) => name + to)]).toEqual(['321', ['go1']]);
  });

  it("keeps the order of Aseprite's frames, with their times and repeats", async () => {
    const frames = { 'b 1.aseprite': { ...at(1, 1), duration: 70 }, 'a 0.aseprite': { ...at(1, 1), duration: 30 } };
    const art = await read({
      frames,
      meta: { image: 'a.png', frameTags: [{ name: 'x', from: 0, to: 1, direction: 'pingpong', repeat: '2' }] },
    });
    expect(art).toMatchObject({ durations: [70, 30], tags: [{ name: 'x', direction: 'pingpong', repeat: 2 }] });
  });

  it.each([
    [{ frames: { far: at(3, 0) } }, /^art\/a.json: frame "far", 1x1 at 3,0, lies outside the picture, which is 3x2/],
    [{ frames: { a: { ...at(0, 0, 3, 2), rotated: true } } }, /outside the picture/],
    [{ frames: { a: at(0.5, 0) } }, /frame "a": frame.x must be a whole number/],
    [{ frames: [at(0, 0)], meta: { frameTags: [{ name: 't', from: 0, to: 1 }] } }, /tag "t" has frames 0 to 1/],
    [{ frames: { a: at(0, 0, 0, 1) } }, /frame "a" has no pixels/],
    [{ frames: { a: at(-1, 0) } }, /outside the picture/],
    [{ frames: { a: { ...at(0, 0), spriteSourceSize: { x: -1, y: 0 } } } }, /negative offset/],
    [{ frames: [at(0, 0)], meta: { size: { w: 6, h: 4 } } }, /for a picture of 6x4 .*art\/a.png is 3x2/],
    [{ __header__: { app: 'LDtk' } }, /LDtk is a format that is not read/],
    [{ frames: [{ cels: [] }], pixelorama_version: 'v1.0' }, /Pixelorama is a format that is not read/],
    [{ frames: [] }, /no frames/],
    [{ version: 2 }, /not an atlas/],
  ])('refuses %j', async (atlas, message) => {
    await expect(read(atlas)).rejects.toThrow(message);
  });

  it('finds its picture beside a URL', async () => {
    const json = JSON.stringify({ frames: [at(0, 0)], meta: { image: 'a #1.png' } });
    const files = { 'app://art/a.json?v=1/2': json, 'app://art/a%20%231.png': sheet };
    expect((await open('app://art/a.json?v=1/2', files)).frames.join()).toBe('1');
  });

  it('that we wrote gives back all that went in', async () => {
    const spacing = fc.record({ padding: fc.nat(3), extrude: fc.nat(2), name: fc.constantFrom('a', 'all') });
    await fc.assert(
      fc.asyncProperty(anyPicture, spacing, async (picture, options) => {
        const bounds = { x: -1, y: 0, width: 3, height: 2 };
        const carried = {
          tags: [
            {
              name: 'all',
              from: 0,
              to: picture.frames.length - 1,
              direction: 'reverse',
              repeat: 3,
              data: 'é',
              color: WHITE,
            },
          ],
          slices: [{ name: 's', color: BLACK, keys: [{ frame: 0, bounds, center: bounds, pivot: { x: 1, y: 2 } }] }],
          origin: { x: 2, y: 1 },
          offset: { x: -5, y: 9 },
          ratio: [1, 2],
          plays: 2,
        };
        const { png, json } = encodeSheet(play({ ...picture, ...carried }), options);
        const back = await open('x.json', { 'x.json': json, [`${options.name}.png`]: png });
        expect(back).toMatchObject({ ...carried, frames: picture.frames, durations: picture.durations });
        expect(colorsOf(back)).toEqual(colorsOf(picture));
      }),
      { numRuns: 40 },
    );
  });

  it('keeps the columns of a padded sheet', async () => {
    const { png, json } = encodeSheet(play(drawing(4, 4, [BLACK], () => 0, Array(5).fill(50))), {
      name: 'a',
      columns: 4,
      extrude: 1,
    });
    expect((await open('a.json', { 'a.json': json, 'a.png': png })).grid).toEqual({
      columns: 4,
      cells: [0, 1, 2, 3, 4],
    });
  });
});
