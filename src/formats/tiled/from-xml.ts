// Tiled's XML as the keys that its JSON would have, so that one reader serves both. Numbers stay text.

import type { Keys } from '../values.ts';
import { childNamed, childrenNamed, type Element } from '../xml.ts';

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

function imageKeys(parent: Element): Keys {
  const image = childNamed(parent, 'image');
  const inline = childNamed(image, 'data');
  return {
    image: inline ? `data:;base64,${inline.text}` : image?.attributes.source,
    transparentcolor: image?.attributes.trans,
  };
}

function tileKeys(tile: Element): Keys {
  const attributesIn = (list: string, item: string): Keys[] =>
    childrenNamed(childNamed(tile, list), item).map(({ attributes }) => attributes);
  const [animation, properties] = [attributesIn('animation', 'frame'), attributesIn('properties', 'property')];
  return { ...tile.attributes, ...imageKeys(tile), animation, properties };
}

function tilesetKeys(tileset: Element): Keys {
  return {
    ...tileset.attributes,
    ...imageKeys(tileset),
    tileoffset: childNamed(tileset, 'tileoffset')?.attributes,
    tiles: childrenNamed(tileset, 'tile').map(tileKeys),
  };
}

/** Only the keys that it has, since the others may come from its template. */
function objectKeys(object: Element): Keys {
  const shapes = object.children.map(({ name, attributes: { points } }) => {
    const corners = points
      ?.trim()
      .split(/\s+/)
      .map((pair) => pair.split(','));
    return [name, corners?.map(([x, y]) => ({ x, y })) ?? true];
  });
  return { ...Object.fromEntries(shapes), ...object.attributes };
}

function dataKeys(data: Element | undefined): Keys {
  const { encoding } = data?.attributes ?? {};
  const cellsOf = (holder: Element): unknown =>
    encoding ? holder.text : childrenNamed(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = childrenNamed(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }));
  return { ...data?.attributes, ...(chunks.length ? { chunks } : { data: data && cellsOf(data) }) };
}

function layersOf(parent: Element): Keys[] {
  return parent.children
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => ({
      ...layer.attributes,
      type: LAYER_TYPES[layer.name],
      ...imageKeys(layer),
      ...dataKeys(childNamed(layer, 'data')),
      objects: childrenNamed(layer, 'object').map(objectKeys),
      layers: layersOf(layer),
    }));
}

/** `root` is a map, a tileset or a template. */
export function keysOfTiledXml(root: Element): Keys {
  if (root.name === 'tileset') return tilesetKeys(root);
  const tilesets = childrenNamed(root, 'tileset').map(tilesetKeys);
  if (root.name === 'map') return { ...root.attributes, tilesets, layers: layersOf(root) };
  return { tileset: tilesets[0], object: childrenNamed(root, 'object').map(objectKeys)[0] };
}
