import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { decode } from '../../src/index.ts';
import { COMMAND, runHere, sandbox } from '../support/command.ts';
import { pngOf } from '../support/files.ts';
import { allColors } from '../support/pictures.ts';

const GAME = `defaults: { palette: db32, frames: 4, outline: "#3e231a", extrude: 1 }
outputs:
  fx/boom.tres: { preset: explosion, size: 32x32, variants: 2 }
  fx/title.gif: scenes/title.yaml
  fx/{name}-burning.json: { effect: fire, each: "cast/*.png" }
  fx/night.tres: { lighting: ["cast/**/*.png"], colors: ["#ffd090"], ambient: [1, 0.4], times: 2 }
`;
const sprite = (color: number) => pngOf(8, 8, [0, color], (x, y) => Number(x > 1 && x < 6 && y > 2));

function project(text = GAME, files: object = {}) {
  const box = sandbox();
  const all = {
    'emberglass.yaml': text,
    'scenes/title.yaml': 'version: 3\nsize: 24x16\nframes: 6\nlayers: [{ effect: fire }]',
    'cast/a.png': sprite(0xff2040c0),
    'cast/b.png': sprite(0xffc04020),
    ...files,
  };
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(box.path(name)), { recursive: true });
    box.write(name, content);
  }
  /** The outputs that a build wrote. */
  const build = (flags = '') =>
    Array.from(box.ok(`build ${flags}`).matchAll(/^\[\d+\/\d+\] ([^\s:]+)/gm), ([, name]) => name);
  return { ...box, build };
}

const ALL = ['fx/boom.tres', 'fx/title.gif', 'fx/a-burning.json', 'fx/b-burning.json', 'fx/night.tres'];

describe('build', () => {
  it("draws what each output's command draws, with the defaults that it takes", () => {
    const { ok, read, build } = project();
    expect(build()).toEqual(ALL);
    const defaults = '--palette db32 --frames 4 --outline #3e231a --extrude 1';
    ok(`preset explosion --size 32x32 --variants 2 ${defaults} -o boom.tres`);
    ok(`fire cast/a.png ${defaults} -o a-burning.json`);
    ok('render scenes/title.yaml --palette db32 -o title.gif');
    ok('lighting cast --colors #ffd090 --ambient 1,0.4 --times 2 --palette db32 -o night.tres');
    for (const name of ['boom.png', 'a-burning.png', 'title.gif'])
      expect(allColors(decode(read(`fx/${name}`))), name).toEqual(allColors(decode(read(name))));
    for (const name of ['boom.tres', 'night.tres']) expect(String(read(`fx/${name}`))).toContain(String(read(name)));
  });

  it('makes what is out of date, and nothing else', () => {
    const { build, write, read, path } = project();
    build();
    const lockTime = statSync(path('emberglass.lock')).mtimeMs;
    write('cast/a.png', read('cast/a.png'));
    write('emberglass.yaml', `# A comment\r\n${GAME.replaceAll('\n', '\r\n')}`);
    write('scenes/title.yaml', String(read('scenes/title.yaml')).replaceAll('\n', '\r\n'));
    expect([build(), statSync(path('emberglass.lock')).mtimeMs]).toEqual([[], lockTime]);
    write('cast/b.png', sprite(0xff00ff00));
    expect(build()).toEqual(['fx/b-burning.json', 'fx/night.tres']);
    write('cast/c.png', sprite(0xff00ffff));
    expect(build()).toEqual(['fx/c-burning.json', 'fx/night.tres']);
    rmSync(path('fx/boom.png'));
    expect(build()).toEqual(['fx/boom.tres']);
    write('emberglass.yaml', GAME.replace('extrude: 1', 'extrude: 2'));
    expect(build()).toEqual(['fx/boom.tres', 'fx/a-burning.json', 'fx/b-burning.json', 'fx/c-burning.json']);
    write('emberglass.lock', '<<<<<<< a merge');
    expect(build()).toHaveLength(6);
  });

  it('checks without writing, in any copy of the project, from any folder in it', () => {
    const { run, build, write, path, folder } = project();
    expect(run('build --check')).toMatchObject({ status: 1, stdout: expect.stringContaining('5 out of date') });
    expect([existsSync(path('fx')), existsSync(path('emberglass.lock'))]).toEqual([false, false]);
    build();
    const copy = sandbox();
    cpSync(folder, copy.folder, { recursive: true });
    expect(copy.run('build --check', { cwd: copy.path('cast') })).toMatchObject({
      status: 0,
      stdout: 'emberglass.yaml: 5 up to date\n',
    });
    write('scenes/title.yaml', 'version: 3');
    expect(run('build --check')).toMatchObject({
      status: 1,
      stdout:
        'fx/title.gif: out of date, since scenes/title.yaml changed\nemberglass.yaml: 1 out of date, 4 up to date\n',
    });
  });

  it('leaves the old files of a failed output whole, and builds the others', () => {
    const { run, build, write, read, path } = project();
    build();
    const before = ['a-burning.png', 'a-burning.json', 'night.tres'].map((name) => read(`fx/${name}`));
    write('cast/a.png', read('cast/a.png').subarray(0, 50));
    write('cast/b.png', sprite(0xff00ff00));
    const { status, stdout, stderr } = run('build');
    expect([status, stdout]).toEqual([1, expect.stringMatching(/b-burning.json.*1 built, 2 up to date, 2 failed\n$/s)]);
    expect(stderr).toMatch(/emberglass.yaml:5: fx\/a-burning.json: cast\/a.png: the file is truncated/);
    expect(['a-burning.png', 'a-burning.json', 'night.tres'].map((name) => read(`fx/${name}`))).toEqual(before);
    expect([run('build').status, readdirSync(path('fx')).filter((name) => name.endsWith('.tmp'))]).toEqual([1, []]);
  });

  it.each(['a.png', 'a.json', 'b.gif', 'c.hex'])('never replaces a retouched %s, but for --force', (name) => {
    const text = (colors: string) =>
      `defaults: { frames: 2, colors: ${colors} }\noutputs: { a.json: torch, b.gif: torch, c.hex: torch }`;
    const { run, build, write, read } = project(text('fire'));
    build();
    write(name, 'mine');
    expect(run('build')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`${name}: it has been retouched`),
    });
    write('emberglass.yaml', text('blue'));
    const { status, stdout, stderr } = run('build');
    expect([status, String(read(name)), stdout]).toEqual([1, 'mine', expect.stringContaining('2 built, 1 failed')]);
    expect(stderr).toMatch(RegExp(`emberglass.yaml:2: .*${name}: the output would replace.*--force`));
    expect(build('--force')).toHaveLength(1);
  });

  it('builds an output before one that reads it, and never takes its own outputs for art', () => {
    const { build, write } = project(`defaults: { frames: 2 }
outputs:
  big.gif: { picture: cast/a-lit.png, scale: 2 }
  "cast/{name}-lit.png": { effect: light, each: cast }
`);
    expect([build(), build()]).toEqual([['cast/a-lit.png', 'big.gif', 'cast/b-lit.png'], []]);
    write('cast/a.png', sprite(0xff00ff00));
    expect(build()).toEqual(['cast/a-lit.png', 'big.gif']);
  });

  it('shortens a sequence of its own', () => {
    const { build, write, path } = project('outputs: { f/%d.png: { preset: torch, frames: 4 } }');
    build();
    write('emberglass.yaml', 'outputs: { f/%d.png: { preset: torch, frames: 2 } }');
    expect([build(), readdirSync(path('f'))]).toEqual([['f/%d.png'], ['0.png', '1.png']]);
  });

  it('passes over a default where it has no meaning, in silence', () => {
    const { run, read } =
      project(`defaults: { phases: true, grid: 4x4, lock: true, ambient: 0.4, bump: true, columns: 2, colors: blue, times: 1 }
outputs:
  boom.json: { preset: hit, ambient: 1 }
  loop.json: { preset: candle }
  still.png: { picture: cast/a.png }
  title.json: scenes/title.yaml
`);
    expect(run('build')).toMatchObject({ status: 0, stderr: '' });
    const tagsOf = (name: string) => Object.keys(JSON.parse(String(read(name))).animations);
    expect([tagsOf('boom.json'), tagsOf('loop.json')]).toEqual([['boom'], ['start', 'loop', 'stop']]);
    expect(decode(read('still.png')).width).toBe(4);
  });

  it('gives default directions only to what turns, in a format that holds tags', () => {
    const outputs = '{ a.json: candle, b.gif: candle, c.json: { preset: ghost, picture: cast/a.png } }';
    const { run } = project(`defaults: { directions: 2, frames: 3, effectsOnly: true }\noutputs: ${outputs}`);
    const { stdout, stderr } = run('build');
    expect([stderr, stdout.match(/\d+ frames?/g)]).toEqual(['', ['6 frames', '3 frames', '1 frame']]);
  });

  it("installs Godot's add-on for an effect alone", () => {
    const { run, build, path } = project('outputs: { fx/a.tres: candle }', { 'project.godot': '' });
    build();
    rmSync(path('addons/emberglass/lamp.gd'));
    expect([run('build --check').status, existsSync(path('addons/emberglass/lamp.gd'))]).toEqual([1, false]);
    expect([build(), existsSync(path('addons/emberglass/lamp.gd'))]).toEqual([[], true]);
  });

  it.each([
    ['  a.gif: { preset: torhc }', /:4: a.gif: preset: there is no preset "torhc"; did you mean "torch"/],
    ['  a.gif:\n    effect: fire\n    heigth: 3', /:6: a.gif: heigth: unknown key; did you mean "height"/],
    ['  a.gif:\n    effect: fire\n    height: tall', /:6: a.gif: height: expected a number/],
    ['  a.gif:\n    preset: torch\n    outline: #3e231a', /:6: a.gif: outline: expected a color .*in quotes/],
    ['  a.gif:\n    effect: fire\n    picture: gone.png', /:6: a.gif: gone.png: no such file/],
    ['  a.gif: { presets: torch }', /:4: a.gif: presets: unknown key; did you mean "preset"/],
    ['  a.gif: { preset: torch, effect: fire }', /:4: a.gif: effect: an output has one of/],
    ['  a.gif: { effect: light }', /:4: a.gif: .*picture/],
    ['  a.gif: { picture: cast/a.png, height: 3 }', /:4: a.gif: it needs one of preset, effect/],
    ['  a.gif:', /:4: a.gif: expected a scene file or a set of keys/],
    ['  a.tga: torch', /:4: a.tga: "a.tga" has no extension that can be written/],
    ['  a.gif: bad.yaml', /:4: a.gif: bad.yaml:2: frames: expected/],
    ['  a.gif: { effect: fire, each: cast }', /:4: a.gif: each: put \{name\} in/],
    ['  a/{name}.gif: { effect: fire, each: "no/*.png" }', /:4: a\/\{name\}.gif: each: no file matches no\/\*.png/],
    ['  cast/{name}.json: { effect: fire, each: cast }', /:4: cast\/a.json: cast\/a.png: this would replace an input/],
    ['  good.json: torch', /:4: good.json: the output at emberglass.yaml:3 writes good.png too/],
    ['  a.gif: b.gif\n  b.gif: a.gif', /:5: b.gif: a.gif: it is an output that is itself made from this one/],
    ['  a.gif: { preset: torch, palette: key.bin }', /:4: a.gif: palette: key.bin: only its length/],
  ])('gives the line of a fault in one output: %j', (lines, message) => {
    const files = { 'bad.yaml': 'version: 3\nframes: many', 'key.bin': new Uint8Array(768) };
    const { run, path } = project(`defaults: { frames: 2 }\noutputs:\n  good.png: candle\n${lines}\n`, files);
    const { status, stderr } = run('build');
    expect(stderr).toMatch(message);
    expect([status, existsSync(path('good.png'))]).toEqual([1, true]);
  });

  it.each([
    ['defaults:\n  palete: db32\noutputs:', /:2: defaults.palete: unknown key; did you mean "palette"/],
    ['defaults:\n  fps: fast\noutputs:', /:2: defaults.fps: expected a number/],
    ['defaults:\n  palette: gone.gpl\noutputs:\n  a.gif: torch', /:2: a.gif: palette: gone.gpl: no such file/],
    ['outputs:\na.gif: torch', /:2: a.gif: unknown key; indent it under "outputs:"/],
    ['outputs:\n  a.gif: torch\n  a.gif: candle', /:3: "a.gif" is given twice/],
    ['outputs:\n  {name}.gif: { each: cast }', /:2: .*starts with \{name\} needs quotes/],
    ['outputs:\n  a/{name}.gif:\n    each: *.png', /:3: .*starts with \* needs quotes/],
    ['', /expected "outputs:"/],
  ])('gives the line of a fault in the whole file: %j', (text, message) => {
    expect(project(text).run('build')).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });

  it('watches the art, new files and the file itself, through a fault', async () => {
    const text = 'outputs:\n  fx/{name}.gif: { each: cast }\n';
    const { folder, write } = project(text);
    const watcher = spawn(process.execPath, [COMMAND, 'build', '--watch'], { cwd: folder });
    onTestFinished(() => void watcher.kill());
    let printed = '';
    for (const stream of [watcher.stdout, watcher.stderr]) stream.on('data', (part) => (printed += part));
    const after = async (change: () => void, message: RegExp) => {
      printed = '';
      change();
      await expect.poll(() => printed).toMatch(message);
    };
    await after(() => {}, /2 built\n/);
    await after(() => write('cast/a.png', sprite(0xff00ff00)), /fx\/a.gif.*1 built, 1 up to date\n/s);
    await after(() => write('cast/c.png', sprite(0xff00ff00)), /fx\/c.gif.*1 built, 2 up to date\n/s);
    await after(() => write('emberglass.yaml', 'outputs: ['), /emberglass.yaml:1: /);
    await after(() => write('emberglass.yaml', `${text}defaults: { scale: 2 }`), /3 built\n/);
  });
});

describe('init', () => {
  const inEmptyFolder = (files: object) => {
    const box = project('', Object.fromEntries(Object.entries(files).map(([name, text]) => [`game/${name}`, text])));
    const run = (line: string) => runHere(box.path('game'), line.split(' '));
    return { ...box, run, written: () => parse(String(box.read('game/emberglass.yaml'))) };
  };
  const resource = (path: string, id: string) => `[ext_resource path="res://${path}" id="${id}"]`;

  it("finds a Godot project's art and its lamps' colors", () => {
    const { run, written, path } = inEmptyFolder({
      'project.godot': '',
      'icon.png': sprite(0xff111111),
      'art/hero.png': sprite(0xff2040c0),
      'art/hero.png.import': '',
      'art/later/unused.png': sprite(0xff2040c0),
      'art/bumps.png': sprite(0xffff8080),
      'art/glow.png': sprite(0xffffffff),
      'art/broken.png': 'nothing',
      'screenshots/one.png': sprite(0xff111111),
      'art/source/.gdignore': '',
      'colors.hex': 'c04020\nffd090\n802010\n201008\n',
      'torch.tscn': `[gd_scene]\n${resource('art/glow.png', '1')}\n[node name="T" type="PointLight2D"]\ncolor = Color(2, 1, 0, 1)\ntexture = ExtResource("1")`,
      'main.tscn': `[gd_scene]\n${resource('art/hero.png', '1')}\n${resource('art/bumps.png', '2')}
${resource('torch.tscn', '3')}\n${resource('addons/emberglass/lamp.gd', '4')}
[sub_resource type="CanvasTexture" id="a"]\ndiffuse_texture = ExtResource("1")\nnormal_texture = ExtResource("2")
[node name="Night" type="CanvasModulate"]\ncolor = Color(0, 0, 0.2, 1)
[node name="Green" parent="." instance=ExtResource("3")]\ncolor = Color(0, 1, 0, 1)
[node name="Lamp" type="Node2D" parent="."]\nscript = ExtResource("4")`.replaceAll('\n', '\r\n'),
      'hero.gd': '$Lamp.color = Color("#70c8ff")',
    });
    expect(run('init').stderr).toMatch(/art\/broken.png: .*it is left out/);
    const { defaults, outputs } = written();
    expect(defaults).toEqual({ palette: 'colors.hex' });
    expect(outputs['fx/night.tres'].lighting).toEqual([
      'art/**/*.png',
      '!art/broken.png',
      '!art/bumps.png',
      '!art/glow.png',
    ]);
    expect(outputs['fx/night.tres'].colors.sort()).toEqual(['#00ff00', '#70c8ff', '#ff8000', '#ffffff']);
    expect(run('build')).toMatchObject({ status: 0, stderr: '' });
    expect(existsSync(path('game/addons/emberglass/lighting.gd'))).toBe(true);
    expect(run('init').stderr).toMatch('it is there already');
  });

  it('fits a web game, and takes no name that is in use', () => {
    const { run, written } = inEmptyFolder({
      'public/fx/torch.png': sprite(0xff111111),
      'my title.yaml': 'version: 3\nsize: 8x8\nlayers:\n  - effect: fire',
      'compose.yaml': 'version: 3\nservices: {}',
    });
    run('init');
    expect(Object.keys(written().outputs)).toEqual([
      'public/fx/explosion.json',
      'public/fx/torch-2.json',
      'public/fx/my title.gif',
    ]);
    expect(run('build')).toMatchObject({ status: 0, stderr: '' });
  });
});

it('publishes a schema that takes what build takes', () => {
  const fits = new Ajv({ strict: false }).compile(JSON.parse(readFileSync('dist/build.schema.json', 'utf8')));
  expect([fits(parse(GAME)), fits({ defaults: null, outputs: { 'a.gif': 'torch' } })]).toEqual([true, true]);
  for (const slip of [
    ['variants', 'variant'],
    ['effect: fire', 'effect: fier'],
    ['frames: 4', 'frames: many'],
  ])
    expect(fits(parse(GAME.replace(slip[0], slip[1]))), String(slip)).toBe(false);
});
