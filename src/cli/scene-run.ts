import { dirname, extname, relative, resolve, sep } from 'node:path';
import { PALETTE_NAMES } from '../color/names.ts';
import { warn } from '../node/console.ts';
import type { Inputs } from '../node/inputs.ts';
import { type Filled, text } from '../options/fields.ts';
import { suggest } from '../options/validate.ts';
import { fail, failOption, messageOf } from '../pixels/errors.ts';
import type { Loop } from '../scene/animate.ts';
import {
  type Assets,
  assemble,
  checkLocal,
  embeddedFile,
  type FileUse,
  filesOf,
  loadAssets,
  mapFiles,
  shortName,
} from '../scene/assemble.ts';
import { packBundle } from '../scene/bundle.ts';
import { decodeAsset } from '../scene/decode-asset.ts';
import type { SceneDocument } from '../scene/document.ts';
import { type Delivery, OUTPUT_FIELDS } from './deliver.ts';

export const SCENE_OUTPUT_FIELDS = {
  ...OUTPUT_FIELDS,
  saveScene: text('Also writes the scene that this command stands for, as .yaml or .json', 'FILE'),
};

export type SceneOutputFlags = Filled<typeof SCENE_OUTPUT_FIELDS>;

/** Reads a scene's files, whose names start from `folder`. */
export function readAssets(scene: SceneDocument, folder: string, inputs: Inputs): Promise<Assets> {
  const bytesOf = ({ name, kind }: FileUse): Uint8Array => {
    checkLocal(name);
    try {
      return embeddedFile(name) ?? inputs.read(resolve(folder, name));
    } catch (error) {
      if (kind !== 'palette' || /[./\\]/.test(name)) throw error;
      return fail(`${messageOf(error)}, and no palette of that name; ${suggest(name, PALETTE_NAMES)}`);
    }
  };
  return loadAssets(scene, async (use) => decodeAsset(bytesOf(use), use.kind));
}

export function warnOfQuantizing(name: string): void {
  warn(`${shortName(name)} has over 256 colors, so it was quantized`);
}

async function savedScene(scene: SceneDocument, folder: string, name: string): Promise<Delivery['extra']> {
  const format = { '.yaml': 'yaml', '.yml': 'yaml', '.json': 'json' }[extname(name).toLowerCase()] as
    | 'yaml'
    | 'json'
    | undefined;
  if (!format) failOption('saveScene', 'the name must end in .yaml or .json');
  const moved = ({ name: file }: FileUse): string => {
    if (file.startsWith('data:')) return file;
    const path = relative(dirname(name), resolve(folder, file)).replaceAll(sep, '/');
    // A bare word could be taken for the name of a palette or a kind of fuel.
    return /[./]/.test(path) ? path : `./${path}`;
  };
  return { name, text: (await import('../scene/scene-text.ts')).writeScene(mapFiles(scene, moved, true), format) };
}

export interface SceneRun {
  readonly scene: SceneDocument;
  readonly assets: Assets;
  readonly folder: string;
  readonly inputs: Inputs;
}

export async function buildScene(
  { scene, assets, folder, inputs }: SceneRun,
  { saveScene }: SceneOutputFlags,
): Promise<[Loop, Delivery]> {
  const { loop } = assemble(scene, assets);
  const photos = filesOf(scene).filter((use) => use.path.at(-1) === 'picture' && !Reflect.get(assets(use), 'palette'));
  for (const name of new Set(photos.map((use) => use.name))) warnOfQuantizing(name);
  const extra = saveScene === undefined ? undefined : await savedScene(scene, folder, saveScene);
  return [loop, { inputs, extra, bundle: () => packBundle(scene, assets) }];
}
