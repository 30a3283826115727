import { classic, type ProgramName } from '../classic/classic.ts';
import type { FileKind } from '../options/fields.ts';
import { fail } from '../pixels/errors.ts';
import type { Animation } from '../pixels/types.ts';
import { type Asset, type Assets, assemble, checkLocal, embeddedFile, loadAssets } from '../scene/assemble.ts';
import { decodeAsset } from '../scene/decode-asset.ts';
import { checkScene, type LayerDocument, type SceneDocument } from '../scene/document.ts';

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
  readonly assets?: Assets;
}

/** Long enough for a classic fire to grow to its full height. */
export const CLASSIC_FRAMES = 150;

const decoded = new WeakMap<Blob, Map<FileKind, Asset>>();

async function assetOf(blob: Blob, kind: FileKind): Promise<Asset> {
  const kinds = decoded.get(blob) ?? new Map<FileKind, Asset>();
  const asset = kinds.get(kind) ?? (await decodeAsset(new Uint8Array(await blob.arrayBuffer()), kind));
  decoded.set(blob, kinds.set(kind, asset));
  return asset;
}

/** The preview and the exports both come from here. */
export async function build({ scene, files, classic: program }: Project): Promise<Built> {
  if (program) return { animation: classic(program, { frames: CLASSIC_FRAMES }) };
  const assets = await loadAssets(checkScene(scene), async ({ name, kind }) => {
    checkLocal(name);
    const embedded = embeddedFile(name);
    if (embedded) return decodeAsset(embedded, kind);
    return assetOf(files.get(name)?.blob ?? fail('it is not here; open it together with the scene'), kind);
  });
  return { animation: assemble(scene, assets).loop, assets };
}

/** On screen, zoom does the work of `scale`. */
export function preview(project: Project): Promise<Built> {
  checkScene(project.scene);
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
