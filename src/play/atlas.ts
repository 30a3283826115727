// Drawn frames, packed in rows on a few textures, so that sprites batch. When it is full, the page used longest ago goes.

import { boundsOf, remap } from '../pixels/bitmap.ts';
import { sum } from '../pixels/math.ts';
import { alpha, channels, rgba, withAlpha } from '../pixels/rgba.ts';
import type { Bitmap, Color, Palette, Position, Size } from '../pixels/types.ts';
import type { Engine, Texture } from './engine.ts';

/** Small pages are quick to upload again, and an engine batches 16 of them. */
const PAGE_SIDE = 512;
/** Pixels between frames, so that none bleeds into the next. */
const GAP = 1;

interface Row {
  readonly top: number;
  readonly height: number;
  used: number;
}

export interface Page<Frame> extends Size {
  /** A page that has been dropped has none. */
  content?: { readonly bytes: Uint8Array; readonly texture: Texture<Frame>; readonly rows: Row[] };
  usedAt: number;
  hasChanged: boolean;
}

/** The part of a drawn frame that shows, with its top left corner in that frame. */
export interface Cell<Frame> extends Position {
  readonly page: Page<Frame>;
  readonly frame: Frame;
}

function roomOn<Frame>(page: Page<Frame>, width: number, height: number): Position | undefined {
  const rows = page.content?.rows ?? [];
  let row = rows.find(
    (one) => one.height >= height && one.height <= height * 1.3 + 4 && one.used + width <= page.width,
  );
  const top = sum(rows.map((one) => one.height));
  if (!row && top + height <= page.height && width <= page.width) row = rows[rows.push({ top, height, used: 0 }) - 1];
  if (!row) return undefined;
  row.used += width;
  return { x: row.used - width, y: row.top };
}

export class Atlas<Frame> {
  /** Counts the game's frames. */
  clock = 0;
  private pages: Page<Frame>[] = [];
  private readonly engine: Pick<Engine<unknown, Frame>, 'createTexture' | 'isPremultiplied'>;
  private readonly mostBytes: number;
  private readonly onDrop: () => void;

  /** `onDrop` is called when a page has lost its cells, while its texture still lives. */
  constructor(engine: Atlas<Frame>['engine'], mostBytes: number, onDrop: () => void) {
    this.engine = engine;
    this.mostBytes = mostBytes;
    this.onDrop = onDrop;
  }

  get bytes(): number {
    return sum(this.pages.map(({ width, height }) => width * height * 4));
  }

  /** Packs the pixels of a bitmap that have a color in `palette`, if there are any. */
  add(bitmap: Bitmap, palette: Palette): Cell<Frame> | undefined {
    const isShown = Uint8Array.from(palette, (color) => Math.sign(alpha(color)));
    const { x, y, width, height } = boundsOf({ ...bitmap, data: remap(bitmap.data, isShown) });
    if (width === 0) return undefined;
    const [page, place] = this.findRoom(width + GAP, height + GAP);
    const { bytes, texture } = page.content as NonNullable<typeof page.content>;
    const colors = palette.map((color) =>
      this.engine.isPremultiplied || !alpha(color) ? premultiplied(color) : color,
    );
    const pixels = new Uint32Array(bytes.buffer);
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        pixels[(place.y + row) * page.width + place.x + column] =
          colors[bitmap.data[(y + row) * bitmap.width + x + column]];
    page.hasChanged = true;
    page.usedAt = this.clock;
    return { x, y, page, frame: texture.frame({ ...place, width, height }) };
  }

  /** Sends the pages that have changed to the GPU. */
  upload(): void {
    for (const page of this.pages) {
      if (page.hasChanged) page.content?.texture.upload();
      page.hasChanged = false;
    }
  }

  clear(): void {
    for (const page of this.pages) this.drop(page);
  }

  private findRoom(width: number, height: number): [Page<Frame>, Position] {
    // Only the newest pages are filled, so that an old one holds only old frames.
    for (const page of this.pages.slice(-2)) {
      const place = roomOn(page, width, height);
      if (place) return [page, place];
    }
    const size = { width: Math.max(PAGE_SIDE, width), height: Math.max(PAGE_SIDE, height) };
    const bytes = new Uint8Array(size.width * size.height * 4);
    while (this.pages.length && this.bytes + bytes.length > this.mostBytes)
      this.drop(this.pages.reduce((oldest, page) => (page.usedAt < oldest.usedAt ? page : oldest)));
    const content = { bytes, texture: this.engine.createTexture(bytes, size), rows: [] };
    const page = { ...size, content, usedAt: this.clock, hasChanged: false };
    this.pages.push(page);
    return [page, roomOn(page, width, height) as Position];
  }

  private drop(page: Page<Frame>): void {
    const { content } = page;
    page.content = undefined;
    this.pages = this.pages.filter((other) => other !== page);
    this.onDrop();
    content?.texture.destroy();
  }
}

function premultiplied(color: Color): Color {
  const [r, g, b] = channels(color).map((part) => Math.round((part * alpha(color)) / 255));
  return withAlpha(rgba(r, g, b), alpha(color));
}
