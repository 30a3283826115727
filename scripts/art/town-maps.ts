// Cuts the demo's levels into one tileset and Tiled maps, and packs what stands in them into an atlas.

import { createBitmap, crop, paste } from '../../src/pixels/bitmap.ts';
import { sequence } from '../../src/pixels/math.ts';
import type { Bitmap, Rect } from '../../src/pixels/types.ts';
import { Sketch } from './sketch.ts';
import { AUTUMN, BLUE, LEAF, RED, TILE, WOOD } from './town-palette.ts';
import { BARREL, CRATE, FENCE, house, type Lit, lampPost, ruin, SIGN, stall, well } from './town-pieces.ts';
import { bush, oak, pine, REEDS, rock } from './town-plants.ts';

export interface Place {
  name: string;
  x: number;
  y: number;
}

export interface Level {
  layers: Record<string, Sketch>;
  /** Each stands with the middle of its bottom edge at its place. */
  things: Place[];
  places: Place[];
  /** Where nobody can walk, beside the things. Without it, the level is seen from the side, and nothing is in the way. */
  solids?: Rect[];
}

const TILES_ACROSS = 32;
const ATLAS_WIDTH = 320;

/** Each thing, and how wide and deep the ground is that nobody can walk on. */
const THINGS: Record<string, [drawing: Sketch | Lit, width: number, depth: number]> = {
  inn: [house('wwdww', RED), 76, 34],
  cottage: [house('wdww', BLUE), 60, 34],
  cabin: [house('wdw', WOOD), 44, 34],
  ruin: [ruin(), 56, 6],
  pine: [pine(), 8, 5],
  oak: [oak(LEAF, 1), 10, 6],
  maple: [oak(AUTUMN, 40), 10, 6],
  well: [well(), 26, 16],
  stall: [stall(), 34, 10],
  lamp: [lampPost(), 4, 3],
  bush: [bush(), 18, 6],
  rock: [rock(), 16, 6],
  barrel: [Sketch.of(BARREL), 12, 6],
  crate: [Sketch.of(CRATE), 14, 7],
  sign: [Sketch.of(SIGN), 4, 3],
  fence: [Sketch.of(FENCE), 16, 3],
  reeds: [Sketch.of(REEDS), 0, 0],
};

/** What lights up in a thing is the frame `NAME-lit`. Frames have even widths, so that their middles are whole. */
export function thingsAtlas(): { sheet: Bitmap; atlas: object } {
  const drawings = Object.entries(THINGS).flatMap(([name, [drawing]]) =>
    [drawing].flat().map(({ bitmap }, lit) => ({ name: lit ? `${name}-lit` : name, bitmap })),
  );
  let [x, y, bottom] = [0, 0, 0];
  const placed = drawings.map(({ name, bitmap }) => {
    const [w, h] = [bitmap.width + (bitmap.width % 2), bitmap.height];
    if (x + w > ATLAS_WIDTH) [x, y] = [0, bottom + 1];
    const frame = { x, y, w, h };
    [x, bottom] = [x + w + 1, Math.max(bottom, y + h)];
    return { name, bitmap, frame };
  });
  const sheet = createBitmap({ width: ATLAS_WIDTH, height: bottom });
  for (const { bitmap, frame } of placed) paste(sheet, bitmap, frame.x, frame.y);
  const frames = Object.fromEntries(placed.map(({ name, frame }) => [name, { frame }]));
  return { sheet, atlas: { frames, meta: { image: 'things.png', scale: 1 } } };
}

function objectLayers({ things, places, solids }: Level): object[] {
  let id = 0;
  const layer = (name: string, objects: object[]): object => ({
    name,
    type: 'objectgroup',
    objects: objects.map((object) => ({ id: ++id, visible: true, ...object })),
  });
  const points = (list: Place[]): object[] => list.map((place) => ({ ...place, point: true }));
  const underThings = things.flatMap(({ name, x, y }) => {
    const [, width, height] = THINGS[name];
    return width ? { name, x: x - width / 2, y: y - height, width, height } : [];
  });
  return [
    layer('Things', points(things.toSorted((p, q) => p.y - q.y))),
    layer('Solids', solids ? [...solids, ...underThings] : []),
    layer('Places', points(places)),
  ];
}

export function tiledMaps(levels: Level[]): { sheet: Bitmap; maps: object[] } {
  const tiles: Bitmap[] = [];
  const numbers = new Map<string, number>();
  const tileLayer = ([name, { bitmap }]: [string, Sketch]) => {
    const [width, height] = [bitmap.width / TILE, bitmap.height / TILE];
    const data = sequence(width * height).map((cell) => {
      const tile = crop(bitmap, {
        x: (cell % width) * TILE,
        y: Math.floor(cell / width) * TILE,
        width: TILE,
        height: TILE,
      });
      if (!tile.data.some(Boolean)) return 0;
      const number = numbers.get(tile.data.join()) ?? tiles.push(tile);
      numbers.set(tile.data.join(), number);
      return number;
    });
    return { name, type: 'tilelayer', width, height, data };
  };
  const tileLayers = levels.map(({ layers }) => Object.entries(layers).map(tileLayer));

  const rows = Math.ceil(tiles.length / TILES_ACROSS);
  const sheet = createBitmap({ width: TILES_ACROSS * TILE, height: rows * TILE });
  for (const [i, tile] of tiles.entries())
    paste(sheet, tile, (i % TILES_ACROSS) * TILE, Math.floor(i / TILES_ACROSS) * TILE);
  const grid = { tilewidth: TILE, tileheight: TILE };
  const image = { image: 'tiles.png', imagewidth: sheet.width, imageheight: sheet.height, margin: 0, spacing: 0 };
  const shown = { x: 0, y: 0, opacity: 1, visible: true };
  const maps = tileLayers.map((layers, level) => ({
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: layers[0].width,
    height: layers[0].height,
    ...grid,
    tilesets: [
      { firstgid: 1, name: 'tiles', columns: TILES_ACROSS, tilecount: rows * TILES_ACROSS, ...grid, ...image },
    ],
    layers: [...layers, ...objectLayers(levels[level])].map((layer, i) => ({ id: i + 1, ...shown, ...layer })),
  }));
  return { sheet, maps };
}
