import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { godotTables } from '../src/engines/godot/tables.ts';
import { createLighting, encodePng } from '../src/index.ts';
import { play } from '../src/pixels/animation.ts';
import { COMMAND } from './support/command.ts';
import { importProject, RENDERERS, runOn, startProject } from './support/godot.ts';
import { litPond, POND } from './support/godot-pond.ts';
import { litYard, YARD, YARD_DAY, YARD_NORMALS, YARD_SETTINGS, YARD_SHEET } from './support/godot-yard.ts';
import { expectShot, FLAGS, SHOTS, writeTown } from './support/lit-town.ts';
import { describeWith } from './support/needs.ts';
import { drawing } from './support/pictures.ts';

const SCRIPTS = 'test/godot/light';
const RELEASED = 'test/released/0.3.0/godot';
const BLOCKS = drawing(64, 16, 'c8b48c 826ea0 e63c3c 78befa', (x) => x >> 4);
/** The tests that check themselves, in Godot. */
const CHECKS = ['kinds', 'masks', 'views', 'lamps'].flatMap((name) =>
  [...readFileSync(`${SCRIPTS}/${name}.gd`, 'utf8').matchAll(/^func (test_\w+)/gm)].map((found) => found[1]),
);

const colorsIn = (file: string) => new Uint32Array(new Uint8Array(PNG.sync.read(readFileSync(file)).data).buffer);

function expectSame(actual: Uint32Array, wanted: Uint32Array, width: number, name: string): void {
  const wrong = [...wanted.keys()].filter((i) => actual[i] !== wanted[i]);
  const places = wrong.slice(0, 8).map((i) => `${i % width},${Math.floor(i / width)}`);
  expect(wrong.length, `wrong pixels ${name}, such as ${places.join(' ')}`).toBe(0);
}

function writeProject(folder: string): void {
  const write = (name: string, content: string | Uint8Array) => writeFileSync(join(folder, name), content);
  startProject(folder, 64, 64);
  writeTown(folder);
  cpSync(SCRIPTS, folder, { recursive: true });
  cpSync('examples/game/godot/tiled.gd', join(folder, 'tiled.gd'));
  for (const [name, art] of Object.entries({ blocks: BLOCKS, yard: YARD_SHEET, normals: YARD_NORMALS }))
    write(`${name}.png`, encodePng(play(art)));
  write('pond.json', JSON.stringify(POND));
  write('locked.tres', godotTables(createLighting(BLOCKS, { colors: 'white', lock: true }), [YARD_DAY[4]]));
  write('yard.json', JSON.stringify(YARD));
  write('yard.tres', godotTables(createLighting(YARD_SHEET, YARD_SETTINGS), YARD_DAY));
  write('night.tres', godotTables(createLighting(BLOCKS, { colors: 'white' }), [YARD_DAY[0], YARD_DAY[4]]));
  cpSync(RELEASED, join(folder, 'released'), { recursive: true });
  const scene = readFileSync(`${RELEASED}/hall.tscn`, 'utf8');
  write('released/hall.tscn', scene.replace(/res:\/\/(?!addons)/g, 'res://released/'));
  const words = `lighting tiles.png hero.png door.png ${FLAGS} -o town.tres`.split(' ');
  execFileSync(process.execPath, [COMMAND, ...words], { cwd: folder });
}

describeWith(['Godot', 'xvfb-run'], 'the Godot add-on', () => {
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  const shot = (name: string) => colorsIn(join(folder, `${name}.out.png`));
  let yards: Uint32Array[];
  beforeAll(() => {
    writeProject(folder);
    importProject(folder);
    yards = YARD.shots.map(litYard);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  describe.each(Object.keys(RENDERERS) as (keyof typeof RENDERERS)[])('on %s', (renderer) => {
    let found: Record<string, { what: string; actual: unknown; wanted: unknown }[]>;
    beforeAll(() => {
      for (const name of readdirSync(folder)) if (name.endsWith('.out.png')) rmSync(join(folder, name));
      runOn(renderer, folder, '--fixed-fps', '60', '-s', 'run.gd');
      found = JSON.parse(readFileSync(join(folder, 'found.json'), 'utf8'));
    }, 300_000);

    it.each(['town', 'large'])('equals the library among walls: %s', (name) => {
      for (const [index, each] of SHOTS.entries()) expectShot(shot(`${name}${index}`), each);
    });

    it.each(['sprites', 'tall', 'small', 'listed'])('equals it among things that stand, by day too: %s', (name) => {
      for (const [index, wanted] of (name === 'listed' ? yards.slice(0, 1) : yards).entries())
        expectSame(shot(`${name}${index}`), wanted, YARD.size[0], YARD.shots[index].name);
    });

    it('equals it with water, fog, haze and shafts', () => {
      for (const [index, each] of POND.shots.entries())
        expectSame(shot(`pond${index}`), litPond(BLOCKS, each), 160 * each.zoom, `at the pond, in shot ${index}`);
    });

    it('draws a scene and tables of 0.3.0 as that did', () => {
      expectSame(shot('released'), colorsIn(`${RELEASED}/drawn.png`), 160, 'in the hall');
    });

    it.each(CHECKS)('%s', (name) => {
      expect(found[name].length).toBeGreaterThan(0);
      for (const { what, actual, wanted } of found[name]) expect.soft(actual, what).toEqual(wanted);
    });
  });
});
