// All that a map shows is stamps: a tile, a picture or a filled shape in a box, which may be turned.

import type { Color, Position, Rect } from '../../pixels/types.ts';
import { FLIP } from './cells.ts';
import type { Steps } from './map-times.ts';
import type { Tile } from './tileset.ts';

export interface Shape {
  readonly color: Color;
  /** The work of one test, against that of drawing one pixel. */
  readonly cost: number;
  /** Whether it covers a point, given from the stamp's origin. */
  covers(x: number, y: number): boolean;
}

export interface Stamp {
  /** The point that it turns about, in the map's pixels. */
  readonly origin: Position;
  /** From the origin, before it is turned. */
  readonly box: Rect;
  /** Degrees clockwise. */
  readonly rotation?: number;
  readonly source: Tile | Shape;
  /** The bits of `FLIP`. */
  readonly flips?: number;
  /** An object's own, beside its layer's. */
  readonly opacity?: number;
  /** For an animated tile: its steps, and the box and the source that it has while it shows one. */
  readonly animation?: { readonly steps: Steps; showing(tile: Tile): Pick<Stamp, 'box' | 'source'> };
}

function turnOf(degrees: number): [cos: number, sin: number] {
  const angle = (degrees * Math.PI) / 180;
  return [Math.fround(Math.cos(angle)), Math.fround(Math.sin(angle))];
}

/** The pixels of `canvas` that a stamp may touch. */
export function reachOf({ origin, box, rotation = 0 }: Stamp, canvas: Rect): Rect {
  const [cos, sin] = turnOf(rotation);
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  const along = (middle: number, side: number, start: number, length: number): [number, number] => {
    const first = Math.max(start, Math.floor(middle - side / 2));
    return [first, Math.max(0, Math.min(start + length, Math.ceil(middle + side / 2)) - first)];
  };
  const [wide, tall] = [Math.abs(cos), Math.abs(sin)];
  const [x, width] = along(
    origin.x + middleX * cos - middleY * sin,
    box.width * wide + box.height * tall,
    canvas.x,
    canvas.width,
  );
  const [y, height] = along(
    origin.y + middleX * sin + middleY * cos,
    box.width * tall + box.height * wide,
    canvas.y,
    canvas.height,
  );
  return { x, y, width, height };
}

/** Calls `put` for each pixel of `canvas` that the stamp covers. `paints` are those of a tile's whole sheet. */
export function drawStamp(
  stamp: Stamp,
  canvas: Rect,
  paints: Uint32Array,
  put: (at: number, paint: number) => void,
): void {
  const { origin, box, rotation = 0, source, flips = 0 } = stamp;
  const [cos, sin] = turnOf(rotation);
  const reach = reachOf(stamp, canvas);
  const isDiagonal = (flips & FLIP.diagonal) !== 0;
  for (let y = reach.y; y < reach.y + reach.height; y++) {
    const row = (y - canvas.y) * canvas.width - canvas.x;
    for (let x = reach.x; x < reach.x + reach.width; x++) {
      const right = x + 0.5 - origin.x;
      const below = y + 0.5 - origin.y;
      const ownX = right * cos + below * sin;
      const ownY = below * cos - right * sin;
      let across = (ownX - box.x) / box.width;
      let down = (ownY - box.y) / box.height;
      if (!(across > 0 && across <= 1 && down > 0 && down <= 1)) continue;
      if ('covers' in source) {
        if (source.covers(ownX, ownY)) put(row + x, source.color);
        continue;
      }
      if (flips & FLIP.across) across = 1 - across;
      if (flips & FLIP.down) down = 1 - down;
      const column = Math.max(0, Math.ceil((isDiagonal ? down : across) * source.width) - 1);
      const line = Math.max(0, Math.ceil((isDiagonal ? across : down) * source.height) - 1);
      put(row + x, paints[(source.y + line) * source.sheet.width + source.x + column]);
    }
  }
}
