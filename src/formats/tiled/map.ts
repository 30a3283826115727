// A map's grid and layers, before any file that it names is read.

import { fail, inFile, quote } from '../../pixels/errors.ts';
import { checkSize } from '../../pixels/limits.ts';
import { clamp } from '../../pixels/math.ts';
import { alpha, blue, green, red, rgba, WHITE } from '../../pixels/rgba.ts';
import type { Color, Position, Rect, Size } from '../../pixels/types.ts';
import { blendModeNamed, times } from '../aseprite/blend-modes.ts';
import type { ChoosableLayer } from '../layer-choice.ts';
import { integer, isOn, type Keys, keys, list, number } from '../values.ts';
import { readCells, tileNumber } from './cells.ts';
import { tiledColor } from './color.ts';

const MOST_LAYERS = 1024;
const MOST_CELLS = 2 ** 24;
/** Tiled keeps an infinite map in squares of this many cells a side, and shows those that have a tile. */
const CHUNK = 16;

/** A rectangle of cells. */
export interface Chunk extends Rect {
  readonly cells: Uint32Array;
}

/** Its offset, opacity and tint include those of its groups. */
export interface MapLayer extends ChoosableLayer {
  readonly keys: Keys;
  readonly offset: Position;
  readonly opacity: number;
  readonly tint: Color;
  readonly blendMode: number;
  readonly chunks: readonly Chunk[];
}

export interface TileMap {
  readonly cell: Size;
  /** The order in which a layer's cells are drawn, where it is not that of reading. */
  readonly isLeftward: boolean;
  readonly isUpward: boolean;
  /** Bottom first, and each group before what it holds. */
  readonly layers: readonly MapLayer[];
  /** The picture, in the map's own pixels. Hidden layers count, so that every choice of layers has the same. */
  readonly canvas: Rect;
}

export function multiply(a: Color, b: Color): Color {
  return rgba(times(red(a), red(b)), times(green(a), green(b)), times(blue(a), blue(b)), times(alpha(a), alpha(b)));
}

function readLayers(root: Keys): MapLayer[] {
  const layers: MapLayer[] = [];
  let cellCount = 0;

  const readChunk = (value: unknown, layer: Keys): Chunk => {
    const { x = 0, y = 0, data, ...sides } = keys(value, 'a chunk');
    const [width, height] = ['width', 'height'].map((side) => integer(sides[side] ?? root[side], side, 0));
    cellCount += width * height;
    if (cellCount > MOST_CELLS) fail('too large: the limit for a map is 16 million cells over all layers');
    return { x: integer(x, 'x'), y: integer(y, 'y'), width, height, cells: readCells(data, layer, width * height) };
  };

  const readChunks = (layer: Keys): Chunk[] => {
    if (layer.type !== 'tilelayer') return [];
    // An empty layer of an infinite map has neither.
    const chunks = layer.chunks ?? (isOn(root.infinite) && !String(layer.data ?? '').trim() ? [] : [layer]);
    return list(chunks, 'chunks').map((chunk) => readChunk(chunk, layer));
  };

  const readLayer = (own: Keys, name: string, parent?: MapLayer): MapLayer => {
    const shown = isOn(own.visible ?? true);
    // A picture's offset was once called its position.
    const along = (axis: 'x' | 'y'): number =>
      number(own[`offset${axis}`] ?? (own.type === 'imagelayer' ? own[axis] : undefined) ?? 0, `offset${axis}`) +
      (parent?.offset[axis] ?? 0);
    return {
      name,
      parent,
      isOn: shown,
      visible: shown && (parent?.visible ?? true),
      keys: own,
      offset: { x: along('x'), y: along('y') },
      opacity: clamp(number(own.opacity ?? 1, 'opacity'), 0, 1) * (parent?.opacity ?? 1),
      tint: multiply(tiledColor(own.tintcolor, 'tintcolor') ?? WHITE, parent?.tint ?? WHITE),
      blendMode: blendModeNamed(own.mode),
      chunks: readChunks(own),
    };
  };

  const addAll = (listed: unknown, parent?: MapLayer): void => {
    for (const value of list(listed, '"layers"')) {
      const own = keys(value, 'a layer');
      const name = String(own.name ?? '');
      const layer = inFile(`layer ${quote(name)}`, () => readLayer(own, name, parent));
      if (layers.push(layer) > MOST_LAYERS) fail('it has over 1,024 layers');
      if (own.type === 'group') addAll(own.layers ?? [], layer);
    }
  };
  addAll(root.layers);
  return layers;
}

/** The cells that an infinite map shows. */
function usedCells(layers: readonly MapLayer[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, cells } of layers.flatMap(({ chunks }) => chunks)) {
    for (let i = 0; i < cells.length; i++) {
      if (!tileNumber(cells[i])) continue;
      const column = Math.floor((x + (i % width)) / CHUNK) * CHUNK;
      const row = Math.floor((y + Math.floor(i / width)) / CHUNK) * CHUNK;
      [left, top] = [Math.min(left, column), Math.min(top, row)];
      [right, bottom] = [Math.max(right, column + CHUNK), Math.max(bottom, row + CHUNK)];
    }
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : fail('the map has no tiles');
}

/** The cells' pixels, with room for every layer's offset. */
function canvasOf(cells: Rect, cell: Size, layers: readonly MapLayer[]): Rect {
  const offsets = layers.filter((layer) => layer.keys.type !== 'group').map(({ offset }) => offset);
  const room = (axis: 'x' | 'y', sign: number): number =>
    Math.max(0, ...offsets.map((offset) => Math.ceil(sign * offset[axis])));
  return {
    x: cells.x * cell.width - room('x', -1),
    y: cells.y * cell.height - room('y', -1),
    width: cells.width * cell.width + room('x', -1) + room('x', 1),
    height: cells.height * cell.height + room('y', -1) + room('y', 1),
  };
}

export function parseMap(root: Keys): TileMap {
  const orientation = String(root.orientation ?? 'orthogonal').toLowerCase();
  const kind = orientation === 'staggered' ? 'isometric (staggered)' : orientation.slice(0, 20);
  if (orientation !== 'orthogonal')
    fail(`the map is ${kind}, and only orthogonal maps are read; export it from Tiled as a picture`);
  const cell = { width: integer(root.tilewidth, 'tilewidth', 1), height: integer(root.tileheight, 'tileheight', 1) };
  const fixed = isOn(root.infinite)
    ? undefined
    : { x: 0, y: 0, width: integer(root.width, 'width', 0), height: integer(root.height, 'height', 0) };
  if (fixed) checkSize(fixed.width * cell.width, fixed.height * cell.height);
  const layers = readLayers(root);
  const canvas = canvasOf(fixed ?? usedCells(layers), cell, layers);
  checkSize(canvas.width, canvas.height);
  const order = String(root.renderorder);
  return { cell, isLeftward: order.startsWith('left'), isUpward: order.endsWith('up'), layers, canvas };
}
