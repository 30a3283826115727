// What `like` takes from one of a game's own effects: its colors, its outline, and whether it is bold.

import { chroma, squaredDistance, toLab } from '../../color/oklab.ts';
import { boundsOf, crop } from '../../pixels/bitmap.ts';
import { cutArt } from '../../pixels/cut.ts';
import { STEP, spreadDistances } from '../../pixels/distances.ts';
import { fail } from '../../pixels/errors.ts';
import { sequence, sum } from '../../pixels/math.ts';
import { isSprite, measure } from '../../pixels/picture.ts';
import { alpha, withAlpha } from '../../pixels/rgba.ts';
import type { Art, Bitmap, Color, Size } from '../../pixels/types.ts';
import { MOST_OUTLINE } from '../fields.ts';
import { guessCell } from './cells.ts';
import { coolToHot } from './heat-order.ts';
import { BOLD_UP_TO } from './style.ts';

export interface Likeness {
  /** From the coolest to the hottest. */
  readonly colors: readonly Color[];
  readonly outline?: { readonly color: Color; readonly width: number };
  readonly isBold: boolean;
  readonly frames: number;
  readonly cell: Size;
}

const MOST_COLORS = 8;
/** The most colors and frames that are looked at. */
const LOOKED_AT = { colors: 254, frames: 64 } as const;
/** A color with a smaller share of the pixels than this is a fleck. */
const FLECK = 0.008;
/** Colors that are nearer than this would make one band. */
const ALIKE = 0.03;
/** Hues whose cosine is below this are not of one ramp. */
const SAME_HUE = 0.64;
/** An outline is no lighter than this, and takes this share of the edge in most frames. */
const OUTLINE = { lightest: 0.45, share: 0.6 } as const;
/** A drawing is bold with this much of it mirrored, or with no more than this in thin lines. */
const BOLD = { mirrored: 0.93, thin: 0.05 } as const;

/** Tells the drawn colors from the ground, which is transparent or else the color of the first pixel. */
function inkOf(art: Art): (color: Color) => boolean {
  const ground = art.palette ? art.palette[art.frames[0][0]] : art.frames[0][0];
  return isSprite(art) ? (color) => alpha(color) >= 128 : (color) => color !== ground;
}

/** The colors that are drawn, most used first, and each frame with their numbers from 1. */
function numbered(art: Art, isInk: (color: Color) => boolean): { colors: Color[]; frames: Bitmap[] } {
  const count = Math.min(LOOKED_AT.frames, art.frames.length);
  const uses = new Map<Color, number>();
  for (const frame of art.frames.slice(0, count))
    for (const pixel of frame) {
      const color = art.palette ? art.palette[pixel] : pixel;
      if (isInk(color)) uses.set(withAlpha(color, 255), (uses.get(withAlpha(color, 255)) ?? 0) + 1);
    }
  const colors = [...uses]
    .sort((p, q) => q[1] - p[1])
    .slice(0, LOOKED_AT.colors)
    .map(([color]) => color);
  const numbers = new Map(colors.map((color, index) => [color, index + 1]));
  const numberOf = (color: Color): number => (isInk(color) ? (numbers.get(withAlpha(color, 255)) ?? 255) : 0);
  const frames = sequence(count).map((frame) => measure(art, frame, numberOf));
  return { colors, frames: frames.flatMap((frame) => (frame.data.some(Boolean) ? crop(frame, boundsOf(frame)) : [])) };
}

/** For each depth from the edge, the share of a frame's pixels there that have one color. */
function sharesByDepth({ width, height, data }: Bitmap, number: number): number[] {
  const stride = width + 2;
  const cellOf = (at: number): number => (Math.floor(at / width) + 1) * stride + (at % width) + 1;
  const depths = new Int16Array(stride * (height + 2));
  for (const [at, own] of data.entries()) depths[cellOf(at)] = own ? 999 : 0;
  spreadDistances(depths, stride);
  return sequence(MOST_OUTLINE).map((depth) => {
    const there = data.filter((_, at) => Math.ceil(depths[cellOf(at)] / STEP) === depth + 1);
    return there.filter((own) => own === number).length / (there.length || 1);
  });
}

function outlineIn(colors: readonly Color[], frames: readonly Bitmap[]): Likeness['outline'] {
  const dark = colors.slice(0, MOST_COLORS * 2).filter((color) => toLab(color).l < OUTLINE.lightest);
  for (const color of colors.length > 1 ? dark : []) {
    const shares = frames.map((frame) => sharesByDepth(frame, colors.indexOf(color) + 1));
    const isLine = (depth: number): boolean =>
      shares.filter((own) => own[depth] >= OUTLINE.share).length * 2 > frames.length;
    const width = sequence(MOST_OUTLINE + 1).findIndex((depth) => !isLine(depth));
    if (width) return { color, width };
  }
  return undefined;
}

/** Whether a color cannot be the next cooler one after another. */
function breaksRamp(cooler: Color, hotter: Color): boolean {
  const [p, q] = [toLab(cooler), toLab(hotter)];
  if (Math.min(chroma(p), chroma(q)) < 0.04) return q.l - p.l > 0.35 && p.l < 0.3;
  return (p.a * q.a + p.b * q.b) / chroma(p) / chroma(q) < SAME_HUE;
}

/** Leaves out flecks, and a color that only one frame has and that is not of the ramp, such as a last frame's pink. */
function rampIn(colors: readonly Color[], frames: readonly Bitmap[], outline?: Color): Color[] {
  const counts = frames.map(({ data }) =>
    data.reduce((all, own) => all.fill(all[own] + 1, own, own + 1), new Int32Array(256)),
  );
  const usesOf = (color: Color): number[] => counts.map((all) => all[colors.indexOf(color) + 1]);
  const own = colors.filter((color) => color !== outline);
  const least = FLECK * sum(own.flatMap(usesOf));
  const isNew = (color: Color, rank: number): boolean =>
    own.slice(0, rank).every((other) => squaredDistance(toLab(color), toLab(other)) > ALIKE * ALIKE);
  const common = own
    .filter((color, rank) => !rank || (sum(usesOf(color)) >= least && isNew(color, rank)))
    .slice(0, MOST_COLORS);
  const isPassing = (color: Color): boolean =>
    frames.length > 2 && Math.max(...usesOf(color)) > 0.8 * sum(usesOf(color));
  const ramp: Color[] = [];
  for (const color of coolToHot(common).reverse())
    if (ramp.length < 2 || !isPassing(color) || !breaksRamp(color, ramp[0])) ramp.unshift(color);
  return ramp;
}

/** The share of the drawn pixels of all frames that pass a test. */
function shareOf(
  frames: readonly Bitmap[],
  test: (at: (x: number, y: number) => number, x: number, y: number, frame: Size) => boolean,
): number {
  let [passed, drawn] = [0, 0];
  for (const frame of frames) {
    const { width, height, data } = frame;
    const at = (x: number, y: number): number =>
      x >= 0 && x < width && y >= 0 && y < height ? data[y * width + x] : 0;
    for (const [index, own] of data.entries()) {
      if (!own) continue;
      drawn++;
      if (test(at, index % width, Math.floor(index / width), frame)) passed++;
    }
  }
  return passed / drawn;
}

function isBoldIn(frames: readonly Bitmap[]): boolean {
  if (frames.every(({ width, height }) => Math.max(width, height) <= BOLD_UP_TO)) return true;
  const across = shareOf(frames, (at, x, y, { width }) => at(width - 1 - x, y) === at(x, y));
  const down = shareOf(frames, (at, x, y, { height }) => at(x, height - 1 - y) === at(x, y));
  const isInBlock = (at: (x: number, y: number) => number, x: number, y: number): boolean =>
    [-1, 1].some((dx) =>
      [-1, 1].some((dy) => [at(x + dx, y), at(x, y + dy), at(x + dx, y + dy)].every((own) => own === at(x, y))),
    );
  return Math.max(across, down) >= BOLD.mirrored || 1 - shareOf(frames, isInBlock) <= BOLD.thin;
}

/** A strip is cut into cells of the size given, or else of the size that its drawings suggest. */
export function likenessOf(whole: Art, grid?: readonly [number, number]): Likeness {
  const isInk = inkOf(whole);
  const drawn = measure(whole, 0, (color) => Number(isInk(color)));
  if (whole.frames.length === 1 && !drawn.data.includes(1)) fail('nothing is drawn in it');
  const art = cutArt(whole, { grid: grid ?? (whole.frames.length === 1 ? guessCell(drawn) : undefined) });
  const { colors, frames } = numbered(art, isInk);
  if (!frames.length) fail('nothing is drawn in it');
  const outline = outlineIn(colors, frames);
  return {
    colors: rampIn(colors, frames, outline?.color),
    outline,
    isBold: (outline?.width ?? 0) > 1 || isBoldIn(frames),
    frames: frames.length,
    cell: { width: art.width, height: art.height },
  };
}
