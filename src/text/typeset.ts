import { boundsOf, createBitmap, crop } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { checkSize } from '../pixels/limits.ts';
import type { Bitmap, Size } from '../pixels/types.ts';
import type { Font } from './font.ts';
import { fill } from './outline.ts';
import { cleanText, type Letter, type Typeface, typefacesFor } from './typeface.ts';

/** The share of a short line's spare room that goes before it. */
const INDENTS = { left: 0, center: 0.5, right: 1 };

export type Align = keyof typeof INDENTS;

export interface TextBox {
  readonly font?: Font;
  /** By default, lines are centered. */
  readonly align?: Align;
  /** The size to try first, in pixels to an em. */
  readonly size: number;
  /** The room that letters of a given size have. */
  room(size: number): Size;
}

export interface SetText {
  /** 1 where there is ink, cropped to it. */
  readonly ink: Bitmap;
  readonly size: number;
  /** Each line's top and bottom row. */
  readonly lines: readonly (readonly [number, number])[];
}

/** Text that had to shrink, and still has more pixels than a 4K screen, is a slip that would take minutes to burn. */
const LARGEST_SHRUNK = 3840 * 2160;

/** How far a line has got. */
interface Pen {
  readonly x: number;
  /** Of its ink. */
  readonly width: number;
  readonly before: string;
}

const LINE_START: Pen = { x: 0, width: 0, before: '' };

/** One face at one size. Every letter starts on a whole pixel, so that equal letters look the same. */
class Setter {
  readonly face: Typeface;
  readonly scale: number;
  private readonly tracking: number;

  constructor(face: Typeface, size: number) {
    const { font, grid } = face;
    this.face = face;
    // Capitals of a whole height keep their flat tops sharp.
    const capital = face.letters.get('E')?.top || font.units * 0.65;
    this.scale = grid
      ? Math.max(1, Math.floor((size * grid) / font.units)) / grid
      : Math.round((capital * size) / font.units) / capital;
    this.tracking = grid ? 0 : 1;
  }

  /** The pen after `text`. `put` is told where each letter goes. */
  write(text: string, { x, width, before } = LINE_START, put?: (letter: Letter, x: number) => void): Pen {
    for (const character of text) {
      const letter = this.face.letters.get(character) as Letter;
      x += before
        ? Math.round(this.face.font.kerning(before, character) * this.scale)
        : Math.ceil(-letter.left * this.scale);
      put?.(letter, x);
      width = Math.max(width, x + Math.ceil(letter.right * this.scale));
      x += Math.round(letter.advance * this.scale) + this.tracking;
      before = character;
    }
    return { x, width, before };
  }

  wrap(text: string, width: number, breakWords: boolean): string[] {
    return text.split('\n').flatMap((paragraph) => {
      const pieces = (paragraph.trim().match(/ *[^ ]+/g) ?? []).flatMap((word) =>
        breakWords && this.write(word.trim()).width > width ? [...word] : [word],
      );
      const lines = [''];
      let pen = LINE_START;
      for (const piece of pieces) {
        const last = lines.length - 1;
        pen = this.write(piece, pen);
        if (!lines[last] || pen.width <= width) lines[last] += piece;
        else {
          lines.push(piece.trimStart());
          pen = this.write(piece.trimStart());
        }
      }
      return lines;
    });
  }

  /** The rows above and below the baseline that the text's letters need, and the step from line to line. */
  metrics(): { ascent: number; descent: number; leading: number } {
    const letters = [...this.face.letters.values()];
    const ascent = Math.ceil(Math.max(...letters.map(({ top }) => top)) * this.scale);
    const descent = Math.ceil(-Math.min(...letters.map(({ bottom }) => bottom)) * this.scale);
    return {
      ascent,
      descent,
      leading: ascent + descent + Math.max(2, Math.round(this.face.font.units * this.scale * 0.24)),
    };
  }

  sizeOf(lines: readonly string[]): Size {
    const { ascent, descent, leading } = this.metrics();
    const width = Math.max(...lines.map((line) => this.write(line).width));
    return { width, height: (lines.length - 1) * leading + ascent + descent };
  }

  draw(lines: readonly string[], align: Align): SetText {
    const { ascent, leading } = this.metrics();
    const size = this.sizeOf(lines);
    checkSize(size.width, size.height);
    const page = createBitmap(size);
    lines.forEach((line, row) => {
      const indent = Math.floor((size.width - this.write(line).width) * INDENTS[align]);
      this.write(line, LINE_START, ({ outline }, x) =>
        fill(page, outline, this.scale, indent + x, ascent + row * leading),
      );
    });
    const bounds = boundsOf(page);
    if (bounds.width === 0) fail('the font draws nothing for this text');
    return {
      ink: crop(page, bounds),
      size: Math.round(this.face.font.units * this.scale),
      lines: lines.map((_, row) => [row * leading - bounds.y, row * leading + ascent - bounds.y]),
    };
  }
}

/** Sets lines at the largest size, up to the box's, at which they fit when wrapped. */
export function typeset(written: string, box: TextBox): SetText {
  const text = cleanText(written);
  if (!text) fail('there is no text to draw');
  const faces = typefacesFor(text, box.font);
  for (const breakWords of [false, true]) {
    for (const face of faces) {
      const isLastResort = face === faces[faces.length - 1];
      const largest = isLastResort ? Math.max(box.size, face.smallest) : box.size;
      for (let size = largest; size >= face.smallest; size = Math.max(face.smallest, Math.floor(size * 0.96))) {
        const setter = new Setter(face, size);
        const room = box.room(size);
        const lines = setter.wrap(text, room.width, breakWords);
        const { width, height } = setter.sizeOf(lines);
        const fits = width <= room.width && height <= room.height;
        if (fits && size < box.size && width * height > LARGEST_SHRUNK)
          fail(
            `the text is too large at size ${box.size}, and ${width}x${height} even at ${size}; give a smaller size`,
          );
        if (fits) return setter.draw(lines, box.align ?? 'center');
        if (size === face.smallest) break;
      }
    }
  }
  return fail('the text does not fit the canvas, even at the smallest size; use a larger canvas or less text');
}
