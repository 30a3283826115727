import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { colormap } from '../../src/color/doom.ts';
import { namedPalette } from '../../src/color/names.ts';
import { chroma, squaredDistance, toLab } from '../../src/color/oklab.ts';
import { ascii, concat, le32 } from '../../src/formats/bytes.ts';
import { decodeTable } from '../../src/formats/wad.ts';
import { decode, decodePalette, EmberglassError } from '../../src/index.ts';
import { sequence } from '../../src/pixels/math.ts';
import { channels, fromHex } from '../../src/pixels/rgba.ts';
import { sandbox } from '../support/command.ts';
import { CORPUS, describeWith } from '../support/needs.ts';

/** A raw palette in which slot n is the gray n, so that a table's cells can be worked out by hand. */
const GRAYS = Uint8Array.from({ length: 768 }, (_, i) => i / 3);

function wad(...lumps) {
  let offset = 12 + lumps.length * 16;
  const entries = lumps.map(([name, data]) => {
    offset += data.length;
    return [...le32(offset - data.length), ...le32(data.length), ...ascii(name.padEnd(8, '\0'))];
  });
  return concat([ascii('IWAD'), le32(lumps.length), le32(12), ...entries, ...lumps.map(([, data]) => data)]);
}

function table(line) {
  const { ok, write, read } = sandbox();
  write('grays.pal', GRAYS);
  ok(`table ${line} -o a.lmp`);
  return read('a.lmp');
}

it('writes lumps, and turns a picture of a table back into one', () => {
  const { ok, read } = sandbox();
  for (const [kind, size] of Object.entries({ colormap: 34 * 256, tranmap: 65_536 })) {
    for (const rest of ['-o a.lmp', '--from a.lmp -o a.png', '--from a.png -o b.lmp']) ok(`table ${kind} vga ${rest}`);
    expect(read('a.lmp')).toHaveLength(size);
    expect(read('b.lmp').equals(read('a.lmp')), kind).toBe(true);
    expect(decode(read('a.png')).palette).toEqual(namedPalette('vga'));
  }
});

it('fades to the fog, and keeps the last two rows', () => {
  const cells = table('colormap grays.pal --fog "#c0c0c0"');
  expect([0, 16, 31, 32, 33].map((row) => cells[row * 256 + 64])).toEqual([64, 128, 188, 191, 0]);
});

it.each(['8090a0', 'ffffff', '408030'])('only ever fades in a fog of #%s', (hex) => {
  const [palette, fog] = [namedPalette('vga'), toLab(fromHex(hex))];
  const { data } = colormap(palette, { fog: fromHex(hex) });
  const column = (slot) => sequence(32).map((row) => toLab(palette[data[row * 256 + slot]]));
  const flaresUp = (slot) =>
    column(slot).some(
      (lab, row, all) =>
        row > 0 &&
        (squaredDistance(lab, fog) > squaredDistance(all[row - 1], fog) ||
          chroma(lab) > Math.max(chroma(all[row - 1]), chroma(fog) + 0.03)),
    );
  expect(sequence(256).filter(flaresUp)).toEqual([]);
  // Slot 3 is turquoise, and these are greens.
  for (const slot of [2, 10, 48, 49]) expect(column(slot)).not.toContainEqual(toLab(palette[3]));
});

it('keeps a color to its ramp, and gives no color a reserved slot', () => {
  const cells = table('colormap grays.pal --ramps 200,150,90 --reserve 40-60');
  const column = (slot) => sequence(32).map((row) => cells[row * 256 + slot]);
  expect([...new Set(column(200))]).toEqual([200, 150, 90]);
  expect(sequence(cells.length).filter((i) => cells[i] >= 40 && cells[i] <= 60 && cells[i] !== i % 256)).toEqual([]);
  expect([...cells.subarray(0, 256)]).toEqual(sequence(256));
});

it.each([
  ['--opacity 0.5', 75],
  ['--opacity 1 --mode add', 150],
  ['--opacity 1 --mode multiply', 20],
  ['--opacity 1 --mode add --reserve 100-150', 151],
])('mixes 50 into 100 with %s', (flags, slot) => {
  expect(table(`tranmap grays.pal ${flags}`)[100 * 256 + 50]).toBe(slot);
});

it.each([
  ['tranmap vga --fog red', /--fog: .*colormap/],
  ['colormap vga --mode add', /--mode: .*tranmap/],
  ['colormap vga --from hall.png --reserve 3', /--reserve: .*computing/],
  ['colormap db16 --ramps 3-20', /--ramps: there is no slot 20/],
  ['colormap db16 --reserve 0-15', /--reserve: .*no color/],
])('refuses table %s', (line, message) => {
  expect(sandbox().run(`table ${line} -o a.lmp`).stderr).toMatch(message);
});

it.each([
  ['colormap', 'light hall.png'],
  ['tranmap', 'glass hall.png ghost.gif'],
])('shows a %s on a picture alike from a picture, a lump and a WAD', (kind, effect) => {
  const { ok, read } = sandbox();
  const renders = ['a.png', 'a.lmp', 'a.wad'].map((name) => {
    ok(`table ${kind} hall.png ${kind === 'colormap' ? '--fog white' : '--mode add'} -o ${name}`);
    ok(`${effect} --lock --table ${name} --frame 1 -o out.png`);
    return decode(read('out.png')).frames[0];
  });
  expect(renders[0]).not.toEqual(decode(read('hall.png')).frames[0]);
  expect(renders.slice(1)).toEqual([renders[0], renders[0]]);
});

it('makes no holes in a sprite with a lump, and refuses one of a longer palette', () => {
  const { ok, run, write, read } = sandbox();
  write(
    'zeros.lmp',
    Uint8Array.from({ length: 8704 }, (_, i) => (i < 8 ? i : 0)),
  );
  ok('light ghost.gif --table zeros.lmp --frame 0 -o a.png');
  const holes = (name) => decode(read(name)).frames[0].filter((slot) => slot === 0).length;
  expect(holes('a.png')).toBe(holes('ghost.gif'));
  ok('table colormap vga -o vga.lmp');
  expect(run('light hall.png --table vga.lmp -o a.png').stderr).toMatch(/more than these 16 slots/);
});

it('refuses a lump that was made for another palette of the same length', () => {
  const { ok, run, write } = sandbox();
  write('grays.pal', GRAYS);
  ok('convert hall.png --palette vga -o vga.png');
  ok('table colormap vga --fog #8090a0 -o vga.lmp');
  expect(run('light vga.png --frame 0 --table vga.lmp -o a.png')).toMatchObject({ status: 0, stderr: '' });
  ok('table colormap grays.pal -o grays.lmp');
  expect(run('light vga.png --frame 0 --table grays.lmp -o a.png').stderr).toMatch(
    /grays.lmp was made for another palette/,
  );
  ok('light vga.png --frame 0 --table grays.lmp --palette grays.pal -o a.png');
});

describe('a WAD', () => {
  it('gives its last PLAYPAL wherever a palette is read', () => {
    const { ok, write, read } = sandbox();
    write('game.wad', wad(['PLAYPAL', new Uint8Array(768)], ['SOUND', new Uint8Array(5e6)], ['PLAYPAL', GRAYS]));
    ok('table colormap game.wad -o a.lmp');
    ok('convert hall.png --palette game.wad -o a.png');
    expect([read('a.lmp')[16 * 256 + 200], channels(decode(read('a.png')).palette[77])]).toEqual([100, [77, 77, 77]]);
  });

  it('is written as a PWAD of one lump', () => {
    const { ok, read } = sandbox();
    for (const name of ['a.lmp', 'a.WAD']) ok(`table tranmap vga -o ${name}`);
    const file = read('a.WAD');
    const at = file.readUInt32LE(8);
    expect([file.toString('latin1', 0, 4), file.readUInt32LE(4), file.toString('latin1', at + 8)]).toEqual([
      'PWAD',
      1,
      'TRANMAP\0',
    ]);
    expect(
      file
        .subarray(file.readUInt32LE(at))
        .subarray(0, file.readUInt32LE(at + 4))
        .equals(read('a.lmp')),
    ).toBe(true);
  });

  it('keeps its other lumps in their order, and does not grow with each run', () => {
    const { ok, write, read } = sandbox();
    const lumpsOf = (file) =>
      Array.from({ length: file.readUInt32LE(4) }, (_, index) => {
        const entry = file.subarray(file.readUInt32LE(8) + index * 16);
        const data = file.subarray(entry.readUInt32LE(0)).subarray(0, entry.readUInt32LE(4));
        return [entry.toString('latin1', 8, 16).replaceAll('\0', ''), [...data]];
      });
    const maps = [
      ['MAP01', []],
      ['THINGS', [1, 2]],
      ['MAP02', []],
      ['THINGS', [3]],
    ];
    write('mod.wad', wad(['COLORMAP', [7]], ...maps));
    for (const line of ['colormap vga -o mod.wad', 'tranmap vga -o mod.wad', 'tranmap vga -o t.lmp'])
      ok(`table ${line}`);
    const { length } = read('mod.wad');
    for (const name of ['mod.wad', 'c.lmp']) ok(`table colormap vga --fog gray -o ${name}`);
    expect(lumpsOf(read('mod.wad'))).toEqual([
      ['COLORMAP', [...read('c.lmp')]],
      ...maps,
      ['TRANMAP', [...read('t.lmp')]],
    ]);
    expect(read('mod.wad')).toHaveLength(length);
  });

  it('is not replaced when it is damaged, unless forced', () => {
    const { ok, run, write, read } = sandbox();
    const cut = wad(['THINGS', [1, 2]]).slice(0, -1);
    write('mod.wad', cut);
    expect(run('table colormap vga -o mod.wad').stderr).toMatch(/mod.wad: it is damaged.*--force/);
    expect(read('mod.wad').equals(cut)).toBe(true);
    ok('table colormap vga -o mod.wad --force');
  });

  it('gives the last table of a name, and names what is wrong with it', () => {
    const [dark, short] = [new Uint8Array(8704), new Uint8Array(8192).fill(7)];
    const { height, data } = decodeTable(wad(['COLORMAP', dark], ['colormap', short]));
    expect([height, data[8191], data[8192]]).toEqual([34, 7, 0]);
    expect(() => decodeTable(wad(['COLORMAP', dark]), 'tranmap')).toThrow(/no TRANMAP lump/);
    expect(() => decodeTable(wad(['COLORMAP', [1]]))).toThrow(/damaged/);
    for (const length of [6, 20, 5000])
      expect(() => decodeTable(wad(['COLORMAP', dark]).slice(0, length))).toThrow(EmberglassError);
  });
});

describeWith(['../shared'], "Freedoom's palette", () => {
  const file = `${CORPUS}/palettes/freedoom-playpal.lmp`;

  it('shades yellow toward brown, and never brightens as the light falls', () => {
    const [palette, cells] = [decodePalette(readFileSync(file)), table(`colormap ${file}`)];
    const shades = (slot) => sequence(32).map((row) => palette[cells[row * 256 + slot]]);
    for (const slot of [160, 161, 228, 229, 230, 231, 249])
      expect(
        shades(slot)
          .map(channels)
          .filter(([r, g]) => g > r),
        `slot ${slot}`,
      ).toEqual([]);
    const rises = sequence(256).flatMap((slot) =>
      shades(slot)
        .map((color) => toLab(color).l)
        .map((now, row, all) => now - all[Math.max(0, row - 1)]),
    );
    expect(Math.max(...rises)).toBe(0);
  });
});
