import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { EFFECTS } from '../src/effects/registry.ts';
import { ADD_ON_FOLDER } from '../src/engines/godot/tables.ts';
import { kebabCase } from '../src/options/option-text.ts';
import { sourceOf } from '../src/playground/model/source.ts';
import type { Definition } from '../src/render/effect.ts';
import { SCENE_FIELDS, type SceneDocument } from '../src/scene/document.ts';
import { sceneOfFlags } from '../src/scene/flag-scene.ts';
import { normalize, type Scene, withFilesRenamed } from '../src/scene/normalize.ts';
import { parseScene } from '../src/scene/scene-text.ts';
import { wordsOf } from './words-of.ts';

/** The README's gallery has these beside the example scenes. */
const GALLERY = {
  'burning-text': 'fire --text "GAME OVER"',
  'wall-of-fire': 'fire hall.png --height 50',
  'burning-sprite': 'fire ghost.gif --colors blue',
  flashlight: 'light dungeon.png --bump',
};

/** Single layers that suit any picture, and are offered beside the presets. */
const READY_LAYERS = {
  'burning-text': 'fire --text BURN',
  'wall-of-fire': 'fire hall.png --from bottom',
  lantern: `light camp.png --at 64,60 --color '#ffc080' --radius '{"flicker": 44, "amount": 2}'`,
  ghostly: "tint ghost.gif --color '#80c0ff' --opacity 0.6",
};

const ART = readdirSync('examples/art').map((name) => `art/${name}`);

/** The scene that an effect's command stands for, with its files in `art/`. Output flags are left out. */
function sceneOf(effect: Definition, words: readonly string[]): Scene {
  const [picture, overlay] = words.slice(
    0,
    [...words, '-'].findIndex((word) => word.startsWith('-')),
  );
  const flags: Record<string, unknown> = { picture, overlay };
  for (const [key, { kind }] of Object.entries({ ...SCENE_FIELDS, ...effect.fields })) {
    const given = words.flatMap((word, index) => (word === `--${kebabCase(key)}` ? (words[index + 1] ?? '') : []));
    if (given.length) flags[key] = kind === 'list' ? given : given[0];
  }
  const written = normalize(sceneOfFlags(effect, flags));
  return withFilesRenamed(written, (file) => `art/${file.name}`);
}

function galleryScene(line: string): SceneDocument {
  const [name, ...words] = wordsOf(line);
  return sceneOf(EFFECTS.get(name) as Definition, words).document;
}

/** An effect's tile shows the first example of its help that needs only the sample art. */
function tileScene(effect: Definition): SceneDocument | undefined {
  const scenes = effect.examples.map((line) => sceneOf(effect, wordsOf(line)));
  const usable = scenes
    .filter(({ files }) => files.every(({ name }) => ART.includes(name)))
    .map(({ document }) => document);
  // A new layer starts as a spot if it can be one.
  return usable.find(({ layers }) => sourceOf(layers[0]) === 'spot') ?? usable[0];
}

function exampleScene(name: string): SceneDocument {
  return normalize(parseScene(readFileSync(`examples/${name}`, 'utf8'), name).written).document;
}

/** Embeds the example scenes, a scene for each effect's tile, and the sample art in the editor. */
export function packExamples(): void {
  const names = readdirSync('examples').filter((name) => name.endsWith('.yaml'));
  const examples = [
    ...Object.entries(GALLERY).map(([name, line]) => [name, galleryScene(line)]),
    ...names.sort().map((name) => [name.replace('.yaml', ''), exampleScene(name)]),
  ];
  const tiles = [...EFFECTS].map(([name, effect]) => [name, tileScene(effect)]);
  const ready = Object.entries(READY_LAYERS).map(([name, line]) => [name, galleryScene(line)]);
  const files = ART.map((name) => [name, readFileSync(`examples/${name}`, 'base64')]);
  const table = (entries: unknown[][]): string => JSON.stringify(Object.fromEntries(entries));
  writeFileSync(
    'src/playground/model/examples.generated.ts',
    `import type { SceneDocument } from '../../scene/document.ts';
export const EXAMPLE_SCENES: Record<string, SceneDocument> = ${table(examples)};
export const EFFECT_SCENES: Record<string, SceneDocument> = ${table(tiles)};
export const READY_SCENES: Record<string, SceneDocument> = ${table(ready)};
export const EXAMPLE_FILES: Record<string, string> = ${table(files)};
`,
  );
}

/** Embeds the Godot add-on, which the editor exports with the tables for live light. */
export function packAddOn(): void {
  const names = globSync('**/*', { cwd: ADD_ON_FOLDER }).sort();
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(`${ADD_ON_FOLDER}/${name}`, 'utf8')]));
  writeFileSync(
    'src/playground/worker/add-on.generated.ts',
    `export const ADD_ON_FILES: Record<string, string> = ${JSON.stringify(files)};\n`,
  );
}
