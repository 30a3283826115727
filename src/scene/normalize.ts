import * as v from 'valibot';
import { namedPalette } from '../color/names.ts';
import type { Fields, FileKind, Role } from '../options/fields.ts';
import { IMAGE_FIELDS, type ImageOptions, type ImageRef } from '../options/file-fields.ts';
import { check, isRecord } from '../options/validate.ts';
import { fail, failOption, type OptionPath, underOption } from '../pixels/errors.ts';
import { checkLayerCount } from '../pixels/limits.ts';
import { acceptedFields, type Definition, type Effects } from '../render/effect.ts';
import {
  effectName,
  layerSchema,
  SCENE_FIELDS,
  SCENE_VERSION,
  type SceneDocument,
  sceneSchema,
  unknownLayerSchema,
} from './document.ts';
import { migrate } from './migrate.ts';

/** One place where a scene names a file. */
export interface FileRef {
  readonly name: string;
  readonly kind: FileKind;
  readonly role?: Role;
  /** Its key in the scene or in its layer, and the whole way there. */
  readonly key: string;
  readonly path: OptionPath;
  readonly image: ImageOptions;
  /** Where those options are written: beside the file's key, or under it. */
  readonly besideKeys: readonly string[];
  /** It belongs to a hidden layer, and need not be read. */
  readonly hidden: boolean;
}

/** Checked options, less those that name files. */
export interface Options {
  readonly values: Readonly<Record<string, unknown>>;
  readonly files: readonly FileRef[];
}

export interface SceneLayer extends Options {
  /** Its place in the document. */
  readonly id: number;
  readonly effect: Definition;
  readonly hidden: boolean;
}

export interface Scene {
  /** As it was written, but in the newest version. This is what to save. */
  readonly document: SceneDocument;
  readonly picture?: FileRef;
  readonly settings: Options;
  readonly layers: readonly SceneLayer[];
  /** All of them, the first picture first. */
  readonly files: readonly FileRef[];
}

const FILE_KINDS: readonly string[] = ['picture', 'font', 'palette'];

/** Sorts a scene's or a layer's keys into plain values and files. */
function sortOptions(keys: Record<string, unknown>, fields: Fields, path: OptionPath, hidden: boolean): Options {
  const values: Record<string, unknown> = {};
  const files: FileRef[] = [];
  const beside = Object.keys(IMAGE_FIELDS).filter((key) => keys[key] !== undefined);
  for (const [key, { kind, role, choices = [] }] of Object.entries(fields)) {
    const value = keys[key];
    if (value === undefined || beside.includes(key)) continue;
    const isNamed = FILE_KINDS.includes(kind) && (typeof value === 'string' || (isRecord(value) && 'file' in value));
    if (!isNamed) values[key] = value;
    else if (
      typeof value === 'string' &&
      (choices.includes(value.toLowerCase()) || (kind === 'palette' && namedPalette(value)))
    )
      values[key] = value.toLowerCase();
    else {
      const { file, ...own } = (typeof value === 'string' ? { file: value } : value) as unknown as ImageRef;
      const isMain = path.length ? role === 'overlay' : key === 'picture';
      const besideKeys = isMain ? beside : [];
      const image = { ...own, ...Object.fromEntries(besideKeys.map((name) => [name, keys[name]])) };
      files.push({ name: file, kind: kind as FileKind, role, key, path: [...path, key], image, besideKeys, hidden });
    }
  }
  const stray = beside.find((key) => !files.some(({ besideKeys }) => besideKeys.includes(key)));
  if (stray && !hidden && keys[stray] !== 'whole') underOption(path, () => failOption(stray, 'there is no picture'));
  return { values, files };
}

function checkVersion({ version }: Record<string, unknown>): void {
  if (typeof version === 'number' && version > SCENE_VERSION)
    failOption(
      'version',
      `the scene is version ${version}, and this emberglass reads up to version ${SCENE_VERSION}; upgrade emberglass`,
    );
}

/** Throws the first fault in a scene, and returns it with each value in its normal form. */
function checkDocument(document: SceneDocument, effects: Effects): SceneDocument {
  const layer = v.lazy((input) => {
    const effect = effects.get(effectName(input as object));
    return effect ? layerSchema(effect) : unknownLayerSchema(effects);
  });
  return check(sceneSchema(layer), document);
}

/** Checks a scene of any version, and gives it a typed form. `effects` are those that its layers may name. */
export function normalize(written: unknown, effects: Effects): Scene {
  if (!isRecord(written)) fail('not a scene: expected keys such as "version" and "layers"');
  checkVersion(written);
  const given = { version: SCENE_VERSION, ...written, layers: written.layers ?? [] } as SceneDocument;
  if (Array.isArray(given.layers)) checkLayerCount(given.layers.length);
  const checkedAsGiven = checkDocument(given, effects);
  if (written.version === undefined) failOption('version', `this is required; add "version: ${SCENE_VERSION}"`);

  const checked = migrate(checkedAsGiven);
  const top = sortOptions(checked, SCENE_FIELDS, [], false);
  const picture = top.files.find(({ key }) => key === 'picture');
  const layers = checked.layers.map((layer, id): SceneLayer => {
    const effect = effects.get(effectName(layer)) as Definition;
    const hidden = layer.hidden === true;
    return { id, effect, hidden, ...sortOptions(layer, acceptedFields(effect), ['layers', id], hidden) };
  });
  return {
    document: migrate(given),
    picture,
    settings: { values: top.values, files: top.files.filter((file) => file !== picture) },
    layers,
    files: [...top.files, ...layers.flatMap(({ files }) => files)],
  };
}

/** The scene's document with each file's name replaced. */
export function renameFiles({ document, files }: Scene, rename: (file: FileRef) => string): SceneDocument {
  const renamed = { ...document, layers: document.layers.map((layer) => ({ ...layer })) };
  for (const file of files) {
    const keys: Record<string, unknown> = file.path.length > 1 ? renamed.layers[file.path[1] as number] : renamed;
    const name = underOption(file.path, () => rename(file));
    const written = keys[file.key];
    keys[file.key] = isRecord(written) ? { ...written, file: name } : name;
  }
  return renamed;
}
