import { cpSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { createLighting } from '../src/index.ts';
import { sandbox } from './support/command.ts';
import { importProject, runGodot, startProject } from './support/godot.ts';
import { expectShot, FLAGS, SHOTS, writeTown } from './support/lit-town.ts';
import { describeWith } from './support/needs.ts';
import { colorsOf, example } from './support/pictures.ts';

const colorsIn = (png: Buffer) => new Uint32Array(new Uint8Array(PNG.sync.read(png).data).buffer);

describeWith(['Godot', 'xvfb-run'], 'the Godot add-on', () => {
  it('equals apply in every pixel', () => {
    const { folder, path, ok, read } = sandbox();
    writeTown(folder);
    startProject(folder, 64, 64);
    cpSync('test/godot/town.gd', path('town.gd'));
    cpSync('examples/game/godot/tiled.gd', path('tiled.gd'));
    ok(`lighting tiles.png hero.png door.png ${FLAGS} -o night.tres`.split(' '));
    importProject(folder);
    for (const variant of [[], ['large', 'scaled']]) {
      runGodot(folder, '-s', 'town.gd', '--', ...variant);
      for (const [index, shot] of SHOTS.entries()) expectShot(colorsIn(read(`shot${index}.png`)), shot);
    }
  }, 300_000);

  it('casts from occluders and animated sprites, and follows what is freed or hidden', () => {
    const { folder, path, ok, read } = sandbox();
    const hall = example('hall.png');
    startProject(folder, 96, 80);
    cpSync('test/godot/shapes.gd', path('shapes.gd'));
    ok('lighting hall.png --lock --times 1 -o night.tres');
    importProject(folder);
    runGodot(folder, '-s', 'shapes.gd');

    const day = colorsOf(hall).filter((_, i) => i % hall.width < 96 && i < 80 * hall.width);
    const night = createLighting(hall, { lock: true, colors: 'white' });
    const expectLit = (name: string) => {
      const lit = day.slice();
      night.apply({ width: 96, height: 80, data: new Uint8Array(lit.buffer) });
      expect(colorsIn(read(name)).filter((color, i) => color !== lit[i]).length, name).toBe(0);
    };
    const lamp = night.addLamp({ at: [44, 40] });
    night.walls.paint(24, 24, 6, 6, true);
    night.walls.paint(60, 30, 5, 5, true);
    night.walls.paint(36, 54, 8, 4, true);
    expectLit('walls.png');
    night.walls.clear();
    expectLit('open.png');
    night.removeLamp(lamp);
    expectLit('dark.png');
    expect(colorsIn(read('day.png'))).toEqual(day);
  }, 300_000);

  it('plays the demo by touch, after the command in the manual', () => {
    const { folder, path, ok, read } = sandbox();
    for (const name of ['art', 'godot', 'project.godot'])
      cpSync(`examples/game/${name}`, path(name), { recursive: true });
    cpSync('test/godot/play-demo.gd', path('play.gd'));
    ok(readFileSync('docs/engines.md', 'utf8').match(/^npx emberglass (lighting .*door.png.*)$/m)[1]);
    importProject(folder);
    runGodot(folder, '--resolution', '480x240', '--fixed-fps', '10', '-s', 'play.gd');
    const { x, ...facts } = JSON.parse(String(read('played.json')));
    expect(x).toBeGreaterThan(400);
    expect(facts).toEqual({ door: 3, casts: true });
    // The windows keep their color, and the grass does not.
    const screen = colorsIn(read('screen.png'));
    expect([0xff88e4ff, 0xff44904c].map((color) => screen.includes(color))).toEqual([true, false]);
  }, 300_000);
});
