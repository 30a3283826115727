import { hexList } from '../../src/color/names.ts';
import { still } from '../../src/pixels/picture.ts';
import { CLEAR } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { hall } from './hall.ts';
import { Sketch } from './sketch.ts';

const onNothing = ({ bitmap }: Sketch, colors = 'ffffff'): Picture =>
  still(bitmap, Uint32Array.of(CLEAR, ...hexList(colors)));

/** A silhouette for a flash. */
export function skull(): Picture {
  const art = new Sketch(31, 33);
  art.oval(15, 13, 15.4, 13.4, 1);
  art.oval(15, 21, 13.4, 5, 1);
  art.box(7, 22, 17, 11, (x, y) => (y > 28 && (x === 12 || x === 18) ? 0 : y === 32 && (x === 7 || x === 23) ? 0 : 1));
  for (const side of [-1, 1]) {
    art.oval(15 + side * 7, 15.5, 4.4, 4.6, (x, y) => (y < 14.5 - (x - 15) * side * 0.4 ? 1 : 0));
    art.where((x, y) => y > 28 && x === 15 + side * 2, 0);
  }
  art.where((x, y) => y > 19 && y < 25 && Math.abs(x - 15) <= (y - 19) / 2, 0);
  return onNothing(art);
}

export function cross(): Picture {
  const art = new Sketch(21, 31);
  art.box(7, 0, 7, 31, 1);
  art.box(0, 8, 21, 7, 1);
  return onNothing(art);
}

/** A pane of glass with three facets and a bright edge. */
export function crystal(): Picture {
  const art = new Sketch(41, 61);
  const depth = (x: number, y: number): number =>
    Math.min(20 - Math.abs(x - 20), Math.min(y, 60 - y) * 1.25 - Math.abs(x - 20));
  art.where(
    (x, y) => depth(x, y) >= 0,
    (x, y) => (depth(x, y) < 1.2 ? 4 : x < 11 ? 3 : x > 29 ? 1 : 2),
  );
  return onNothing(art, '4878d8 70b8f0 b8ecff f0ffff');
}

/** The panes of the hall's windows. */
export function hallWindows(): Picture {
  const art = new Sketch(160, 96);
  const [pixels] = hall().frames;
  art.where((x, y) => y < 50 && Math.abs(x - 80) > 20 && [8, 9, 10].includes(pixels[y * 160 + x]), 1);
  return onNothing(art);
}
