// Layers to try each option on, and a value for each option that differs from its default.

import { readFileSync } from 'node:fs';
import { EFFECTS } from '../../src/effects/registry.ts';
import { animate, createBitmap, decodeFont, light, presetLayer, presets } from '../../src/index.ts';
import { createLayer } from '../../src/render/effect.ts';
import { LIGHTING_FIELDS } from '../../src/render/lighting/fields.ts';
import { SETTINGS } from '../../src/scene/settings.ts';
import { PASSED_FIELDS } from '../../src/scene/tree/nodes.ts';
import { drawing, example } from './pictures.ts';

const SIDE = 40;
const at = [20, 26];
const slime = example('slime.gif');
const ground = drawing(SIDE, SIDE, '203040 506040 a09070 e0d0b0 804030', (x, y) => ((x >> 1) + (y >> 2) * 3) % 5);
const mask = drawing(SIDE, SIDE, '000000 ffffff', (x, y) => Number(x > 6 && x < 19 && y > 12 && y < 30));
const sprite = drawing(14, 14, [0, 0xff2040c0, 0xffe0e0e0], (x, y) => (Math.hypot(x - 7, y - 7) < 6 ? 1 + (x & 1) : 0));
const font = decodeFont(readFileSync('node_modules/@fontsource/kanit/files/kanit-latin-400-normal.woff'));
const words = { text: 'AB C\nD' };
const sources = [{ at, height: 20 }, { from: 'bottom' }, { from: mask }, words];

const BASES: Record<string, object[]> = {
  burn: [{}, words],
  cycle: [{ range: '0-2' }],
  explosion: [{}, { shape: 'mushroom' }, { shape: 'puff' }, { cast: 30 }],
  fire: [...sources, { at, shape: 'ball' }, { at, spread: 30, height: 24 }, { at, cast: 30 }],
  flash: [...['ring', 'slash', 'star', 'burst', 'bolt', sprite].map((shape) => ({ shape, radius: 18 }))],
  glass: [{ picture: sprite }],
  halo: [{ sprite }, words],
  light: [{ at }, { at, cone: 60 }],
  particles: [...sources, { at, burst: true, height: 18 }, { at, shape: 'ball', height: 20, radius: 5 }],
  picture: [{ picture: sprite }],
  smoke: sources,
  sparks: sources,
  text: [words],
  tint: [{}, { sprite }],
};

const VALUES: Record<string, unknown> = {
  text: 'XY',
  font,
  fontSize: 10,
  wrap: 14,
  align: 'left',
  colors: 'shadow',
  squash: 0.35,
  ramp: 'ice',
  range: '1-4',
  sprite: slime,
  picture: slime,
  shape: undefined,
  beam: sprite,
  poses: [{ size: 0.5 }, { size: 1, hole: 0.8 }],
  at: [13, 17],
  angle: 50,
  spread: 70,
  pair: 90,
  cone: 140,
  swirl: [0, 200],
  life: 0.4,
  count: 2,
  bands: 2,
  amount: 0.3,
};

function valueFor(key: string, field): unknown {
  if (VALUES[key] !== undefined) return VALUES[key];
  if (field.kind === 'flag') return true;
  if (field.kind === 'color') return '#20ff90';
  if (field.kind === 'picture' && !field.choices.length) return field.role === 'paintable' ? mask : undefined;
  if (field.choices?.length) return field.choices[field.choices[1] === field.default ? 0 : 1];
  if (field.hint === 'N,N,...') return [0.6, 0.1];
  const [least, most, step] = field.slider;
  const value = field.unit === 'length' || field.unit === 'row' ? Math.min(most, 7) : least + (most - least) * 0.7;
  return step === 1 ? Math.round(value) : value;
}

/** These name a layer, or need a character or another layer to show. */
const LEFT_OUT = ['name', 'only', 'behind', 'start', 'end', 'seed', 'stands'];

export interface OptionCase {
  readonly name: string;
  /** What it draws and says, without the option and with it. */
  run(style: string, seed: number, isGiven: boolean): string;
}

function outcome(make, style, seed: number, settings?): string {
  try {
    const layer = make();
    const loop = animate(ground, [layer], {
      frames: 7,
      style,
      seed,
      standing: layer.effect?.name === 'sun' ? mask : undefined,
      ...settings,
    });
    const bitmap = createBitmap(loop);
    const frames = Array.from({ length: loop.frames }, (_, frame) => {
      loop.draw(frame, bitmap);
      return Buffer.from(Uint32Array.from(bitmap.data, (slot) => loop.palette[slot]).buffer).toString('base64');
    });
    return JSON.stringify([loop.notes().map(({ message }) => message), frames]);
  } catch (error) {
    if (error.name !== 'EmberglassError' && !error.path) throw error;
    return error.message;
  }
}

function casesOf(name: string, fields, base: object, make: (options: object) => unknown): OptionCase[] {
  const shown = JSON.stringify(base, (_, value) => (value?.frames ? 'a picture' : value));
  return Object.entries(fields).flatMap(([key, field]) => {
    const value = LEFT_OUT.includes(key) || key in base ? undefined : valueFor(key, field);
    const run: OptionCase['run'] = (style, seed, isGiven) =>
      outcome(() => make(isGiven ? { ...base, [key]: value } : base), style, seed);
    return value === undefined ? [] : [{ name: `${name} ${shown} ${key}`, run }];
  });
}

const LIGHTING_VALUES = {
  ambientSeed: 4,
  glow: '1',
  table: undefined,
  night: ground,
  normalMap: ground,
  heightMap: mask,
};

/** The scene's lighting keys and `facing`, under one lamp. */
const SCENE_CASES: OptionCase[] = Object.entries({ ...LIGHTING_FIELDS, facing: SETTINGS.facing }).flatMap(
  ([key, field]) => {
    const value = key in LIGHTING_VALUES ? LIGHTING_VALUES[key] : valueFor(key, field);
    const run: OptionCase['run'] = (style, seed, isGiven) =>
      outcome(() => light({ at: [26, 20] }), style, seed, isGiven && { [key]: value });
    return value === undefined ? [] : [{ name: `the scene's ${key}`, run }];
  },
);

export const OPTION_CASES: OptionCase[] = [
  ...[...EFFECTS.values()].flatMap((effect) =>
    (BASES[effect.name] ?? [{}]).flatMap((base) =>
      casesOf(effect.name, effect.fields, base, (options) => createLayer(effect, options)),
    ),
  ),
  ...presets()
    .filter(({ fits }) => fits === 'box')
    .flatMap(({ name }) =>
      casesOf(name, PASSED_FIELDS, {}, (options) => presetLayer(name, { size: [32, 32], ...options })),
    ),
  ...SCENE_CASES,
];
