import { namedPalette } from '../color/names.ts';
import { EFFECTS } from '../effects/registry.ts';
import { type Fields, type FileKind, type Given, type Role, schemaOf } from '../options/fields.ts';
import { IMAGE_FIELDS, type ImageOptions, type ImageRef, picture as pictureField } from '../options/file-fields.ts';
import { check, isRecord } from '../options/validate.ts';
import { fail, failOption, type OptionPath, underOption } from '../pixels/errors.ts';
import { checkLayerCount, checkNesting } from '../pixels/limits.ts';
import { acceptedFields, type Definition } from '../render/effect.ts';
import {
  BOX_FIELD,
  effectName,
  IN_PRESET_FIELDS,
  kindOf,
  type LayerDocument,
  PRESET_FIELD,
  type PRESET_FILE_FIELDS,
  type PRESET_START_FIELDS,
  presetSchema,
  SCENE_FIELDS,
  SCENE_VERSION,
  type SceneDocument,
  sceneSchema,
} from './document.ts';
import { migrate, migratePreset } from './migrate.ts';
import { type LayerPath, optionPathOf, PRESET_LAYER_FIELDS } from './tree/nodes.ts';

/** One place where a scene names a file. */
export interface FileRef {
  readonly name: string;
  readonly kind: FileKind;
  readonly role?: Role;
  /** The words that its option takes in place of a file. */
  readonly choices?: readonly string[];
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
  readonly path: LayerPath;
  /** A group has `layers`. A preset has neither of these, and is named by the value or the file `preset`. */
  readonly effect?: Definition;
  readonly layers?: readonly SceneLayer[];
  /** It is hidden, or in a group that is. */
  readonly hidden: boolean;
}

/** A preset file, checked. */
export interface PresetScene {
  readonly document: { layers: LayerDocument[] };
  readonly keys: Given<typeof PRESET_FILE_FIELDS & typeof PRESET_START_FIELDS>;
  readonly layers: readonly SceneLayer[];
  readonly files: readonly FileRef[];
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

const FILE_KINDS: readonly string[] = ['picture', 'font', 'palette', 'preset'];
const MARKER = { marker: pictureField('', 'map') };

/** Sorts a scene's or a layer's keys into plain values and files. */
function sortOptions(keys: Record<string, unknown>, fields: Fields, path: OptionPath, hidden: boolean): Options {
  const values: Record<string, unknown> = {};
  const files: FileRef[] = [];
  const beside = Object.keys(IMAGE_FIELDS).filter((key) => keys[key] !== undefined);
  for (const [key, { kind, role, choices = [] }] of Object.entries(fields)) {
    const value = keys[key];
    if (value === undefined || beside.includes(key)) continue;
    const isNamed = FILE_KINDS.includes(kind) && (typeof value === 'string' || (isRecord(value) && 'file' in value));
    if (kind === 'point' && isRecord(value) && 'marker' in value) {
      const marker = underOption([...path, key], () => check<typeof value>(schemaOf(MARKER), value));
      files.push(...sortOptions(marker, MARKER, [...path, key], hidden).files);
    } else if (!isNamed) values[key] = value;
    else if (
      typeof value === 'string' &&
      (choices.includes(value.trim().toLowerCase()) || (kind === 'palette' && namedPalette(value)))
    )
      values[key] = value.trim().toLowerCase();
    else {
      const { file, ...own } = (typeof value === 'string' ? { file: value } : value) as unknown as ImageRef;
      const isMain = path.length ? role === 'overlay' : key === 'picture';
      const besideKeys = isMain ? beside : [];
      const image = { ...own, ...Object.fromEntries(besideKeys.map((name) => [name, keys[name]])) };
      files.push({
        name: file,
        kind: kind as FileKind,
        role,
        choices,
        key,
        path: [...path, key],
        image,
        besideKeys,
        hidden,
      });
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

/** Refuses a tree that is too large or too deep, before anything walks all of it. */
function checkCounts(layers: unknown): void {
  let [effects, nodes] = [0, 0];
  const visit = (list: unknown, depth: number): void => {
    for (const layer of Array.isArray(list) ? list : []) {
      checkNesting(depth, ++nodes);
      if (kindOf(layer) === 'group') visit(layer.group, depth + 1);
      else checkLayerCount(++effects);
    }
  };
  visit(layers, 0);
}

function sortLayers(layers: readonly LayerDocument[], above: LayerPath, isAboveHidden: boolean): SceneLayer[] {
  return layers.map((layer, index) => {
    const [path, hidden] = [[...above, index], isAboveHidden || layer.hidden === true];
    const effect = EFFECTS.get(effectName(layer));
    const presetFields = { preset: PRESET_FIELD, ...PRESET_LAYER_FIELDS };
    const fields = effect
      ? acceptedFields(effect)
      : layer.group
        ? { ...PRESET_LAYER_FIELDS, box: BOX_FIELD }
        : presetFields;
    const options = sortOptions(layer, { ...fields, ...IN_PRESET_FIELDS }, optionPathOf(path), hidden);
    return { path, effect, hidden, layers: layer.group && sortLayers(layer.group, path, hidden), ...options };
  });
}

/** The layers and all that are in their groups, each group before its own. */
export const allLayers = (layers: readonly SceneLayer[]): SceneLayer[] =>
  layers.flatMap((layer) => [layer, ...allLayers(layer.layers ?? [])]);

const filesIn = (layers: readonly SceneLayer[]): FileRef[] => allLayers(layers).flatMap(({ files }) => files);

/** Checks a scene of any version, and gives it a typed form. */
export function normalize(written: unknown): Scene {
  if (!isRecord(written)) fail('not a scene: expected keys such as "version" and "layers"');
  checkVersion(written);
  const given = { version: SCENE_VERSION, ...written, layers: written.layers ?? [] } as SceneDocument;
  checkCounts(given.layers);
  const checkedAsGiven = check<SceneDocument>(sceneSchema(EFFECTS), given);
  if (written.version === undefined) failOption('version', `this is required; add "version: ${SCENE_VERSION}"`);

  const checked = migrate(checkedAsGiven);
  const top = sortOptions(checked, SCENE_FIELDS, [], false);
  const picture = top.files.find(({ key }) => key === 'picture');
  const layers = sortLayers(checked.layers, [], false);
  return {
    document: migrate(given),
    picture,
    settings: { values: top.values, files: top.files.filter((file) => file !== picture) },
    layers,
    files: [...top.files, ...filesIn(layers)],
  };
}

export function normalizePreset(written: unknown): PresetScene {
  if (!isRecord(written)) fail('not a preset: expected keys such as "size" and "layers"');
  checkVersion(written);
  checkCounts(written.layers);
  const checked = migratePreset(check<PresetScene['document'] & PresetScene['keys']>(presetSchema(EFFECTS), written));
  if (typeof checked.plays === 'number' && checked.plays !== 1) failOption('plays', 'a preset plays once, or forever');
  const layers = sortLayers(checked.layers, [], false);
  return { document: migratePreset(written as PresetScene['document']), keys: checked, layers, files: filesIn(layers) };
}

/** The document of a scene or a preset, with each file's name replaced. */
export function renameFiles<Document extends object>(
  { document, files }: { readonly document: Document; readonly files: readonly FileRef[] },
  rename: (file: FileRef) => string,
): Document {
  const withName = (node: unknown, [key, ...rest]: OptionPath, name: string): unknown => {
    if (key === undefined) return isRecord(node) ? { ...node, file: name } : name;
    const inner = withName(Reflect.get(node as object, key), rest, name);
    return Array.isArray(node) ? node.with(key as number, inner) : { ...(node as object), [key]: inner };
  };
  return files.reduce(
    (renamed, file) =>
      withName(
        renamed,
        file.path,
        underOption(file.path, () => rename(file)),
      ) as Document,
    { ...document },
  );
}

/** A scene or a preset with each file's name replaced. Unlike checking the renamed document again, this costs next to nothing. */
export function withFilesRenamed<Checked extends Scene | PresetScene>(
  checked: Checked,
  rename: (file: FileRef) => string,
): Checked {
  const renamed = new Map(
    checked.files.map((file) => [file, { ...file, name: underOption(file.path, () => rename(file)) }]),
  );
  const fileOf = (file: FileRef): FileRef => renamed.get(file) as FileRef;
  const optionsOf = <T extends Options>(options: T): T => ({ ...options, files: options.files.map(fileOf) });
  const layerOf = (layer: SceneLayer): SceneLayer => ({ ...optionsOf(layer), layers: layer.layers?.map(layerOf) });
  return {
    ...checked,
    ...('settings' in checked && {
      picture: checked.picture && fileOf(checked.picture),
      settings: optionsOf(checked.settings),
    }),
    document: renameFiles(checked, (file) => fileOf(file).name),
    layers: checked.layers.map(layerOf),
    files: [...renamed.values()],
  };
}
