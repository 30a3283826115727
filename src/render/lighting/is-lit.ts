import { NIGHT_KEYS } from './fields.ts';

/** A layer's effect, if it is one, and its options. */
export interface MaybeLamp {
  readonly effect?: { readonly light?: string };
  readonly options: object;
}

export function givesLight({ effect, options }: MaybeLamp): boolean {
  return effect?.light === 'lamp' || effect?.light === 'sun' || ('cast' in options && options.cast !== undefined);
}

/** Whether a scene with these keys and layers has any lighting. */
export function isLit(keys: Readonly<Record<string, unknown>>, layers: readonly MaybeLamp[]): boolean {
  return NIGHT_KEYS.some((key) => keys[key] !== undefined) || layers.some(givesLight);
}
