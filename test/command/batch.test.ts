import { mkdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decode, encodePng } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { sequence } from '../../src/pixels/math.ts';
import { rgba } from '../../src/pixels/rgba.ts';
import { sandbox } from '../support/command.ts';
import { allColors, drawing, example } from '../support/pictures.ts';

const [RED, GREEN, BLUE, WHITE] = [rgba(200, 0, 0), rgba(0, 200, 0), rgba(0, 0, 200), rgba(255, 255, 255)];

/** A picture of 16x16 whose pixels take these slots in turn. */
const png = (palette, slots) => encodePng(play(drawing(16, 16, palette, (x, y) => slots[(y * 16 + x) % slots.length])));

function withSprites(sprites) {
  const box = sandbox();
  for (const [name, bytes] of Object.entries(sprites)) box.write(name, bytes);
  return { ...box, picture: (name) => decode(box.read(name)) };
}

it('keeps the slots of a shared palette, and adds the same colors for all', () => {
  const palette = [0, RED, GREEN, RED, BLUE, WHITE];
  const { ok, picture } = withSprites({
    'a.png': png(palette, [0, 1, 3]),
    'b.png': png([...palette, WHITE - 1], [4, 6]),
  });
  const said = ok('light --at 0,0 --radius 9 --each a.png b.png -o out/lit/{name}.png');
  expect(said).toMatch(/^out\/lit\/{name}.png: 2 outputs, \d+ colors, \d+ k?B\n$/);
  const [a, b] = ['a', 'b'].map((name) => picture(`out/lit/${name}.png`));
  expect([...a.palette.slice(0, 7)]).toEqual([...palette, WHITE - 1]);
  expect(a.palette.length).toBeGreaterThan(9);
  expect(b.palette).toEqual(a.palette);
  ok('convert --each a.png b.png -o {name}-copy.png');
  for (const name of ['a', 'b']) expect(picture(`${name}-copy.png`).frames).toEqual(picture(`${name}.png`).frames);
});

it.each([
  ['other palettes', png([BLUE, RED, 0, rgba(1, 2, 3, 128), WHITE - 1], [0, 1, 2, 3, 4])],
  ['a slot that is transparent in only one', png([rgba(0, 0, 0), RED, GREEN, WHITE], [0, 1])],
])('joins the colors of %s, and changes none', (_, other) => {
  const { ok, picture } = withSprites({ 'a.png': png([0, RED, GREEN, WHITE], [0, 1, 2, 3]), 'b.png': other });
  ok('convert --each a.png b.png hall.png ghost.gif -o out/{name}.png');
  ok('convert --each a.png b.png -o two/{name}.png');
  for (const name of ['a.png', 'b.png', 'hall.png', 'ghost.gif']) {
    const output = picture(`out/${name.slice(0, -4)}.png`);
    expect(allColors(output), name).toEqual(allColors(picture(name)));
    if (output.frames.length === 1) expect(output.palette, name).toEqual(picture('out/a.png').palette);
  }
  expect(allColors(picture('two/b.png'))).toEqual(allColors(picture('b.png')));
});

it('gives a batch of one the bytes of the plain command', () => {
  const { ok, read } = sandbox();
  for (const line of ['fire ghost.gif', 'light hall.png', 'fire ghost.gif --palette vga']) {
    ok(`${line} --frames 4 -o a.png`);
    ok(`${line.replace(' ', ' --each ')} --frames 4 -o b.png`);
    expect(read('b.png').equals(read('a.png')), line).toBe(true);
  }
});

it('refuses over 256 colors with the way out, and counts only those in use', () => {
  const ramp = (green) => sequence(200).map((red) => rgba(red, green, 0));
  const { run, ok, list, picture } = withSprites({
    'a.png': png(ramp(0), sequence(200)),
    'b.png': png(ramp(9), sequence(200)),
    'c.png': png(ramp(9), sequence(56)),
  });
  expect(run('convert --each a.png b.png -o out/{name}.png').stderr).toMatch(/400 colors.*--palette/);
  expect(list()).not.toContain('out');
  ok('convert --each a.png c.png -o out/{name}.png');
  expect(allColors(picture('out/c.png'))).toEqual(allColors(picture('c.png')));
  ok('convert --palette db16 --each a.png b.png -o out/{name}.png');
  expect(picture('out/b.png').palette).toHaveLength(16);
});

it.each([
  ['--each hall.png old/hall.gif -o {name}.gif', /hall.png and old\/hall.gif would both write hall.gif/],
  ['--each hall.png camp.png -o a.gif', /both write a.gif; put {name} in -o/],
  ['--each hall.png bad.png -o out/{name}.gif', /^emberglass: bad.png: /],
  ['--grid 32x32 --each hall.png ghost.gif -o out/{name}.gif', /^emberglass: ghost.gif: --grid: /],
  ['--frame 2 --each ghost.gif hall.png -o out/deep/{name}.png', /^emberglass: hall.png: --frame: /],
  ['--each ghost.gif hall.png -o {name}.json', /hall.png: this would replace an input/],
  ['hall.png --each camp.png -o out/{name}.gif', /--each: .*leave out hall.png/],
])('writes nothing of convert %s', (rest, message) => {
  const { run, list } = withSprites({ 'bad.png': 'not a picture' });
  const before = list();
  const { status, stderr } = run(`convert ${rest}`);
  expect(stderr).toMatch(message);
  expect([status, list()]).toEqual([1, before]);
});

it("runs a scene over each file, and takes nothing in a file's name for a pattern", () => {
  const { ok, write, read, path, list } = sandbox();
  mkdirSync(path('scenes'));
  write('scenes/a.yaml', 'version: 2\ngrid: 32x32\nlayers: [{ effect: glass, picture: ../ghost.gif }]');
  write('$&%d.png', read('camp.png'));
  ok(['render', 'scenes/a.yaml', '--each', 'hall.png', '$&%d.png', '-o', '{name}-x.json']);
  expect(list().filter((name) => name.includes('-x'))).toEqual([
    '$&%d-x.json',
    '$&%d-x.png',
    'hall-x.json',
    'hall-x.png',
  ]);
  expect(Object.keys(JSON.parse(String(read('hall-x.json'))).frames)).toHaveLength(15);
  expect(decode(read('hall-x.png')).palette).toContain(example('camp.png').palette[1]);
});

it('gives a color the same night in a light picture and in a dark one', () => {
  const palette = [GREEN, WHITE, rgba(20, 20, 40)];
  const { ok, picture } = withSprites({ 'a.png': png(palette, [0, 1, 1, 1]), 'b.png': png(palette, [0, 2, 2, 2]) });
  ok('light --at 15,15 --radius 2 --each a.png b.png -o out/{name}.png');
  const [a, b] = ['a', 'b'].map((name) => allColors(picture(`out/${name}.png`))[0]);
  expect([a === b, a === GREEN]).toEqual([true, false]);
});
