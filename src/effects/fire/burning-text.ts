import { over } from '../../color/mix.ts';
import { extent, type Motion } from '../../options/motion.ts';
import { BLACK } from '../../pixels/rgba.ts';
import type { Color, Picture, Size } from '../../pixels/types.ts';
import { paintText, setText, type Words } from '../../render/lettering.ts';
import { HEAT_LEVELS } from './smooth/heat.ts';

interface Options extends Words {
  readonly height?: Motion<number>;
}

export interface BurningText {
  readonly letters: Picture;
  /** The flames' height. */
  readonly height: number;
  /** The letters' top, if a canvas was given. */
  readonly y?: number;
}

/** The levels of heat whose colors fill the letters, from their tops down. */
const FILL_LEVELS = [HEAT_LEVELS - 1, HEAT_LEVELS - 1, 27, 25, 23];

/** Sets the text so that it and its flames fit `canvas`, or at its natural size. */
export function burningText(text: string, options: Options, ramp: readonly Color[], canvas?: Size): BurningText {
  const flames = (size: number): number =>
    options.height === undefined ? Math.round(size * 1.15) : extent(options.height)[1];
  const headroom = (size: number): number => Math.round(Math.min(flames(size) * 0.85, (canvas?.height ?? 0) * 0.4));
  const set = setText(text, options, canvas, headroom);
  const letters = paintText(
    set,
    FILL_LEVELS.map((level) => ramp[level]),
    over(BLACK, ramp[8], 0.12),
  );
  if (!canvas) return { letters, height: flames(set.size) };
  const y = Math.min(canvas.height - letters.height, (canvas.height - letters.height + headroom(set.size)) >> 1);
  return { letters, height: Math.max(2, Math.min(flames(set.size), y + 2)), y };
}
