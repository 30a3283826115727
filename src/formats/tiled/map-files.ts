// The tilesets and templates that a map names. All are read, so that they count as inputs, but only one that is drawn
// may not be missing: Tiled's own tilesets for automapping are on no disk.

import { fail } from '../../pixels/errors.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import { parseDescription } from '../description.ts';
import { about, failMissing, type LinkedFile, type LinkedFiles } from '../linked-files.ts';
import { integer, type Keys, keys, list, text } from '../values.ts';
import type { MapObject, Tiles } from './layer-stamps.ts';
import { readTileset, type Tileset } from './tileset.ts';

function keysOf({ name, bytes }: LinkedFile, kind: 'tileset' | 'template'): Keys {
  return about(name, () => {
    const file = parseDescription(bytes);
    return file.kind === kind ? file.keys : fail(`a map names it as a ${kind}, and it is none`);
  });
}

export class MapFiles {
  private readonly files: LinkedFiles;
  private readonly stillTiles: boolean;
  private readonly tilesets = new Map<LinkedFile, Tileset>();
  private readonly templates = new Map<LinkedFile, MapObject>();

  constructor(files: LinkedFiles, stillTiles = false) {
    this.files = files;
    this.stillTiles = stillTiles;
  }

  /** The tiles of the tilesets that the file `from` lists. */
  async tiles(from: string, listed: unknown): Promise<Tiles> {
    const sets: { first: number; get: () => Tileset }[] = [];
    for (const entry of about(from, () => list(listed, '"tilesets"').map((one) => keys(one, 'a tileset')))) {
      const first = about(from, () => integer(entry.firstgid ?? 1, 'firstgid', 1));
      sets.push({ first, get: await this.tileset(from, entry) });
    }
    sets.sort((a, b) => a.first - b.first);
    const known = new Map<number, ReturnType<Tiles>>();
    const find: Tiles = (number) => {
      const set = sets.findLast(({ first }) => first <= number);
      const [tileset, id] = [set?.get(), number - (set?.first ?? 0)];
      const lacking = (): never => about(from, () => fail(`it uses tile ${number}, which none of its tilesets has`));
      if (!tileset) return lacking();
      const frames = tileset.animations.get(id)?.frames ?? [{ id, duration: 0 }];
      const steps = frames.slice(0, this.stillTiles ? 1 : undefined).map((frame) => ({
        tile: tileset.tile(frame.id) ?? lacking(),
        duration: frame.duration >= 1 ? Math.round(frame.duration) : DEFAULT_DURATION,
      }));
      const found = { tile: steps[0].tile, tileset, steps: steps.length > 1 ? steps : undefined };
      known.set(number, found);
      return found;
    };
    return (number) => known.get(number) ?? find(number);
  }

  /** An object of the map `from`, with what its template gives it. */
  async object(from: string, own: Keys, tiles: Tiles): Promise<MapObject> {
    if (own.template === undefined) return { keys: own, tiles };
    const named = about(from, () => text(own.template, 'a template'));
    const file = (await this.files.find(from, named)) ?? failMissing(from, 'template', named);
    const template = this.templates.get(file) ?? (await this.template(file));
    this.templates.set(file, template);
    return { keys: { ...template.keys, ...own }, tiles: own.gid === undefined ? template.tiles : tiles };
  }

  private async template(file: LinkedFile): Promise<MapObject> {
    const { object, tileset } = keysOf(file, 'template');
    const tiles = await this.tiles(file.name, tileset ? [tileset] : []);
    return { keys: about(file.name, () => keys(object, 'its object')), tiles };
  }

  private async tileset(from: string, entry: Keys): Promise<() => Tileset> {
    if (entry.source === undefined) {
      const inline = await readTileset(from, entry, this.files);
      return () => inline;
    }
    const named = about(from, () => text(entry.source, "a tileset's source"));
    const file = await this.files.find(from, named);
    if (!file) return () => failMissing(from, 'tileset', named);
    const tileset = this.tilesets.get(file) ?? (await readTileset(file.name, keysOf(file, 'tileset'), this.files));
    this.tilesets.set(file, tileset);
    return () => tileset;
  }
}
