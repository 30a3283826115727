import { fail } from '../pixels/errors.ts';
import { fileBytes } from '../pixels/file-bytes.ts';
import { checkTextSize } from '../pixels/limits.ts';
import { channels, clearSlot, widenSixBits, withAlpha } from '../pixels/rgba.ts';
import type { Color, Palette } from '../pixels/types.ts';
import { refusal, signedFormat } from '../pixels/unread-formats.ts';
import { be16, concat, damaged, hasSignature, ifSound, Reader, rgbPalette } from './bytes.ts';
import { decode, PICTURE_FORMATS, pictureFormat } from './decode.ts';
import { parsePaletteText } from './palette-text.ts';
import { paletteOfPicture } from './swatches.ts';
import { decodeWadPalette, isWad } from './wad.ts';

const PALETTE_FORMATS = '.gpl, .pal, .hex, .act, Paint.NET, raw VGA, PLAYPAL and WAD';
const RAW_SIZE = 768;
const PLAYPAL_SIZE = 14 * RAW_SIZE;

function readRiff(bytes: Uint8Array): Palette {
  const reader = new Reader(bytes).seek(12);
  for (;;) {
    const [id, size] = [reader.text(4), reader.u32()];
    if (id === 'data') {
      reader.skip(2);
      return rgbPalette(reader.take(reader.u16() * 4), 4);
    }
    reader.skip(size + (size & 1));
  }
}

function readAct(bytes: Uint8Array): Palette {
  const trailer = new Reader(bytes, false).seek(RAW_SIZE);
  const [count, transparent] = [trailer.u16() || 256, trailer.u16()];
  if (count > 256) damaged(`it declares ${count} colors`);
  return rgbPalette(bytes.subarray(0, count * 3)).map((color, slot) =>
    slot === transparent ? withAlpha(color, 0) : color,
  );
}

function readBinary(bytes: Uint8Array): Palette | undefined {
  if (hasSignature(bytes, 'RIFF') && hasSignature(bytes, 'PAL ', 8)) return readRiff(bytes);
  if (bytes.length === RAW_SIZE + 4) return readAct(bytes);
  if (bytes.length === PLAYPAL_SIZE) return rgbPalette(bytes.subarray(0, RAW_SIZE));
  if (bytes.length === RAW_SIZE)
    return rgbPalette(bytes.every((byte) => byte < 64) ? Uint8Array.from(bytes, widenSixBits) : bytes);
  return undefined;
}

function readColors(bytes: Uint8Array): ArrayLike<Color> | undefined {
  if (signedFormat(bytes)) return undefined;
  if (hasSignature(bytes, '\xff\xfe') || hasSignature(bytes, '\xfe\xff'))
    return readBinary(bytes) ?? fail('the text is UTF-16; save it as UTF-8');
  // Text comes first, since a text palette can happen to be 768 bytes long. Raw colors always have control codes.
  if (bytes.some((byte) => byte < 9)) return readBinary(bytes);
  checkTextSize(bytes.length);
  return parsePaletteText(new TextDecoder().decode(bytes)) ?? readBinary(bytes);
}

/** Whether the file is a picture. A raw palette can start with the same bytes as one, so the picture must also decode. */
export function isPicture(bytes: Uint8Array): boolean {
  const format = pictureFormat(bytes);
  if (format?.name !== 'PCX' || ![RAW_SIZE, RAW_SIZE + 4, PLAYPAL_SIZE].includes(bytes.length))
    return format !== undefined;
  try {
    return Boolean(format.decode(bytes));
  } catch {
    return false;
  }
}

/** For a file that `decodePalette` reads: whether only its length made it a palette. */
export function isRawPalette(bytes: Uint8Array): boolean {
  if (isWad(bytes) || isPicture(bytes) || hasSignature(bytes, 'PAL ', 8)) return false;
  return bytes.some((byte) => byte < 9) || !ifSound(() => parsePaletteText(new TextDecoder().decode(bytes)));
}

/** Reads a palette file, or a picture's palette, recognized by its content. */
export function decodePalette(file: Uint8Array | ArrayBuffer): Palette {
  const bytes = fileBytes(file);
  if (isWad(bytes)) return decodeWadPalette(bytes);
  if (isPicture(bytes)) return paletteOfPicture(decode(bytes));
  const colors =
    readColors(bytes) ??
    fail(refusal(bytes, 'neither a picture nor a palette', `${PICTURE_FORMATS} and, as palettes, ${PALETTE_FORMATS}`));
  if (colors.length === 0) fail('the palette has no colors');
  if (colors.length > 256) fail(`it has ${colors.length} colors, and a palette can have 256`);
  return Uint32Array.from(colors);
}

/** Adobe's color table, with the count and the transparent slot at its end. */
export function encodeAct(palette: Palette): Uint8Array {
  const colors = new Uint8Array(RAW_SIZE);
  colors.set([...palette].flatMap(channels));
  return concat([colors, be16(palette.length), be16(clearSlot(palette))]);
}
