import type { ProgramName } from '../../classic/classic.ts';
import { COUNTER, STRIP } from '../../formats/file-names.ts';
import { isRecord } from '../../options/validate.ts';
import type { OptionPath } from '../../pixels/errors.ts';
import { sequence, sum } from '../../pixels/math.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { type LayerDocument, SCENE_VERSION, type SceneDocument } from '../../scene/document.ts';
import { type FileRef, normalize, type Scene } from '../../scene/normalize.ts';
import { baseName, withoutExtension } from '../../scene/output-name.ts';
import { freeName } from './file-names.ts';

export type Pair = readonly [number, number];

export interface ProjectFile {
  readonly blob: Blob;
  /** The user has it on disk under this name, so a scene file can name it. */
  readonly own: boolean;
}

export type Files = ReadonlyMap<string, ProjectFile>;

/** One state of what the user is working on. It is never changed, only replaced, which is what undo relies on. */
export interface Project {
  readonly scene: SceneDocument;
  readonly files: Files;
  /** One for each layer, a group before its layers. It stays with the layer when the list changes. */
  readonly layerIds: readonly number[];
  /** What the user calls it. */
  readonly name?: string;
  /** Its name while it has no other and no picture: that of the example or preset that it started from. */
  readonly title?: string;
  /** It is an example or a blank, with nothing of the user's in it. */
  readonly untouched?: boolean;
  /** Shown in place of the scene. */
  readonly classic?: { readonly name: ProgramName; readonly at?: Pair };
  /** For each painting that was fitted to another canvas, what it was made from. So nothing is cut off for good. */
  readonly uncut?: Readonly<Record<string, string>>;
}

/** Long enough for a classic fire to grow to its full height. */
export const CLASSIC_FRAMES = 150;

export const BLANK_SCENE: SceneDocument = { version: SCENE_VERSION, layers: [] };

/** The layers of a group. Any other layer has none. */
export const layersIn = (layer: LayerDocument): readonly LayerDocument[] => layer.group ?? [];

export const countLayers = (layers: readonly LayerDocument[]): number =>
  sum(layers.map((layer) => 1 + countLayers(layersIn(layer))));

export function createProject(scene: SceneDocument, files: Files = new Map(), title?: string): Project {
  return { scene, files, layerIds: sequence(countLayers(scene.layers)), title };
}

const checked = new WeakMap<SceneDocument, Scene>();

export function sceneOf({ scene }: Pick<Project, 'scene'>): Scene {
  if (!checked.has(scene)) checked.set(scene, normalize(scene));
  return checked.get(scene) as Scene;
}

export const fileAt = (project: Pick<Project, 'scene'>, path: OptionPath): FileRef | undefined =>
  sceneOf(project).files.find((file) => file.path.join() === path.join());

/** The file that an option's value names, whichever way it is written. */
export const fileIn = (value: unknown): string => String(isRecord(value) ? value.file : value);

export const pictureOf = ({ scene }: Project): string | undefined =>
  scene.picture ? fileIn(scene.picture) : undefined;

export const isEmpty = ({ scene }: Project): boolean => !scene.picture && scene.layers.length === 0;

/** A name that any disk takes. A counter or a strip's count in it would change how the file is read. */
export function asFileName(name: string): string {
  const plain = name
    .replace(new RegExp(`[-_ ]?${COUNTER.source}`, 'g'), '')
    .replace(STRIP, '')
    .replace(/^[-.\s]+/, '')
    .trim();
  return plain.replace(/[\\/:*?"<>|{}%\p{Cc}]/gu, '-');
}

/** What it and its exports are called: by default after the picture. */
export function nameOf(project: Project): string {
  const picture = pictureOf(project);
  const stem = picture && !isEmbedded(picture) ? withoutExtension(baseName(picture)) : project.title;
  return asFileName(project.name ?? '') || asFileName(stem ?? '') || 'emberglass';
}

/** Never that of one of its own files, as a preset's can be. */
export const sceneFileName = (project: Project): string => freeName(`${nameOf(project)}.yaml`, project.files.keys());

/** `keys` with some of them set or, for `undefined`, removed. */
export function withKeys<T extends object>(keys: T, changes: Record<string, unknown>): T {
  return Object.fromEntries(Object.entries({ ...keys, ...changes }).filter(([, value]) => value !== undefined)) as T;
}

export function withFiles(project: Project, added: Iterable<readonly [string, ProjectFile]>): Project {
  return { ...project, files: new Map([...project.files, ...added]) };
}

/** The picture's tags that a layer is kept to. With none, it runs in all. */
export const onlyIn = ({ only }: LayerDocument): string[] =>
  only === undefined
    ? []
    : String(only)
        .split(',')
        .map((name) => name.trim());
