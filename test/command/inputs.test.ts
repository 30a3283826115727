import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { animate, decode, decodePalette, fire, light } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { cutArt } from '../../src/pixels/cut.ts';
import { alpha, toHex } from '../../src/pixels/rgba.ts';
import { COMMAND, sandbox } from '../support/command.ts';
import { colorsOf, example, lightIn } from '../support/pictures.ts';

const GAPS = '--grid 24x24 --margin 1 --spacing 2';

describe('a Tiled map', () => {
  it('becomes a night scene whose walls are one of its layers', () => {
    const { ok, write, read } = sandbox();
    const night = (walls) => {
      write(
        'n.yaml',
        `version: 2\npicture: yard.tmx\n${walls}\nlayers: [{ effect: light, at: [96, 100], radius: 130 }]`,
      );
      ok('render n.yaml -o n.png');
      return colorsOf(decode(read('n.png')));
    };
    const [open, walled] = [night(''), night('walls: { file: yard.tmx, layer: Walls }')];
    const kept = (x, y) => lightIn(walled, 272, x, y) / lightIn(open, 272, x, y);
    // In the yard, through its gate, and behind its wall.
    expect([kept(80, 90), kept(94, 150)]).toEqual([1, 1]);
    expect(kept(50, 150)).toBeLessThan(0.5);
  });

  it('counts its tilesets as inputs', () => {
    const { run, ok, read } = sandbox();
    const before = read('yard-tiles.png');
    for (const line of ['convert yard.tmx -o yard-tiles.png', 'light --each yard.tmx -o {name}-tiles.json --force'])
      expect(run(line).stderr).toMatch(/yard-tiles.png.*input/);
    expect(read('yard-tiles.png')).toEqual(before);
    expect(JSON.parse(ok('info yard.tmx --json'))).toMatchObject({
      width: 272,
      layers: ['Ground', 'Props', 'Walls', 'Windows'],
    });
  });

  it('is rendered again when a tileset changes', async () => {
    const { ok, write, read, path, folder } = sandbox();
    write('n.yaml', 'version: 2\npicture: yard.tmx');
    ok('convert yard-tiles.png --swap gold.hex -o other.png');
    const child = spawn(process.execPath, [COMMAND, 'render', 'n.yaml', '--watch', '-o', 'n.png'], { cwd: folder });
    onTestFinished(() => void child.kill());
    await expect.poll(() => existsSync(path('n.png')), { timeout: 20_000 }).toBe(true);
    renameSync(path('other.png'), path('yard-tiles.png'));
    await expect.poll(() => toHex(decode(read('n.png')).palette[3]), { timeout: 20_000 }).toBe('c08a30');
  });
});

it('names the flags for a sheet with gaps', () => {
  const { run } = sandbox();
  expect(run('info knight-gaps.png').stderr).toContain(`add ${GAPS}`);
  expect(run('fire knight-gaps.png --grid 24x24 -o x.gif')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--margin 1 --spacing 2'),
  });
});

it('cuts a normal map as it cuts the picture', () => {
  const { ok, read } = sandbox();
  ok('convert knight.png --grid 24x24 --padding 2 -o k.json');
  ok('convert knight.png --grid 24x24 -o k_strip8.json');
  const lit = (input) => {
    ok(`light ${input} --at 4,4 --radius 40 -o lit.png`);
    const art = decode(read('lit.png'));
    return art.frames.map((_, frame) => colorsOf(art, frame));
  };
  const plain = lit('knight.png --grid 24x24 --normal-map knight.png');
  for (const input of [
    'k.json --normal-map k.png',
    `knight-gaps.png ${GAPS} --normal-map knight-gaps.png`,
    'k_strip8.png --normal-map k_strip8.png',
  ])
    expect(lit(input), input).toEqual(plain);
});

it('expands a pattern in --each, as Windows does not', () => {
  const { ok, run, read, write, path } = sandbox();
  mkdirSync(path('art (old)'));
  for (const name of ['a.png', 'B.PNG']) write(`art (old)/${name}`, read('keep.png'));
  expect(ok(['convert', '--each', 'art (old)\\*.png', '-o', 'out/{name}.gif'])).toContain('2 outputs');
  expect(run('convert --each "*.tga" -o {name}.gif').stderr).toContain('no file matches *.tga');
});

it('takes a motion whose words have no quotes, so that double quotes can hold it', () => {
  const { ok, read } = sandbox();
  ok(['light', 'keep.png', '--frames', '4', '--at', '{"keys": [[0, 9], [50, 9.5]], "ease": "linear"}', '-o', 'a.png']);
  ok('light keep.png --frames 4 --at "{keys: [[0, 9], [50, 9.5]], ease: linear}" -o b.png');
  expect(read('b.png')).toEqual(read('a.png'));
});

describe('speed and swap', () => {
  const gold = decodePalette(Buffer.from('000000\n102030\n405060\n708090'));
  const knight = cutArt(example('knight.png'), { grid: [24, 24] });

  it('change the times and colors of a conversion, and no index', () => {
    const { ok, read } = sandbox();
    ok('convert knight.png --grid 24x24 --speed 2 --swap gold.hex -o out.png');
    const { frames, durations, palette } = decode(read('out.png'));
    expect([frames, durations]).toEqual([knight.frames, Array(8).fill(50)]);
    expect([alpha(palette[0]), ...palette.slice(1)]).toEqual([0, ...decodePalette(read('gold.hex')).slice(1)]);
  });

  it('change no index of a scene', () => {
    const [plain, changed] = [{}, { speed: 0.5, swap: gold }].map((more) => capture(animate(knight, [fire()], more)));
    expect(changed.frames).toEqual(plain.frames);
    expect(changed.durations).toEqual(plain.durations.map((time) => time * 2));
    expect([...changed.palette.slice(1)]).toEqual([...gold.slice(1), ...plain.palette.slice(4)]);
  });

  it('light shades the swapped colors', () => {
    const repainted = { ...knight, palette: Uint32Array.of(0, ...gold.slice(1), ...knight.palette.slice(4)) };
    expect(colorsOf(animate(knight, [light()], { swap: gold }))).toEqual(colorsOf(animate(repainted, [light()])));
  });
});
