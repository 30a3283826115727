// A layer with no place of its own fills a box: its preset's, or the stage. It draws there as on a canvas of its own.

import { Box, Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import { clamp } from '../pixels/math.ts';
import type { Size } from '../pixels/types.ts';
import type { Context } from './context.ts';
import type { Drawing } from './effect.ts';
import type { Lamp } from './lighting/lamp.ts';
import type { Pass } from './pass.ts';
import { around } from './pass.ts';
import type { PlacedBox } from './transform.ts';
import { PixelMap } from './transform.ts';

/** The box's pixels, turned and mirrored with it. */
export function turnedBox({ pivot, transform }: PlacedBox): PixelMap {
  return new PixelMap((moment, axes) => {
    axes[0] -= pivot.x;
    axes[1] -= pivot.y;
    return transform.place(moment, axes);
  });
}

/** For a drawing that turns itself: an upright box of `size`, with its center where that of the turned one is. */
export function uprightBox(box: PlacedBox, size: Size): PixelMap {
  return new PixelMap((moment, axes) => {
    const x = axes[0];
    const y = axes[1];
    axes[0] = (box.width - 1) / 2 - box.pivot.x;
    axes[1] = (box.height - 1) / 2 - box.pivot.y;
    const isThere = box.transform.place(moment, axes);
    axes[0] += x - (size.width - 1) / 2;
    axes[1] += y - (size.height - 1) / 2;
    return isThere;
  });
}

/** A drawing that takes a box as its whole canvas, and is shown where `map` puts that. */
export function inBox(
  context: Context,
  { width, height }: Size,
  map: PixelMap,
  prepare: (own: Context) => Drawing,
): Drawing {
  const { screen, workspace, tracks } = context;
  const own = new Plane(workspace, { width, height });
  const stage = { x: 0, y: 0, width, height };
  const drawing = prepare({ ...context, width, height, stage, screen: own, picture: undefined, fitted: false });
  const [seen, corner] = [new Box(), new Box()];
  const before = new Uint8Array(width * height);
  const bounds = (box: Box): void => {
    box.set(0, 0, 0, 0);
    if (!tracks.moment || !map.seek(tracks.moment)) return;
    for (let i = 0; i < 4; i++) {
      map.toCanvas((i & 1) * (width - 1), (i >> 1) * (height - 1));
      box.include(corner.set(map.x, map.y, 1, 1));
    }
  };
  const drawUpright = (draw: () => void): void => {
    map.toSource(seen.left, seen.top);
    const inner = own.at(map.x, map.y);
    const outer = screen.at(seen.left, seen.top);
    kernels().copyRows(inner, own.stride, outer, screen.stride, seen.width, seen.height);
    draw();
    kernels().copyRows(screen.at(seen.left, seen.top), screen.stride, inner, own.stride, seen.width, seen.height);
  };
  // Only what the drawing changed goes back, since turning the rest there and back would scramble it.
  const drawTurned = (draw: () => void): void => {
    const under = screen.bytes;
    for (let i = 0; i < before.length; i++) {
      map.toCanvas(i % width, (i / width) | 0);
      before[i] = under[clamp(map.y, 0, screen.height - 1) * screen.stride + clamp(map.x, 0, screen.width - 1)];
    }
    own.bytes.set(before);
    draw();
    const after = own.bytes;
    const target = screen.bytes;
    for (let y = seen.top; y < seen.bottom; y++) {
      for (let x = seen.left; x < seen.right; x++) {
        map.toSource(x, y);
        const i = map.y * width + map.x;
        if (map.x >= 0 && map.x < width && i >= 0 && i < before.length && after[i] !== before[i])
          target[y * screen.stride + x] = after[i];
      }
    }
  };
  const shown = (pass: Pass): Pass =>
    around({ ...pass, hide: undefined }, (_, draw) => {
      bounds(seen);
      if (seen.clip(0, 0, screen.width, screen.height).empty) return;
      const { corners } = map;
      if (corners[2] - corners[0] > 1 - 1e-9 && corners[5] - corners[1] > 1 - 1e-9) drawUpright(draw);
      else drawTurned(draw);
    });
  const moved = (lamp: Lamp): Lamp => ({
    ...lamp,
    aim(state, moment) {
      lamp.aim(state, moment);
      if (!map.seek(moment)) state.strength = 0;
      map.toCanvas(state.x, state.y);
      state.x = map.x;
      state.y = map.y;
    },
  });
  return { ...drawing, passes: drawing.passes.map(shown), lamps: drawing.lamps?.map(moved), bounds };
}
