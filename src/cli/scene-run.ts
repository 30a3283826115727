import { dirname, extname, relative, resolve, sep } from 'node:path';
import { PALETTE_NAMES } from '../color/names.ts';
import { warn } from '../node/console.ts';
import type { Inputs } from '../node/inputs.ts';
import { type Filled, text } from '../options/fields.ts';
import { suggest } from '../options/validate.ts';
import { failOption, OptionError } from '../pixels/errors.ts';
import { assemble } from '../scene/assemble.ts';
import type { Assets } from '../scene/asset.ts';
import { checkLocal, shortName } from '../scene/asset.ts';
import { packBundle } from '../scene/bundle.ts';
import type { Loop } from '../scene/loop.ts';
import type { FileRef, Scene } from '../scene/normalize.ts';
import { renameFiles } from '../scene/normalize.ts';
import { SceneFiles } from '../scene/scene-files.ts';
import { type Delivery, OUTPUT_FIELDS } from './deliver.ts';

export const SCENE_OUTPUT_FIELDS = {
  ...OUTPUT_FIELDS,
  saveScene: text('Also writes the scene that this command stands for, as .yaml or .json', 'FILE'),
};

export type SceneOutputFlags = Filled<typeof SCENE_OUTPUT_FIELDS>;

/** Reads a scene's files, whose names start from `folder`. */
export function filesIn(folder: string, inputs: Inputs): SceneFiles {
  return new SceneFiles((name) => {
    checkLocal(name);
    return inputs.read(resolve(folder, name));
  });
}

/** A word that is neither a file nor a palette is more likely a slip in a palette's name. */
export function readAssets(scene: Scene, files: SceneFiles): Promise<Assets> {
  return files.assetsOf(scene).catch((error) => {
    const file = scene.files.find(({ path }) => error instanceof OptionError && path.join() === error.path.join());
    if (file?.kind !== 'palette' || /[./\\]/.test(file.name)) throw error;
    throw new OptionError(
      file.path,
      `${error.problem}, and no palette of that name; ${suggest(file.name, PALETTE_NAMES)}`,
    );
  });
}

export function warnOfQuantizing(name: string): void {
  warn(`${shortName(name)} has over 256 colors, so it was quantized`);
}

async function savedScene(scene: Scene, folder: string, name: string): Promise<Delivery['extra']> {
  const format = { '.yaml': 'yaml', '.yml': 'yaml', '.json': 'json' }[extname(name).toLowerCase()] as
    | 'yaml'
    | 'json'
    | undefined;
  if (!format) failOption('saveScene', 'the name must end in .yaml or .json');
  const moved = ({ name: file }: FileRef): string => {
    if (file.startsWith('data:')) return file;
    const path = relative(dirname(name), resolve(folder, file)).replaceAll(sep, '/');
    // A bare word could be taken for the name of a palette or a kind of fuel.
    return /[./]/.test(path) ? path : `./${path}`;
  };
  return { name, text: (await import('../scene/scene-text.ts')).writeScene(renameFiles(scene, moved), format) };
}

export interface SceneRun {
  readonly scene: Scene;
  readonly assets: Assets;
  readonly folder: string;
  readonly inputs: Inputs;
}

export async function buildScene(
  { scene, assets, folder, inputs }: SceneRun,
  { saveScene }: SceneOutputFlags,
): Promise<[Loop, Delivery]> {
  const { loop } = assemble(scene, assets);
  const photos = scene.files.filter(
    (file) =>
      !file.hidden &&
      (file.role === 'overlay' || (file === scene.picture && !scene.document.palette)) &&
      !Reflect.get(assets(file), 'palette'),
  );
  for (const name of new Set(photos.map((use) => use.name))) warnOfQuantizing(name);
  const extra = saveScene === undefined ? undefined : await savedScene(scene, folder, saveScene);
  return [loop, { inputs, extra, bundle: () => packBundle(scene, assets) }];
}
