// The moving pictures from which a project or a layer is started.

import { type Signal, signal } from '@preact/signals';
import { PROGRAMS, type ProgramName } from '../../classic/classic.ts';
import { EFFECTS } from '../../effects/registry.ts';
import { REDUCED_MOTION } from '../../web/player.ts';
import { Engine } from './engine.ts';
import { EFFECT_SCENES, EXAMPLE_SCENES } from './examples.generated.ts';
import { exampleProject } from './examples.ts';
import { project, start } from './history.ts';
import { addEffect } from './layers.ts';
import { BLANK_SCENE, newId, type Project, withOptions } from './project.ts';
import { select } from './session.ts';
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

export const PRESET_TILES: readonly Tile[] = [];
export const PRESET_STARTS: readonly Tile[] = [];

export const CLASSIC_TILES: readonly Tile[] = (Object.keys(PROGRAMS) as ProgramName[]).map((name) => ({
  title: `Classic ${name.replace('-', ' ')}`,
  project: { ...exampleProject(BLANK_SCENE), classic: { name } },
  choose: () => start({ ...project.peek(), classic: { name } }),
}));

const tileEngine = new Engine();
const thumbnails = new WeakMap<Project, Signal<string | undefined>>();

let queue: Promise<unknown> = Promise.resolve();

/** The address of a project's thumbnail, once it has been drawn. One that cannot be drawn stays blank. */
export function thumbnailOf(shown: Project, still = matchMedia(REDUCED_MOTION).matches): Signal<string | undefined> {
  const known = thumbnails.get(shown);
  if (known) return known;
  const address = signal<string | undefined>(undefined);
  const unscaled = withOptions(shown, undefined, { scale: undefined });
  const draw = async (): Promise<void> => {
    address.value = URL.createObjectURL(await tileEngine.run((api) => api.thumbnail(unscaled, still)));
  };
  queue = queue.then(draw).catch(() => {});
  thumbnails.set(shown, address);
  return address;
}

/** What is behind the gallery on a first visit. */
export const firstProject = (): Project => exampleProject(EXAMPLE_SCENES.dungeon, 'dungeon');
