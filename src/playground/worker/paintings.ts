import { crop, sameSize } from '../../pixels/bitmap.ts';
import { markedIn } from '../../pixels/figure.ts';
import type { Art, Bitmap } from '../../pixels/types.ts';
import { COMMON_FIELDS } from '../../render/effect.ts';
import { partsOf } from '../../scene/assemble.ts';
import { type Layout, layOut } from '../../scene/layout.ts';
import { type FileRef, renameFiles } from '../../scene/normalize.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { hasMaskOnBox } from '../../scene/tree/leaves.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { layerOf, optionAt } from '../project/layer-tree.ts';
import { isPaintingFile, paintingFile } from '../project/painting-file.ts';
import { type Project, sceneOf } from '../project/project.ts';

export type Paintings = Pick<Project, 'scene' | 'uncut'>;

/** It stays in the middle of the canvas or, like a sprite, at the bottom. `around` is what new pixels are. */
function reframed(old: Bitmap, { width, height, picture }: Layout, around: number): Bitmap {
  const flip = (bitmap: Bitmap): Bitmap => ({ ...bitmap, data: bitmap.data.map((bit) => bit ^ around) });
  const y = picture?.isSprite ? old.height - height : (old.height >> 1) - (height >> 1);
  return flip(crop(flip(old), { x: (old.width >> 1) - (width >> 1), y, width, height }));
}

/** A source that its layer's position places may have any size. */
function isPlaced(project: Project, file: FileRef): boolean {
  const layer = layerOf(project, optionAt(project, file.path).id);
  return layer?.at !== undefined && file.key === 'from' && effectOf(layer).fields.at.live === 'while-given';
}

/** A painting must be as large as the canvas. If the canvas has changed, this gives the scene with paintings that are. */
export async function withFittedPaintings(project: Project, files: SceneFiles): Promise<Paintings | undefined> {
  const scene = sceneOf(project);
  const paintings = scene.files.filter((file) => !file.hidden && isPaintingFile(file) && !isPlaced(project, file));
  if (paintings.length === 0) return undefined;
  const assets = await files.assetsOf(scene);
  const parts = partsOf(scene, assets);
  const layout = layOut(parts);
  const fitted = new Map<FileRef, string>();
  const uncut = Object.entries(project.uncut ?? {});
  for (const file of paintings) {
    const [original, art] = [project.uncut?.[file.name] ?? file.name, assets(file) as Art];
    if (layout.leaves.some((leaf) => leaf.layer.mask === art && hasMaskOnBox(leaf))) continue;
    if (sameSize(layout, art) || (original === file.name && parts.art && sameSize(parts.art, art))) continue;
    const old = markedIn((await files.load({ ...file, name: original })) as Art);
    // A layer's mask that was erased from goes on showing all the rest.
    const name = paintingFile(reframed(old, layout, file.key in COMMON_FIELDS ? old.data[0] : 0));
    fitted.set(file, name);
    uncut.push([name, original]);
  }
  if (fitted.size === 0) return undefined;
  const nameOf = (file: FileRef): string => fitted.get(file) ?? file.name;
  const inUse = uncut.filter(
    ([name, original]) => name !== original && scene.files.some((file) => nameOf(file) === name),
  );
  return { scene: renameFiles(scene, nameOf), uncut: Object.fromEntries(inUse) };
}
