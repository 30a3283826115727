// The files that a scene names, as the command finds them.

import { basename, dirname, relative, sep } from 'node:path';
import { realPath, within } from '../node/paths.ts';
import { suggest } from '../options/validate.ts';
import { OptionError } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import { type Assets, checkLocal, isEmbedded, isLocal } from '../scene/asset.ts';
import { renameFiles, type Scene, withFilesRenamed } from '../scene/normalize.ts';
import type { SceneFiles } from '../scene/scene-files.ts';
import type { TextFile } from './deliver.ts';
import { sceneFormatOf } from './output-flags.ts';

/** A scene that is in `folder`, with names that start from the working folder. */
export function fromWorkingFolder(scene: Scene, folder: string): Scene {
  return withFilesRenamed(scene, ({ name, hidden }) => {
    if (!hidden) checkLocal(name);
    return isEmbedded(name) || !isLocal(name) ? name : within(folder, name);
  });
}

/** The scene with another file as its first picture, which is read in the same way. */
export const withPicture = (scene: Scene, name: string): Scene =>
  withFilesRenamed(scene, (file) => (file === scene.picture ? name : file.name));

/** A bare word that names no file is more likely a slip in one of its option's words. */
export function readAssets(scene: Scene, files: SceneFiles, drawn?: readonly Art[]): Promise<Assets> {
  return files.assetsOf(scene, [], drawn).catch((error) => {
    const file = scene.files.find(({ path }) => error instanceof OptionError && path.join() === error.path.join());
    if (!file?.choices?.length || isEmbedded(file.name) || basename(file.name).includes('.')) throw error;
    const advice = suggest(basename(file.name), file.choices);
    if (file.kind !== 'palette') throw new OptionError(file.path, `${error.problem}; ${advice}`);
    throw new OptionError(file.path, `${error.problem}, and no palette of that name; ${advice}`);
  });
}

/** The way from a folder to a file: the plain one, unless a linked folder makes that lead elsewhere. */
function wayTo(file: string, folder: string): string {
  const [plain, real] = [relative(folder, file), realPath(file)];
  const way = realPath(within(folder, plain)) === real ? plain : relative(dirname(realPath(within(folder, '_'))), real);
  // A bare word could be taken for the name of a palette or a kind of fuel.
  return /[./\\]/.test(way) ? way.replaceAll(sep, '/') : `./${way}`;
}

/** The scene as a file of this name, if there is a name. */
export async function savedScene(scene: Scene, name: string | undefined): Promise<TextFile | undefined> {
  const format = sceneFormatOf(name ?? '');
  if (name === undefined || !format) return undefined;
  const moved = renameFiles(scene, (file) =>
    isEmbedded(file.name) || !isLocal(file.name) ? file.name : wayTo(file.name, dirname(name)),
  );
  return { name, text: (await import('../scene/scene-text.ts')).writeScene(moved, format) };
}
