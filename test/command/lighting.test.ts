import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { timesOfDay } from '../../src/engines/godot/day.ts';
import { sandbox } from '../support/command.ts';

const LAMP = 'addons/emberglass/lamp.gd';
const RECORD = 'addons/emberglass/installed.txt';
const LINE = 'lighting knight.png --times 2 -o night.tres';

function project() {
  const box = sandbox();
  box.write('project.godot', '');
  return { ...box, text: (name: string) => String(box.read(name)) };
}

it('puts the add-on in the project that the tables are in, and says if there is none', () => {
  const { run, ok, path, write } = sandbox();
  expect(run(LINE).stderr).toContain('Godot needs the add-on');
  expect(existsSync(path('addons'))).toBe(false);
  mkdirSync(path('game/art'), { recursive: true });
  write('game/project.godot', '');
  const line = 'lighting knight.png cellar.png --colors red,#70c8ff --times 2 -o game/art/night.tres';
  expect(ok(line)).toMatch(/^game.addons.emberglass: the add-on.*\n.*colors of art, 2 of light, 2 times of day/);
  expect(readFileSync(path(`game/${LAMP}`))).toEqual(readFileSync(LAMP));
  expect(ok(line)).not.toContain('add-on');
});

it("updates the add-on's files, but never loses a change to one", () => {
  const { ok, run, text, write, path } = project();
  const ours = readFileSync(LAMP, 'utf8');
  ok(LINE);
  write(LAMP, `${ours}# Mine\n`);
  ok(LINE);
  expect(text(LAMP)).toContain('# Mine');

  const older = text(RECORD).replace(
    /\w+(?= lamp.gd)/,
    createHash('sha256').update('extends Node2D # Older').digest('hex'),
  );
  write(RECORD, older);
  rmSync(path('night.tres'));
  expect(run(LINE).stderr).toMatch(/lamp.gd: .*your changes.*--force\n$/);
  expect([text(LAMP).includes('# Mine'), existsSync(path('night.tres'))]).toEqual([true, false]);
  ok(`${LINE} --force`);
  expect(text(LAMP)).toBe(ours);

  write(RECORD, older.replaceAll('\n', '\r\n'));
  write(LAMP, 'extends Node2D\r\n# Older\r\n');
  ok(LINE);
  expect(text(LAMP)).toBe(ours);
});

it('does not replace a resource of another kind', () => {
  const { run, write, text, path } = project();
  write('night.tres', '[gd_resource type="TileSet" format=3]\n');
  expect(run(LINE).stderr).toMatch(/night.tres: it holds another resource/);
  expect([text('night.tres').includes('TileSet'), existsSync(path('addons'))]).toEqual([true, false]);
});

it.each([
  ['knight.png -o night.png', /-o: .*\.tres/],
  ['knight.png lost.png -o night.tres', /^emberglass: lost.png: /],
  ['knight.png --colors red,gleam -o night.tres', /--colors: .*gleam/],
  ['knight.png --ambient 1,2 -o night.tres', /--ambient: .*2/],
  ['knight.png --palette lost.gpl -o night.tres', /--palette: lost.gpl: /],
])('refuses lighting %s in one line', (line, message) => {
  const { status, stderr } = sandbox().run(`lighting ${line}`);
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toMatch(message);
});

it('spreads the times of day over the stages, and starts a single one from daylight', () => {
  expect(timesOfDay(3, [0.5], ['#0000ff'])).toEqual([
    { ambient: 1, ambientColor: '#ffffff' },
    { ambient: 0.75, ambientColor: '#8080ff' },
    { ambient: 0.5, ambientColor: '#0000ff' },
  ]);
  expect(timesOfDay(5, [0.5, 0, 1]).map(({ ambient }) => ambient)).toEqual([0.5, 0.25, 0, 0.5, 1]);
  expect(timesOfDay(1)).toEqual([{ ambient: 0.35 }]);
});
