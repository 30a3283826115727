import { crop, dilate } from '../pixels/bitmap.ts';
import { underOption } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { clamp } from '../pixels/math.ts';
import { still } from '../pixels/picture.ts';
import { CLEAR } from '../pixels/rgba.ts';
import type { Color, Picture, Size } from '../pixels/types.ts';
import type { Font } from '../text/font.ts';
import { type Align, type SetText, typeset } from '../text/typeset.ts';
import type { Context } from './context.ts';

export interface Words {
  readonly font?: Font;
  readonly fontSize?: number;
  readonly wrap?: number;
  readonly align?: Align;
}

const NATURAL_SIZE = 48;
/** With no canvas to fit, lines wrap at this many ems. */
const NATURAL_LINE = 20;

/** What text must fit in. A canvas that was made for the text sets it no limit. */
export const roomForText = ({ fitted, stage }: Context): Size | undefined => (fitted ? undefined : stage);

/** Sets text to fit a canvas, less the rows that `reserve` keeps free; or at its natural size, without a canvas. */
export function setText(
  text: string,
  words: Words,
  canvas?: Size,
  reserve: (size: number) => number = () => 0,
): SetText {
  const space = (size: number): Size => {
    if (!canvas)
      return { width: Math.min(words.wrap ?? size * NATURAL_LINE, LIMITS.side / 2), height: LIMITS.side / 2 };
    return {
      width: Math.min(words.wrap ?? canvas.width, canvas.width - 2 - 2 * Math.floor(canvas.width / 24)),
      height: canvas.height - 2 - 2 * Math.floor(canvas.height / 24) - reserve(size),
    };
  };
  const size = words.fontSize ?? (canvas ? Math.round(Math.min(canvas.height * 0.42, canvas.width / 3)) : NATURAL_SIZE);
  return underOption(['text'], () => typeset(text, { font: words.font, align: words.align, size, room: space }));
}

/** Paints set text, with `fills` as bands from the top of each line down, inside an outline one pixel wide. */
export function paintText({ ink, lines }: SetText, fills: readonly Color[], outline: Color): Picture {
  const letters = crop(ink, { x: -1, y: -1, width: ink.width + 2, height: ink.height + 2 });
  const painted = dilate(letters);
  for (let y = 0; y < painted.height; y++) {
    const [top, bottom] = lines.findLast(([start]) => start < y) ?? lines[0];
    const band = clamp(Math.floor(((y - 1 - top) / (bottom - top)) * fills.length), 0, fills.length - 1);
    for (let i = y * painted.width; i < (y + 1) * painted.width; i++) if (letters.data[i]) painted.data[i] = 2 + band;
  }
  return still(painted, Uint32Array.of(CLEAR, outline, ...fills));
}
