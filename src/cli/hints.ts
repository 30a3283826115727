// One line each, for what is no fault but may not be what the user meant.

import type { ImageOptions } from '../options/file-fields.ts';
import { looksLikeSheet } from '../pixels/sheet-guess.ts';
import type { Art } from '../pixels/types.ts';
import { type Assets, shortName } from '../scene/asset.ts';
import type { Scene } from '../scene/normalize.ts';

export const quantizedHint = (name: string): string => `${shortName(name)} has over 256 colors, so it was quantized`;

export function gridHints(name: string, art: Art, { grid, tags }: ImageOptions): string[] {
  const cell = grid === undefined && tags === undefined && looksLikeSheet(art);
  return cell
    ? [`${shortName(name)} looks like a sheet; to read its cells as frames, add --grid ${cell.join('x')}`]
    : [];
}

export function hintsOnFiles({ files, picture, document }: Scene, assets: Assets): string[] {
  const drawn = files.filter((file) =>
    file === picture ? !document.palette : file.role === 'overlay' && !file.hidden,
  );
  const photos = new Set(drawn.flatMap((file) => ((assets(file) as Art).palette ? [] : file.name)));
  return [
    ...Array.from(photos, quantizedHint),
    ...(picture ? gridHints(picture.name, assets(picture) as Art, picture.image) : []),
  ];
}
