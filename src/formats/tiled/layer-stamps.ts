// The stamps of each kind of layer, in the order in which Tiled draws them.

import { clamp, modulo } from '../../pixels/math.ts';
import { fromHex } from '../../pixels/rgba.ts';
import type { Art, Color, Position, Rect, Size } from '../../pixels/types.ts';
import { isOn, type Keys, list, number, position } from '../values.ts';
import { FLIP, tileNumber } from './cells.ts';
import { tiledColor } from './color.ts';
import type { Chunk, MapLayer, TileMap } from './map.ts';
import type { Steps } from './map-times.ts';
import type { Shape, Stamp } from './stamp.ts';
import type { Tile, Tileset } from './tileset.ts';

/** Finds a tile by its number in a map or a template. */
export type Tiles = (number: number) => { readonly tile: Tile; readonly tileset: Tileset; readonly steps?: Steps };

export interface MapObject {
  readonly keys: Keys;
  readonly tiles: Tiles;
}

/** The color that Tiled gives shapes by default. */
const SHAPE_GRAY = fromHex('a0a0a4');

const moved = (point: Position, by: Position): Position => ({ x: point.x + by.x, y: point.y + by.y });

/** The box of a tile that is drawn at `size`, with its bottom left corner at 0,0. */
function boxOf(tile: Tile, { offset, keepsShape }: Tileset, size: Size, flips: number): Rect {
  const scales = [size.width / tile.width, size.height / tile.height];
  const [wider, taller] = keepsShape ? scales.map(() => Math.min(...scales)) : scales;
  const isDiagonal = (flips & FLIP.diagonal) !== 0;
  const [width, height] = isDiagonal
    ? [tile.height * taller, tile.width * wider]
    : [tile.width * wider, tile.height * taller];
  const [across, down] = isDiagonal ? [size.height, size.width] : [size.width, size.height];
  return { x: offset.x * wider + (across - width) / 2, y: offset.y * taller - (down + height) / 2, width, height };
}

/** A tile in the box that `boxFor` gives it. The steps of an animated one may differ in size. */
function shown({ tile, steps }: ReturnType<Tiles>, boxFor: (tile: Tile) => Rect): Omit<Stamp, 'origin'> {
  const showing = (source: Tile): Pick<Stamp, 'box' | 'source'> => ({ box: boxFor(source), source });
  return { box: boxFor(tile), source: tile, animation: steps && { steps, showing } };
}

/** Each row of a layer's chunks, as the run of cells that it is, in the map's order. */
function rowsOf({ chunks }: MapLayer, { isLeftward, isUpward }: TileMap): Omit<Chunk, 'height'>[] {
  const rows = chunks.flatMap(({ x, y, width, height, cells }) =>
    Array.from({ length: width && height }, (_, row) => ({ x, y: y + row, width, cells: cells.subarray(row * width) })),
  );
  return rows.sort((a, b) => (isUpward ? b.y - a.y : a.y - b.y) || (isLeftward ? b.x - a.x : a.x - b.x));
}

export function* tileStamps(layer: MapLayer, map: TileMap, tiles: Tiles): Generator<Stamp> {
  const { cell, isLeftward } = map;
  for (const { x, y, width, cells } of rowsOf(layer, map)) {
    for (let step = 0; step < width; step++) {
      const column = isLeftward ? width - 1 - step : step;
      const flips = cells[column];
      if (!tileNumber(flips)) continue;
      const found = tiles(tileNumber(flips));
      const origin = moved({ x: (x + column) * cell.width, y: (y + 1) * cell.height }, layer.offset);
      const { tileset } = found;
      yield { origin, flips, ...shown(found, (tile) => boxOf(tile, tileset, tileset.fillsCell ? cell : tile, flips)) };
    }
  }
}

export function* pictureStamps({ keys, offset }: MapLayer, { canvas }: TileMap, sheet: Art): Generator<Stamp> {
  const box = { x: 0, y: 0, width: sheet.width, height: sheet.height };
  const starts = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    if (!isOn(keys[`repeat${axis}`])) return [offset[axis]];
    const first = canvas[axis] - modulo(canvas[axis] - offset[axis], box[side]);
    return Array.from({ length: Math.ceil(canvas[side] / box[side]) + 1 }, (_, step) => first + step * box[side]);
  };
  for (const y of starts('y', 'height'))
    for (const x of starts('x', 'width')) yield { origin: { x, y }, box, source: { ...box, sheet } };
}

function polygon(corners: readonly Position[], color: Color): Pick<Stamp, 'box' | 'source'> {
  const covers: Shape['covers'] = (x, y) => {
    let isInside = false;
    for (let i = 0, before = corners.length - 1; i < corners.length; before = i++) {
      const [p, q] = [corners[i], corners[before]];
      if (p.y > y !== q.y > y && x < p.x + ((q.x - p.x) * (y - p.y)) / (q.y - p.y)) isInside = !isInside;
    }
    return isInside;
  };
  const farthest = (axis: 'x' | 'y', pick: (a: number, b: number) => number): number =>
    corners.reduce((found, corner) => pick(found, corner[axis]), 0);
  const [x, y] = [farthest('x', Math.min), farthest('y', Math.min)];
  const box = { x, y, width: farthest('x', Math.max) - x, height: farthest('y', Math.max) - y };
  return { box, source: { color, covers, cost: corners.length } };
}

function filledShape(keys: Keys, { width, height }: Size, color: Color): Pick<Stamp, 'box' | 'source'> | undefined {
  if (keys.polygon)
    return polygon(
      list(keys.polygon, 'a polygon').map((corner) => position(corner, 'a corner', number)),
      color,
    );
  if (keys.polyline || keys.point || keys.text) return undefined;
  const inEllipse: Shape['covers'] = (x, y) => ((2 * x) / width - 1) ** 2 + ((2 * y) / height - 1) ** 2 <= 1;
  const radius = Math.min(width, height) / 2;
  const inCapsule: Shape['covers'] = (x, y) =>
    (x - clamp(x, radius, width - radius)) ** 2 + (y - clamp(y, radius, height - radius)) ** 2 <= radius ** 2;
  const covers = isOn(keys.ellipse) ? inEllipse : isOn(keys.capsule) ? inCapsule : () => true;
  return { box: { x: 0, y: 0, width, height }, source: { color, cost: 1, covers } };
}

/** Shapes are marks for a game, and no art. With `withShapes` they are filled, to serve as a mask. */
export function* objectStamps(layer: MapLayer, objects: readonly MapObject[], withShapes: boolean): Generator<Stamp> {
  const read = ({ keys }: MapObject, key: string): number => number(keys[key] ?? 0, `an object's ${key}`);
  const visible = objects.filter(({ keys }) => isOn(keys.visible ?? true));
  if (layer.keys.draworder !== 'index') visible.sort((a, b) => read(a, 'y') - read(b, 'y'));
  for (const object of visible) {
    const [x, y, width, height, rotation, flips] = ['x', 'y', 'width', 'height', 'rotation', 'gid'].map((key) =>
      read(object, key),
    );
    const place = { origin: moved({ x, y }, layer.offset), rotation };
    if (tileNumber(flips)) {
      const found = object.tiles(tileNumber(flips));
      const size = { width: width || found.tile.width, height: height || found.tile.height };
      const { alignment } = found.tileset;
      const boxFor = (tile: Tile): Rect => {
        const box = boxOf(tile, found.tileset, size, flips);
        return { ...box, ...moved(box, { x: -alignment.x * size.width, y: (1 - alignment.y) * size.height }) };
      };
      const opacity = clamp(number(object.keys.opacity ?? 1, "an object's opacity"), 0, 1);
      yield { ...place, flips, opacity, ...shown(found, boxFor) };
    } else if (withShapes) {
      const shape = filledShape(object.keys, { width, height }, tiledColor(layer.keys.color, 'color') ?? SHAPE_GRAY);
      if (shape) yield { ...place, ...shape };
    }
  }
}
