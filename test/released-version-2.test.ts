// What 0.2.0 and 0.3.0 made of these version 2 scenes. The goldens came from those releases, and are never written again.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { encodeSheet, loadScene } from '../src/index.ts';
import { factsOf, figuresOf, lessEachKey } from './support/released.ts';

/** How far a better drawing may move an effect's center, in pixels. */
const DRIFT = 10;

const allLayers = (layers) => layers.flatMap((layer) => [layer, ...allLayers(layer.group ?? [])]);

function release(version: string) {
  const folder = `test/released/${version}`;
  const read = (file: string) => parse(readFileSync(join(folder, file), 'utf8'));
  return {
    folder,
    json: (file: string) => JSON.parse(readFileSync(join(folder, file), 'utf8')),
    scenesIn: (part: string) =>
      readdirSync(join(folder, part)).map((file) => [file.replace('.yaml', ''), read(join(part, file))]),
    load: (scene: object) => loadScene(JSON.stringify(scene), (file) => readFileSync(join(folder, 'same', file))),
  };
}

describe.each(['0.2.0', '0.3.0'])('what %s stored', (version) => {
  const { folder, json, scenesIn, load } = release(version);
  const [same, redrawn] = [scenesIn('same'), scenesIn('redrawn')];
  const [facts, meanings, store] = ['goldens/facts.json', 'goldens/meanings.json', 'editor-store.json'].map(json);

  it('uses every key of that release', () => {
    const scenes = [...same, ...redrawn].map(([, scene]) => scene);
    const layers = allLayers(scenes.flatMap((scene) => scene.layers));
    const presetFiles = () => scenesIn('presets').map(([, preset]) => preset);
    const users = {
      scene: () => scenes,
      layer: () => layers,
      group: () => layers.filter(({ group }) => group),
      preset: () => layers.filter(({ preset }) => preset),
      presetFile: presetFiles,
      presetFileLayer: () => presetFiles().flatMap((preset) => preset.layers),
    };
    const usersOf = (owner: string) => users[owner]?.() ?? layers.filter(({ effect }) => effect === owner);
    const unused = Object.entries(json('keys.json')).flatMap(([owner, names]) =>
      names.filter((key) => !usersOf(owner).some((user) => key in user)).map((key) => `${owner}.${key}`),
    );
    expect(unused).toEqual([]);
  });

  it.each(same)('%s looks as it did', async (name, scene) => {
    // 0.2.0 took pixel art of over 256 colors for a photo. Such a scene now needs its style spelled out.
    const loop = await load(name === 'many-colors' ? { ...scene, style: 'smooth' } : scene);
    expect(factsOf(loop)).toEqual(facts[name]);
    const drawn = PNG.sync.read(Buffer.from(encodeSheet(loop, { name }).png));
    const golden = PNG.sync.read(readFileSync(`${folder}/goldens/${name}.png`));
    expect([drawn.width, drawn.height]).toEqual([golden.width, golden.height]);
    expect(drawn.data.filter((byte, i) => byte !== golden.data[i]).length).toBe(0);
  });

  describe.each(redrawn)('%s, whose drawing may get better', (name, scene) => {
    it('keeps its size, frames, times and tags', async () => {
      expect(factsOf(await load(scene))).toEqual(facts[name]);
    });

    it('is where it was, and each key pulls it the way that it did', async () => {
      const { picture, grid, size, background, palette } = scene;
      const cut = version === '0.2.0' ? {} : { grid };
      const bare = await load({ version: 2, picture, ...cut, size, background, palette });
      const figures = figuresOf(await load(scene), bare);
      const { center, keys: pulls } = meanings[name];
      expect(Math.hypot(figures.x - center.x, figures.y - center.y)).toBeLessThan(DRIFT);
      for (const [key, pull] of Object.entries<string>(pulls)) {
        const without = figuresOf(await load(lessEachKey(scene).get(key)), bare);
        const [way, figure] = pull.split(' ');
        // A lamp's core may step up its ramp on dark art, so the ramps' mean color says nothing of what they mean.
        if (figure && key !== 'ramps')
          expect.soft(figures[figure] > without[figure] ? 'more' : 'less', `${key}: ${figure}`).toBe(way);
        else expect.soft(figures, key).not.toEqual(without);
      }
    });
  });

  it("renders the editor's saved project", async () => {
    const files = unzipSync(readFileSync(`${folder}/camp-project.zip`));
    const loop = await loadScene(
      Buffer.from(files['camp.yaml'] ?? files['scene.yaml']).toString(),
      (file) => files[file],
    );
    expect(factsOf(loop)).toMatchObject({ width: 128, height: 96, durations: Array(16).fill(40) });
  });

  it.each(store.records.map((record) => [record.key, record]))(
    "renders every step of the editor's project %s",
    async (_, { value: { project, past, future = [] }, facts: stored }) => {
      for (const step of [project, ...past, ...future]) {
        const read = (file: string) => Buffer.from(store.blobs[new Map(step.files).get(file).blob].base64, 'base64');
        const loop = await loadScene(JSON.stringify(step.scene), read);
        expect(loop.frames).toBeGreaterThan(0);
        if (stored && step === project) expect(factsOf(loop)).toEqual(stored);
      }
    },
  );
});

describe("0.3.0's presets", () => {
  const { json, scenesIn, load } = release('0.3.0');
  const facts = json('goldens/facts.json');

  it.each(Object.entries(json('goldens/presets.json')))('%s keeps its size and times', async (preset, stored) => {
    expect(factsOf(await load({ version: 2, layers: [{ preset }] }))).toEqual(stored);
  });

  it.each(Object.entries(json('goldens/phases.json')))('%s keeps the lengths of its phases', async (preset, stored) => {
    for (const [size, lengths] of Object.entries(stored)) {
      const { tags } = await load({ version: 2, phases: true, layers: [{ preset, ...(size !== 'own' && { size }) }] });
      expect(
        tags.map(({ from, to }) => to - from + 1),
        size,
      ).toEqual(lengths);
    }
  });

  it('takes one frame of an animated shape, in a scene and in a preset file', async () => {
    const layers = [{ effect: 'flash', shape: 'ghost.gif', at: [0, 0] }];
    const framesOf = async (version: number, inPreset: boolean) => {
      const own = Buffer.from(JSON.stringify({ version, size: '32x32', layers }));
      const scene = inPreset ? { version: 3, layers: [{ preset: 'own.yaml' }] } : { version, size: '32x32', layers };
      const read = (file: string) => (file === 'own.yaml' ? own : readFileSync(`test/released/art/${file}`));
      return (await loadScene(JSON.stringify(scene), read)).frames;
    };
    expect([await framesOf(2, false), await framesOf(2, true)]).toEqual([7, 7]);
    expect(await framesOf(3, false)).not.toBe(7);
  });

  it.each(scenesIn('presets'))('the file %s keeps its size and times', async (name, { fits }) => {
    const picture = fits === 'sprite' ? '../../art/ghost.gif' : undefined;
    const loop = await load({ version: 2, picture, layers: [{ preset: `../presets/${name}.yaml` }] });
    expect(factsOf(loop)).toEqual(facts[`presets/${name}.yaml`]);
  });
});
