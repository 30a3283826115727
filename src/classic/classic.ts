import { modulo, sine } from '../pixels/math.ts';
import { rgba, widenSixBits } from '../pixels/rgba.ts';
import type { Animation } from '../pixels/types.ts';
import { fire } from './fire.ts';
import { fireArticle } from './fire-article.ts';
import { flashlight } from './flashlight.ts';
import { SIDE } from './overlay.ts';
import { transparency } from './transparency.ts';
import { HEIGHT, type Options, WIDTH } from './vga.ts';

export const PROGRAMS = { fire, 'fire-article': fireArticle, transparency, flashlight };

export type ProgramName = keyof typeof PROGRAMS;

export interface ClassicOptions extends Partial<Options> {
  /** The overlay's top left. Without it the overlay wanders. */
  readonly at?: readonly [number, number];
  readonly frames?: number;
  readonly fps?: number;
}

/**
 * One of the 1990s programs. The fires start from a black screen and never repeat, so a frame past the animation's
 * length is the program's true frame of that number.
 */
export function classic(
  name: ProgramName,
  { seed = 1, shades = 64, at, frames, fps = 25 }: ClassicOptions = {},
): Animation {
  const burns = name.startsWith('fire');
  const length = !burns && at ? 1 : (frames ?? 48);
  const screen = new Uint8Array(WIDTH * HEIGHT);
  let program = PROGRAMS[name]({ seed, shades });
  let drawn = -1;
  const color = (index: number): number => {
    const [r, g, b] = Array.from(program.dac.subarray(index * 3, index * 3 + 3), widenSixBits);
    return rgba(r, g, b);
  };
  return {
    width: WIDTH,
    height: HEIGHT,
    palette: Uint32Array.from({ length: 256 }, (_, index) => color(index)),
    frames: length,
    durations: Array<number>(length).fill(1000 / fps),
    draw(frame, target) {
      if (burns) {
        if (frame < drawn) [program, drawn] = [PROGRAMS[name]({ seed, shades }), -1];
        if (drawn < 0) screen.fill(0);
        for (; drawn < frame; drawn++) program.step(screen, 0, 0);
      } else {
        const turn = modulo(frame, length) / length;
        const wander = (room: number, turns: number): number =>
          Math.round(((room - SIDE) / 2) * (1 + sine(turn * turns)));
        program.step(screen, at?.[0] ?? wander(WIDTH, 1), at?.[1] ?? wander(HEIGHT, 2));
      }
      target.data.set(screen);
    },
  };
}
