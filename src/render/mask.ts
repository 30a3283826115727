import { Box, type Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Workspace } from '../kernels/workspace.ts';
import { Cutout } from '../light/cutout.ts';
import type { Moment } from '../options/time.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { covers } from '../pixels/math.ts';
import { coverageOf, measure } from '../pixels/picture.ts';
import type { Art, Bitmap } from '../pixels/types.ts';
import { AnimatedPlane, placeOnCanvas } from './animated-plane.ts';
import type { Context } from './context.ts';
import type { Pass, TablePass } from './pass.ts';
import { around } from './pass.ts';
import { Scratch } from './scratch.ts';

/** Layers of one scene that have the same mask share its plane. */
const stencils = new WeakMap<Workspace, Map<Art, AnimatedPlane>>();

/** 255 inside a mask and 0 outside it, with its soft edges dithered. */
export function stencil(context: Context, mask: Art): AnimatedPlane {
  const made = stencils.get(context.workspace) ?? new Map<Art, AnimatedPlane>();
  const plane = made.get(mask) ?? newStencil(context, mask);
  stencils.set(context.workspace, made.set(mask, plane));
  return plane;
}

function newStencil(context: Context, mask: Art): AnimatedPlane {
  const coverage = coverageOf(mask);
  const { x, y } = placeOnCanvas(context, mask);
  const inside = (frame: number): Bitmap => {
    const bitmap = measure(mask, frame, coverage);
    const { width, data } = bitmap;
    for (let i = 0; i < data.length; i++) {
      const isIn = context.dither ? covers(data[i], x + (i % width), y + Math.floor(i / width)) : data[i] >= 128;
      data[i] = isIn ? 255 : 0;
    }
    return bitmap;
  };
  return new AnimatedPlane(context, mask, inside, 0);
}

/** The pass, changing nothing where `inside` is 0. With its drawing's `bounds`, only that much costs time and memory. */
export function masked<P extends Pass>(
  context: Context,
  pass: P,
  inside: Pick<AnimatedPlane, 'at'>,
  bounds?: (box: Box) => void,
): P {
  const { screen, width, height } = context;
  const saved = new Scratch(context.workspace);
  const box = new Box();
  const save = (plane: Plane): void => {
    box.set(0, 0, width, height);
    bounds?.(box);
    saved.cover(box.clip(0, 0, width, height));
    if (box.empty) return;
    const from = plane.at(box.left, box.top);
    kernels().saveRows(saved.plane.at(0, 0), saved.plane.stride, from, plane.stride, box.width, box.height);
  };
  const restore = (plane: Plane, moment: Moment): void => {
    if (box.empty) return;
    const to = plane.at(box.left, box.top);
    const mask = inside.at(moment).at(box.left, box.top);
    kernels().restoreRows(saved.plane.at(0, 0), saved.plane.stride, to, plane.stride, box.width, box.height, mask);
  };
  const limited = around(pass, (moment, draw) => {
    save(screen);
    draw();
    restore(screen, moment);
  });
  if (pass.kind === 'move' || !pass.hide) return limited;
  const hide = (moment: Moment, exposed: Plane): void => {
    save(exposed);
    pass.hide?.(moment, exposed);
    restore(exposed, moment);
  };
  return { ...limited, hide, piece: maskedPiece(pass, inside) };
}

/** The pass's piece, less what is outside a mask. */
function maskedPiece(pass: TablePass, inside: Pick<AnimatedPlane, 'at'>): TablePass['piece'] {
  let cutout: Cutout | undefined;
  return (moment) => {
    const piece = pass.piece?.(moment);
    if (!piece) return undefined;
    const { width, height, data } = piece.cutout;
    const mask = inside.at(moment);
    const { bytes } = mask;
    cutout ??= new Cutout(createBitmap(piece.cutout));
    for (let row = 0, y = piece.y; row < height; row++, y++) {
      for (let column = 0, x = piece.x; column < width; column++, x++) {
        const isIn = x >= 0 && y >= 0 && x < mask.width && y < mask.height && bytes[y * mask.stride + x] > 0;
        cutout.data[row * width + column] = isIn ? data[row * width + column] : 0;
      }
    }
    cutout.measure();
    piece.cutout = cutout;
    return piece;
  };
}
