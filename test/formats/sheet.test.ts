import { execFileSync } from 'node:child_process';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { layOutSheet } from '../../src/formats/sheet/layout.ts';
import { encodeGodot, encodeSheet, encodeTiled, planSheet } from '../../src/formats/sheet.ts';
import { decode } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { hash, sequence } from '../../src/pixels/math.ts';
import { rgba } from '../../src/pixels/rgba.ts';
import { sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, drawing } from '../support/pictures.ts';

const COLORS = sequence(200).map((slot) => rgba(slot, 255 - slot, slot * 5));
const ODD_NAME = 'a"]<&>\\\n é';
const tags = [
  { name: 'walk', from: 0, to: 2, direction: 'pingpong' },
  { name: ODD_NAME, from: 3, to: 4, direction: 'forward', repeat: 2 },
];
const picture = { ...drawing(8, 6, COLORS, (x, y, frame) => hash(frame, x, y) % 200, [100, 200, 100, 50, 125]), tags };

it('keeps a sheet within 4,096 pixels a side wherever its frames fit', () => {
  for (const [width, height] of [
    [512, 512],
    [640, 480],
    [300, 900],
  ])
    for (let frames = 1; frames <= Math.floor(4096 / width) * Math.floor(4096 / height); frames++) {
      const sheet = layOutSheet({ width, height, frames });
      expect(Math.max(sheet.width, sheet.height), `${frames} of ${width}x${height}`).toBeLessThanOrEqual(4096);
    }
});

it('extrudes each cell into the padding, corners too', () => {
  const { png, json } = encodeSheet(play(drawing(2, 1, COLORS, (x, _, frame) => 1 + x + 2 * frame, [50, 50])), {
    name: 'a',
    columns: 2,
    extrude: 1,
    padding: 3,
  });
  expect(decode(png).frames[0].join()).toBe(Array(3).fill('1,1,2,2,200,3,3,4,4').join());
  expect(JSON.parse(json).frames[1].frame).toEqual({ x: 6, y: 1, w: 2, h: 1 });
});

it('draws and deflates a large sheet in many steps, which another decoder reads', () => {
  const large = drawing(
    700,
    600,
    COLORS,
    (x, y, frame) => hash(frame, x >> (y % 5), y >> 2) % ((y % 199) + 1),
    [50, 50],
  );
  const chunks = [...planSheet(play(large), 'json', { name: 'a', columns: 1 }).pngChunks];
  expect(chunks.length).toBeGreaterThan(8);
  const expected = Buffer.concat([0, 1].map((frame) => Buffer.from(colorsOf(large, frame).buffer)));
  expect(PNG.sync.read(Buffer.concat(chunks)).data.compare(expected)).toBe(0);
});

/** The animations of a SpriteFrames file are JSON but for two things. */
function clipsIn(tres) {
  return JSON.parse(
    tres
      .split('\nanimations = ')[1]
      .replace(/SubResource\("frame_(\d+)"\)/g, '$1')
      .replaceAll('"name": &', '"name": '),
  );
}

it('tells Godot where the picture is on a canvas that has grown', () => {
  const tresOf = (origin) => encodeGodot({ ...play(picture), origin }, { name: 'a' }).tres;
  expect(tresOf({ x: 2, y: 3 })).toMatch(/^metadata\/origin = Vector2\(2, 3\)$/m);
  expect(tresOf({ x: 0, y: 0 })).not.toContain('metadata');
});

it("writes Godot's SpriteFrames, with each tag's frames, times and end", () => {
  const { tres } = encodeGodot(play(picture), { name: 'my "hero"', columns: 3, padding: 1 });
  expect(tres).toMatch(
    /^\[gd_resource type="SpriteFrames" format=3\]\n\n\[ext_resource type="Texture2D" path="my \\"hero\\".png" id="sheet"\]/,
  );
  expect(tres).toContain('id="frame_4"]\natlas = ExtResource("sheet")\nregion = Rect2(9, 7, 8, 6)');
  const played = clipsIn(tres).map(({ name, loop, speed, frames }) => [
    name,
    loop,
    frames.map(({ texture, duration }) => `${texture}:${(1000 * duration) / speed}`).join(' '),
  ]);
  expect(played).toEqual([
    ['walk', true, '0:100 1:200 2:100 1:200'],
    [ODD_NAME, false, '3:50 4:125 3:50 4:125'],
  ]);
});

it('gives Godot every frame, a name for each clip, and no loop for a one-shot', () => {
  const { tres } = encodeGodot(play({ ...picture, tags: [tags[0], tags[0]], plays: 1 }), { name: 'all' });
  expect(clipsIn(tres).map(({ name, loop }) => [name, loop])).toEqual([
    ['walk', false],
    ['walk_2', false],
    ['all', false],
  ]);
});

describeWith(['tmxrasterizer'], 'Tiled', () => {
  it('plays our tileset', () => {
    const { write, read, folder } = sandbox();
    const { png, tsx } = encodeTiled(play(picture), { name: 'a&b', columns: 2, extrude: 1 });
    write('a&b.png', png);
    write('a.tsx', tsx);
    write(
      'map.tmx',
      `<map version="1.8" orientation="orthogonal" width="1" height="2" tilewidth="8" tileheight="6">
      <tileset firstgid="1" source="a.tsx"/><layer width="1" height="2"><data encoding="csv">1,4</data></layer></map>`,
    );
    for (const [time, shown] of [
      [10, [0, 3]],
      [120, [1, 4]],
      [360, [2, 3]],
      [450, [1, 4]],
    ]) {
      const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
      execFileSync('tmxrasterizer', ['--advance-animations', `${time}`, 'map.tmx', 'out.png'], {
        cwd: folder,
        env,
        stdio: 'pipe',
      });
      expect([...colorsOf(decode(read('out.png')))], `${time} ms`).toEqual(
        shown.flatMap((frame) => [...colorsOf(picture, frame)]),
      );
    }
  });
});
