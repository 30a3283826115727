import { fail, failOption } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import { jsonAtlas } from './atlas/json.ts';
import { packsOf } from './atlas/multipack.ts';
import { readAtlas } from './atlas/read.ts';
import { sparrowAtlas } from './atlas/sparrow.ts';
import { parseDescription } from './description.ts';
import type { LayerChoice } from './layer-choice.ts';
import { about, type LinkedFile, LinkedFiles, type Read } from './linked-files.ts';
import { readMap } from './tiled/read-map.ts';
import { readTileset } from './tiled/tileset.ts';
import { tilesAsFrames } from './tiled/tileset-frames.ts';

/** Reads an atlas, a tileset or a map, with the files that it names. */
export async function readDescribed({ name, bytes }: LinkedFile, choice: LayerChoice, read: Read): Promise<Art> {
  const files = new LinkedFiles(read);
  const file = about(name, () => parseDescription(bytes));
  if (file.kind === 'template')
    return about(name, () => fail("it is Tiled's template for an object; open a map that uses it"));
  if (file.kind === 'map') return readMap(name, file.keys, choice, files);
  if (file.kind === 'tileset') {
    if (choice.layer?.length) failOption('layer', 'a tileset has no layers');
    return tilesAsFrames(name, await readTileset(name, file.keys, files));
  }
  const packs = file.kind === 'sparrow' ? [] : await packsOf({ name, root: file.keys }, files);
  const atlas = about(name, () => (file.kind === 'sparrow' ? sparrowAtlas(file.root) : jsonAtlas(packs)));
  return readAtlas(name, atlas, choice, files);
}
