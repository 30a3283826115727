// The demo's town: three layers, drawn whole and then cut into a tileset and a Tiled map.

import { createBitmap, crop, paste } from '../../src/pixels/bitmap.ts';
import { sequence } from '../../src/pixels/math.ts';
import { still } from '../../src/pixels/picture.ts';
import type { Bitmap, Picture } from '../../src/pixels/types.ts';
import { random, Sketch } from './sketch.ts';
import {
  BARREL,
  BLUE,
  bush,
  CRATE,
  EARTH,
  HEARTH,
  house,
  LEAF,
  masonry,
  PALETTE,
  POST,
  POST_GLASS,
  RED,
  STONE,
  TILE,
  tree,
  well,
} from './town-pieces.ts';

/** `:` is cobbles, `,` earth and `#` a wall. A tree `T` and the well `W` are marked at their top left. */
const PLAN = `
  T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.
  ........................................
  T.....T........T.......T.........T....T.
  ..........b........b........b...........
  T..T..................##########...T..T.
  ......................#bo,,,,xb#........
  T.....................#,,,,,,,,#......T.
  .................T....#,,,,,,,,#.b......
  T.....................#,,,,,,,o#......T.
  ...b...,..o.x..,....b.#b,,,,,,,#........
  T......,.......,......####,,####......T.
  .......,....:::::::::::...,,......,.....
  T..::::::::::::::::::::::::::::::::::.T.
  ...:::::::::::::W.:::::::::::::::::::...
  T...........:::::::::::o....,.........T.
  ...T........x::::::::::.....,...........
  T...........:::::::::::.....,.........T.
  .................::.........,...........
  T................::.........,.........T.
  ..b..............::.........,,,,,,,..b..
  T.......,,,,,,,,,::.....,.ox,.........T.
  ............b....::,,,,,,,,,,...T.......
  T..T.............::...........b....T..T.
  ........b....T...::..T..................
  T.T.T.T.T.T....b....b..T..T.T.T.T.T.T.T.
  ...........bb.bbbbbbbbb..b..............`
  .trim()
  .split(/\s+/);
const HOUSES: [column: number, row: number, front: string, shingles: number[]][] = [
  [5, 5, 'wwdww', RED],
  [13, 5, 'wwdw', BLUE],
  [33, 7, 'wdww', RED],
  [6, 16, 'wwdww', BLUE],
  [23, 16, 'wdw', RED],
  [31, 15, 'wwwdw', BLUE],
];
const POSTS = [
  [11, 10],
  [20, 17],
  [30, 13],
  [4, 10],
];
/** In pixels. */
const FIRE = [432, 124];
const DOOR = [416, 160];
const START = [344, 204];
const [COLUMNS, ROWS] = [PLAN[0].length, PLAN.length];
const TILES_ACROSS = 16;

const TUFTS = ['c.c.c .ccc.', '.e..e e.ee. .cc..', '.a. ama .a. .c.', '.h. hlh .h. .c.', 'c..c .cc.', 'e.e .e.'];

const letterAt = (column: number, row: number): string => PLAN[row]?.[column] ?? '.';

/** What a tile is paved with. Things stand on what is on both sides of them, or else on grass. */
function pavingAt(column: number, row: number): string {
  const letter = letterAt(column, row);
  if (column > 22 && column < 31 && row > 4 && row < 10) return ',';
  if (column > 11 && column < 23 && row > 10 && row < 17) return ':';
  return ':,'.includes(letter) ? letter : '.';
}

function cobble(x: number, y: number, variant: number): number {
  const along = x + (y >> 2) * 3;
  const [across, down] = [along % 8, y % 4];
  if (down === 3 ? across !== 3 || variant > 0 : across === 7) return STONE[1];
  const isPale = random(variant, (along >> 3) % 2, y >> 2) > 0.72;
  return isPale && down === 0 && across < 5 ? STONE[3] : STONE[2];
}

function layGround(ground: Sketch, column: number, row: number): void {
  const [left, top] = [column * TILE, row * TILE];
  const paving = pavingAt(column, row);
  const chance = random(1, column, row);
  const variant = Math.floor(chance * 2);
  const isGrass = (dx: number, dy: number): boolean => pavingAt(column + dx, row + dy) === '.';
  ground.box(left, top, TILE, TILE, (worldX, worldY) => {
    const [x, y] = [worldX - left, worldY - top];
    if (paving === '.') return LEAF[2];
    const across = Math.min(isGrass(-1, 0) ? x : TILE, isGrass(1, 0) ? TILE - 1 - x : TILE);
    const down = Math.min(isGrass(0, -1) ? y : TILE, isGrass(0, 1) ? TILE - 1 - y : TILE);
    const inside = Math.min(across - random(2, y >> 1) * 2, down - random(3, x >> 1) * 2, (across + down - 3) / 1.4);
    if (inside < 1) return inside < 0 ? LEAF[2] : LEAF[1];
    if (paving === ':') return cobble(x, y, variant);
    return EARTH[random(4 + variant, x >> 1, y) > 0.93 ? 0 : 1];
  });
  const tuft = Math.floor(chance * TUFTS.length * 1.8);
  if (paving === '.' && TUFTS[tuft])
    ground.stamp(left + 2 + ((tuft * 5) % 9), top + 2 + ((tuft * 7) % 10), TUFTS[tuft]);
}

function drawLayers(): Record<string, Sketch> {
  const [ground, props, walls, windows] = sequence(4).map(() => new Sketch(COLUMNS * TILE, ROWS * TILE));
  for (const row of sequence(ROWS)) {
    for (const column of sequence(COLUMNS)) {
      const [x, y, letter] = [column * TILE, row * TILE, letterAt(column, row)];
      layGround(ground, column, row);
      if (letter === 'T') tree(walls, x, y);
      if (letter === 'W') well(walls, x, y);
      if (letter === 'b') bush(walls, x, y);
      if (letter === 'o') walls.stamp(x + 1, y + 1, BARREL);
      if (letter === 'x') walls.stamp(x + 1, y + 1, CRATE);
      if (letter === '#') masonry(walls, x, y, (dx, dy) => letterAt(column + dx, row + dy) === '#');
    }
  }
  for (const [column, row, front, shingles] of HOUSES)
    house(walls, windows, column * TILE, row * TILE, front, shingles);
  for (const [column, row] of POSTS) {
    props.stamp(column * TILE + 4, row * TILE + 6, POST);
    windows.stamp(column * TILE + 6, row * TILE + 10, POST_GLASS);
  }
  props.stamp(FIRE[0] - 8, FIRE[1] - 5, HEARTH);
  return { Ground: ground, Props: props, Walls: walls, Windows: windows };
}

export function town(): { tiles: Picture; map: object } {
  const tiles: Bitmap[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (layer: Sketch, cell: number): number => {
    const [x, y] = [(cell % COLUMNS) * TILE, Math.floor(cell / COLUMNS) * TILE];
    const tile = crop(layer.bitmap, { x, y, width: TILE, height: TILE });
    if (!tile.data.some(Boolean)) return 0;
    const number = numbers.get(tile.data.join()) ?? tiles.push(tile);
    numbers.set(tile.data.join(), number);
    return number;
  };
  const shown = { x: 0, y: 0, opacity: 1, visible: true };
  const layers = Object.entries(drawLayers()).map(([name, layer]) => {
    const data = sequence(COLUMNS * ROWS).map((cell) => numberOf(layer, cell));
    return { name, type: 'tilelayer', ...shown, width: COLUMNS, height: ROWS, data };
  });
  const places: [string, number[]][] = [
    ['start', START],
    ['door', DOOR],
    ['fire', FIRE],
    ...POSTS.map(([column, row]): [string, number[]] => ['lamp', [column * TILE + 8, row * TILE + 24]]),
  ];
  const objects = places.map(([name, [x, y]], index) => ({ id: index + 1, name, point: true, visible: true, x, y }));

  const rows = Math.ceil(tiles.length / TILES_ACROSS);
  const sheet = createBitmap({ width: TILES_ACROSS * TILE, height: rows * TILE });
  for (const [i, tile] of tiles.entries())
    paste(sheet, tile, (i % TILES_ACROSS) * TILE, Math.floor(i / TILES_ACROSS) * TILE);
  const grid = { tilewidth: TILE, tileheight: TILE };
  const image = { image: 'tiles.png', imagewidth: sheet.width, imageheight: sheet.height, margin: 0, spacing: 0 };
  return {
    tiles: still(sheet, PALETTE),
    map: {
      type: 'map',
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      infinite: false,
      width: COLUMNS,
      height: ROWS,
      ...grid,
      tilesets: [
        { firstgid: 1, name: 'tiles', columns: TILES_ACROSS, tilecount: rows * TILES_ACROSS, ...grid, ...image },
      ],
      layers: [...layers, { name: 'Places', type: 'objectgroup', ...shown, objects }].map((layer, index) => ({
        id: index + 1,
        ...layer,
      })),
    },
  };
}
