import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { EFFECTS } from '../../src/effects/registry.ts';
import { decode } from '../../src/index.ts';
import { parseScene } from '../../src/scene/scene-text.ts';
import { COMMAND, sandbox } from '../support/command.ts';

const SCENE = `version: 2
picture: hall.png
frames: 4
layers:
  - effect: light
    at: [80, 40]
    color: '#ffc080'
  - { effect: glass, picture: ghost.gif, mode: screen }
`;

it.each([
  'fire --text "GAME: #1" --colors "#a00,#ff0" --wind -0.3 --size 99x60',
  'glass hall.png ghost.gif --at -4,9 --mode add --lock',
  `light dungeon.png --height-map dungeon-height.png --glow 1-2,5 --palette camp.png --radius '{"flicker":40,"amount":5}'`,
  'cycle falls.png --range 16-23:2 --range 24-27 --scale 2',
])('a saved scene gives the bytes of: %s', (line) => {
  const { ok, read, path } = sandbox();
  mkdirSync(path('scenes'));
  for (const name of ['scenes/a.yaml', 'scenes/a.json']) {
    ok(`${line} --frames 4 -o a.gif --save-scene ${name}`);
    ok(`render ${name} -o b.gif`);
    expect(read('b.gif').equals(read('a.gif'))).toBe(true);
  }
});

it("lets flags override a scene's settings, and nothing else", () => {
  const { ok, write } = sandbox();
  write('a.yaml', `${SCENE}scale: 2\n`);
  expect(ok('render a.yaml --palette db16 -o a.gif')).toMatch(/320x192, 4 frames, 15 colors/);
});

it('takes a palette as a data: URL, or as a file in the working folder', () => {
  const { ok, write, path } = sandbox();
  mkdirSync(path('scenes'));
  write('scenes/a.yaml', 'version: 2\npicture: ../hall.png');
  write('two.hex', '000000\nffffff');
  for (const palette of ['two.hex', `data:text/plain;base64,${btoa('000000\nffffff')}`])
    expect(ok(['render', 'scenes/a.yaml', '--palette', palette, '-o', 'a.png'])).toContain(' 2 colors');
});

it('follows .. from a linked folder as the system does, in reading a scene and in saving one', () => {
  const { ok, write, read, path } = sandbox();
  mkdirSync(path('game/scenes'), { recursive: true });
  symlinkSync('game/scenes', path('linked'));
  write('game/hall.png', read('camp.png'));
  write('linked/a.yaml', 'version: 2\npicture: ../hall.png');
  expect(ok('render linked/a.yaml --save-scene b.yaml -o a.png')).toContain('128x96');
  expect(ok('render b.yaml -o a.png')).toContain('128x96');
  ok('light hall.png --save-scene linked/c.yaml');
  expect(ok('render linked/c.yaml --frame 0 -o a.png')).toContain('160x96');
});

it.each([
  ['CRLF and a byte order mark', `\ufeff${SCENE.replaceAll('\n', '\r\n')}`],
  ['comments and blank lines', `# Mine\n---\n${SCENE.replaceAll('\n', '  # note\n\n')}`],
  ['names in capitals', SCENE.replace('light', 'Light').replace('screen', 'SCREEN').replace('ffc', 'FFC')],
  ['a position as text', SCENE.replace('[80, 40]', '80,40')],
  ['JSON with tabs and comments', `// Mine\n${JSON.stringify(parseScene(SCENE, '').written, null, '\t')}`],
])('reads a scene with %s as the clean one', (_, text) => {
  const { ok, write, read } = sandbox();
  write('a.yaml', SCENE);
  write('b.YML', text);
  ok('render a.yaml -o a.gif');
  ok('render b.YML -o b.gif');
  expect(read('b.gif').equals(read('a.gif'))).toBe(true);
});

it('keeps text that looks like a number as it was written', () => {
  expect(
    parseScene('version: 2\nlayers: [{ effect: text, text: 007, color: 000080 }]', '').written.layers[0],
  ).toMatchObject({ text: '007', color: '000080' });
});

it.each([
  ['color:', 'colour:', /a.yaml:7: layers\[0\].colour: unknown key; did you mean "color"\?/],
  ['frames', 'Frames', /a.yaml:3: Frames: unknown key; did you mean "frames"\?/],
  ['light', 'lihgt', /a.yaml:5: layers\[0\].effect: .*did you mean "light"\?/],
  ["'#ffc080'", '#ffc080', /a.yaml:7: .*in quotes/],
  ['[80, 40]', '{ orbit: [1, 2] }', /a.yaml:6: layers\[0\].at.radius: this is required/],
  ['[80, 40]', '{ orbt: [1, 2] }', /a.yaml:6: .*did you mean "orbit"/],
  ['[80, 40]', '{ keys: [{ time: 1, value: [1, 2] }, { time: 0, value: [1, 2] }] }', /a.yaml:6: .*later than/],
  ['version: 2', 'version: 4\nfuture: true', /a.yaml:1: .*version 4.*upgrade/],
  ['version: 2', '', /add "version: 3"/],
  ['frames: 4', 'frames: 4\nframes: 5', /a.yaml:4: "frames" is given twice/],
  ['frames: 4', 'frames: "4"', /a.yaml:3: frames: .*leave out the quotes/],
  ['frames: 4', 'frames:\u00a04', /no-break spaces/],
  ['frames: 4', 'frames: [\n\t4]', /indent with spaces, not tabs/],
  [
    'effect: light',
    'effect: fire\n    text: null\n  - effect: light',
    /a.yaml:6: layers\[0\].text: expected text, not nothing/,
  ],
  ['version', 'v\0e\0', /a.yaml: not a scene.*UTF-8/],
  ['ghost.gif', 'gone.gif', /a.yaml:8: layers\[1\].picture: gone.gif: no such file/],
  ['hall.png', 'http://127.0.0.1:1/a.png', /a.yaml:2: .*not a local file/],
  [
    '  - effect: light',
    '  - { effect: fire, hidden: true }\n  - effect: light\n    glow: 99',
    /a.yaml:7: layers\[1\].glow: there is no slot 99/,
  ],
  ['layers:', `layers:\n${'  - effect: haze\n'.repeat(256)}`, /a.yaml:4: .*the limit is 256/],
  ['frames: 4', `#${' '.repeat(5e6)}`, /a.yaml: .*4 MB/],
])('names the line and the fix for fault %#', (from, to, message) => {
  const { run, write } = sandbox();
  write('a.yaml', SCENE.replace(from, to));
  const { status, stderr } = run('render a.yaml -o a.gif');
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});

it('ships a JSON Schema with every key of every effect', () => {
  const forms = JSON.parse(readFileSync('dist/scene.schema.json', 'utf8'));
  const written = JSON.stringify(forms);
  expect(forms).toMatchObject({ required: ['version'], additionalProperties: false });
  for (const { fields } of EFFECTS.values())
    for (const { about } of Object.values(fields)) expect(written).toContain(JSON.stringify(about));
});

it('watches a scene and its files, through a fault and a save by renaming', async () => {
  const { write, read, path, folder } = sandbox();
  write('a.yaml', SCENE);
  const child = spawn(process.execPath, [COMMAND, 'render', 'a.yaml', '--watch', '-o', 'a.png'], { cwd: folder });
  onTestFinished(() => void child.kill());
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  const width = () => expect.poll(() => existsSync(path('a.png')) && decode(read('a.png')).width);
  await width().toBe(160);
  write('a.yaml', `${SCENE}scael: 2`);
  await expect.poll(() => errors).toMatch(/"scale"/);
  write('next', `${SCENE}scale: 2`);
  renameSync(path('next'), path('a.yaml'));
  await width().toBe(320);
  write('hall.png', read('camp.png'));
  await width().toBe(256);
});

it('goes on watching after a fault that nobody expected', async () => {
  const { write, path, folder } = sandbox();
  write('a.yaml', SCENE);
  write(
    'fault.cjs',
    `const { from } = Uint32Array;
    Uint32Array.from = function (...all) {
      if (require('node:fs').existsSync('broken')) throw new RangeError('out of memory');
      return from.apply(this, all);
    };`,
  );
  const child = spawn(process.execPath, ['-r', './fault.cjs', COMMAND, 'render', 'a.yaml', '--watch', '-o', 'a.png'], {
    cwd: folder,
  });
  onTestFinished(() => void child.kill());
  let said = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => {
      said += text;
    });
  await expect.poll(() => said).toContain('160x96');
  write('broken', '');
  write('a.yaml', `${SCENE}scale: 2`);
  await expect.poll(() => said).toContain('unexpected failure: out of memory');
  rmSync(path('broken'));
  write('a.yaml', `${SCENE}scale: 3`);
  await expect.poll(() => said).toContain('480x288');
});
