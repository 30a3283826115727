// A tileset as a picture: each tile is a frame, in its own place, and each animation is a tag.

import { fail } from '../../pixels/errors.ts';
import { isEmptyArea } from '../../pixels/grid.ts';
import { checkFrameCount } from '../../pixels/limits.ts';
import { sequence } from '../../pixels/math.ts';
import { DEFAULT_DURATION, playOrder } from '../../pixels/picture.ts';
import type { Art, Tag } from '../../pixels/types.ts';
import { DIRECTIONS } from '../aseprite/spec.ts';
import type { Piece } from '../atlas/types.ts';
import { unpackAtlas } from '../atlas/unpack.ts';
import { about } from '../linked-files.ts';
import type { Tile, Tileset } from './tileset.ts';

interface Frame {
  readonly tile: Tile;
  duration?: number;
}

/** The tag that plays these frames where they are, if one can. */
function tagInPlace(name: string, order: readonly number[]): Tag | undefined {
  const [from, to] = [Math.min(...order), Math.max(...order)];
  return DIRECTIONS.map((direction): Tag => ({ name, from, to, direction })).find(
    (tag) => playOrder(tag).join() === order.join(),
  );
}

/** Tags the frames. An animation that is no run of tiles, or that times them anew, gets copies of them at the end. */
function tagAnimations({ animations }: Tileset, ids: readonly number[], frames: Frame[]): Tag[] {
  const places = new Map(ids.map((id, place) => [id, place]));
  const names = new Set<string>();
  return [...animations].map(([home, { name: own = `tile${home}`, frames: steps }]): Tag => {
    checkFrameCount(steps.length);
    const name = names.has(own) ? `${own}_${home}` : own;
    names.add(name);
    const order = steps.map(
      ({ id }) => places.get(id) ?? fail(`tile ${home} plays tile ${id}, which it does not have`),
    );
    const times = steps.map(({ duration }) => (duration > 0 ? duration : DEFAULT_DURATION));
    const timeOf = (place: number): number => frames[place].duration ?? times[order.indexOf(place)];
    const tag = order.every((place, step) => timeOf(place) === times[step]) && tagInPlace(name, order);
    if (tag) {
      for (const [step, place] of order.entries()) frames[place].duration = times[step];
      return tag;
    }
    const from = frames.length;
    checkFrameCount(frames.push(...order.map((place, step) => ({ tile: frames[place].tile, duration: times[step] }))));
    return { name, from, to: frames.length - 1, direction: 'forward' };
  });
}

/** Empty cells at the end of a sheet are no frames, unless an animation plays them. */
function idsOfSheet(tileset: Tileset, count: number): number[] {
  const played = new Set([...tileset.animations.values()].flatMap(({ frames }) => frames.map(({ id }) => id)));
  const isUsed = (id: number): boolean => {
    const tile = tileset.tile(id) as Tile;
    return id === 0 || played.has(id) || !isEmptyArea(tile.sheet, tile);
  };
  return sequence(sequence(count).findLastIndex(isUsed) + 1);
}

/** `name` is the file's. */
export function tilesAsFrames(name: string, tileset: Tileset): Art {
  const { columns, rows } = tileset.grid();
  about(name, () => checkFrameCount(tileset.ids?.length ?? columns * rows));
  const ids = tileset.ids ?? idsOfSheet(tileset, columns * rows);
  const frames = ids.map((id): Frame => ({ tile: tileset.tile(id) as Tile }));
  return about(name, () => {
    if (frames.length === 0) fail('the tileset has no tiles');
    const tags = tagAnimations(tileset, ids, frames);
    const sheets = [...new Set(frames.map(({ tile }) => tile.sheet))];
    const height = Math.max(...frames.map(({ tile }) => tile.height));
    // Tiles of different sizes stand on their bottom left corners, as they do in a map.
    const pieces = frames.map(({ tile, duration }, place): Piece[] => {
      const standing = { whole: { width: tile.width, height }, inset: { x: 0, y: height - tile.height } };
      return [
        { name: `${place}`, sheet: sheets.indexOf(tile.sheet), packed: tile, isRotated: false, duration, ...standing },
      ];
    });
    const carried = columns ? { grid: { columns, cells: sequence(frames.length) } } : {};
    return unpackAtlas({ sheets: [], frames: pieces, tags, carried }, sheets);
  });
}
