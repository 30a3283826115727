// A user's own frames, such as a hand-drawn effect, which are redrawn at any size, angle and colors.

import { fail } from '../../pixels/errors.ts';
import { sequence } from '../../pixels/math.ts';
import { coverageOf, measure } from '../../pixels/picture.ts';
import { alpha, withAlpha } from '../../pixels/rgba.ts';
import type { Art, Bitmap, Color, Size } from '../../pixels/types.ts';
import { coolToHot } from '../../render/bold/heat-order.ts';
import { type Piece, placedPieces, traced } from './bold/traced.ts';
import { drawnFrames, MOST_POSES } from './life.ts';
import type { Sketch } from './sketch.ts';

/** A drawing with more colors than this is redrawn in so many of them. */
const MOST_COLORS = 32;
/** When it is made smaller, its edges move out by up to this much of a pixel, or its thin lines would break. */
const THICKENING = 0.34;
const CORNERS = [-1, -1, 1, -1, -1, 1, 1, 1];

/** The levels that make up much of a drawing's outer edge. Thickening only these gives it no fringe of another color. */
function edgeLevels({ width, height, data }: Bitmap): Set<number> {
  const rows = sequence(height).map((y) => data.subarray(y * width, (y + 1) * width));
  const edge = rows.flatMap((row) => [row.find(Boolean) ?? [], row.findLast(Boolean) ?? []].flat());
  return new Set([...new Set(edge)].filter((level) => edge.filter((own) => own === level).length * 8 > edge.length));
}

export class OwnFrames implements Size {
  readonly width: number;
  readonly height: number;
  /** From the coolest to the hottest. A frame's levels count them from 1. */
  readonly colors: readonly Color[];
  /** The frame with most drawn. */
  readonly peak: number;
  readonly frames: readonly Bitmap[];
  private readonly pieces: (readonly (readonly [level: number, pieces: Piece[]])[])[] = [];

  constructor(art: Art) {
    const count = drawnFrames(art);
    if (count > MOST_POSES) fail(`it has ${count} frames, and a flash takes at most ${MOST_POSES}`);
    // On an opaque ground, all but black is drawn.
    const coverage = coverageOf(art);
    const isDrawn = (color: Color): boolean => coverage(color) >= (coverage === alpha ? 128 : 24);
    const used = new Set<Color>();
    for (const frame of art.frames.slice(0, count))
      for (const pixel of new Set(frame)) {
        const color = art.palette ? art.palette[pixel] : pixel;
        if (isDrawn(color)) used.add(color);
      }
    if (!used.size) fail('nothing in it is opaque or bright, so it has no shape');
    const all = coolToHot([...used]);
    const kept = Math.min(MOST_COLORS, all.length);
    const levels = new Map(all.map((color, rank) => [color, 1 + Math.floor((rank * kept) / all.length)]));
    this.width = art.width;
    this.height = art.height;
    this.colors = sequence(kept).map((level) => withAlpha(all[Math.ceil((level * all.length) / kept)], 255));
    this.frames = sequence(count).map((frame) => measure(art, frame, (color) => levels.get(color) ?? 0));
    const areas = this.frames.map(({ data }) => data.reduce((total, level) => total + Math.sign(level), 0));
    this.peak = areas.indexOf(Math.max(...areas));
  }

  /** How many times its own size it is in a sketch. */
  scaleIn({ pixel }: Sketch): number {
    return 2 / pixel / Math.max(this.width, this.height);
  }

  /** Fills one frame, each color over the cooler ones. */
  draw(sketch: Sketch, frame: number): void {
    const drawing = this.frames[frame];
    this.pieces[frame] ??= [...new Set(drawing.data)].filter(Boolean).map((level) => [level, traced(drawing, level)]);
    const scale = this.scaleIn(sketch);
    const out = scale < 0.95 ? THICKENING * Math.min(1, 1.6 - scale * 1.4) * sketch.pixel : 0;
    const edging = out ? edgeLevels(drawing) : undefined;
    for (const [level, pieces] of this.pieces[frame]) {
      const moves = edging?.has(level) ? CORNERS : [0, 0];
      for (const piece of placedPieces(pieces, this, 1, sketch.roundness))
        for (let move = 0; move < moves.length; move += 2)
          sketch.piece(
            level,
            piece.map((at, index) => at + moves[move + (index % 2)] * out),
          );
    }
  }
}
