// One line each, for what is no fault but may not be what the user meant.

import type { ImageOptions } from '../options/file-fields.ts';
import { looksLikeSheet } from '../pixels/sheet-guess.ts';
import type { Art } from '../pixels/types.ts';
import { type Assets, shortName } from '../scene/asset.ts';
import type { Scene } from '../scene/normalize.ts';
import { quantizedFiles, quantizedHint } from '../scene/quantized.ts';

export function gridHints(name: string, art: Art, { grid, tags }: ImageOptions): string[] {
  const cell = grid === undefined && tags === undefined && looksLikeSheet(art);
  return cell
    ? [`${shortName(name)} looks like a sheet; to read its cells as frames, add --grid ${cell.join('x')}`]
    : [];
}

export function hintsOnFiles(scene: Scene, assets: Assets): string[] {
  const { picture } = scene;
  return [
    ...Array.from(new Set(quantizedFiles(scene, assets)), quantizedHint),
    ...(picture ? gridHints(picture.name, assets(picture) as Art, picture.image) : []),
  ];
}
