// A picture that an atlas or a strip's name cut from a sheet remembers how, so that its masks and maps can be cut alike.

import { sameSize } from '../pixels/bitmap.ts';
import type { Art, Size } from '../pixels/types.ts';

const cuts = new WeakMap<Art, Size & { readonly cut: (sheet: Art) => Art }>();

export function rememberCut(art: Art, { width, height }: Size, cut: (sheet: Art) => Art): void {
  cuts.set(art, { width, height, cut });
}

/** `other` cut as `art` was, if it is a still of the size of that one's sheet. Otherwise `other` as it is. */
export function cutAlike(other: Art, art: Art): Art {
  const sheet = cuts.get(art);
  return sheet && other.frames.length === 1 && sameSize(other, sheet) ? sheet.cut(other) : other;
}
