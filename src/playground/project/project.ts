import type { ProgramName } from '../../classic/classic.ts';
import { EFFECTS } from '../../effects/registry.ts';
import { isRecord } from '../../options/validate.ts';
import type { Definition } from '../../render/effect.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { effectName, type LayerDocument, SCENE_VERSION, type SceneDocument } from '../../scene/document.ts';
import { normalize, type Scene } from '../../scene/normalize.ts';
import { baseName, withoutExtension } from '../../scene/output-name.ts';

export type Pair = readonly [number, number];

export interface ProjectFile {
  readonly blob: Blob;
  /** The user has it on disk under this name, so a scene file can name it. */
  readonly own: boolean;
}

export type Files = ReadonlyMap<string, ProjectFile>;

/** All that the user is working on. It is never changed, only replaced, which is what undo relies on. */
export interface Project {
  /** The same in every state of one project. The browser stores it under this. */
  readonly id: string;
  readonly scene: SceneDocument;
  readonly files: Files;
  /** One for each layer, which stays with it when the list changes. */
  readonly layerIds: readonly number[];
  /** The example, preset or scene file that it started from. */
  readonly title?: string;
  /** It is an example or a blank, with nothing of the user's in it. */
  readonly untouched?: boolean;
  /** Shown in place of the scene. */
  readonly classic?: { readonly name: ProgramName; readonly at?: Pair };
}

/** Long enough for a classic fire to grow to its full height. */
export const CLASSIC_FRAMES = 150;

export const BLANK_SCENE: SceneDocument = { version: SCENE_VERSION, layers: [] };

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function createProject(scene: SceneDocument, files: Files = new Map(), title?: string): Project {
  return { id: newId(), scene, files, layerIds: [...scene.layers.keys()], title };
}

const checked = new WeakMap<SceneDocument, Scene>();

export function sceneOf({ scene }: Pick<Project, 'scene'>): Scene {
  if (!checked.has(scene)) checked.set(scene, normalize(scene, EFFECTS));
  return checked.get(scene) as Scene;
}

export const effectOf = (layer: LayerDocument): Definition => EFFECTS.get(effectName(layer)) as Definition;

export function layerOf({ scene, layerIds }: Project, id: number | undefined): LayerDocument | undefined {
  return id === undefined ? undefined : scene.layers[layerIds.indexOf(id)];
}

/** The file that an option's value names, whichever way it is written. */
export const fileIn = (value: unknown): string => String(isRecord(value) ? value.file : value);

export const pictureOf = ({ scene }: Project): string | undefined =>
  scene.picture ? fileIn(scene.picture) : undefined;

export const isEmpty = ({ scene }: Project): boolean => !scene.picture && scene.layers.length === 0;

/** What its exports are called: after the picture, if it has one. */
export function nameOf(project: Project): string {
  const picture = pictureOf(project);
  const stem = picture && !isEmbedded(picture) ? withoutExtension(baseName(picture)) : project.title;
  // A counter or a strip's count in the name would change how the export is read.
  const plain = (project.classic?.name ?? stem)?.replace(/[-_ ]?%\d*d|_strip\d+$|^[-.]+/gi, '');
  return plain?.replace(/[\\/:*?"<>|{}%\p{Cc}]/gu, '-') || 'emberglass';
}

/** `keys` with some of them set or, for `undefined`, removed. */
export function withKeys<T extends object>(keys: T, changes: Record<string, unknown>): T {
  return Object.fromEntries(Object.entries({ ...keys, ...changes }).filter(([, value]) => value !== undefined)) as T;
}

/** Changes the options of a layer or, with no id, those of the scene. */
export function withOptions(project: Project, id: number | undefined, changes: Record<string, unknown>): Project {
  const { scene, layerIds } = project;
  if (id === undefined) return { ...project, scene: withKeys(scene, changes) };
  const layers = scene.layers.map((layer, index) => (layerIds[index] === id ? withKeys(layer, changes) : layer));
  return { ...project, scene: { ...scene, layers } };
}

export const nextLayerId = ({ layerIds }: Project): number => Math.max(-1, ...layerIds) + 1;

export function withLayer(project: Project, index: number, layer: LayerDocument, id = nextLayerId(project)): Project {
  const scene = { ...project.scene, layers: project.scene.layers.toSpliced(index, 0, layer) };
  return { ...project, scene, layerIds: project.layerIds.toSpliced(index, 0, id) };
}

export function withoutLayer(project: Project, id: number): Project {
  const isOther = (_: unknown, index: number): boolean => project.layerIds[index] !== id;
  const scene = { ...project.scene, layers: project.scene.layers.filter(isOther) };
  return { ...project, scene, layerIds: project.layerIds.filter(isOther) };
}

export function withFiles(project: Project, added: Iterable<readonly [string, ProjectFile]>): Project {
  return { ...project, files: new Map([...project.files, ...added]) };
}
