import { checkDecodedPixels, checkPicture } from '../../pixels/limits.ts';
import { BLACK, withAlpha } from '../../pixels/rgba.ts';
import type { Art, Carried, Palette, Rect, Size } from '../../pixels/types.ts';
import { concat, damaged, hasSignature, Reader, rgbPalette, truncated } from '../bytes.ts';
import { asPlayed } from '../cadence.ts';
import { flatten } from '../flatten.ts';
import { covering } from '../indexed.ts';
import { type Patch, patchPainter } from '../paints.ts';
import { iccProfile } from '../profile.ts';
import { pixelRatio } from '../ratio.ts';
import { expandLzw } from './lzw.ts';

interface Control {
  readonly duration: number;
  readonly disposal: Patch['disposal'];
  /** The slot that leaves a pixel as it was, or -1. */
  readonly skip: number;
}

interface Frame extends Rect, Control {
  readonly palette: Palette;
  readonly interlaced: boolean;
  readonly depth: number;
  readonly data: Uint8Array[];
}

const NO_CONTROL: Control = { duration: asPlayed(0), disposal: 'keep', skip: -1 };
/** Early writers gave 4 for what is now 3, and browsers still take it so. */
const DISPOSALS = ['keep', 'keep', 'erase', 'restore', 'restore'] as const;
const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b];
const [CONTROL, APPLICATION] = [0xf9, 0xff];

function readPalette(reader: Reader, flags: number): Palette | undefined {
  return flags & 0x80 ? rgbPalette(reader.take(6 << (flags & 7))) : undefined;
}

function readBlocks(reader: Reader): Uint8Array[] {
  const blocks: Uint8Array[] = [];
  for (let size = reader.u8(); size > 0; size = reader.u8()) blocks.push(reader.take(size));
  return blocks;
}

function readControl([flags, low, high, slot]: Uint8Array): Control {
  const disposal = DISPOSALS[(flags >> 2) & 7] ?? 'keep';
  return { duration: asPlayed((low + high * 256) * 10), disposal, skip: flags & 1 ? slot : -1 };
}

/** A file with no loop count plays once. The count is of repeats, and 0 is forever. */
function readApplications(extensions: readonly Uint8Array[][], frames: number): Carried {
  const named = (...names: string[]): Uint8Array[] =>
    extensions
      .filter(([first]) => names.some((name) => hasSignature(first, name)))
      .flatMap((blocks) => blocks.slice(1));
  const loop = named('NETSCAPE2.0', 'ANIMEXTS1.0').find((block) => block[0] === 1 && block.length >= 3);
  const repeats = loop && loop[1] + loop[2] * 256;
  return {
    ...(frames > 1 && repeats !== 0 && { plays: (repeats ?? 0) + 1 }),
    ...iccProfile(concat(named('ICCRGBG1012'))),
  };
}

/** Walks the whole file, so that sizes and a missing end are known before anything is expanded. */
function readFrames(bytes: Uint8Array): { size: Size; frames: Frame[]; carried: Carried } {
  const reader = new Reader(bytes).seek(6);
  let size = { width: reader.u16(), height: reader.u16() };
  checkPicture(size.width || 1, size.height || 1);
  const [screenFlags, , aspect] = reader.take(3);
  const global = readPalette(reader, screenFlags);
  const frames: Frame[] = [];
  const applications: Uint8Array[][] = [];
  let control = NO_CONTROL;
  let pixels = 0;
  // Some writers leave the trailer out. That is harmless where no frame has been begun.
  const nextKind = (): number =>
    reader.remaining ? reader.u8() : frames.length && control === NO_CONTROL ? TRAILER : truncated();
  for (let kind = nextKind(); kind !== TRAILER; kind = nextKind()) {
    if (kind === EXTENSION) {
      const [label, blocks] = [reader.u8(), readBlocks(reader)];
      if (label === CONTROL && blocks[0]?.length >= 4) control = readControl(blocks[0]);
      if (label === APPLICATION && blocks.length) applications.push(blocks);
    } else if (kind === IMAGE) {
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
  if (frames.length === 0) damaged('it has no frames');
  const ratio = aspect ? pixelRatio(aspect + 15, 64) : {};
  return { size, frames, carried: { ...readApplications(applications, frames.length), ...ratio } };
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
  const { size, frames, carried } = readFrames(bytes);
  const [first] = frames;
  const firstPixels = pixelsOf(first);
  const palette = covering(first.palette, firstPixels).map((color, slot) =>
    slot === first.skip ? withAlpha(color, 0) : color,
  );
  const paint = patchPainter(frames, (buffer, frame) => {
    const pixels = frame === first ? firstPixels : pixelsOf(frame);
    const own = Uint32Array.from({ length: 256 }, (_, slot) => {
      const color = frame.palette[slot] ?? BLACK;
      return color === palette[slot] ? slot : color;
    });
    const { paints } = buffer;
    buffer.each(frame, (at, from) => {
      if (pixels[from] !== frame.skip) paints[at] = own[pixels[from]];
    });
  });
  const durations = frames.map(({ duration }) => duration);
  return { ...flatten({ ...size, palette, durations, accumulates: true, paint }), ...carried };
}
