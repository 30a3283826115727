// The moving pictures from which a project or a layer is started.

import { computed } from '@preact/signals';
import { PROGRAMS, type ProgramName } from '../../classic/classic.ts';
import { EFFECTS } from '../../effects/registry.ts';
import { withoutExtension } from '../../scene/output-name.ts';
import { FAMILIES } from '../../scene/presets/families.ts';
import { BUILT_IN_PRESETS, effectOf } from '../project/layer-kinds.ts';
import { BLANK_SCENE, type Project } from '../project/project.ts';
import { EFFECT_SCENES, EXAMPLE_SCENES, READY_SCENES } from './examples.generated.ts';
import { exampleProject } from './examples.ts';
import { regrouped } from './groups.ts';
import { amend, project, start } from './history.ts';
import { addEffect } from './new-layers.ts';
import { forgetPreset, type OwnPreset, ownPresets } from './own-presets.ts';
import { addOwnPreset, addPreset, presetProject, startFromOwnPreset } from './presets.ts';
import { caughtUp } from './preview.ts';
import { notifyOf, tab } from './session.ts';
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

const ALSO_FOUND_BY: Record<string, string> = { Slashes: 'sword blade attack', Flames: 'fire' };

/** The words that a tile is found by. */
function wordsOf({ title, family, about = '', project: { scene } }: Tile): string {
  const isNight = scene.layers.some((layer) => effectOf(layer).light === 'lamp' || layer.cast);
  return [title, family, about, ALSO_FOUND_BY[family], isNight ? 'night dark dusk lamp shadows' : ''].join(' ');
}

/** Those that have every word of a search, the ones with it in their title first. */
export function matching(tiles: readonly Tile[], search: string): Tile[] {
  const words = search.toLowerCase().split(/\s+/);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return tiles
    .filter((tile) => has(wordsOf(tile)))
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

const rankOf = (family = ''): number => (FAMILIES.includes(family) ? FAMILIES.indexOf(family) : FAMILIES.length);

const PRESET_TILES = Object.entries(BUILT_IN_PRESETS)
  .sort(([, one], [, other]) => rankOf(one.family) - rankOf(other.family))
  .map(
    ([name, { about, family = 'presets', fits }]): Tile => ({
      title: spelledOut(name),
      family: spelledOut(family),
      about,
      project: presetProject(name, fits === 'sprite'),
      choose: () => addPreset(name),
    }),
  );

function ownTile(preset: OwnPreset): Tile {
  const { name, text } = preset;
  return {
    title: withoutExtension(name),
    family: 'Mine',
    project: presetProject(
      name,
      /^fits: *sprite/m.test(text),
      new Map([[name, { blob: new Blob([text]), own: false }]]),
    ),
    choose: () => addOwnPreset(preset),
    forget: () => forgetPreset(name).catch(notifyOf),
  };
}

const ownTiles = computed(() => ownPresets.value.map(ownTile));

const CLASSIC_TILES = (Object.keys(PROGRAMS) as ProgramName[]).map(
  (name): Tile => ({
    title: `Classic ${name.replace('-', ' ')}`,
    family: 'Classics',
    project: { ...exampleProject(BLANK_SCENE), classic: { name } },
    choose() {
      amend({ ...project.peek(), classic: { name } });
      tab.value = 'layer';
    },
  }),
);

/** A new layer is placed on the canvas, so that must be known first. */
const onKnownCanvas = (tile: Tile): Tile => ({ ...tile, choose: () => regrouped().then(caughtUp).then(tile.choose) });

/** Each adds a layer. */
export const addTiles = computed<readonly Tile[]>(() =>
  [...ownTiles.value, ...EFFECT_TILES, ...READY_TILES, ...PRESET_TILES].map(onKnownCanvas),
);

const asProject = (tile: Tile): Tile => ({ ...tile, choose: () => start(tile.project) });

/** Each starts a project, or shows a classic. */
export const startTiles = computed<readonly Tile[]>(() => [
  ...ownTiles.value.map((tile) => ({ ...tile, choose: () => startFromOwnPreset(tile.project) })),
  ...EXAMPLE_TILES,
  ...PRESET_TILES.map(asProject),
  ...CLASSIC_TILES,
]);

/** What is behind the gallery on a first visit. */
export const firstProject = (): Project => exampleProject(EXAMPLE_SCENES.dungeon, 'dungeon');
