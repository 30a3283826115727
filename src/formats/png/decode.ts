import { over } from '../../color/mix.ts';
import { checkPicture } from '../../pixels/limits.ts';
import { withAlpha } from '../../pixels/rgba.ts';
import type { Art, Palette, Size } from '../../pixels/types.ts';
import { concat, damaged, type Reader, rgbPalette, truncated } from '../bytes.ts';
import { asPlayed } from '../cadence.ts';
import { flatten } from '../flatten.ts';
import { covering, indexedStill, trueColorStill } from '../indexed.ts';
import { readOrientation, upright } from '../orientation.ts';
import { type Patch, paintOf, patchPainter } from '../paints.ts';
import { readAncillary } from './ancillary.ts';
import { readChunks } from './chunks.ts';
import { CHANNELS, INDEXED, type Layout, readScanlines } from './scanlines.ts';

interface Frame extends Patch {
  readonly duration: number;
  readonly blends: boolean;
  readonly data: Uint8Array[];
}

const DISPOSALS = ['keep', 'erase', 'restore'] as const;

function readHeader(data: Reader): Size & Layout {
  const [width, height] = [data.u32(), data.u32()];
  checkPicture(width, height);
  const [depth, colorType, compression, filter, interlace] = data.take(5);
  const depths = colorType === 0 ? [1, 2, 4, 8, 16] : colorType === INDEXED ? [1, 2, 4, 8] : [8, 16];
  if (!CHANNELS[colorType] || !depths.includes(depth) || compression || filter || interlace > 1)
    damaged('its header is invalid');
  return { width, height, depth, colorType, interlaced: interlace === 1 };
}

function readFrame(data: Reader, canvas: Size): Frame {
  const [, width, height, x, y] = Array.from({ length: 5 }, () => data.u32());
  const duration = asPlayed((1000 * data.u16()) / (data.u16() || 100));
  if (!width || !height || x + width > canvas.width || y + height > canvas.height)
    damaged('a frame lies outside the picture');
  return { x, y, width, height, duration, disposal: DISPOSALS[data.u8()] ?? 'keep', blends: data.u8() === 1, data: [] };
}

function readAnimation(frames: readonly Frame[], header: Size & Layout, palette?: Palette): Art {
  const paint = patchPainter(frames, (buffer, frame) => {
    const pixels = readScanlines(concat(frame.data), frame, header);
    if (palette && covering(palette, pixels as Uint8Array) !== palette) damaged('a pixel lies beyond the palette');
    buffer.each(frame, (at, from) => {
      const paint = palette ? pixels[from] : paintOf(pixels[from]);
      if (frame.blends) buffer.cover(at, paint, over);
      else buffer.paints[at] = paint;
    });
  });
  const { width, height } = header;
  return flatten({
    width,
    height,
    palette,
    durations: frames.map(({ duration }) => duration),
    accumulates: true,
    paint,
  });
}

function readStill(image: readonly Uint8Array[], header: Size & Layout, palette?: Palette): Art {
  const pixels = readScanlines(concat(image), header, header);
  const { width, height } = header;
  return palette
    ? indexedStill({ width, height, data: pixels as Uint8Array }, palette)
    : trueColorStill(header, pixels as Uint32Array);
}

/** PNG and APNG. */
export function decodePng(bytes: Uint8Array): Art {
  let header: (Size & Layout) | undefined;
  let palette: Palette | undefined;
  let [frameCount, plays] = [0, 0];
  const others = new Map<string, Uint8Array>();
  const image: Uint8Array[] = [];
  const frames: Frame[] = [];
  for (const { type, data } of readChunks(bytes)) {
    if (type === 'IHDR' && !header) header = readHeader(data);
    else if (!header) damaged('its header is missing');
    else if (type === 'PLTE' && header.colorType === INDEXED)
      palette = rgbPalette(data.take(Math.min(768, data.remaining)));
    else if (type === 'tRNS' && palette)
      palette = palette.map((color, slot) => withAlpha(color, data.bytes[slot] ?? 255));
    else if (type === 'tRNS') header.key = Array.from({ length: Math.min(3, data.remaining >> 1) }, () => data.u16());
    else if (type === 'acTL') {
      [frameCount, plays] = [data.u32(), data.u32()];
      checkPicture(header.width, header.height, frameCount);
    } else if (type === 'fcTL' && frameCount) {
      if (frames.push(readFrame(data, header)) > frameCount) damaged('it has more frames than it declares');
    } else if (type === 'IDAT') (frames[0]?.data ?? image).push(data.rest());
    else if (type === 'fdAT') frames.at(-1)?.data.push(data.seek(4).rest());
    else if (!others.has(type)) others.set(type, data.bytes);
  }
  if (!header) damaged('its header is missing');
  if (header.colorType === INDEXED && !palette?.length) damaged('its palette is missing');
  if (frames.length < frameCount) truncated();
  const art = frameCount ? readAnimation(frames, header, palette) : readStill(image, header, palette);
  const exif = others.get('eXIf');
  return upright(
    { ...art, ...readAncillary(others), ...(frameCount > 1 && plays && { plays }) },
    exif && readOrientation(exif),
  );
}
