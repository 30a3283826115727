import { cpSync } from 'node:fs';
import { PNG } from 'pngjs';
import { it } from 'vitest';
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
});
