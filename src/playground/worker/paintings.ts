import { crop, sameSize } from '../../pixels/bitmap.ts';
import { coverageOf, measure } from '../../pixels/picture.ts';
import type { Art, Bitmap } from '../../pixels/types.ts';
import { COMMON_FIELDS } from '../../render/effect.ts';
import { inParts, partsOf } from '../../scene/assemble.ts';
import type { SceneDocument } from '../../scene/document.ts';
import { type Layout, layOut } from '../../scene/layout.ts';
import { type FileRef, renameFiles, type Scene } from '../../scene/normalize.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { isPaintingFile, paintingFile } from '../project/painting-file.ts';

/** A mask's first frame: 1 inside it, and 0 outside. */
export function bitsOf(mask: Art): Bitmap {
  const coverage = coverageOf(mask);
  return measure(mask, 0, (color) => coverage(color) >> 7);
}

/** It stays in the middle of the canvas or, like a sprite, at the bottom. `around` is what new pixels are. */
function reframed(old: Bitmap, { width, height, picture }: Layout, around: number): Bitmap {
  const flip = (bitmap: Bitmap): Bitmap => ({ ...bitmap, data: bitmap.data.map((bit) => bit ^ around) });
  const y = picture?.isSprite ? old.height - height : (old.height >> 1) - (height >> 1);
  return flip(crop(flip(old), { x: (old.width >> 1) - (width >> 1), y, width, height }));
}

/** A painting must be as large as the canvas. If the canvas has changed, this gives the scene with paintings that are. */
export async function withFittedPaintings(scene: Scene, files: SceneFiles): Promise<SceneDocument | undefined> {
  const paintings = scene.files.filter((file) => !file.hidden && isPaintingFile(file));
  if (paintings.length === 0) return undefined;
  const assets = await files.assetsOf(scene);
  const parts = partsOf(scene, assets);
  const { art } = parts;
  const layout = inParts(parts, () => layOut(art, parts.layers, parts.settings));
  const misfits = paintings.filter(
    (file) => ![layout, art ?? layout].some((size) => sameSize(size, assets(file) as Art)),
  );
  const refit = (file: FileRef): string => {
    const old = bitsOf(assets(file) as Art);
    // A layer's mask that was erased from goes on showing all the rest.
    return paintingFile(reframed(old, layout, file.key in COMMON_FIELDS ? old.data[0] : 0));
  };
  return misfits.length ? renameFiles(scene, (file) => (misfits.includes(file) ? refit(file) : file.name)) : undefined;
}
