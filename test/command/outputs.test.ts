import { execFileSync } from 'node:child_process';
import jpeg from 'jpeg-js';
import { expect, it } from 'vitest';
import { decode, decodePalette } from '../../src/index.ts';
import { crop } from '../../src/pixels/bitmap.ts';
import * as ase from '../support/aseprite.ts';
import { ffmpegColors, sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { allColors, example, noiseBytes } from '../support/pictures.ts';

it('ends with one line, and writes the same bytes for the same seed', () => {
  const { ok, read } = sandbox();
  expect(ok('fire hall.png --scale 2 -o a.GIF')).toMatch(/^a.GIF: 320x192, 48 frames, \d+ colors, \d+ kB\n$/);
  ok('fire hall.png --scale 2 --seed 1 -o b.gif');
  ok('fire hall.png --scale 2 --seed 2 -o c.gif');
  expect([read('b.gif').equals(read('a.GIF')), read('c.gif').equals(read('a.GIF'))]).toEqual([true, false]);
});

it('gives the same pixels in a loop, a single frame, a sequence and a sheet', () => {
  const { ok, read } = sandbox();
  const write = (rest) => ok(`fire ghost.gif --frames 6 --scale 2 ${rest}`);
  for (const rest of [
    '-o a.gif',
    '-o a.apng',
    '--frame 4 -o a.bmp',
    '--frame 4 -o a.pcx',
    '-o f-%03d.png',
    '--columns 4 --padding 3 -o s.json',
  ])
    write(rest);
  const loop = decode(read('a.gif'));
  const { frames, meta, animations } = JSON.parse(read('s.json').toString());
  const sheet = decode(read('s.png'));
  const { x, y, w, h } = frames[4].frame;
  const fromSheet = crop({ ...sheet, data: sheet.frames[0] }, { x, y, width: w, height: h }).data;
  const others = [
    decode(read('a.apng')).frames[4],
    ...['a.bmp', 'a.pcx', 'f-004.png'].map((name) => decode(read(name)).frames[0]),
    fromSheet,
  ];
  for (const pixels of others) expect(pixels).toEqual(loop.frames[4]);
  expect([x, y, animations]).toEqual([0, h + 3, { s: ['0', '1', '2', '3', '4', '5'] }]);
  expect(meta).toMatchObject({
    image: 's.png',
    scale: '1',
    size: { w: w * 4 + 9 },
    origin: { x: (w - 52) / 2, y: h - 64 },
  });
});

it('converts through every format with slots, indices and times kept', () => {
  const { ok, read } = sandbox();
  for (const line of [
    'hall.png -o a.bmp',
    'a.bmp -o a.pcx',
    'a.pcx -o a.gif',
    'a.gif -o a.png',
    'ghost.gif -o b.png',
    'b.png -o b.gif',
  ])
    ok(`convert ${line}`);
  const [hall, back] = [example('hall.png'), decode(read('a.png'))];
  expect([back.frames, back.palette.slice(0, 16), back.palette.length]).toEqual([hall.frames, hall.palette, 256]);
  expect(read('b.gif')).toEqual(read('ghost.gif'));
  for (const line of ['hall.png -o p.gpl', 'p.gpl -o p.pal', 'p.pal -o p.act', 'p.act -o p.png', 'p.png -o p.hex'])
    ok(`convert ${line}`);
  expect(decodePalette(read('p.hex'))).toEqual(hall.palette);
});

it('says in one line when it quantizes', () => {
  const { run, write } = sandbox();
  write('photo.dat', jpeg.encode({ width: 40, height: 40, data: noiseBytes(6400, 1) }, 90).data);
  for (const command of ['convert', 'light'])
    expect(run(`${command} photo.dat -o a.gif`).stderr).toBe(
      'emberglass: photo.dat has over 256 colors, so it was quantized\n',
    );
});

it("gives --tag to the picture that has it, and lists a file's tags in its sheet", () => {
  const { ok, write, read } = sandbox();
  const dot = (slot) => ase.cel(0, 1, 1, [slot]);
  write(
    'hero.ase',
    ase.aseprite(
      {},
      [ase.palette([0, 0xff0000ff, 0xff00ff00]), ase.layer(), ase.tags(['walk', 1, 2, 0]), dot(1)],
      [dot(2)],
      [dot(1)],
    ),
  );
  ok('glass hall.png hero.ase --tag walk -o a.gif');
  expect(decode(read('a.gif')).durations).toEqual([110, 120]);
  ok('convert hero.ase -o all.json');
  expect(JSON.parse(read('all.json').toString()).animations).toEqual({ all: ['0', '1', '2'], walk: ['1', '2'] });
});

it('describes a picture', () => {
  const { ok } = sandbox();
  expect(ok('info ghost.gif')).toMatch(
    /26x32\n.*4, 640 ms.*\nplays +forever\n.*8 slots\n.*slot 0\nused +5 \(0-4\)\nfree +251 \(5-255\)/,
  );
  expect(JSON.parse(ok('info hall.png --json'))).toMatchObject({
    width: 160,
    height: 96,
    frames: 1,
    transparentIndex: null,
  });
});

it.each([
  ['--frames 60 --fps 60 -o a.gif', /^a.gif: 33x21, 50 frames, /],
  ['--frames 60 --fps 120 -o a.png', /^a.png: 33x21, 45 frames, /],
  ['--frames 6 --columns 3 --padding 1 -o a.json', /^a.json and a.png: 33x21, 6 frames, .* a sheet of 101x43, /],
  ['--frames 6 -o a.bmp', /^a.bmp: 33x21, 1 frame, /],
])('says what the file really has after %s', (rest, line) => {
  const { ok, read } = sandbox();
  const said = ok(`fire --size 33x21 ${rest}`);
  expect(said).toMatch(line);
  if (!rest.endsWith('json')) expect(said).toContain(` ${decode(read(rest.slice(-5))).frames.length} frame`);
});

it('says how to get ffmpeg', () => {
  const { run, list } = sandbox();
  const before = list();
  expect(run('fire -o a.mp4', { env: { PATH: '' } }).stderr).toMatch(/needs ffmpeg.*apt install ffmpeg/);
  expect(list()).toEqual(before);
});

describeWith(['ffmpeg'], 'video', () => {
  it.each(['mp4', 'webm'])('%s keeps pixels crisp and colors true, and takes odd sizes', (format) => {
    const { ok, read, path } = sandbox();
    for (const name of ['a.png', `./-a;b.${format}`])
      ok(['cycle', 'falls.png', '--range', '16-23', '--frames', '4', '--scale', '2', '-o', name]);
    const [ours, played] = [allColors(decode(read('a.png'))), ffmpegColors(path(`-a;b.${format}`))].map(
      (colors) => new Uint8Array(colors.buffer),
    );
    expect(played.length).toBe(ours.length);
    expect(ours.reduce((error, byte, i) => error + Math.abs(byte - played[i]), 0) / ours.length).toBeLessThan(2.5);
    expect(ok(`fire --size 33x21 --frames 5 -o odd.${format}`)).toContain('34x22, 5 frames');
    expect(ffmpegColors(path(`odd.${format}`))).toHaveLength(34 * 22 * 5);
    const tags = execFileSync('ffprobe', ['-v', 'error', '-show_streams', path(`odd.${format}`)], { encoding: 'utf8' });
    expect(tags).toMatch(/color_space=bt709\s+color_transfer=iec61966-2-1\s+color_primaries=bt709/);
  });
});
