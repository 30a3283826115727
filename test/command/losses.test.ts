// Nothing of the user's is lost, and nothing of theirs goes into an output unseen.

import { chmodSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { unzlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { runHere, sandbox } from '../support/command.ts';
import { noiseBytes } from '../support/pictures.ts';

/** Runs a command in a process whose `fs` a script has changed. */
function mocked({ run, write }, script: string, line: string) {
  write('mock.cjs', `const fs = require('node:fs'), real = { ...fs };\n${script}`);
  return run(line, { env: { NODE_OPTIONS: '-r ./mock.cjs' } });
}

describe("a sequence's leftovers", () => {
  const shots = (list) => list().filter((name) => name.startsWith('shot'));

  it('are only our own files, and are named', () => {
    const { run, ok, write, read, list } = sandbox();
    write('shot-2024.png', read('hall.png'));
    ok('preset torch --frames 5 -o shot-%d.png');
    const { stderr } = run('preset torch --frames 2 -o shot-%d.png --force');
    expect(stderr).toBe('emberglass: shot-%d.png: removed shot-2.png to shot-4.png, left from a longer sequence\n');
    expect(shots(list)).toEqual(['shot-0.png', 'shot-1.png', 'shot-2024.png']);
  });

  it('are not a frame that was retouched, which is named and stays', () => {
    const { run, write, read, list } = sandbox();
    write('shot-2.png', read('hall.png'));
    expect(run('preset torch --frames 2 -o shot-%d.png')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching('shot-2.png would play'),
    });
    expect(run('preset torch --frames 2 -o shot-%d.png --force').stderr).toMatch(/shot-2.png would play.*so it stays/);
    expect([shots(list).length, read('shot-2.png')]).toEqual([3, read('hall.png')]);
  });

  it('are never an input, nor read-only', () => {
    const { run, ok, path, list } = sandbox();
    ok('preset torch --frames 4 -o shot-%d.png');
    expect(run('fire shot-3.png --frames 2 -o shot-%d.png --force').stderr).toMatch(/shot-3.png: .* an input/);
    chmodSync(path('shot-2.png'), 0o444);
    expect(run('preset torch --frames 2 -o shot-%d.png --force').stderr).toMatch(/shot-2.png: it is read-only/);
    expect(shots(list)).toHaveLength(4);
  });
});

it.each([
  ['late.png', 'preset torch -o late.json'],
  ['late1.png', 'preset torch -o late%d.png'],
  ['hall.gif', "tint --each hall.png -o '{name}.gif'"],
  ['late.tres', 'lighting hall.png --times 1 -o late.tres'],
])('keeps a %s that is saved while %s draws', (name, line) => {
  const box = sandbox();
  const script = `fs.writeFileSync = (...rest) => { real.writeFileSync('${name}', 'mine'); real.writeFileSync(...rest); };`;
  const { status, stderr } = mocked(box, script, line);
  expect([status, String(box.read(name))]).toEqual([1, 'mine']);
  expect(stderr).toMatch(RegExp(`emberglass: ${name}: .*--force`));
});

describe('a picture that several sheets share', () => {
  it.each([
    ['json', 'tres'],
    ['tres', 'tsx'],
    ['tsx', 'json'],
  ])('changes only while the .%s still fits it', (first, second) => {
    const { run, ok, read } = sandbox();
    ok(`preset torch -o torch.${first}`);
    const before = read('torch.png');
    for (const change of ['--extrude 1', '--frames 20', '--size 16x16'])
      expect(run(`preset torch ${change} -o torch.${second}`).stderr).toMatch(`torch.png: torch.${first} uses it too`);
    expect(read('torch.png')).toEqual(before);
    expect(run(`preset torch --colors blue -o torch.${second}`)).toMatchObject({ status: 0, stderr: '' });
    expect(run(`preset torch --extrude 1 -o torch.${second} --force`).stderr).toMatch(`torch.${first} no longer fits`);
  });

  it("is safe from a batch's output of its name", () => {
    const { run, ok } = sandbox();
    ok('convert ghost.gif -o ghost.json');
    expect(run("fire --each ghost.gif -o '{name}.png'").stderr).toMatch('ghost.json uses it too');
    expect(run('fire ghost.gif -o ghost.png')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching('ghost.json no longer fits'),
    });
  });
});

describe("somebody else's scene", () => {
  function downloaded(files: object) {
    const box = sandbox();
    mkdirSync(box.path('pack'));
    box.write('key.bin', noiseBytes(768, 1));
    box.write('key.pal', noiseBytes(768, 1));
    box.write('table.bin', new Uint8Array(8704));
    for (const [name, text] of Object.entries(files)) box.write(`pack/${name}`, text);
    return { ...box, run: (line: string) => runHere(box.path('pack'), line.split(' ')) };
  }
  const scene = (...layers: string[]) => `version: 3\nsize: 24x32\nframes: 4\nlayers: [${layers}]`;
  const secret = (keys: string) => `{ effect: picture, picture: ../hall.png, ${keys} }`;
  /** For each picture in a page, how often a pixel differs from the one before it. */
  const detailIn = (page: Buffer) =>
    Array.from(String(page).matchAll(/"pixels":"([^"]+)"/g), ([, text]) =>
      unzlibSync(Buffer.from(text, 'base64')).reduce(
        (count, slot, at, all) => count + Number(at && slot !== all[at - 1]),
        0,
      ),
    );

  it.each([
    ['at opacity 0', scene('{ preset: torch }', secret('opacity: 0'))],
    ['off the canvas', scene('{ preset: torch }', secret('at: [900, 900]'))],
    ['under another', scene(secret('at: [0, 0]'), '{ effect: picture, picture: ../camp.png }')],
    ['in a preset', scene('{ preset: own.yaml }')],
  ])('puts no picture that is %s in a page', (_, text) => {
    const own = `size: 24x32\nlayers: [{ preset: torch }, ${secret('opacity: 0')}]`;
    const { run, read } = downloaded({ 'a.yaml': text, 'own.yaml': own });
    expect(run('render a.yaml -o a.html').stderr).toMatch(/read from outside the working folder: \.\.\/hall\.png/);
    expect(detailIn(read('pack/a.html'))[0]).toBeLessThan(16);
  });

  it('puts a picture that shows in a page', () => {
    const { run, read } = downloaded({ 'a.yaml': scene(secret('opacity: 0.5')) });
    run('render a.yaml -o a.html');
    expect(detailIn(read('pack/a.html'))[0]).toBeGreaterThan(1000);
  });

  it('names what an atlas, a map or a link leads to outside, and not what the user named', () => {
    const { run, path } = downloaded({
      'a.xml':
        '<TextureAtlas imagePath="../hall.png"><SubTexture name="a" x="0" y="0" width="8" height="8"/></TextureAtlas>',
      'm.tmx':
        '<map width="1" height="1" tilewidth="8" tileheight="8"><imagelayer><image source="near.png"/></imagelayer></map>',
    });
    symlinkSync('../hall.png', path('pack/near.png'));
    expect(run('convert a.xml -o a.gif').stderr).toMatch('outside the working folder: ../hall.png');
    expect(run('light m.tmx -o a.gif').stderr).toMatch('outside the working folder: near.png');
    expect(run('convert ../yard.tmx -o a.gif').stderr).toBe('');
  });

  it("takes bare bytes for a palette or a table only by the file's extension", () => {
    const withKeys = (keys: string) => `version: 3\nsize: 8x8\n${keys}\nlayers: [{ effect: fire, cast: 4 }]`;
    const { run, path } = downloaded({
      'palette.yaml': withKeys('palette: ../key.bin'),
      'swap.yaml': withKeys('swap: ../key.bin'),
      'table.yaml': withKeys('table: ../table.bin'),
      'link.yaml': withKeys('palette: link.pal'),
      'named.yaml': withKeys('palette: ../key.pal'),
    });
    symlinkSync('../key.bin', path('pack/link.pal'));
    for (const name of ['palette', 'swap', 'table', 'link'])
      expect(run(`render ${name}.yaml -o a.gif`).stderr).toMatch(RegExp(`${name}.yaml:3: .*only its length says`));
    expect(existsSync(path('pack/a.gif'))).toBe(false);
    expect([
      run('render named.yaml -o a.gif').status,
      run('fire --size 8x8 --palette ../key.bin -o a.gif').status,
    ]).toEqual([0, 0]);
  });
});

describe('on Windows, by mock', () => {
  it('tells apart two files whose ids round to one number', () => {
    const box = sandbox();
    box.write('old.gif', '');
    const script = `fs.statSync = (path, options) => {
      const stats = real.statSync(path, options), id = 2n ** 60n + (String(path).endsWith('old.gif') ? 1n : 0n);
      return stats && Object.assign(stats, { ino: options?.bigint ? id : Number(id) });
    };`;
    expect(mocked(box, script, 'convert ghost.gif -o old.gif').status).toBe(0);
    expect(mocked(box, script, 'convert ghost.gif -o ghost.gif').stderr).toMatch('would replace an input');
  });

  it.each([
    [2, ''],
    [Infinity, 'emberglass: a.json: another program has it open\n'],
  ])('waits for a virus scanner that refuses %d renames', (count, message) => {
    const script = `let left = ${count};
    fs.renameSync = (...names) => { if (left-- > 0) throw Object.assign(new Error(), { code: 'EPERM' }); real.renameSync(...names); };`;
    const box = sandbox();
    expect(mocked(box, script, 'convert ghost.gif -o a.json').stderr).toBe(message);
    expect(box.list().filter((name) => /^a\.|tmp$/.test(name))).toEqual(message ? [] : ['a.json', 'a.png']);
  });
});
