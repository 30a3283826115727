import { Box, Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Derived } from '../options/motion.ts';
import type { Size } from '../pixels/types.ts';
import type { Context } from './context.ts';
import type { Drawing } from './effect.ts';
import type { Lamp } from './lighting/lamp.ts';
import { around, type Pass } from './pass.ts';

/** A drawing that takes a box as its whole canvas, and is shown with that box's top left at `corner`. */
export function inBox(
  context: Context,
  { width, height }: Size,
  corner: Derived,
  create: (own: Context) => Drawing,
): Drawing {
  const { screen } = context;
  const own = new Plane(context.workspace, { width, height });
  const stage = { x: 0, y: 0, width, height };
  const drawing = create({ ...context, width, height, stage, screen: own, picture: undefined, fitted: false });
  const at = context.tracks.follow(() => corner);
  const seen = new Box();
  const shown = (pass: Pass): Pass =>
    around({ ...pass, hide: undefined }, (_, draw) => {
      if (!at.given || seen.set(at.x, at.y, width, height).clip(0, 0, screen.width, screen.height).empty) return;
      const { left, top } = seen;
      kernels().copyRows(
        own.at(left - at.x, top - at.y),
        own.stride,
        screen.at(left, top),
        screen.stride,
        seen.width,
        seen.height,
      );
      draw();
      kernels().copyRows(
        screen.at(left, top),
        screen.stride,
        own.at(left - at.x, top - at.y),
        own.stride,
        seen.width,
        seen.height,
      );
    });
  const moved = (lamp: Lamp): Lamp => ({
    ...lamp,
    aim(state, moment) {
      lamp.aim(state, moment);
      state.x += at.x;
      state.y += at.y;
      if (!at.given) state.strength = 0;
    },
  });
  return {
    ...drawing,
    passes: drawing.passes.map(shown),
    lamps: drawing.lamps?.map(moved),
    bounds: (box) => box.set(at.x, at.y, width, height),
  };
}
