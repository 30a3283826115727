import { mkdirSync } from 'node:fs';
import Aseprite from 'ase-parser';
import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { sandbox } from '../support/command.ts';
import { allColors } from '../support/pictures.ts';

it('lists the presets', () => {
  const names = sandbox().ok('preset').match(/^\w+/gm);
  expect(names).toEqual(
    expect.arrayContaining(['candle', 'torch', 'campfire', 'fireball', 'explosion', 'smoke', 'embers']),
  );
});

it('fits a preset to the flags, and saves the scene that gives the same bytes', () => {
  const { ok, read } = sandbox();
  ok('preset Campfire --size 20x30 --frames 5 --colors blue --palette camp.png --seed 4 --save-scene a.yaml -o a.png');
  ok('render a.yaml -o b.png');
  const { width, height, frames, palette } = decode(read('a.png'));
  expect([width, height, frames.length]).toEqual([20, 30, 5]);
  expect(palette.slice(0, 4)).toEqual(decode(read('camp.png')).palette.slice(0, 4));
  expect(read('b.png').equals(read('a.png'))).toBe(true);
});

it('lists them as JSON', () => {
  const rows = JSON.parse(sandbox().ok('preset --json'));
  expect(rows.find(({ name }) => name === 'torch')).toMatchObject({ size: [24, 32], frames: 16, plays: 'forever' });
  expect(rows.find(({ name }) => name === 'explosion')).toMatchObject({ size: [64, 64], frames: 16, plays: 1 });
});

const NOVA = 'size: 32x32\npivot: [16, 20]\nlayers:\n  - { effect: flash, shape: mark.png, at: [0, -4], radius: 12 }\n';

it("draws the user's own preset, which a saved scene and a page carry along", () => {
  const { ok, run, read, write, path } = sandbox();
  for (const folder of ['spells', 'out']) mkdirSync(path(folder));
  write('spells/nova.yaml', NOVA);
  write('spells/mark.png', read('ghost.gif'));
  ok('preset spells/nova.yaml --size 64x64 --save-scene out/nova.yaml -o nova.json');
  ok('render out/nova.yaml -o out/nova.json');
  expect(read('out/nova.png').equals(read('nova.png'))).toBe(true);
  expect(JSON.parse(read('nova.json')).frames[0].pivot).toEqual({ x: 32 / 64, y: 41 / 64 });
  expect(run('preset spells/nova.yaml -o spells/mark.png').stderr).toMatch(/mark.png/);
  expect(read('spells/mark.png').equals(read('ghost.gif'))).toBe(true);
  ok('render out/nova.yaml -o nova.html');
  expect(String(read('nova.html'))).toContain('"preset":{"size":[32,32]');
  write('spells/nova.yaml', NOVA.replace('radius', 'radios'));
  expect(run('preset spells/nova.yaml -o a.gif').stderr).toMatch(/spells\/nova.yaml:4: .*did you mean "radius"/);
});

it('keeps a group as a group in an Aseprite file', () => {
  const { ok, read, write } = sandbox();
  write(
    'camp.yaml',
    `version: 2
picture: hall.png
frames: 4
layers:
  - { name: Camp, at: [60, 70], group: [{ preset: torch, at: [-20, 0] }, { effect: fire, height: 20 }] }
  - { effect: fire, at: [120, 70], height: 20 }`,
  );
  ok('render camp.yaml --scale 2 -o camp.aseprite');
  ok('render camp.yaml --scale 2 -o camp.png');
  const file = new Aseprite(read('camp.aseprite'), 'camp');
  file.parse();
  const layers = file.layers.map(
    ({ name, type, layerChildLevel }) => `${' '.repeat(layerChildLevel)}${name}${type ? '/' : ''}`,
  );
  expect(layers.filter((name) => !name.startsWith('  '))).toEqual(['picture', 'Camp/', ' torch/', ' fire', 'fire']);
  expect(allColors(decode(read('camp.aseprite')))).toEqual(allColors(decode(read('camp.png'))));
});

it('follows a marker that is cut like the sheet, with one tag chosen too', () => {
  const { ok, read } = sandbox();
  const line = 'preset torch knight.png --grid 24x24 --tags idle=0-3,walk=4-7 --at marker:knight.png --only walk';
  ok(`${line} -o all.json`);
  expect(JSON.parse(read('all.json')).animations).toMatchObject({
    idle: ['0', '1', '2', '3'],
    walk: ['4', '5', '6', '7'],
  });
  ok(`${line} --tag idle -o idle.png`);
  expect(decode(read('idle.png')).width).toBe(24);
});
