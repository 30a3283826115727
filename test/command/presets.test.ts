import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { sandbox } from '../support/command.ts';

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
