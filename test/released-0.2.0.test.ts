// What 0.2.0 made of these version 2 scenes. The goldens came from that release, and are never written again.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { encodeSheet, loadScene } from '../src/index.ts';
import store from './released/0.2.0/editor-store.json' with { type: 'json' };
import facts from './released/0.2.0/goldens/facts.json' with { type: 'json' };
import meanings from './released/0.2.0/goldens/meanings.json' with { type: 'json' };
import keys from './released/0.2.0/keys.json' with { type: 'json' };
import { factsOf, figuresOf, lessEachKey } from './support/released.ts';

const FOLDER = 'test/released/0.2.0';
/** How far a better drawing may move an effect's center, in pixels. */
const DRIFT = 10;

const scenesIn = (folder: string) =>
  readdirSync(join(FOLDER, folder)).map((file) => [
    file.replace('.yaml', ''),
    parse(readFileSync(join(FOLDER, folder, file), 'utf8')),
  ]);
const [same, redrawn] = [scenesIn('same'), scenesIn('redrawn')];
const load = (scene: object) => loadScene(JSON.stringify(scene), (file) => readFileSync(join(FOLDER, 'same', file)));

it('has scenes that use every key of 0.2.0', () => {
  const scenes = [...same, ...redrawn].map(([, scene]) => scene);
  const layers = scenes.flatMap((scene) => scene.layers);
  const usersOf = (owner: string) => (owner === 'scene' ? scenes : layers.filter(({ effect }) => effect === owner));
  const unused = Object.entries(keys).flatMap(([owner, names]) =>
    names.filter((key) => !usersOf(owner).some((user) => key in user)).map((key) => `${owner}.${key}`),
  );
  expect(unused).toEqual([]);
});

it.each(same)('%s looks as it did in 0.2.0', async (name, scene) => {
  // 0.2.0 took pixel art of over 256 colors for a photo. Such a scene now needs its style spelled out.
  const loop = await load(name === 'many-colors' ? { ...scene, style: 'smooth' } : scene);
  expect(factsOf(loop)).toEqual(facts[name]);
  const drawn = PNG.sync.read(Buffer.from(encodeSheet(loop, { name }).png));
  const golden = PNG.sync.read(readFileSync(`${FOLDER}/goldens/${name}.png`));
  expect([drawn.width, drawn.height]).toEqual([golden.width, golden.height]);
  expect(drawn.data.filter((byte, i) => byte !== golden.data[i]).length).toBe(0);
});

describe.each(redrawn)('%s, whose drawing may get better', (name, scene) => {
  it('keeps its size, frames, times and tags', async () => {
    expect(factsOf(await load(scene))).toEqual(facts[name]);
  });

  it('is where it was, and each key pulls it the way that it did', async () => {
    const { picture, size, background, palette } = scene;
    const bare = await load({ version: 2, picture, size, background, palette });
    const figures = figuresOf(await load(scene), bare);
    const { center, keys: pulls } = meanings[name];
    expect(Math.hypot(figures.x - center.x, figures.y - center.y)).toBeLessThan(DRIFT);
    for (const [key, pull] of Object.entries<string>(pulls)) {
      const without = figuresOf(await load(lessEachKey(scene).get(key)), bare);
      const [way, figure] = pull.split(' ');
      if (figure) expect.soft(figures[figure] > without[figure] ? 'more' : 'less', `${key}: ${figure}`).toBe(way);
      else expect.soft(figures, key).not.toEqual(without);
    }
  });
});

describe("what 0.2.0's editor stored", () => {
  it('renders the saved project', async () => {
    const files = unzipSync(readFileSync(`${FOLDER}/camp-project.zip`));
    const loop = await loadScene(Buffer.from(files['camp.yaml']).toString(), (file) => files[file]);
    expect(factsOf(loop)).toEqual({ width: 128, height: 96, durations: Array(16).fill(40) });
  });

  it.each(store.records.map(({ value }) => [value.project.title, value]))(
    'renders every step of %s',
    async (_, { project, past }) => {
      for (const { scene, files } of [project, ...past]) {
        const read = (file: string) => Buffer.from(store.blobs[new Map(files).get(file).blob].base64, 'base64');
        expect((await loadScene(JSON.stringify(scene), read)).frames).toBeGreaterThan(0);
      }
    },
  );
});
