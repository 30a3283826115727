import { fromHex, withAlpha } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';
import { wrong } from '../values.ts';

/** Tiled writes `#rrggbb` or `#aarrggbb`, and sometimes no sign. */
export function tiledColor(value: unknown, where: string): Color | undefined {
  if (value === undefined || value === '') return undefined;
  const [, opacity = 'ff', rgb] =
    /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(String(value)) ?? wrong(where, 'a color such as #ff00ff', value);
  return withAlpha(fromHex(rgb), Number.parseInt(opacity, 16));
}
