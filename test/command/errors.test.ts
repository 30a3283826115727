import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, mkdirSync, symlinkSync } from 'node:fs';
import { constants } from 'node:os';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { ascii, be32, concat, le16, le32 } from '../../src/formats/bytes.ts';
import { chunk, SIGNATURE } from '../../src/formats/png/chunks.ts';
import * as write from '../support/aseprite.ts';
import { COMMAND, sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';

it.each([
  ['fire', /-o FILE is needed/],
  ['fire -o a.tiff', /-o: "a.tiff".*\.gif/],
  ['fire -o no/a.gif', /no\/a.gif: the folder no does not exist/],
  ['fire --height tall -o a.gif', /--height: expected a number.*"tall"/],
  ['fire --height "" -o a.gif', /--height: expected a number/],
  ['fire --wind 2 -o a.gif', /--wind: .*-1 to 1, not 2/],
  ['fire --at 5 -o a.gif', /--at: expected a position/],
  ['fire --colors teal,zz -o a.gif', /--colors: expected fire, .*blue/],
  ['fire --hieght 4 -o a.gif', /unknown option '--hieght'.*\n.*--height/],
  ['fire --frames 10001 -o a.gif', /--frames: .*10000/],
  ['fire --frame 48 -o a.png', /--frame: .*0 to 47/],
  ['fire --size 16385x1 -o a.gif', /--size: .*16384/],
  ['fire --size 9000x9000 -o a.gif', /--size: .*64 megapixels/],
  ['fire --scale 40 -o a.gif', /--scale: 12800x8000.*64 megapixels/],
  ['fire --palette pico9 -o a.gif', /--palette: pico9: .*"pico-8"/],
  ['fire --text A --font hall.png -o a.gif', /--font: hall.png: not a TTF/],
  ['fire --text 火 -o a.gif', /--text: .*U\+706B/],
  ['fire --from nothing.png -o a.gif', /--from: nothing.png: no such file/],
  ['fire --lock -o a.gif', /--lock: there is no picture/],
  ['fire --columns 2 -o a.gif', /--columns: .*sprite sheet/],
  ['fire --size 2000x2000 --columns 48 -o a.json', /a.png: 96000x2000 is too large/],
  ['light . -o a.gif', /\.: it is a folder/],
  ['light hall.png --glow 3-99 -o a.gif', /--glow: there is no slot 99/],
  ['light hall.png --height-map camp.png -o a.gif', /--height-map: it is 128x96, but must be 160x96/],
  ['glass hall.png ghost.gif --mode scren -o a.gif', /--mode: .*"screen"/],
  ['glass hall.png ghost.gif --tag walk -o a.gif', /--tag: no tag "walk"/],
  ['preset troch -o a.gif', /^emberglass: there is no preset "troch"; did you mean "torch"/],
  ['preset -o a.gif', /name is needed; "emberglass preset" lists them/],
  ['fire --extrude 1 -o a.gif', /--extrude: .*sprite sheet/],
  ['fire -o a%d-%d.png', /-o: .*only one %d/],
  ['haze hall.png --ambient 0.5 -o a.gif', /unknown option '--ambient'/],
  ['cycle hall.png -o a.gif', /--range: this is required/],
  ['classic fire --shades 9 -o a.gif', /--shades: expected 64 or 256/],
  ['fire hall.png -o hall.png', /hall.png: this would replace an input/],
  ['fire hall.png -o hall.json', /hall.png: this would replace an input/],
  ['fire --palette hall.png -o ./hall.png', /replace an input/],
  ['table colormap hall.png -o hall.png', /replace an input/],
  ['fire --save-scene a.json -o a.json', /two outputs/],
])('%s is refused by name, and writes nothing', (line, message) => {
  const { run, list, read } = sandbox();
  const [before, hall] = [list(), read('hall.png')];
  const { status, stderr } = run(line);
  expect(stderr).toMatch(message);
  expect(stderr.length).toBeLessThan(260);
  expect([status, list(), read('hall.png')]).toEqual([1, before, hall]);
});

it('protects an input behind a link, or among the frames of a sequence', () => {
  const { run, path, list } = sandbox();
  symlinkSync(path('hall.png'), path('soft.png'));
  linkSync(path('hall.png'), path('f-2.png'));
  const before = list();
  for (const output of ['soft.png', 'f-2.png', 'f-%d.png'])
    expect(run(`fire hall.png -o ${output}`).stderr).toMatch(/replace an input/);
  expect(list()).toEqual(before);
});

it("protects a hidden layer's picture, and a palette that a flag replaces", () => {
  const { run, write } = sandbox();
  write('a.yaml', 'version: 1\npalette: camp.png\nlayers: [{ effect: picture, picture: hall.png, hidden: true }]');
  for (const output of ['hall.json', 'camp.png'])
    expect(run(`render a.yaml --palette db16 -o ${output}`).stderr).toMatch(/replace an input/);
});

it('leaves no half of a sheet', () => {
  const { run, path, list } = sandbox();
  mkdirSync(path('a.json'));
  expect([run('fire -o a.json').status, list().includes('a.png')]).toEqual([1, false]);
});

it('keeps control codes in a name away from the terminal', () => {
  expect(sandbox().run(['info', '\x1b[2Jx.png']).stderr).toBe('emberglass: \\u001b[2Jx.png: no such file or folder\n');
});

describe('a hostile file is refused in little memory', () => {
  const png = (side, data) =>
    concat([
      ascii(SIGNATURE),
      chunk('IHDR', be32(side), be32(side), [8, 0, 0, 0, 0]),
      chunk('IDAT', data),
      chunk('IEND'),
    ]);
  const sides = [60_000, 60_000];
  const frame = [0x2c, ...[0, 0, 1, 1].flatMap(le16), 0, 2, 2, 0x44, 1, 0];
  const gif = (side, frames) =>
    concat([
      ascii('GIF89a'),
      [side, side].flatMap(le16),
      [0x80, 0, 0, 0, 0, 0, 9, 9, 9],
      ...Array(frames).fill(frame),
      [0x3b],
    ]);
  const files = {
    'a huge PNG': [() => png(60_000, [0]), /60000x60000/],
    'a huge GIF': [() => gif(60_000, 1), /60000x60000/],
    'a huge BMP': [
      () => concat([ascii('BM'), [0, 0, 54, 40, ...sides, 0x180001, 0, 0, 0, 0, 0, 0].flatMap(le32)]),
      /60000x60000/,
    ],
    'a huge PCX': [
      () => concat([[10, 5, 1, 8, 0, 0, 0, 0], [59_999, 59_999].flatMap(le16), new Uint8Array(200)]),
      /60000x60000/,
    ],
    'a huge Aseprite file': [() => write.aseprite({ width: 60_000, height: 60_000 }, []), /60000x60000/],
    'a huge JPEG': [() => Uint8Array.of(0xff, 0xd8, 0xff, 0xc0, 0, 8, 8, 0xea, 0x60, 0xea, 0x60, 0), /60000x60000/],
    'a PNG that inflates on and on': [() => png(16, deflateSync(Buffer.alloc(400e6))), /more pixel data/],
    'a PNG that goes on after its data': [
      () => png(16, concat([deflateSync(Buffer.alloc(9)), new Uint8Array(15e6)])),
      /truncated/,
    ],
    'a large PNG with no pixels': [() => png(8000, deflateSync(Buffer.alloc(99))), /truncated/],
    'a GIF of too many frames': [() => gif(1, 10_001), /10,000/],
    'a GIF of too many pixels': [() => gif(8000, 17), /1,024 megapixels/],
  };

  it.each(Object.keys(files))('%s', (name) => {
    const box = sandbox();
    box.write('bad', files[name][0]());
    box.write('peak.cjs', "process.on('exit', () => console.log(process.memoryUsage.rss()))");
    const { status, stdout, stderr } = box.run('convert bad -o a.png', {
      env: { NODE_OPTIONS: '--require ./peak.cjs' },
    });
    expect(stderr).toMatch(files[name][1]);
    expect(status).toBe(1);
    expect(Number(stdout)).toBeLessThan(150e6);
  });
});

describeWith(['ffmpeg', 'prlimit'], 'a run that cannot finish', () => {
  it.each([
    ['a.gif', 'SIGINT'],
    ['a.png', 'SIGTERM'],
    ['a-%d.png', 'SIGINT'],
    ['a.aseprite', 'SIGQUIT'],
    ['a.mp4', 'SIGINT'],
  ])('leaves an older %s as it was on %s', async (name, signal) => {
    const box = sandbox();
    box.write(name.replace('%d', '0'), 'older');
    const before = box.list();
    const words = ['fire', '--size', '900x900', '--frames', '3000', '--force', '-o', name];
    const child = spawn(process.execPath, [COMMAND, ...words], {
      cwd: box.folder,
    });
    await expect.poll(() => box.list().length).toBeGreaterThan(before.length);
    child.kill(signal);
    const [status] = await once(child, 'exit');
    expect(status).toBe(128 + constants.signals[signal]);
    expect([box.list(), box.read(name.replace('%d', '0')).toString()]).toEqual([before, 'older']);
  });

  it.each([
    'fire --size 260x260 --frames 900 -o a.json',
    'fire --frames 900 --each hall.png camp.png -o {name}-x.tres',
  ])('stops %s in the middle of a sheet', async (line) => {
    const box = sandbox();
    const before = box.list();
    const child = spawn(process.execPath, [COMMAND, ...line.split(' ')], { cwd: box.folder });
    await expect.poll(() => box.list().length).toBeGreaterThan(before.length);
    child.kill('SIGINT');
    expect([await once(child, 'exit'), box.list()]).toEqual([[130, null], before]);
  });

  it.each(['a.gif', 'a.json', 'a.webm'])('leaves an older %s as it was when there is no room', (name) => {
    const box = sandbox();
    box.write(name, 'older');
    const before = box.list();
    const { status, stderr } = spawnSync(
      'prlimit',
      ['--fsize=9000', '--core=0', process.execPath, COMMAND, 'fire', '-o', name],
      { cwd: box.folder, encoding: 'utf8' },
    );
    expect(stderr).toMatch(/larger than the system allows|ffmpeg failed/);
    expect([status, box.list(), box.read(name).toString()]).toEqual([1, before, 'older']);
  });
});
