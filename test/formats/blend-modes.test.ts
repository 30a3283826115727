import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { times } from '../../src/formats/aseprite/blend-modes.ts';
import { decode } from '../../src/index.ts';
import { rgba } from '../../src/pixels/rgba.ts';
import { aseprite, cel, layer } from '../support/aseprite.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

const UNDER = [200, 40, 130, 255, 13, 250, 99, 161];
const OVER = [90, 170, 231, 255, 240, 31, 180, 222];

/** An opaque pair and a translucent one, worked out apart from our code by the formulas in Aseprite's source. */
const RESULTS = {
  normal: '5aaae7ff dc32adf3',
  multiply: '471b76ff 2f325af3',
  screen: 'dbb7f3ff ddd9c2f3',
  overlay: 'b835e7ff 38d68ef3',
  darken: '5a2882ff 2f326ff3',
  lighten: 'c8aae7ff dcd9adf3',
  dodge: 'ff78ffff cedce6f3',
  burn: '630075ff 26be3ef3',
  hardLight: '8d70e7ff d249a0f3',
  softLight: 'bb3cacff 44d682f3',
  difference: '6e8265ff d2c262f3',
  exclusion: '949c7dff d4c38df3',
  hue: '1a75baff e86bc5f3',
  saturation: 'bb2e7eff 3cd074f3',
  color: '2373b0ff e86bc5f3',
  luminosity: 'fe5eb8ff 269f55f3',
  addition: 'ffd2ffff e6dce6f3',
  subtract: '6e0000ff 26c224f3',
  divide: 'ff3c90ff 2fdc8ef3',
};

it.each(Object.keys(RESULTS).map((name, mode) => [name, mode]))('blends %s as Aseprite does', (name, mode) => {
  const file = aseprite({ width: 2, depth: 32 }, [layer(), layer({ mode }), cel(0, 2, 1, UNDER), cel(1, 2, 1, OVER)]);
  expect(Buffer.from(colorsOf(decode(file)).buffer).toString('hex')).toBe(RESULTS[name].replace(' ', ''));
});

it('rounds a negative product as Aseprite does, which is not to the nearest', () => {
  expect([times(127, 1), times(128, 1), times(-127, 1), times(-128, 1), times(-255, 255)]).toEqual([0, 1, 0, 0, -255]);
});

it('draws the modes that need color as normal in a gray document', () => {
  const file = aseprite({ depth: 16 }, [
    layer(),
    layer({ mode: 12 }),
    cel(0, 1, 1, [10, 255]),
    cel(1, 1, 1, [90, 255]),
  ]);
  expect(colorsOf(decode(file))[0]).toBe(rgba(90, 90, 90));
});

describeWith(['../shared'], 'the cases', () => {
  const read = (name) => decode(readFileSync(`../shared/cases/${name}`));

  it('reads an overlay layer', () => {
    expect(read('blend-overlay.aseprite').layers).toHaveLength(2);
  });

  it('draws the background first, whatever its z-index', () => {
    const [color] = colorsOf(read('bg-zindex.aseprite'));
    expect((color >> 16) & 255).toBeGreaterThan((color & 255) + 100);
  });
});
