// The manual's sheet with gaps, and its small map, which is a corner of the tests' town.

import { readFileSync } from 'node:fs';
import { decode } from '../../src/index.ts';
import { createBitmap, crop, paste } from '../../src/pixels/bitmap.ts';
import { cellRect } from '../../src/pixels/grid.ts';
import { sequence } from '../../src/pixels/math.ts';
import { still } from '../../src/pixels/picture.ts';
import { fromHex } from '../../src/pixels/rgba.ts';
import type { Picture } from '../../src/pixels/types.ts';
import { knight } from './knight.ts';
import { TILE } from './town-palette.ts';

const GAPS = { margin: 1, spacing: 2 };
const CORNER = { x: 21, y: 3, width: 17, height: 11 };
const TILES_ACROSS = 10;

/** Some square cells of a sheet, laid out again with gaps of one slot. */
function withGaps(sheet: Picture, side: number, cells: readonly number[], columns: number, gapSlot: number): Picture {
  const plain = { width: side, height: side, margin: 0, spacing: 0 };
  const length = (count: number): number => count * (side + GAPS.spacing);
  const spread = createBitmap({ width: length(columns), height: length(Math.ceil(cells.length / columns)) });
  spread.data.fill(gapSlot);
  for (const [place, cell] of cells.entries()) {
    const { x, y } = cellRect({ ...plain, ...GAPS }, columns, place);
    paste(spread, crop({ ...sheet, data: sheet.frames[0] }, cellRect(plain, sheet.width / side, cell)), x, y);
  }
  return still(spread, sheet.palette);
}

export function knightWithGaps(): Picture {
  const sheet = knight();
  const palette = Uint32Array.of(...sheet.palette, fromHex('c060c0'));
  return withGaps({ ...sheet, palette }, sheet.height / 2, sequence(8), 4, sheet.palette.length);
}

export function yard(): { tiles: Picture; tmx: string } {
  const map: { width: number; layers: { name: string; data?: number[] }[] } = JSON.parse(
    readFileSync('test/town/town.tmj', 'utf8'),
  );
  const used: number[] = [];
  const renumbered = (tile: number): number => tile && (used.indexOf(tile - 1) + 1 || used.push(tile - 1));
  const { x, y, width, height } = CORNER;
  const layers = map.layers.flatMap(({ name, data }, id) => {
    if (!data) return [];
    const rows = sequence(height).map((row) =>
      data
        .slice((y + row) * map.width + x)
        .slice(0, width)
        .map(renumbered),
    );
    return ` <layer id="${id + 1}" name="${name}" width="${width}" height="${height}">
  <data encoding="csv">
${rows.join(',\n')}
</data>
 </layer>`;
  });
  const tiles = withGaps(decode(readFileSync('test/town/tiles.png')) as Picture, TILE, used, TILES_ACROSS, 0);
  const grid = `tilewidth="${TILE}" tileheight="${TILE}"`;
  const tmx = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${width}" height="${height}" ${grid}>
 <tileset firstgid="1" name="yard" ${grid} spacing="${GAPS.spacing}" margin="${GAPS.margin}" columns="${TILES_ACROSS}">
  <image source="yard-tiles.png" width="${tiles.width}" height="${tiles.height}"/>
 </tileset>
${layers.join('\n')}
</map>
`;
  return { tiles, tmx };
}
