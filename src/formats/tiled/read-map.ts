// An orthogonal map as one picture, as Tiled draws it.

import { EmberglassError, fail } from '../../pixels/errors.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import { alpha, WHITE } from '../../pixels/rgba.ts';
import type { Art, Rect } from '../../pixels/types.ts';
import { mixerFor } from '../aseprite/blend.ts';
import { type LayerChoice, pathOf, showOnly } from '../layer-choice.ts';
import { about, type LinkedFiles } from '../linked-files.ts';
import { type PaintBuffer, paintOf } from '../paints.ts';
import { flattenSheets } from '../shared-slots.ts';
import { type Keys, keys, list } from '../values.ts';
import { type MapObject, objectStamps, pictureStamps, tileStamps } from './layer-stamps.ts';
import { type MapLayer, multiply, parseMap } from './map.ts';
import { MapFiles } from './map-files.ts';
import { drawStamp, reachOf, type Stamp } from './stamp.ts';
import { linkedPicture } from './tileset.ts';

/** A stamp costs as much as drawing this many pixels, however small it is. */
const STAMP_COST = 200;
const NO_PAINTS = new Uint32Array();

interface Drawn {
  readonly layer: MapLayer;
  stamps(): Iterable<Stamp>;
}

/** The pictures that the layers use, found before anything is drawn, as is a map that would take too long. */
function sheetsOf(drawn: readonly Drawn[], canvas: Rect): Art[] {
  const sheets = new Set<Art>();
  let work = 0;
  for (const { stamps } of drawn) {
    for (const stamp of stamps()) {
      const [{ source }, { width, height }] = [stamp, reachOf(stamp, canvas)];
      if ('sheet' in source) sheets.add(source.sheet);
      work += STAMP_COST + width * height * ('cost' in source ? source.cost : 1);
      if (work > LIMITS.decodedPixels) fail('too large: the limit is 1,024 megapixels over all layers');
    }
  }
  return [...sheets];
}

/** Lays paints on the buffer with a layer's tint, opacity and blend mode. */
function painterFor(layer: MapLayer, buffer: PaintBuffer): (at: number, paint: number) => void {
  const { tint, blendMode } = layer;
  const opacity = Math.floor(layer.opacity * 255);
  const mix = mixerFor({ ...layer, opacity }, false);
  if (tint !== WHITE) return (at, paint) => buffer.cover(at, paintOf(multiply(buffer.colorOf(paint), tint)), mix);
  const isPlain = opacity === 255 && blendMode === 0;
  return (at, paint) => {
    if (isPlain && alpha(buffer.colorOf(paint)) === 255) buffer.paints[at] = paint;
    else buffer.cover(at, paint, mix);
  };
}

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
  const named = new MapFiles(files);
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

  const art = inMap(name, () =>
    flattenSheets(sheetsOf(drawn, canvas), (paintsOf) => ({
      width: canvas.width,
      height: canvas.height,
      durations: [DEFAULT_DURATION],
      paint(buffer) {
        for (const { layer, stamps } of drawn) {
          const put = painterFor(layer, buffer);
          for (const stamp of stamps())
            drawStamp(stamp, canvas, 'sheet' in stamp.source ? paintsOf(stamp.source.sheet) : NO_PAINTS, put);
        }
      },
    })),
  );
  return { ...art, layers: layers.map(pathOf) };
}
