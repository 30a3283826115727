// An orthogonal map as one picture, as Tiled draws it.

import { EmberglassError } from '../../pixels/errors.ts';
import type { Art } from '../../pixels/types.ts';
import { type LayerChoice, pathOf, showOnly } from '../layer-choice.ts';
import { about, type LinkedFiles } from '../linked-files.ts';
import { type Keys, keys, list } from '../values.ts';
import { feetOf } from './feet.ts';
import { type MapObject, objectStamps, pictureStamps, tileStamps } from './layer-stamps.ts';
import { parseMap } from './map.ts';
import { MapFiles } from './map-files.ts';
import { type Drawn, paintMap } from './paint-map.ts';
import type { Stamp } from './stamp.ts';
import { linkedPicture } from './tileset.ts';

/** A fault in a file that the map names says which already. Any other is the map's own. */
function inMap<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof EmberglassError && error.message.startsWith(`${name}: `)) throw error;
    return about(name, () => {
      throw error;
    });
  }
}

export async function readMap(name: string, root: Keys, choice: LayerChoice, files: LinkedFiles): Promise<Art> {
  const map = about(name, () => parseMap(root));
  const { canvas, layers } = map;
  const isChosen = Boolean(choice.layer?.length);
  if (isChosen) showOnly(layers, [choice.layer ?? []].flat());
  const named = new MapFiles(files, choice.stillTiles);
  const tiles = await named.tiles(name, root.tilesets ?? []);

  const drawn: Drawn[] = [];
  for (const layer of layers) {
    const picture = await linkedPicture(name, layer.keys, files);
    const objects: MapObject[] = [];
    for (const object of about(name, () =>
      list(layer.keys.objects ?? [], 'objects').map((one) => keys(one, 'an object')),
    ))
      objects.push(await named.object(name, object, tiles));
    // A layer of shapes alone can only have been chosen for them.
    const withShapes = isChosen && objects.every((object) => !object.keys.gid);
    const stamps = (): Iterable<Stamp> => {
      if (picture) return pictureStamps(layer, map, picture());
      return objects.length ? objectStamps(layer, objects, withShapes) : tileStamps(layer, map, tiles);
    };
    if (layer.visible) drawn.push({ layer, stamps });
  }

  const art = inMap(name, () => paintMap(drawn, canvas));
  // Only chosen layers can be the mask of what stands.
  const feet = isChosen ? feetOf(drawn, map) : undefined;
  return { ...art, layers: layers.map(pathOf), ...(feet && { feet }) };
}
