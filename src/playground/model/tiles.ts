// The moving pictures from which a project or a layer is started.

import { computed } from '@preact/signals';
import { PROGRAMS, type ProgramName } from '../../classic/classic.ts';
import { EFFECTS } from '../../effects/registry.ts';
import { PRESETS } from '../../scene/presets.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { BLANK_SCENE, type Project } from '../project/project.ts';
import { EFFECT_SCENES, EXAMPLE_SCENES, READY_SCENES } from './examples.generated.ts';
import { exampleProject } from './examples.ts';
import { amend, project, start } from './history.ts';
import { addEffect } from './new-layers.ts';
import { addPreset, presetProject } from './presets.ts';
import { tab } from './session.ts';
import { spelledOut } from './words.ts';

export interface Tile {
  readonly title: string;
  readonly family: string;
  readonly about?: string;
  /** What it shows. */
  readonly project: Project;
  choose(): unknown;
  /** Deletes one of the user's own. */
  forget?(): unknown;
}

/** Those that have every word of a search, the ones with it in their title first. */
export function matching(tiles: readonly Tile[], search: string): Tile[] {
  const words = search.toLowerCase().split(/\s+/);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return tiles
    .filter(({ title, family, about = '' }) => has(`${title} ${family} ${about}`))
    .sort((one, other) => Number(has(other.title)) - Number(has(one.title)));
}

const EXAMPLE_TILES = Object.entries(EXAMPLE_SCENES).map(([name, scene]): Tile => {
  const example = exampleProject(scene, name);
  return { title: spelledOut(name), family: 'Examples', project: example, choose: () => start(example) };
});

const EFFECT_TILES = [...EFFECTS.values()].map(
  (effect): Tile => ({
    title: spelledOut(effect.name),
    family: 'Effects',
    about: effect.about,
    project: exampleProject(EFFECT_SCENES[effect.name] ?? BLANK_SCENE),
    choose: () => addEffect(effect),
  }),
);

const READY_TILES = Object.entries(READY_SCENES).map(
  ([name, scene]): Tile => ({
    title: spelledOut(name),
    family: 'Effects',
    project: exampleProject(scene),
    choose: () => addEffect(effectOf(scene.layers[0]), { ...scene.layers[0], name: spelledOut(name) }),
  }),
);

const PRESET_TILES = [...PRESETS.values()].map(
  (preset): Tile => ({
    title: spelledOut(preset.name),
    family: 'Presets',
    about: preset.about,
    project: presetProject(preset),
    choose: () => addPreset(preset),
  }),
);

const CLASSIC_TILES = (Object.keys(PROGRAMS) as ProgramName[]).map(
  (name): Tile => ({
    title: `Classic ${name.replace('-', ' ')}`,
    family: 'Classics of the 1990s',
    project: { ...exampleProject(BLANK_SCENE), classic: { name } },
    choose() {
      amend({ ...project.peek(), classic: { name } });
      tab.value = 'layer';
    },
  }),
);

/** Each adds a layer. */
export const addTiles = computed<readonly Tile[]>(() => [...EFFECT_TILES, ...READY_TILES, ...PRESET_TILES]);

/** Each starts a project, or shows a classic. */
export const START_TILES: readonly Tile[] = [
  ...EXAMPLE_TILES,
  ...PRESET_TILES.map((tile) => ({ ...tile, choose: () => start(tile.project) })),
  ...CLASSIC_TILES,
];

/** What is behind the gallery on a first visit. */
export const firstProject = (): Project => exampleProject(EXAMPLE_SCENES.dungeon, 'dungeon');
