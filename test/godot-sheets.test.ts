import { cpSync, mkdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decode, encodeGodot } from '../src/index.ts';
import { play } from '../src/pixels/animation.ts';
import { BLACK } from '../src/pixels/rgba.ts';
import { sandbox } from './support/command.ts';
import { importProject, runGodot, startProject } from './support/godot.ts';
import { describeWith } from './support/needs.ts';
import { colorsOf, example } from './support/pictures.ts';

describeWith(['Godot', 'xvfb-run'], 'sheets in Godot', () => {
  it('loads the tags, times and pixels of a .tres, from any folder', () => {
    const { folder, path, read, write } = sandbox();
    const hero = {
      ...example('keeper.gif'),
      durations: [100, 50, 200, 150],
      tags: [
        { name: 'walk on', from: 0, to: 2, direction: 'pingpong' },
        { name: 'fall', from: 2, to: 3, direction: 'reverse', repeat: 1 },
      ],
    };
    const { png, tres } = encodeGodot(play(hero), { name: 'hero', padding: 1 });
    mkdirSync(path('art'));
    write('art/hero.png', png);
    write('art/hero.tres', tres);
    cpSync('test/godot/sheet.gd', path('sheet.gd'));
    startProject(folder, 64, 64);
    importProject(folder);
    runGodot(folder, '-s', 'sheet.gd');

    expect(JSON.parse(String(read('clips.json')))).toEqual({
      'walk on': { times: [100, 50, 200, 50], loop: true },
      fall: { times: [150, 200], loop: false },
    });
    for (const [clip, frames] of Object.entries({ 'walk on': [0, 1, 2, 1], fall: [3, 2] })) {
      for (const [index, frame] of frames.entries()) {
        const screen = colorsOf(decode(read(`${clip}${index}.png`)));
        const corner = screen.filter((_, i) => i % 64 < hero.width && i < 64 * hero.height);
        expect(corner).toEqual(colorsOf(hero, frame).map((color) => color || BLACK));
      }
    }
  });
});
