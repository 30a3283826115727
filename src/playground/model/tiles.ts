// The moving pictures from which a project or a layer is started.

import { PROGRAMS, type ProgramName } from '../../classic/classic.ts';
import { EFFECTS } from '../../effects/registry.ts';
import { PRESETS } from '../../scene/presets.ts';
import { BLANK_SCENE, effectOf, newId, type Project } from '../project/project.ts';
import { EFFECT_SCENES, EXAMPLE_SCENES, READY_SCENES } from './examples.generated.ts';
import { exampleProject } from './examples.ts';
import { project, start } from './history.ts';
import { addEffect } from './layers.ts';
import { addPreset, presetProject } from './presets.ts';
import { select, tab, tool } from './session.ts';
import { spelledOut } from './words.ts';

export interface Tile {
  readonly title: string;
  readonly about?: string;
  /** What it shows. */
  readonly project: Project;
  choose(): void;
}

export function startFrom(example: Project): void {
  start({ ...example, id: newId() });
  select(undefined);
  tool.value = 'move';
}

export const EXAMPLE_TILES: readonly Tile[] = Object.entries(EXAMPLE_SCENES).map(([name, scene]) => {
  const example = exampleProject(scene, name);
  return { title: spelledOut(name), project: example, choose: () => startFrom(example) };
});

export const EFFECT_TILES: readonly Tile[] = [...EFFECTS.values()].map((effect) => ({
  title: spelledOut(effect.name),
  about: effect.about,
  project: exampleProject(EFFECT_SCENES[effect.name] ?? BLANK_SCENE),
  choose: () => addEffect(effect),
}));

const PRESET_TILES: readonly Tile[] = [...PRESETS.values()].map((preset) => ({
  title: spelledOut(preset.name),
  about: preset.about,
  project: presetProject(preset),
  choose: () => addPreset(preset),
}));

export const READY_TILES: readonly Tile[] = [
  ...Object.entries(READY_SCENES).map(([name, scene]) => ({
    title: spelledOut(name),
    project: exampleProject(scene),
    choose: () => addEffect(effectOf(scene.layers[0]), { ...scene.layers[0], name: spelledOut(name) }),
  })),
  ...PRESET_TILES,
];

export const PRESET_STARTS: readonly Tile[] = PRESET_TILES.map((tile) => ({
  ...tile,
  choose: () => startFrom(tile.project),
}));

export const CLASSIC_TILES: readonly Tile[] = (Object.keys(PROGRAMS) as ProgramName[]).map((name) => ({
  title: `Classic ${name.replace('-', ' ')}`,
  project: { ...exampleProject(BLANK_SCENE), classic: { name } },
  choose() {
    start({ ...project.peek(), classic: { name } });
    tab.value = 'layer';
  },
}));

/** What is behind the gallery on a first visit. */
export const firstProject = (): Project => exampleProject(EXAMPLE_SCENES.dungeon, 'dungeon');
