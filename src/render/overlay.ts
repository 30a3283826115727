import { blendTable } from '../color/blend-table.ts';
import { BLEND_MODES, type BlendMode, over } from '../color/mix.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import { quantize } from '../color/quantize.ts';
import { Compositor } from '../kernels/compositor.ts';
import { GROUND } from '../kernels/constants.ts';
import type { Box } from '../kernels/plane.ts';
import { Cutout } from '../light/cutout.ts';
import type { Piece } from '../light/piece.ts';
import type { Motion, Point } from '../options/motion.ts';
import type { Moment } from '../options/time.ts';
import { centeredIn, remap } from '../pixels/bitmap.ts';
import { countSlots } from '../pixels/picture.ts';
import { alpha, clearSlot } from '../pixels/rgba.ts';
import { identityTable, type Table } from '../pixels/table.ts';
import type { Art, Picture } from '../pixels/types.ts';
import { AnimatedPlane } from './animated-plane.ts';
import type { Context } from './context.ts';
import type { EditedTable } from './edited-table.ts';
import type { Drawing } from './effect.ts';
import type { TableInputs, TablePass } from './pass.ts';
import { ShareSteps } from './share-steps.ts';

/** Read at every frame. */
export interface OverlayOptions {
  readonly at?: Motion<Point>;
  readonly opacity?: Motion<number>;
}

export interface Overlay extends TablePass {
  /** Sets `box` to where it is in the frame being drawn. */
  bounds(box: Box): void;
  /** False in a frame in which its anchor is missing. */
  isShown(): boolean;
}

export interface OverlayStyle {
  readonly mode?: BlendMode;
  readonly table?: EditedTable;
  /** `at` is the overlay's center, and not its top left. */
  readonly centered?: boolean;
  readonly castsShadow?: boolean;
  /** Its top left when there is no `at`. By default it is centered. */
  readonly home?: readonly [number, number];
}

/** The planner weighs at most this many mixes for a layer. */
const MIXES = 24_000;

function applyEdits(table: Table, edited: EditedTable, picture: Picture, { scenePalette, slots }: TableInputs): void {
  const { width, data } = edited.resolve(scenePalette);
  scenePalette.match(picture.palette, true).forEach((nearest, row) => {
    const column = picture.palette[row] === scenePalette.palette[row] ? row : nearest;
    if (alpha(picture.palette[row]) < 255 || column >= width) return;
    for (const slot of slots) if (slot < width) table[row * 256 + slot] = data[slot * width + column];
  });
}

/** Lays a picture on the screen. Its own indices are the plane. */
export function overlay(context: Context, art: Art, placement: OverlayOptions, style: OverlayStyle = {}): Overlay {
  const picture = art.palette ? art : quantize(art, 128);
  const { width, height, palette } = picture;
  const middle = centeredIn(context.stage, picture);
  const { mode = BLEND_MODES.normal, home = [middle.x, middle.y] } = style;
  const counts = countSlots(picture.frames);
  const plane = new AnimatedPlane(context, art, (frame) => ({ width, height, data: picture.frames[frame] }));
  const at = context.tracks.follow(() => placement.at);
  const steps = new ShareSteps(
    context.tracks.followShare(() => placement.opacity ?? 1),
    palette.length * context.palette.length,
  );
  const covers = (row: number, opacity: number): boolean =>
    opacity === 1 && alpha(palette[row]) === 255 && mode === BLEND_MODES.normal;
  const hides = (row: number): boolean => covers(row, steps.shares[0]);
  const holes = (): Table => identityTable(palette.length).map((ink, entry) => (hides(entry >> 8) ? 0 : ink));
  const hider = palette.some((_, row) => hides(row))
    ? new Compositor(context.workspace, holes(), clearSlot(palette))
    : undefined;

  const isShown = (): boolean => at.given || placement.at === undefined;
  const left = (): number => (at.given ? at.x - (style.centered ? width >> 1 : 0) : home[0]);
  const top = (): number => (at.given ? at.y - (style.centered ? height >> 1 : 0) : home[1]);

  const order = context.framesOf(art);
  const cutouts: Cutout[] = [];
  const piece = { cutout: undefined as unknown as Cutout, x: 0, y: 0, kind: GROUND, foot: undefined, depth: undefined };
  const cutOut = (frame: number): Cutout =>
    new Cutout({
      width,
      height,
      data: remap(
        picture.frames[frame],
        Uint8Array.from(palette, (_, row) => Number(hides(row))),
      ),
    });
  const pieceAt = ({ frame }: Moment): Piece | undefined => {
    if (!isShown()) return undefined;
    cutouts[order[frame]] ??= cutOut(order[frame]);
    piece.cutout = cutouts[order[frame]];
    piece.x = left();
    piece.y = top();
    return piece;
  };

  return {
    kind: 'table',
    wants(under) {
      const wanted: Swatches = new Map();
      const area = context.width * context.height * picture.frames.length * steps.shares.length;
      const backdrops = heaviest(
        under,
        Math.ceil((MIXES * context.effort) / steps.shares.length / counts.filter(Boolean).length),
      );
      for (const opacity of steps.shares) {
        palette.forEach((color, row) => {
          if (!counts[row] || !alpha(color)) return;
          // An opaque sprite should come out in its own colors before any mix gets a slot.
          if (covers(row, opacity)) addSwatch(wanted, color, 4 + counts[row] / area);
          else
            for (const [backdrop, weight] of backdrops)
              addSwatch(wanted, over(backdrop, color, opacity, mode), (weight * counts[row]) / area);
        });
      }
      style.table?.addWants(wanted);
      return wanted;
    },
    tables: (inputs) =>
      steps.shares.map((opacity) => {
        const inks = blendTable(inputs.scenePalette, {
          rows: palette.length,
          slots: inputs.slots,
          wanted: (row, under) => (counts[row] ? over(under, palette[row], opacity, mode) : under),
          solid: (row) => covers(row, opacity),
        });
        if (style.table && opacity > 0) applyEdits(inks, style.table, picture, inputs);
        return { inks, idleLevel: clearSlot(palette) };
      }),
    draw: (moment, tables) => isShown() && tables[steps.index].apply(context.screen, plane.at(moment), left(), top()),
    hide: hider && ((moment, exposed) => isShown() && hider.apply(exposed, plane.at(moment), left(), top())),
    piece: pieceAt,
    isShown,
    castsShadow: style.castsShadow,
    bounds: (box) => box.set(left(), top(), width, height),
  };
}

/** A layer that is one overlay. */
export function overlayDrawing(...parameters: Parameters<typeof overlay>): Drawing {
  const pass = overlay(...parameters);
  return { passes: [pass], bounds: pass.bounds };
}
