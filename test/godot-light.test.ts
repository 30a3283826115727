import { cpSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { sandbox } from './support/command.ts';
import { importProject, runGodot, startProject } from './support/godot.ts';
import { expectShot, FLAGS, SHOTS, writeTown } from './support/lit-town.ts';
import { describeWith } from './support/needs.ts';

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
