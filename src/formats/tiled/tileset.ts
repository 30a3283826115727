import { cellRect, countCells } from '../../pixels/grid.ts';
import type { Art, Position, Rect } from '../../pixels/types.ts';
import { about, failMissing, type LinkedFiles } from '../linked-files.ts';
import { integer, type Keys, keys, list, number, position, text } from '../values.ts';
import { tiledColor } from './color.ts';

/** A rectangle of a picture. */
export interface Tile extends Rect {
  readonly sheet: Art;
}

export interface TileAnimation {
  readonly name?: string;
  readonly frames: readonly { readonly id: number; readonly duration: number }[];
}

export interface Tileset {
  /** How far its tiles are drawn from their places. */
  readonly offset: Position;
  /** The point of a tile that an object's position means, as shares of its size. */
  readonly alignment: Position;
  /** Its tiles are scaled to the map's grid, and perhaps only so far that they keep their shape. */
  readonly fillsCell: boolean;
  readonly keepsShape: boolean;
  /** By the tile that plays each. */
  readonly animations: ReadonlyMap<number, TileAnimation>;
  /** The tiles of a collection of pictures. A sheet has none, and is cut into `columns` and `rows`. */
  readonly ids?: readonly number[];
  grid(): { columns: number; rows: number };
  tile(id: number): Tile | undefined;
}

/**
 * The picture that a tileset, a tile or a layer names. It is read now, so that it counts as an input. Only its use
 * decodes it, or fails if it is missing.
 */
export async function linkedPicture(from: string, holder: Keys, files: LinkedFiles): Promise<(() => Art) | undefined> {
  if (!holder.image) return undefined;
  const named = about(from, () => text(holder.image, 'image'));
  const key = about(from, () => tiledColor(holder.transparentcolor, 'the transparent color'));
  const file = await files.find(from, named);
  return () => files.picture(file ?? failMissing(from, 'picture', named), key);
}

/** Before version 1.2, JSON had a tileset's tiles by their ids. */
function listedTiles({ tiles = [] }: Keys): Map<number, Keys> {
  const entries = Object.entries(Array.isArray(tiles) ? tiles : keys(tiles, '"tiles"')).map(([place, value]) => {
    const tile = keys(value, 'a tile');
    return [integer(tile.id ?? place, "a tile's id", 0), tile] as const;
  });
  return new Map(entries.sort(([a], [b]) => a - b));
}

function readAnimation(id: number, { animation = [], properties, type, class: kind }: Keys): TileAnimation {
  const where = `the animation of tile ${id}`;
  const frames = list(animation, where).map((frame) => {
    const { tileid, duration } = keys(frame, where);
    return { id: integer(tileid, `${where}: tileid`, 0), duration: number(duration, `${where}: duration`) };
  });
  const property = Array.isArray(properties) ? properties.find((one) => /^name$/i.test(one?.name)) : undefined;
  const name = property?.value || type || kind;
  return { frames, name: name ? String(name) : undefined };
}

function alignmentOf(word: unknown): Position {
  const name = word === undefined || word === 'unspecified' ? 'bottomleft' : String(word);
  const share = (low: string, high: string): number => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5);
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** A tile of a collection may be only part of its picture. */
function partOf(sheet: Art, { x = 0, y = 0, width = sheet.width, height = sheet.height }: Keys): Tile {
  const [left, top] = [integer(x, "a tile's x", 0), integer(y, "a tile's y", 0)];
  const side = (given: unknown, room: number): number =>
    Math.max(0, Math.min(room, integer(given, "a tile's size", 0)));
  return { sheet, x: left, y: top, width: side(width, sheet.width - left), height: side(height, sheet.height - top) };
}

/** `name` is the file that it is in. */
export async function readTileset(name: string, root: Keys, files: LinkedFiles): Promise<Tileset> {
  const tiles = about(name, () => listedTiles(root));
  const sheet = await linkedPicture(name, root, files);
  const pictures = new Map<number, () => Art>();
  for (const [id, tile] of tiles) {
    const picture = await linkedPicture(name, tile, files);
    if (picture) pictures.set(id, picture);
  }
  return about(name, (): Tileset => {
    const cells = {
      width: integer(root.tilewidth, 'tilewidth', sheet ? 1 : 0),
      height: integer(root.tileheight, 'tileheight', sheet ? 1 : 0),
      margin: integer(root.margin ?? 0, 'margin', 0),
      spacing: integer(root.spacing ?? 0, 'spacing', 0),
    };
    // Like Tiled, this goes by the picture as it is now, and not by the columns that the file gives.
    const grid: Tileset['grid'] = () => (sheet ? countCells(sheet(), cells) : { columns: 0, rows: 0 });
    const animations = [...tiles].map(([id, tile]) => [id, readAnimation(id, tile)] as const);
    return {
      offset: position({ x: 0, y: 0, ...keys(root.tileoffset ?? {}, 'tileoffset') }, 'tileoffset'),
      alignment: alignmentOf(root.objectalignment),
      fillsCell: root.tilerendersize === 'grid',
      keepsShape: root.fillmode === 'preserve-aspect-fit',
      animations: new Map(animations.filter(([, { frames }]) => frames.length)),
      ids: sheet ? undefined : [...pictures.keys()],
      grid,
      tile(id) {
        const own = pictures.get(id)?.();
        if (own) return about(name, () => partOf(own, tiles.get(id) ?? {}));
        const { columns, rows } = grid();
        return sheet && id < columns * rows ? { sheet: sheet(), ...cellRect(cells, columns, id) } : undefined;
      },
    };
  });
}
