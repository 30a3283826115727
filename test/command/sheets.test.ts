// Sheets, layers and play counts, in and out through the command.

import { expect, it } from 'vitest';
import { decode, decodePalette } from '../../src/index.ts';
import { sandbox } from '../support/command.ts';
import { CORPUS, describeWith } from '../support/needs.ts';
import { allColors, colorsOf, example } from '../support/pictures.ts';

const CASES = `${CORPUS}/../cases`;

it('reads back its own sheet, by its atlas or by a grid, and its own numbered files', () => {
  const { ok, read } = sandbox();
  ok('convert ghost.gif --padding 2 --extrude 1 -o padded.json');
  ok('convert ghost.gif -o plain.tsx');
  ok('convert ghost.gif -o f-%02d.png');
  for (const input of ['padded.json', 'plain.png --grid 26x32', 'f-%02d.png']) {
    ok(`convert ${input} -o back.gif`);
    expect(decode(read('back.gif')).frames, input).toEqual(example('ghost.gif').frames);
  }
  expect(JSON.parse(ok('info plain.png --grid 26x32 --tags a=0,b=1-3 --json'))).toMatchObject({
    frames: 4,
    tags: [{ name: 'a' }, { name: 'b', from: 1, to: 3 }],
  });
});

it('keeps a play count unless --plays gives another', () => {
  const { ok, read } = sandbox();
  for (const line of ['ghost.gif --plays 3 -o a.gif', 'a.gif -o b.png', 'b.png --plays forever -o c.gif'])
    ok(`convert ${line}`);
  expect(['a.gif', 'b.png', 'c.gif'].map((name) => decode(read(name)).plays)).toEqual([3, 3, undefined]);
});

it('writes layers that flatten to the render, and effects that lie over the picture', () => {
  const { ok, read } = sandbox();
  const outputs = [
    '-o a.png',
    '-o a.aseprite',
    '--frame 2 -o one.ase',
    '--effects-only -o fx.png',
    '--effects-only -o fx.ase',
  ];
  for (const rest of outputs) ok(`fire hall.png --frames 3 --scale 2 ${rest}`);
  ok('convert hall.png --scale 2 -o under.png');
  const [render, layered, one, effects, effectLayers, under] = [
    'a.png',
    'a.aseprite',
    'one.ase',
    'fx.png',
    'fx.ase',
    'under.png',
  ].map((name) => decode(read(name)));
  expect([layered.layers, effectLayers.layers]).toEqual([['picture', 'fire'], ['fire']]);
  expect(allColors(layered)).toEqual(allColors(render));
  expect(colorsOf(one)).toEqual(colorsOf(render, 2));
  expect(allColors(effectLayers)).toEqual(allColors(effects));
  const picture = colorsOf(under);
  expect(colorsOf(effects, 1).map((color, i) => color || picture[i])).toEqual(colorsOf(render, 1));
  expect(colorsOf(effects, 1)[0]).toBe(0);
});

it.each([
  [
    'convert hall.png --scale 26 -o a.tres',
    'a.tres: the sheet is 4160x2496, and many phones load no texture over 4,096',
  ],
  ['glass hall.png ghost.gif --at 900,0 -o a.gif', 'the glass is wholly off the 160x96 canvas'],
  ['text --text A --frames 24 -o a.gif', '--frames: nothing in the scene moves'],
])('says in one line what %s may not mean', (line, words) => {
  const { status, stderr } = sandbox().run(line);
  expect([status, stderr.trim().split('\n')]).toEqual([0, [expect.stringContaining(words)]]);
});

describeWith(['../shared'], 'real files', () => {
  it('suggests a grid for a sheet, once, and only without one', () => {
    const { run } = sandbox();
    expect(run(`info ${CASES}/art/caveman.png`).stderr).toMatch(/^[^\n]*--grid 97x71\n$/);
    expect(run(`fire ${CASES}/art/ninja.png --frames 2 -o a.gif`).stderr).toMatch(/^[^\n]*--grid 16x16\n$/);
    expect(run(`fire ${CASES}/art/ninja.png --grid 16x16 --tags columns -o a.tres`).stderr).toBe('');
  });

  it('lists layers, tags, slices, the ratio and the play count', () => {
    const { ok } = sandbox();
    expect(ok(`info ${CASES}/hero.aseprite`)).toMatch(
      /tags +idle \(0-2, pingpong\), walk \(3-5\)\nlayers +body\nslices +feet \(10x2 at 2,14, pivot 5,2\)/,
    );
    expect(ok(`info ${CASES}/wide.aseprite`)).toMatch(/ratio +2:1/);
    expect(ok(`info ${CASES}/once.gif`)).toMatch(/plays +1 time\n/);
  });

  it('says when a profile is lost', () => {
    const { run } = sandbox();
    const said = ['a.png', 'a.gif', 'a.bmp'].map((name) => run(`convert ${CASES}/adobergb.png -o ${name}`).stderr);
    expect(said).toEqual(['', expect.stringContaining('color profile'), expect.stringContaining('color profile')]);
  });

  it('gives a slot for each swatch, and maps a picture of many colors straight to a palette', () => {
    const { ok, read } = sandbox();
    const playpal = `${CORPUS}/palettes/freedoom-playpal.lmp`;
    ok(`convert ${playpal} -o playpal.hex`);
    ok(`convert ${CASES}/playpal-swatches.png -o p.hex`);
    const palette = decodePalette(read('playpal.hex'));
    expect(decodePalette(read('p.hex'))).toEqual(palette);
    ok(`convert ${CASES}/fog.png --palette ${playpal} --dither none -o fog.png`);
    expect(colorsOf(decode(read('fog.png'))).slice(0, 256)).toEqual(palette);
    ok(`table colormap ${playpal} --from ${CASES}/fog.png -o fog.lmp`);
    expect([...read('fog.lmp').subarray(0, 256)]).toEqual([...palette.keys()]);
  });

  it('takes one frame of a long GIF exactly', () => {
    const { run, read } = sandbox();
    expect(run(`convert ${CASES}/long.gif --frame 7 -o f%d.png`).stderr).toBe('');
    expect(decode(read('f7.png')).width).toBe(1280);
  });
});
