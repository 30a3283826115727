// Objects and tall tiles overlap in a map's picture, so where each one stands is noted while it is still known.

import { measure } from '../../pixels/picture.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art } from '../../pixels/types.ts';
import type { TileMap } from './map.ts';
import type { Drawn } from './paint-map.ts';
import { drawStamp, type Stamp } from './stamp.ts';

/** For each pixel of an object or a tall tile, the row just below that whole thing. Undefined if there are none. */
export function feetOf(drawn: readonly Drawn[], { canvas, cell }: TileMap): Uint16Array | undefined {
  const opaque = new Map<Art, Uint32Array>();
  const opaqueIn = ({ source }: Stamp): Uint32Array => {
    if (!('sheet' in source)) return new Uint32Array();
    const known =
      opaque.get(source.sheet) ?? new Uint32Array(measure(source.sheet, 0, (color) => alpha(color) >> 7).data);
    opaque.set(source.sheet, known);
    return known;
  };
  let feet: Uint16Array | undefined;
  for (const { layer, stamps } of drawn) {
    const { type } = layer.keys;
    for (const stamp of stamps()) {
      const hasFoot = type === 'objectgroup' || (type === 'tilelayer' && stamp.box.height > cell.height);
      if (hasFoot) feet ??= new Uint16Array(canvas.width * canvas.height);
      if (!feet) continue;
      const [all, paints] = [feet, opaqueIn(stamp)];
      let last = 0;
      drawStamp(stamp, canvas, paints, (at, paint) => {
        if (paint) last = at;
      });
      const foot = hasFoot ? Math.floor(last / canvas.width) + 1 : 0;
      drawStamp(stamp, canvas, paints, (at, paint) => {
        if (paint) all[at] = foot;
      });
    }
  }
  return feet;
}
