// The `like` key: what one of the game's own effects gives each layer that does not say otherwise.

import { optionOf } from '../options/fields.ts';
import { EmberglassError, failOption, OptionError } from '../pixels/errors.ts';
import { Late } from '../pixels/late.ts';
import { toHex } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import type { Likeness, likenessOf } from '../render/bold/likeness.ts';
import { wasGiven } from '../render/effect.ts';
import type { Settings } from './settings.ts';
import { type AnyLayer, fieldsOf } from './tree/nodes.ts';

export const LIKENESS = new Late<typeof likenessOf>('the code for like');

const written = (color: Color): string => `#${toHex(color)}`;

export function likenessFor({ like, likeGrid }: Settings): Likeness | undefined {
  if (!like) return likeGrid && failOption('likeGrid', 'there is no picture to cut; give like');
  try {
    return LIKENESS.get()(like, likeGrid);
  } catch (error) {
    if (!(error instanceof EmberglassError)) throw error;
    return error instanceof OptionError ? failOption('likeGrid', error.problem) : failOption('like', error.message);
  }
}

/** The layer with those colors and that outline. It is a proxy, so a program's later changes show through. */
export function madeLike(layer: AnyLayer, { colors, outline }: Likeness): AnyLayer {
  const fields = fieldsOf(layer);
  const usual = new Map<unknown, unknown>();
  if (fields.colors?.role === 'colors' && !wasGiven(layer, fields, 'colors')) usual.set('colors', colors.map(written));
  if (outline && 'outlineWidth' in fields) {
    usual.set('outline', optionOf(layer, 'outline') ?? written(outline.color));
    usual.set('outlineWidth', optionOf(layer, 'outlineWidth') ?? outline.width);
  }
  return usual.size ? new Proxy(layer, { get: (own, key) => usual.get(key) ?? optionOf(own, key as string) }) : layer;
}

/** What it took, in words that can be given back as flags. */
export function describeLikeness({ colors, outline, isBold, frames, cell }: Likeness): string {
  const line = outline ? `outline ${written(outline.color)} of width ${outline.width}` : 'no outline';
  const source = `${frames} ${frames === 1 ? 'frame' : 'frames'} of ${cell.width}x${cell.height}`;
  return `took colors ${colors.map(written)}, ${line} and style ${isBold ? 'bold' : 'flat'}, from ${source}`;
}
