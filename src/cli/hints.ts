// One line each, for what is no fault but may not be what the user meant.

import { DESCRIPTION } from '../formats/file-names.ts';
import type { Inputs } from '../node/inputs.ts';
import { colorOf } from '../options/fields.ts';
import type { ImageOptions } from '../options/file-fields.ts';
import { quote } from '../pixels/errors.ts';
import { gapFlags } from '../pixels/gaps.ts';
import { usesColor } from '../pixels/picture.ts';
import { alpha, withAlpha } from '../pixels/rgba.ts';
import { guessSheet } from '../pixels/sheet-guess.ts';
import type { Art } from '../pixels/types.ts';
import { type Assets, shortName } from '../scene/asset.ts';
import type { Scene } from '../scene/normalize.ts';
import { quantizedFiles, quantizedHint } from '../scene/quantized.ts';
import type { SceneFiles } from '../scene/scene-files.ts';

export function gridHints(name: string, art: Art, { grid, tags, tag }: ImageOptions): string[] {
  if (art.possibleTags && (tags ?? tag) === undefined) {
    const names = art.possibleTags.map((one) => quote(one.name)).join(' or ');
    return [`${shortName(name)} holds one tag, ${names}, and does not say which; name it with --tag`];
  }
  // A map is made of tiles, and is no sheet.
  const cells = grid === undefined && tags === undefined && !DESCRIPTION.test(name) && guessSheet(art);
  if (!cells) return [];
  const flags = `--grid ${cells.width}x${cells.height}${cells.spacing ? ` ${gapFlags(cells)}` : ''}`;
  return [`${shortName(name)} looks like a sheet; to read its cells as frames, add ${flags}`];
}

/** On how a picture was read. `whole` is the file before any key or grid. */
export function readingHints(name: string, whole: Art, { key, layer }: ImageOptions): string[] {
  if (whole.layers?.length && !usesColor(whole, (color) => alpha(color) > 0)) {
    const why = layer ? 'the chosen layers are empty' : 'its layers are hidden or empty; choose some with --layer';
    return [`nothing shows in ${shortName(name)}: ${why}`];
  }
  const isKey = (color: number): boolean => withAlpha(color, 0) === withAlpha(colorOf(key ?? ''), 0);
  return key === undefined || usesColor(whole, isKey)
    ? []
    : [`no pixel of ${shortName(name)} has the key color ${key}, so none became transparent`];
}

export async function hintsOnFiles(scene: Scene, assets: Assets, files: SceneFiles): Promise<string[]> {
  const hints = Array.from(new Set(quantizedFiles(scene, assets)), quantizedHint);
  for (const file of scene.files.filter(({ kind, hidden }) => kind === 'picture' && !hidden))
    hints.push(...readingHints(file.name, (await files.load(file)) as Art, file.image));
  return hints;
}

export const hintsOnPicture = ({ picture }: Scene, assets: Assets): string[] =>
  picture ? gridHints(picture.name, assets(picture) as Art, picture.image) : [];

/** A scene or a map from somebody else can name any file, whose pixels would then be in the output. */
export function hintsOnOutside(inputs: Inputs): string[] {
  const files = inputs.outside();
  return files.length ? [`read from outside the working folder: ${files.join(', ')}`] : [];
}
