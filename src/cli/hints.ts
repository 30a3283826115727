// One line each, for what is no fault but may not be what the user meant.

import { DESCRIPTION } from '../formats/file-names.ts';
import type { ImageOptions } from '../options/file-fields.ts';
import { quote } from '../pixels/errors.ts';
import { gapFlags } from '../pixels/gaps.ts';
import { guessSheet } from '../pixels/sheet-guess.ts';
import type { Art } from '../pixels/types.ts';
import { type Assets, shortName } from '../scene/asset.ts';
import type { Scene } from '../scene/normalize.ts';
import { quantizedFiles, quantizedHint } from '../scene/quantized.ts';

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

export function hintsOnFiles(scene: Scene, assets: Assets): string[] {
  const { picture } = scene;
  return [
    ...Array.from(new Set(quantizedFiles(scene, assets)), quantizedHint),
    ...(picture ? gridHints(picture.name, assets(picture) as Art, picture.image) : []),
  ];
}
