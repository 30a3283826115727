import { fail } from '../../pixels/errors.ts';
import { checkDecodedPixels, checkSize, LIMITS } from '../../pixels/limits.ts';
import { rgba } from '../../pixels/rgba.ts';
import type { Size } from '../../pixels/types.ts';
import { damaged, Reader } from '../bytes.ts';
import { inflate } from '../inflate.ts';
import type { Cel, Document, Layer, Tileset } from './document.ts';
import { CEL } from './spec.ts';

export interface CelImage extends Size {
  /** A slot in an indexed document, and a color in any other; -1 where there is no tile. */
  valueAt(index: number): number;
}

/** Expands cels, and counts their pixels against the limit, since a small file can hold many large ones. */
export class CelReader {
  private readonly document: Document;
  private readonly tiles = new Map<Tileset, Uint8Array>();
  private pixels = 0;

  constructor(document: Document) {
    this.document = document;
  }

  read(cel: Cel, layer: Layer): CelImage {
    const body = new Reader(cel.body);
    const [width, height] = [body.u16(), body.u16()];
    if (width * height === 0) return { width, height, valueAt: () => -1 };
    this.count(width, height);
    if (cel.type === CEL.tilemap) return this.readTilemap(body, { width, height }, layer);
    const size = width * height * this.document.pixelBytes;
    const bytes = cel.type === CEL.raw ? body.take(size) : inflate(body.rest(), size);
    return { width, height, valueAt: (index) => this.valueAt(bytes, index) };
  }

  /** Frames that are drawn again are not counted twice. */
  restartCount(): void {
    this.pixels = 0;
  }

  count(width: number, height: number): void {
    checkSize(width, height);
    this.pixels += width * height;
    checkDecodedPixels(this.pixels);
  }

  private valueAt(bytes: Uint8Array, index: number): number {
    const at = index * this.document.pixelBytes;
    if (this.document.pixelBytes === 1) return bytes[at];
    if (this.document.pixelBytes === 2) return rgba(bytes[at], bytes[at], bytes[at], bytes[at + 1]);
    return rgba(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]);
  }

  private tilesOf(tileset: Tileset): Uint8Array {
    const { width, height, count, compressed = fail('its tiles are in another file; embed the tileset') } = tileset;
    if (width * height * count > LIMITS.framePixels) fail('its tileset is too large: the limit is 64 megapixels');
    const tiles = this.tiles.get(tileset) ?? inflate(compressed, width * height * count * this.document.pixelBytes);
    this.tiles.set(tileset, tiles);
    return tiles;
  }

  private readTilemap(body: Reader, grid: Size, layer: Layer): CelImage {
    const tileset = this.document.tilesets.get(layer.tileset) ?? damaged('a tilemap has no tileset');
    const [bits, idMask, flipX, flipY, flipDiagonal] = [body.u16(), body.u32(), body.u32(), body.u32(), body.u32()];
    if (bits !== 32) fail(`tiles of ${bits} bits are not supported`);
    body.skip(10);
    const [width, height] = [grid.width * tileset.width, grid.height * tileset.height];
    this.count(width, height);
    const map = new Uint32Array(inflate(body.rest(), grid.width * grid.height * 4).buffer);
    const tiles = this.tilesOf(tileset);
    const valueAt = (index: number): number => {
      const [x, y] = [index % width, Math.floor(index / width)];
      const tile = map[Math.floor(y / tileset.height) * grid.width + Math.floor(x / tileset.width)];
      const across = tile & flipX ? tileset.width - 1 - (x % tileset.width) : x % tileset.width;
      const down = tile & flipY ? tileset.height - 1 - (y % tileset.height) : y % tileset.height;
      const [u, v] = tile & flipDiagonal ? [down, across] : [across, down];
      const id = (tile & idMask) >>> 0;
      const exists = id < tileset.count && u < tileset.width && v < tileset.height;
      return exists ? this.valueAt(tiles, (id * tileset.height + v) * tileset.width + u) : -1;
    };
    return { width, height, valueAt };
  }
}
