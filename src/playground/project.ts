import { classic, type ProgramName } from '../classic/classic.ts';
import { EFFECTS } from '../effects/registry.ts';
import { fail } from '../pixels/errors.ts';
import type { Animation } from '../pixels/types.ts';
import type { Definition } from '../render/effect.ts';
import { assemble } from '../scene/assemble.ts';
import type { Asset } from '../scene/asset.ts';
import { checkLocal } from '../scene/asset.ts';
import type { LayerDocument, SceneDocument } from '../scene/document.ts';
import { effectName } from '../scene/document.ts';
import { normalize } from '../scene/normalize.ts';
import { SceneFiles } from '../scene/scene-files.ts';

export interface ProjectFile {
  readonly blob: Blob;
  /** It came from the user's disk, so a command can name it. */
  readonly own: boolean;
}

/** All that the user is working on. It is never changed, only replaced, which is what undo relies on. */
export interface Project {
  readonly scene: SceneDocument;
  readonly files: ReadonlyMap<string, ProjectFile>;
  /** Shown in place of the scene. */
  readonly classic?: ProgramName;
}

export interface Built {
  readonly animation: Animation & { readonly addedSlots?: readonly number[] };
  assetAt?(layer: number, key: string): Asset | undefined;
}

/** Long enough for a classic fire to grow to its full height. */
export const CLASSIC_FRAMES = 150;

export const effectOf = (layer: LayerDocument): Definition => EFFECTS.get(effectName(layer)) as Definition;

const decoded = new WeakMap<Project['files'], SceneFiles>();

/** The preview and the exports both come from here. */
export async function build({ scene: document, files, classic: program }: Project): Promise<Built> {
  if (program) return { animation: classic(program, { frames: CLASSIC_FRAMES }) };
  const read = async (name: string): Promise<Uint8Array> => {
    checkLocal(name);
    const { blob } = files.get(name) ?? fail('it is not here; open it together with the scene');
    return new Uint8Array(await blob.arrayBuffer());
  };
  const sceneFiles = decoded.get(files) ?? new SceneFiles(read);
  decoded.set(files, sceneFiles);
  const scene = normalize(document, EFFECTS);
  const assets = await sceneFiles.assetsOf(scene);
  const assetAt = (layer: number, key: string): Asset | undefined =>
    scene.layers[layer].files.filter((file) => file.key === key).map(assets)[0];
  return { animation: assemble(scene, assets).loop, assetAt };
}

/** On screen, zoom does the work of `scale`. */
export function preview(project: Project): Promise<Built> {
  normalize(project.scene, EFFECTS);
  return build(withSetting(project, 'scale', undefined));
}

/** `keys` with one of them set or, for `undefined`, removed. */
function withKey<T extends Record<string, unknown>>(keys: T, key: string, value: unknown): T {
  const { [key]: _old, ...rest } = keys;
  return (value === undefined ? rest : { ...keys, [key]: value }) as T;
}

export function withSetting(project: Project, key: string, value: unknown): Project {
  return { ...project, scene: withKey(project.scene, key, value) };
}

export function withLayers(project: Project, layers: LayerDocument[]): Project {
  return withSetting(project, 'layers', layers);
}

export function withLayerKey(project: Project, index: number, key: string, value: unknown): Project {
  const { layers } = project.scene;
  return withLayers(project, layers.with(index, withKey(layers[index], key, value)));
}

export function withFile(project: Project, name: string, file: ProjectFile): Project {
  return { ...project, files: new Map(project.files).set(name, file) };
}
