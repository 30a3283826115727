import { boundsOf, createBitmap, crop } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { checkSize } from '../pixels/limits.ts';
import type { Bitmap, Size } from '../pixels/types.ts';
import type { Font } from './font.ts';
import { fill } from './outline.ts';
import { cleanText, type Letter, type Typeface, typefacesFor } from './typeface.ts';

export interface TextBox {
  readonly font?: Font;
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

  place(line: string): { letters: { letter: Letter; x: number }[]; width: number } {
    let [x, width, before] = [0, 0, ''];
    const letters = [...line].map((character) => {
      const letter = this.face.letters.get(character) as Letter;
      x += before
        ? Math.round(this.face.font.kerning(before, character) * this.scale)
        : Math.ceil(-letter.left * this.scale);
      const placed = { letter, x };
      width = Math.max(width, x + Math.ceil(letter.right * this.scale));
      x += Math.round(letter.advance * this.scale) + this.tracking;
      before = character;
      return placed;
    });
    return { letters, width };
  }

  wrap(text: string, width: number, breakWords: boolean): string[] {
    const fits = (line: string): boolean => this.place(line).width <= width;
    return text.split('\n').flatMap((paragraph) => {
      const pieces = (paragraph.trim().match(/ *[^ ]+/g) ?? []).flatMap((word) =>
        breakWords && !fits(word.trim()) ? [...word] : [word],
      );
      const lines = [''];
      for (const piece of pieces) {
        const last = lines.length - 1;
        if (!lines[last] || fits(lines[last] + piece)) lines[last] += piece;
        else lines.push(piece.trimStart());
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
    const width = Math.max(...lines.map((line) => this.place(line).width));
    return { width, height: (lines.length - 1) * leading + ascent + descent };
  }

  draw(lines: readonly string[]): SetText {
    const { ascent, leading } = this.metrics();
    const size = this.sizeOf(lines);
    checkSize(size.width, size.height);
    const page = createBitmap(size);
    lines.forEach((line, row) => {
      const { letters, width } = this.place(line);
      const indent = (size.width - width) >> 1;
      for (const { letter, x } of letters) fill(page, letter.outline, this.scale, indent + x, ascent + row * leading);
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

/** Sets centered lines at the largest size, up to the box's, at which they fit when wrapped. */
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
        if (width <= room.width && height <= room.height) return setter.draw(lines);
        if (size === face.smallest) break;
      }
    }
  }
  return fail('the text does not fit the canvas, even at the smallest size; use a larger canvas or less text');
}
