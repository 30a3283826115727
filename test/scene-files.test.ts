// Scene files as text: their schema, their limits, and seeded mutations of them.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { EFFECTS } from '../src/effects/registry.ts';
import { EmberglassError, loadScene } from '../src/index.ts';
import { drawFrame } from '../src/pixels/animation.ts';
import { hash } from '../src/pixels/math.ts';
import { SCENE_FIELDS } from '../src/scene/document.ts';
import { parseScene } from '../src/scene/scene-text.ts';

const scenesIn = (folder) => readdirSync(folder).flatMap((name) => (name.endsWith('.yaml') ? `${folder}/${name}` : []));
const SCENES = [...scenesIn('examples'), ...scenesIn('test/released/scenes')];
const load = (text) => loadScene(text, (name) => readFileSync(`examples/art/${name}`));

describe('the JSON Schema', () => {
  const validate = new Ajv({ strict: false }).compile(JSON.parse(readFileSync('dist/scene.schema.json', 'utf8')));

  it('accepts every example, and every scene of version 1', () => {
    for (const file of SCENES) {
      // Text that looks like a number is read as text, and the schema asks for quotes around it.
      const text = readFileSync(file, 'utf8');
      validate(file.startsWith('examples') ? parse(text) : parseScene(text, file).written);
      expect(validate.errors, file).toBeNull();
    }
  });

  it.each([
    '{ layers: [] }',
    '{ version: 2, frames: 0 }',
    '{ version: 2, colour: red }',
    '{ version: 2, layers: [{ effect: flames }] }',
    '{ version: 2, layers: [{ effect: fire, wind: 3 }] }',
    '{ version: 2, layers: [{ effect: glass }] }',
  ])('refuses %s', (text) => {
    expect(validate(parse(text))).toBe(false);
  });
});

describe('a large scene', () => {
  it('may use one alias 200 times', async () => {
    const layers = `  - &dot { effect: text, text: ".", at: [4, 4] }\n${'  - *dot\n'.repeat(200)}`;
    expect((await load(`version: 2\nsize: 32x32\nlayers:\n${layers}`)).width).toBe(32);
  });

  const doubling = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`).join('\n');
  it.each([
    ['aliases that double 40 times', `version: 2\nk0: &k0 [1]\n${doubling}`, /too many values|alias/],
    ['an alias inside itself', 'version: 2\nlayers: &all [*all]', /too many values|alias/],
    ['4 MB of layers', `version: 2\nlayers:\n${'  - { effect: fire }\n'.repeat(190_000)}`, /256 layers/],
  ])('is refused for %s', async (_, text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  it('may have 256 glass layers', async () => {
    const layers = Array.from(
      { length: 256 },
      (_, n) => `  - { effect: glass, picture: ghost.gif, at: [${n % 140}, ${n % 60}] }`,
    );
    const loop = await load(`version: 2\npicture: hall.png\nlayers:\n${layers.join('\n')}`);
    expect(new Set(drawFrame(loop, 0).data).size).toBeGreaterThan(16);
  });
});

it('draws a mutated scene or refuses it in words', async () => {
  const words = [
    'null',
    '[]',
    '{}',
    '-1',
    '0',
    '1e99',
    '.nan',
    '""',
    'true',
    '*a',
    '&a',
    '[[',
    '{ keys: [] }',
    '__proto__',
    '\t',
    '#',
  ];
  const outcomes = { drawn: 0, refused: 0 };
  for (let round = 0; round < Number(process.env.FUZZ ?? 200); round++) {
    const pick = (list, salt) => list[hash(Number(process.env.SEED ?? 1997), round, salt) % list.length];
    const file = pick(SCENES, 0);
    const parts = readFileSync(file, 'utf8')
      .replace(/^#.*/gm, '')
      .split(/([\s,:[\]{}]+)/);
    // Most changes to the syntax are refused at once, so every other round changes only a number.
    const numbers = [...parts.keys()].filter((index) => /^-?[\d.]+$/.test(parts[index]));
    if (round % 2) parts[pick(numbers, 1)] = pick(['0', '1', '2', '0.5', '0.001', '-3', '255'], 2);
    else parts[pick([...parts.keys()], 1)] = pick(round % 4 ? words : parts, 2);
    const read = (name) => {
      try {
        return readFileSync(join(dirname(file), name));
      } catch {
        throw new EmberglassError('no such file');
      }
    };
    try {
      drawFrame(await loadScene(parts.join(''), read), 1);
      outcomes.drawn++;
    } catch (error) {
      expect(error, parts.join('')).toBeInstanceOf(EmberglassError);
      outcomes.refused++;
    }
  }
  expect(Math.min(outcomes.drawn, outcomes.refused)).toBeGreaterThan(20);
});

it('keeps every color as it is written, even where it looks like a number', () => {
  const fields = [SCENE_FIELDS, ...Array.from(EFFECTS.values(), (effect) => effect.fields)].flatMap(Object.entries);
  for (const [key] of fields.filter(([, { kind, role }]) => kind === 'color' || role === 'colors'))
    expect(parseScene(`${key}: 000080`, 'scene').written).toEqual({ [key]: '000080' });
});
