import { checkDecodedPixels, checkPicture } from '../../pixels/limits.ts';
import { BLACK, withAlpha } from '../../pixels/rgba.ts';
import type { Art, Palette, Rect, Size } from '../../pixels/types.ts';
import { concat, damaged, Reader, rgbPalette } from '../bytes.ts';
import { asPlayed, Flattener } from '../flattener.ts';
import { covering } from '../indexed.ts';
import { expandLzw } from './lzw.ts';

interface Control {
  readonly duration: number;
  /** 2 erases the frame's rectangle afterward, and 3 restores what was there. */
  readonly dispose: number;
  /** The slot that leaves a pixel as it was, or -1. */
  readonly skip: number;
}

interface Frame extends Rect, Control {
  readonly palette: Palette;
  readonly interlaced: boolean;
  readonly depth: number;
  readonly data: Uint8Array[];
}

const NO_CONTROL: Control = { duration: asPlayed(0), dispose: 0, skip: -1 };

function readPalette(reader: Reader, flags: number): Palette | undefined {
  return flags & 0x80 ? rgbPalette(reader.take(6 << (flags & 7))) : undefined;
}

function readBlocks(reader: Reader): Uint8Array[] {
  const blocks: Uint8Array[] = [];
  for (let size = reader.u8(); size > 0; size = reader.u8()) blocks.push(reader.take(size));
  return blocks;
}

/** Walks the whole file, so that sizes and a missing end are known before anything is expanded. */
function readFrames(bytes: Uint8Array): { size: Size; frames: Frame[] } {
  const reader = new Reader(bytes).seek(6);
  let size = { width: reader.u16(), height: reader.u16() };
  checkPicture(size.width || 1, size.height || 1);
  const global = readPalette(reader, reader.take(3)[0]);
  const frames: Frame[] = [];
  let control = NO_CONTROL;
  let pixels = 0;
  for (let kind = reader.u8(); kind !== 0x3b; kind = reader.u8()) {
    if (kind === 0x21) {
      const [label, [first]] = [reader.u8(), readBlocks(reader)];
      if (label !== 0xf9 || !(first?.length >= 4)) continue;
      control = {
        duration: asPlayed((first[1] + first[2] * 256) * 10),
        dispose: (first[0] >> 2) & 7,
        skip: first[0] & 1 ? first[3] : -1,
      };
    } else if (kind === 0x2c) {
      const [x, y, width, height, flags] = [reader.u16(), reader.u16(), reader.u16(), reader.u16(), reader.u8()];
      // As in browsers, a first frame that overhangs the screen widens it.
      if (frames.length === 0)
        size = { width: Math.max(size.width, x + width), height: Math.max(size.height, y + height) };
      pixels += width * height;
      checkPicture(width || 1, height || 1);
      checkPicture(size.width, size.height, frames.length + 1);
      checkDecodedPixels(pixels);
      const palette = readPalette(reader, flags) ?? global ?? damaged('a frame has no palette');
      frames.push({
        ...control,
        x,
        y,
        width,
        height,
        palette,
        interlaced: (flags & 0x40) !== 0,
        depth: reader.u8(),
        data: readBlocks(reader),
      });
      control = NO_CONTROL;
    } else if (kind !== 0) damaged('it has an unknown block');
  }
  return frames.length ? { size, frames } : damaged('it has no frames');
}

function pixelsOf({ data, depth, width, height, interlaced }: Frame): Uint8Array {
  const stored = expandLzw(concat(data), depth, width * height);
  if (!interlaced) return stored;
  const pixels = new Uint8Array(stored.length);
  let from = 0;
  for (const [first, step] of [
    [0, 8],
    [4, 8],
    [2, 4],
    [1, 2],
  ]) {
    for (let y = first; y < height; y += step, from += width)
      pixels.set(stored.subarray(from, from + width), y * width);
  }
  return pixels;
}

/** The picture keeps the first frame's palette. Colors from later palettes are added to it. */
export function decodeGif(bytes: Uint8Array): Art {
  const { size, frames } = readFrames(bytes);
  const [first] = frames;
  const firstPixels = pixelsOf(first);
  const palette = covering(first.palette, firstPixels).map((color, slot) =>
    slot === first.skip ? withAlpha(color, 0) : color,
  );
  const flattener = new Flattener(size, palette);
  for (const frame of frames) {
    const pixels = frame === first ? firstPixels : pixelsOf(frame);
    const paints = Uint32Array.from({ length: 256 }, (_, slot) => {
      const color = frame.palette[slot] ?? BLACK;
      return color === palette[slot] ? slot : color;
    });
    const { canvas } = flattener;
    const before = frame.dispose === 3 ? canvas.slice() : undefined;
    flattener.each(frame, (at, from) => {
      if (pixels[from] !== frame.skip) canvas[at] = paints[pixels[from]];
    });
    flattener.keepFrame(frame.duration);
    if (before) flattener.canvas = before;
    else if (frame.dispose === 2) flattener.erase(frame);
  }
  return flattener.finish();
}
