// Masks that are layers of the picture's own file, such as the walls of a map.

import { withOptions } from '../project/layer-tree.ts';
import { fileAt, pictureOf } from '../project/project.ts';
import { edit, project } from './history.ts';
import type { SceneOption } from './option.ts';

/** The layers of the picture's file that an option is made of. */
export function pickedLayers({ path }: SceneOption): string[] {
  const file = fileAt(project.value, path);
  return file && file.name === pictureOf(project.value) ? [file.image.layer ?? []].flat() : [];
}

/** Adds one of the file's layers to the option, or takes it out. */
export function toggleFileLayer(option: SceneOption, name: string): void {
  const picked = pickedLayers(option);
  const layer = picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name];
  edit((now) =>
    withOptions(now, option.id, { [option.key]: layer.length ? { file: pictureOf(now), layer } : undefined }),
  );
}
