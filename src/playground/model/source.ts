// Where a layer's flames, smoke or the like come from. Several options decide that together, and exclude one another.

import { type Field, keyWithRole } from '../../options/fields.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { effectOf, type LayerKind } from '../project/layer-kinds.ts';

export const SAMPLE_WORDS = 'HELLO';

/** The keys of those options. */
export interface SourceKeys {
  /** It holds one of its field's choices, or a mask. */
  readonly from: string;
  readonly text?: string;
  readonly spot?: string;
}

/** `usual` is whatever the effect does when it is told nothing. */
export type SourceKind = 'usual' | 'spot' | 'text' | 'mask' | { readonly choice: string };

export function sourceKeys({ fields }: LayerKind): SourceKeys | undefined {
  const [from, spot] = ['from', keyWithRole(fields, 'position')];
  if (!fields[from]?.choices?.length) return undefined;
  // Words and a position are rivals of `from` only where a position by itself makes a source.
  return spot && fields[spot].live === 'while-given' ? { from, spot, text: keyWithRole(fields, 'text') } : { from };
}

export function sourceOf(layer: LayerDocument): SourceKind | undefined {
  const effect = effectOf(layer);
  const keys = sourceKeys(effect);
  if (!keys) return undefined;
  if (layer[keys.text ?? ''] !== undefined) return 'text';
  const from = layer[keys.from] ?? effect.fields[keys.from].default;
  const choice = effect.fields[keys.from].choices?.find((word) => word === String(from).toLowerCase());
  if (from !== undefined) return choice ? { choice } : 'mask';
  return layer[keys.spot ?? ''] === undefined ? 'usual' : 'spot';
}

/** Giving a position to a layer that comes from an edge or a shape would turn it into a spot. One that cannot be a spot needs words or a picture of its own to place. */
export function canBePlaced(layer: LayerDocument): boolean {
  const effect = effectOf(layer);
  const [keys, source] = [sourceKeys(effect), sourceOf(layer)];
  const isOwnArt = ([key, { role, kind }]: [string, Field]): boolean =>
    layer[key] !== undefined && (role === 'text' || (kind === 'picture' && role !== 'paintable'));
  if (keys && !keys.spot) return Object.entries(effect.fields).some(isOwnArt);
  return source !== 'usual' && typeof source !== 'object';
}

/** The changes that clear a layer's source. */
export function noSource({ from, text, spot }: SourceKeys): Record<string, undefined> {
  return Object.fromEntries([from, text, spot].flatMap((key) => (key ? [[key, undefined]] : [])));
}
