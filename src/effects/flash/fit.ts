// Where a flash goes, how large it is, and how it lies on the pixels.

import { extent, type Motion, type Point } from '../../options/motion.ts';
import { underOption } from '../../pixels/errors.ts';
import { sine } from '../../pixels/math.ts';
import type { Art, Position, Size } from '../../pixels/types.ts';
import { betweenPixels, ON_A_PIXEL, SAME, stretchOf } from '../../render/bold/style.ts';
import type { Context } from '../../render/context.ts';
import { type Outlined, outlineOf } from '../../render/fields.ts';
import { isFrames } from './life.ts';
import { cutOut, SWELL } from './silhouette.ts';
import { OVERHANG } from './sketch.ts';
import type { Sketches } from './sketches.ts';

/** The share of a scene's shorter side that a flash reaches in it. */
const IN_A_SCENE = 0.35;
/** The rim stays this far inside its last pixel, so that rounding does not add another. */
const INSIDE = 0.02;
/** A smaller flash than this is centered on a pixel, so that its points are one pixel wide. */
const EVEN_FROM = 4;

export interface Placed extends Outlined {
  readonly shape: Art | string;
  readonly at?: Motion<Point>;
  readonly radius?: Motion<number>;
  readonly angle: Motion<number>;
  readonly spread?: number;
}

export interface Fit {
  readonly radius: number;
  /** The pixels from its center to its rim, at that radius, before it is stretched. */
  readonly half: number;
  readonly stretch: Position;
  /** The pixel of its center. */
  readonly x: number;
  readonly y: number;
  /** 1 where its center is on that pixel's left edge, or on its top. */
  readonly between: Position;
}

/** The size at which a picture was drawn. A silhouette's is that of its shape, and frames keep their cell. */
function drawnSize(shape: Art | string): Size | undefined {
  if (typeof shape === 'string') return undefined;
  return isFrames(shape) ? shape : underOption(['shape'], () => cutOut(shape));
}

/** The radius that a picture takes at the size that it was drawn. */
export function naturalRadius(shape: Art | string): number | undefined {
  const size = drawnSize(shape);
  return size && Math.ceil((Math.max(size.width, size.height) * (isFrames(shape) ? 1 : SWELL)) / 2);
}

/** The radius that it has, unless it is to fill the stage. */
export function givenRadius(layer: Placed, { stage, picture, fitted }: Context): number | undefined {
  if (layer.radius !== undefined) return extent(layer.radius)[1];
  const natural = picture || fitted ? naturalRadius(layer.shape) : undefined;
  const shorter = Math.min(stage.width, stage.height) - 2 * (1 + outlineOf(layer));
  if (natural !== undefined) return natural;
  if (picture && !picture.isSprite) return Math.max(1, shorter * IN_A_SCENE);
  return layer.at === undefined ? undefined : Math.max(1, (shorter - 1) >> 1);
}

/** The least and greatest x, then y, of all its drawings, as shares of its radius. */
function edgesOf({ life, keys }: Sketches, angle: Motion<number>): number[] {
  const [least, most] = extent(angle);
  if (least !== most) return [-life.reach, life.reach, -life.reach, life.reach];
  const [cos, sin] = [sine(least / 360 + 0.25), sine(least / 360)];
  const edges = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { rungs } of keys.flatMap(({ ribbons }) => ribbons)) {
    for (let at = 0; at < rungs.length; at += 2) {
      const x = rungs[at] * cos - rungs[at + 1] * sin;
      const y = rungs[at] * sin + rungs[at + 1] * cos;
      const far = 1 + life.corners * 4 * x * x * y * y;
      edges[0] = Math.min(edges[0], x * far);
      edges[1] = Math.max(edges[1], x * far);
      edges[2] = Math.min(edges[2], y * far);
      edges[3] = Math.max(edges[3], y * far);
    }
  }
  return edges[0] < edges[1] && edges[2] < edges[3] ? edges : [-1, 1, -1, 1];
}

/** A picture is crisp at a whole multiple of its size, so it takes one that is nearly as large. */
function crisp(fit: Fit, size: Size | undefined): Fit {
  if (!size || fit.stretch.x !== fit.stretch.y) return fit;
  const longest = Math.max(size.width, size.height);
  const times = Math.floor((2 * fit.half + 0.1) / longest);
  if (times * longest < 1.8 * fit.half) return fit;
  const between = { x: 1 - ((size.width * times) % 2), y: 1 - ((size.height * times) % 2) };
  return { ...fit, half: (times * longest) / 2, between };
}

/** The fit for a known radius. In a box with even sides, a bold flash is centered between pixels, in the very middle. */
function atRadius(layer: Placed, context: Context, radius: number, isBold: boolean): Fit {
  const { stage, box } = context;
  const middle = isBold && radius >= EVEN_FROM ? betweenPixels(context, layer.at !== undefined) : ON_A_PIXEL;
  // A star, a ring or a picture looks lopsided if it is centered between pixels on one axis only. Where its pivot is above
  // or below the box's middle, there is room to shift it on the other axis too.
  const isRound = !['burst', 'slash', 'bolt'].includes(layer.shape as string) && (layer.spread ?? 0) < 180;
  const isOffMiddle = box !== undefined && box.pivot.y !== box.height >> 1;
  const between = isRound && isOffMiddle && middle.x ? { x: 1, y: 1 } : middle;
  const scale = stretchOf(context);
  const [wide, tall] = (['x', 'y'] as const).map(
    (axis) => Math.floor(radius * scale[axis]) + (between[axis] ? 1 - INSIDE : OVERHANG),
  );
  const half = Math.min(wide, tall);
  const stretch = Math.abs(wide - tall) < 1 ? SAME : { x: wide / half, y: tall / half };
  const fit = { radius, half, stretch, x: stage.x + (stage.width >> 1), y: stage.y + (stage.height >> 1), between };
  const size = isBold ? drawnSize(layer.shape) : undefined;
  const isNatural = size && layer.radius === undefined && radius === naturalRadius(layer.shape);
  return crisp(isNatural ? { ...fit, half: Math.max(size.width, size.height) / 2 } : fit, size);
}

/** How much more the long side of a box is scaled than the short one. */
function stretchFor(room: readonly number[], [left, right, top, bottom]: readonly number[]): Position {
  const scales = [room[0] / (right - left), room[1] / (bottom - top)];
  const [x, y] = [0, 1].map((axis) =>
    Math.max(1, Math.min(scales[axis] / scales[1 - axis], room[axis] / room[1 - axis])),
  );
  return { x, y };
}

/** A flat one is centered on a pixel, and its radius is whole. */
function fillFlat(layer: Placed, { stage }: Context, sketchesAt: (half: number) => Sketches): Fit {
  const margin = 1 + outlineOf(layer);
  const room = [stage.width - 2 * margin, stage.height - 2 * margin];
  const shorter = Math.min(...room);
  const guess = edgesOf(sketchesAt(Math.max(1, shorter >> 1) + OVERHANG), layer.angle);
  const most = Math.min(room[0] / (guess[1] - guess[0]), room[1] / (guess[3] - guess[2]));
  // Detail differs with size, so the guess is checked at its own.
  for (
    let radius = Math.floor(Math.min(most, 8 * shorter)) + 1;
    ;
    radius = Math.min(radius - 1, Math.floor(radius * 0.985))
  ) {
    const half = Math.max(1, radius) + OVERHANG;
    const pixels = edgesOf(sketchesAt(half), layer.angle).map(
      (edge) => Math.sign(edge) * Math.round(Math.abs(edge) * half - 0.01),
    );
    const spare = [room[0] - (pixels[1] - pixels[0] + 1), room[1] - (pixels[3] - pixels[2] + 1)];
    if (radius > 1 && Math.min(...spare) < 0) continue;
    const start = (axis: number): number => margin + ((spare[axis] + 1) >> 1) - pixels[axis * 2];
    return {
      radius: Math.max(1, radius),
      half,
      stretch: SAME,
      x: stage.x + start(0),
      y: stage.y + start(1),
      between: ON_A_PIXEL,
    };
  }
}

/** A bold one fills the stage to the pixel. The user's frames keep their proportions, and their own margin. */
function fillBold(layer: Placed, { stage }: Context, sketchesAt: (half: number) => Sketches): Fit {
  const cell = isFrames(layer.shape) ? drawnSize(layer.shape) : undefined;
  const sides = [stage.width, stage.height];
  const room = sides.map((side) => Math.max(1, side - 2 * (outlineOf(layer) + (cell ? 0 : 1))));
  let [half, stretch, edges] = [Math.min(...room) / 2, SAME, [-1, 1, -1, 1]];
  // Frames start as large as their cell allows, since smaller ones are thickened.
  if (cell)
    half = Math.min(...room.map((side, axis) => side / 2 / withCell([0, 0, 0, 0], cell, layer.angle)[axis * 2 + 1]));
  // Detail differs with size, so each guess is checked at its own.
  for (let guess = 0; guess < 4; guess++) {
    edges = cell
      ? withCell(edgesOf(sketchesAt(half), layer.angle), cell, layer.angle)
      : edgesOf(sketchesAt(half), layer.angle);
    stretch = cell ? SAME : stretchFor(room, edges);
    const most = Math.min(room[0] / stretch.x / (edges[1] - edges[0]), room[1] / stretch.y / (edges[3] - edges[2]));
    const next = Math.min(most - INSIDE, 8 * Math.min(...room));
    if (guess && next > half - 0.2) break;
    half = Math.max(0.5, next);
  }
  // In halves of a pixel, from the stage's corner.
  const [x, y] = [stretch.x, stretch.y].map((own, axis) =>
    Math.round(sides[axis] - (edges[axis * 2] + edges[axis * 2 + 1]) * half * own),
  );
  const between = { x: 1 - (x & 1), y: 1 - (y & 1) };
  const fit = { radius: Math.max(1, half), half, stretch, x: stage.x + (x >> 1), y: stage.y + (y >> 1), between };
  return cell ? fit : crisp(fit, drawnSize(layer.shape));
}

/** The edges, widened to hold the frames' cell. The cell is turned to the quarter nearest to `angle`. */
function withCell(edges: readonly number[], { width, height }: Size, angle: Motion<number>): number[] {
  const sides = Math.round(extent(angle)[0] / 90) % 2 ? [height, width] : [width, height];
  return edges.map((edge, side) => {
    const own = sides[side >> 1] / Math.max(width, height);
    return side % 2 ? Math.max(edge, own) : Math.min(edge, -own);
  });
}

/** With neither a place nor a radius, what it draws fills the stage, and leaves a clear pixel all round. */
export function fit(layer: Placed, context: Context, isBold: boolean, sketchesAt: (half: number) => Sketches): Fit {
  const radius = givenRadius(layer, context);
  if (radius !== undefined) return atRadius(layer, context, radius, isBold);
  return (isBold ? fillBold : fillFlat)(layer, context, sketchesAt);
}
