import { sequence } from '../../pixels/math.ts';
import { BLACK, CLEAR, WHITE } from '../../pixels/rgba.ts';
import type { Color, Picture, Size } from '../../pixels/types.ts';
import { paintText, setText, type Words } from '../lettering.ts';

/** Letters are filled in this many stripes, from their tops down. */
export const STRIPES = 5;

export interface SourceText {
  /** Slot 1 is the outline, and the stripes follow it. */
  readonly letters: Picture;
  /** How high the flames go. */
  readonly height: number;
  /** The letters' top, if a canvas was given. */
  readonly y?: number;
}

/** Sets the text so that it and flames of `height` fit `canvas`, or at its natural size. */
export function sourceText(text: string, words: Words, height: number | undefined, canvas?: Size): SourceText {
  const flames = (size: number): number => height ?? Math.round(size * 1.15);
  const headroom = (size: number): number => Math.round(Math.min(flames(size) * 0.85, (canvas?.height ?? 0) * 0.4));
  const set = setText(text, words, canvas, headroom);
  const letters = paintText(
    set,
    sequence(STRIPES).map(() => WHITE),
    BLACK,
  );
  if (!canvas) return { letters, height: flames(set.size) };
  const y = Math.min(canvas.height - letters.height, (canvas.height - letters.height + headroom(set.size)) >> 1);
  return { letters, height: Math.max(2, Math.min(flames(set.size), y + 2)), y };
}

export function recolored(letters: Picture, outline: Color, stripes: readonly Color[]): Picture {
  return { ...letters, palette: Uint32Array.of(CLEAR, outline, ...stripes) };
}
