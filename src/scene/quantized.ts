import type { Art } from '../pixels/types.ts';
import { type Assets, shortName } from './asset.ts';
import type { Scene } from './normalize.ts';

export const quantizedHint = (name: string): string => `${shortName(name)} has over 256 colors, so it was quantized`;

/** The names of the pictures that lose colors. A first picture with a given palette is mapped straight onto that. */
export function quantizedFiles({ files, picture, document }: Scene, assets: Assets): string[] {
  const drawn = files.filter((file) =>
    file === picture ? !document.palette : file.role === 'overlay' && !file.hidden,
  );
  return drawn.flatMap((file) => ((assets(file) as Art).palette ? [] : file.name));
}
