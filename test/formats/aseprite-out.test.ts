import Aseprite from 'ase-parser';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { encodeAseprite } from '../../src/formats/aseprite/encode.ts';
import { decode } from '../../src/index.ts';
import { capture, play } from '../../src/pixels/animation.ts';
import { effectsOnly } from '../../src/pixels/effects-only.ts';
import { hash, sequence } from '../../src/pixels/math.ts';
import { BLACK, rgba, WHITE } from '../../src/pixels/rgba.ts';
import { allColors, anyPicture, drawing } from '../support/pictures.ts';

function parse(bytes) {
  const file = new Aseprite(Buffer.from(bytes), 'a');
  file.parse();
  return file;
}

/** By the specification: cels in layer order, where one slot is transparent on all layers but the background. */
function flattenTheirs(file) {
  const colors = file.palette.colors.map(({ red, green, blue, alpha }) => (alpha ? rgba(red, green, blue, alpha) : 0));
  return file.frames.flatMap(({ cels }) => {
    const screen = Array(file.width * file.height).fill(0);
    for (const { layerIndex, rawCelData, w, xpos, ypos } of cels) {
      for (const [i, slot] of rawCelData.entries()) {
        if (slot !== file.paletteIndex || file.layers[layerIndex].flags.background)
          screen[(ypos + Math.floor(i / w)) * file.width + xpos + (i % w)] = colors[slot];
      }
    }
    return screen;
  });
}

/** The picture under two effects that each repaint a third of it with any slot. */
function layered(
  picture,
  paint = (layer, frame, i) => (hash(layer, frame, i) % 3 ? -1 : hash(frame, i, layer) % picture.palette.length),
) {
  const screens = (frame) => {
    const all = [picture.frames[frame]];
    for (const layer of [1, 2])
      all.push(all.at(-1).map((slot, i) => (paint(layer, frame, i) < 0 ? slot : paint(layer, frame, i))));
    return all;
  };
  const render = { ...picture, frames: picture.frames.map((_, frame) => screens(frame)[2]) };
  const draw = (frame) => screens(frame).map((data) => ({ ...picture, x: 0, y: 0, data: data.slice() }));
  return { render, layers: { names: ['picture', 'fire', 'lümière'], draw } };
}

it('equals the render when flattened, with any palette, by our reader and by another', () => {
  fc.assert(
    fc.property(anyPicture, fc.constantFrom(255, 128, 0), (picture, opacity) => {
      const palette = picture.palette.map((color, slot) =>
        slot % 5 === 2 ? (color & 0xffffff) + opacity * 2 ** 24 : color,
      );
      const { render, layers } = layered({ ...picture, palette });
      for (const file of [encodeAseprite(play(render), layers), encodeAseprite(play(render))]) {
        const expected = allColors(render).join();
        expect(allColors(decode(file)).join()).toBe(expected);
        expect(flattenTheirs(parse(file)).join()).toBe(expected);
        expect(parse(file).fileSize).toBe(file.length);
      }
    }),
    { numRuns: 60 },
  );
});

it('keeps every slot, index and time of a picture', () => {
  fc.assert(
    fc.property(anyPicture, (picture) => {
      const back = decode(encodeAseprite(play(picture)));
      expect({ ...back, palette: back.palette.slice(0, picture.palette.length) }).toMatchObject(picture);
    }),
    { numRuns: 30 },
  );
});

it.each([
  [16, 16],
  [256, 200],
])('gives an opaque palette of %i a transparent index that no pixel of any frame uses', (count, unused) => {
  const colors = sequence(count).map((red) => rgba(red, 0, 0));
  const slots = sequence(count).filter((slot) => slot !== unused);
  // Each of 255 frames has one color.
  const picture = drawing(1, 1, colors, (_x, _y, frame) => slots[frame], Array(slots.length).fill(40));
  const file = encodeAseprite(play(picture));
  expect([parse(file).paletteIndex, decode(file).frames]).toEqual([unused, picture.frames]);
});

it('leaves the picture whole under an effect, linked while it stands still', () => {
  const picture = drawing(4, 1, [0, BLACK, WHITE], (x) => Number(x > 0), [40, 40]);
  const { render, layers } = layered(picture, (layer, frame, i) => (layer === 1 && i === frame ? 2 : -1));
  const file = encodeAseprite(play(render), layers);
  expect(['picture', 'fire'].map((name) => decode(file, { layer: [name] }).frames.join(' '))).toEqual([
    '0,1,1,1 0,1,1,1',
    '2,0,0,0 0,2,0,0',
  ]);
  expect([parse(file).layers.map(({ name }) => name), parse(file).frames[1].cels[0].celType]).toEqual([
    layers.names,
    1,
  ]);
});

it('keeps tags, slices and what is attached to them', () => {
  const bounds = { x: -1, y: 2, width: 3, height: 4 };
  const carried = {
    tags: [
      { name: 'a', from: 0, to: 1, direction: 'pingpong_reverse', repeat: 3, color: WHITE },
      { name: 'b', from: 1, to: 1, direction: 'forward', data: 'hit' },
    ],
    slices: [{ name: 's', data: 'box', keys: [{ frame: 1, bounds, center: bounds, pivot: { x: -2, y: 1 } }] }],
  };
  const file = encodeAseprite(play({ ...drawing(1, 1, [BLACK], () => 0, [40, 40]), ...carried }));
  expect(decode(file)).toMatchObject(carried);
  expect(parse(file)).toMatchObject({
    tags: [
      { name: 'a', animDirection: 'Ping-pong Reverse', repeat: 3 },
      { name: 'b', from: 1 },
    ],
    slices: [{ name: 's', keys: [{ frameNumber: 1, ...bounds, pivot: { x: -2, y: 1 } }] }],
  });
});

it.each([3, 256])('leaves the picture out of effects only, with %i opaque colors', (count) => {
  const picture = drawing(
    3,
    1,
    sequence(count).map((red) => rgba(red, 0, 0)),
    () => 1,
  );
  const { render, layers } = layered(picture, (layer, _, i) => (i === layer ? [0, 0, count - 1][i] : -1));
  expect([...allColors(capture(effectsOnly(play(render), layers)))]).toEqual([0, BLACK, rgba(count - 1, 0, 0)]);
});
