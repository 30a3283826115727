import { sameSize } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art, Color, Size } from '../../pixels/types.ts';
import { type LayerChoice, showOnly } from '../layer-choice.ts';
import { about, failMissing, isData, type LinkedFile, type LinkedFiles, ownPicture } from '../linked-files.ts';
import type { Atlas, SheetName } from './types.ts';
import { unpackAtlas } from './unpack.ts';

/** A tool may pad a sheet to a power of two. One that was enlarged or packed anew has art beyond its old size. */
function isPadded({ width, height, frames: [pixels], palette }: Art, size: Size): boolean {
  const colorOf = (pixel: number): Color => palette?.[pixel] ?? pixel;
  const padding = colorOf(pixels[pixels.length - 1]);
  const isEmpty = (pixel: number): boolean => colorOf(pixel) === padding || !alpha(colorOf(pixel));
  const isInside = (at: number): boolean => at % width < size.width && at < size.height * width;
  return width >= size.width && height >= size.height && pixels.every((pixel, at) => isInside(at) || isEmpty(pixel));
}

/** The picture that the atlas names. If that is gone or is another, both were renamed, and it has the atlas's name. */
async function readSheet(
  name: string,
  atlas: Atlas,
  { image, size }: SheetName,
  files: LinkedFiles,
  choice: LayerChoice,
): Promise<Art> {
  const pictureOf = (file: LinkedFile): Art => files.picture(file, undefined, choice);
  const fits = (file: LinkedFile): boolean => !size || sameSize(pictureOf(file), size);
  const named = image ? await files.find(name, image) : undefined;
  if (named && fits(named)) return pictureOf(named);
  const own = atlas.sheets.length === 1 && !isData(name) ? await files.at(ownPicture(name)) : undefined;
  if (own && fits(own)) return pictureOf(own);
  const found = named ?? own ?? failMissing(name, 'picture', image || ownPicture(name).replace(/^.*[\\/]/s, ''));
  if (size && isPadded(pictureOf(found), size)) return pictureOf(found);
  const { width, height } = pictureOf(found);
  return about(name, () =>
    fail(
      `it is for a picture of ${size?.width}x${size?.height} (its meta.size), and ${found.name} is ${width}x${height}; export them again together`,
    ),
  );
}

export async function readAtlas(name: string, atlas: Atlas, { layer }: LayerChoice, files: LinkedFiles): Promise<Art> {
  if (atlas.layers && layer?.length) showOnly(atlas.layers, layer);
  const sheets: Art[] = [];
  for (const sheet of atlas.sheets)
    sheets.push(await readSheet(sheet.from ?? name, atlas, sheet, files, atlas.layers ? {} : { layer }));
  return about(name, () => unpackAtlas(atlas, sheets));
}
