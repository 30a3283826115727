// A source on its canvas: how much canvas it needs, where it stands, and how far it reaches by default.

import type { Box } from '../../kernels/plane.ts';
import { extent } from '../../options/motion.ts';
import { boundsOf, centeredIn, sameSize } from '../../pixels/bitmap.ts';
import { clamp, sequence, sine } from '../../pixels/math.ts';
import { coverageOf, measure } from '../../pixels/picture.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art, Color, Picture, Position, Size } from '../../pixels/types.ts';
import type { Context, FirstPicture } from '../context.ts';
import type { CanvasSize, Drawing } from '../effect.ts';
import { roomForText } from '../lettering.ts';
import { type SourceOptions, sourceOf, usualSpotHeight, usualTurn } from './source.ts';
import { sourceText } from './source-text.ts';

interface Place extends Position {
  /** The most that `height` can be. */
  readonly tallest: number;
  /** The pixel of the source that `at` places. Without it, or without `at`, its top left is at `x`, `y`. */
  readonly anchor?: readonly [number, number];
}

/** A source that is the shape of a picture. */
export interface Shaped extends Place {
  readonly art: Art;
  /** How much of a source a color is, from 0 to 255. */
  readonly coverage: (color: Color) => number;
}

export type PlacedSource =
  | (Place & { readonly kind: 'point' })
  | (Place & { readonly kind: 'edge'; readonly quarters: number })
  | (Shaped & { readonly kind: 'shape' | 'mask' })
  | (Shaped & { readonly kind: 'text'; readonly art: Picture });

export const solidPart = (color: Color): number => (alpha(color) >= 128 ? 255 : 0);

const givenHeight = ({ height }: SourceOptions): number | undefined =>
  height === undefined ? undefined : extent(height)[1];

const heightOr = (options: SourceOptions, usual: number): number =>
  Math.max(1, Math.round(givenHeight(options) ?? usual));

/** The height of a sprite's tallest frame. */
export function figureHeight(sprite: Art): number {
  return sprite.frames.reduce((most, _, frame) => Math.max(most, boundsOf(measure(sprite, frame, alpha)).height), 0);
}

const spriteReach = (options: SourceOptions, sprite: Art): number =>
  heightOr(options, clamp(figureHeight(sprite) * 0.7, 12, 120));

/** `size` with space for all that can rise from it, and equally on both sides. */
function withSpace({ width, height }: Size, reach: number, { wind, angle = 0 }: SourceOptions, least = 0): CanvasSize {
  const lean = Math.min(1, Math.max(...extent(wind).map(Math.abs)));
  const spread = 0.25 + lean * 0.8;
  const [from, to] = extent(angle);
  const turns = sequence(25).map((step) => (from + ((to - from >= 180 ? 360 : to - from) * step) / 24) / 360);
  /** How far it reaches toward a direction: along itself, and by its spread across that. */
  const toward = (direction: number): number =>
    Math.ceil(
      reach *
        Math.max(
          ...turns.map(
            (turn) => Math.max(0, sine(turn - direction + 0.25)) + spread * Math.abs(sine(turn - direction)),
          ),
        ) -
        1e-3,
    );
  const below = Math.max(least, toward(0.5));
  return {
    width: width + 2 * (3 + Math.max(toward(0.25), toward(0.75))),
    height: height + Math.max(toward(0), angle === 0 ? 0 : 3 + Math.ceil(reach / 4)) + below,
    below,
  };
}

/** The canvas that a source needs, where the scene gives none. */
export function canvasForSource(options: SourceOptions, first?: FirstPicture): CanvasSize | undefined {
  const source = sourceOf(options, first);
  if (source.kind === 'shape') return withSpace(source.art, spriteReach(options, source.art), options);
  if (first) return undefined;
  if (source.kind !== 'text') return source.kind === 'mask' ? source.art : undefined;
  const { letters, height } = sourceText(source.text, options, givenHeight(options));
  return withSpace(letters, height, options, 2 * Math.ceil(height / 8));
}

function placeText(text: string, options: SourceOptions, context: Context): PlacedSource {
  const set = sourceText(text, options, givenHeight(options), roomForText(context));
  const { width, height } = set.letters;
  const { stage } = context;
  const spare = stage.height - height;
  const own = withSpace(set.letters, set.height, options, 2 * Math.ceil(set.height / 8));
  const turned = ((stage.height - own.height) >> 1) + own.height - height - (own.below ?? 0);
  const upright = set.y ?? (spare + set.height) >> 1;
  return {
    kind: 'text',
    art: set.letters,
    coverage: solidPart,
    x: centeredIn(stage, set.letters).x,
    y: stage.y + clamp(options.angle === undefined ? upright : turned, Math.min(0, spare), spare),
    anchor: [width >> 1, height >> 1],
    tallest: heightOr(options, set.height),
  };
}

export function placeSource(options: SourceOptions, context: Context): PlacedSource {
  const { picture, width, height, stage } = context;
  const source = sourceOf(options, picture);
  if (source.kind === 'text') return placeText(source.text, options, context);
  if (source.kind === 'point')
    return {
      ...source,
      x: stage.x + (stage.width >> 1),
      y: stage.y + (stage.height >> 1),
      anchor: [0, 0],
      tallest: heightOr(options, usualSpotHeight(stage)),
    };
  if (source.kind === 'edge')
    return {
      ...source,
      x: 0,
      y: 0,
      tallest: heightOr(options, (source.quarters % 2 ? width : height) * (picture ? 0.5 : 0.98)),
    };
  const { art } = source;
  const { x, y } =
    picture && sameSize(picture.art, art)
      ? picture
      : centeredIn(sameSize(art, context) ? { x: 0, y: 0, width, height } : stage, art);
  if (source.kind === 'shape') return { ...source, coverage: solidPart, x, y, tallest: spriteReach(options, art) };
  return {
    ...source,
    coverage: coverageOf(art),
    x,
    y,
    anchor: [art.width >> 1, art.height >> 1],
    tallest: heightOr(options, stage.height * 0.3),
  };
}

/**
 * For what has one source unless it is told otherwise: a spot in place of the usual edge. It is in the stage's middle,
 * or at the side that it points away from.
 */
export function asSpot(
  source: PlacedSource,
  options: SourceOptions,
  { stage }: Context,
  where: 'middle' | 'side',
): PlacedSource {
  if (source.kind !== 'edge' || options.from) return source;
  const back = where === 'side' ? 1 : 0;
  const [acrossX, acrossY] = [
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 0],
  ][source.quarters];
  const room = back ? (acrossX ? stage.width : stage.height) * 0.85 : Math.min(stage.width, stage.height) * 0.38;
  return {
    kind: 'point',
    x: stage.x + (stage.width >> 1) + back * acrossX * ((stage.width >> 1) - 3),
    y: stage.y + (stage.height >> 1) + back * acrossY * ((stage.height >> 1) - 3),
    anchor: [0, 0],
    tallest: heightOr(options, room),
  };
}

/** The source where it is now, and all round it as far as it can rise. */
function boundsOfSource(
  source: PlacedSource,
  options: SourceOptions,
  { tracks }: Context,
): ((box: Box) => void) | undefined {
  if (!source.anchor) return undefined;
  const at = tracks.follow(() => options.at);
  const { anchor, tallest } = source;
  const { width = 1, height = 1 } =
    source.kind === 'point' ? { width: options.width } : 'art' in source ? source.art : {};
  const space = withSpace({ width, height }, tallest, options, Math.ceil(tallest / 4));
  const left = ((space.width - width) >> 1) + (source.kind === 'point' ? width >> 1 : 0);
  const top = space.height - height - (space.below ?? 0);
  return (box) =>
    box.set(
      (at.given ? at.x - anchor[0] : source.x) - left,
      (at.given ? at.y - anchor[1] : source.y) - top,
      space.width,
      space.height,
    );
}

/** Gives the source's bounds. If the angle chose the edge, the layer is prepared again once it would choose another. */
export function sourceChecks(source: PlacedSource, options: SourceOptions, context: Context): Pick<Drawing, 'bounds'> {
  if (source.kind === 'edge' && options.from === undefined && options.angle !== undefined) {
    const square = Math.round(usualTurn(options) - source.quarters / 4) * 360 + source.quarters * 90;
    context.tracks.limit(
      context.tracks.followAngle(() => options.angle),
      square - 45,
      square + 45,
    );
  }
  return { bounds: boundsOfSource(source, options, context) };
}
