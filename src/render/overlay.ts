import { blendTable } from '../color/blend-table.ts';
import { BLEND_MODES, type BlendMode, over } from '../color/mix.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import { quantize } from '../color/quantize.ts';
import { Compositor } from '../kernels/compositor.ts';
import { type Motion, type Point, sample } from '../options/motion.ts';
import { countSlots } from '../pixels/picture.ts';
import { alpha, clearSlot } from '../pixels/rgba.ts';
import { identityTable, type Table } from '../pixels/table.ts';
import type { Art, Picture } from '../pixels/types.ts';
import { AnimatedPlane } from './animated-plane.ts';
import type { EditedTable } from './edited-table.ts';
import { OpacitySteps } from './opacity-steps.ts';
import type { Painter, Pass, Stage } from './pass.ts';

/** Read at every frame. */
export interface Placement {
  readonly at?: Motion<Point>;
  readonly opacity?: Motion<number>;
}

export interface OverlayStyle {
  readonly mode?: BlendMode;
  readonly table?: EditedTable;
  /** `at` is the overlay's center, and not its top left. */
  readonly centered?: boolean;
  /** Its top left when there is no `at`. By default it is centered. */
  readonly home?: readonly [number, number];
}

/** The planner weighs at most this many mixes for a layer. */
const MIXES = 24_000;

function applyEdits(table: Table, edited: EditedTable, picture: Picture, { scenePalette, slots }: Painter): void {
  const { width, data } = edited.resolve(scenePalette);
  scenePalette.match(picture.palette, true).forEach((nearest, row) => {
    const column = picture.palette[row] === scenePalette.palette[row] ? row : nearest;
    if (alpha(picture.palette[row]) < 255 || column >= width) return;
    for (const slot of slots) if (slot < width) table[row * 256 + slot] = data[slot * width + column];
  });
}

/** Lays a picture on the screen. Its own indices are the plane. */
export function overlay(stage: Stage, art: Art, placement: Placement, style: OverlayStyle = {}): Pass {
  const picture = art.palette ? art : quantize(art, 128);
  const { width, height, palette } = picture;
  const { mode = BLEND_MODES.normal, home = [(stage.width - width) >> 1, (stage.height - height) >> 1] } = style;
  const counts = countSlots(picture.frames);
  const reel = new AnimatedPlane(stage, art, (frame) => ({ width, height, data: picture.frames[frame] }));
  const fade = new OpacitySteps(placement.opacity ?? 1, palette.length * stage.palette.length);
  const covers = (row: number, opacity: number): boolean =>
    opacity === 1 && alpha(palette[row]) === 255 && mode === BLEND_MODES.normal;
  const hides = (row: number): boolean => covers(row, fade.opacities[0]);
  const holes = (): Table => identityTable(palette.length).map((ink, entry) => (hides(entry >> 8) ? 0 : ink));
  const hider = palette.some((_, row) => hides(row))
    ? new Compositor(stage.workspace, holes(), clearSlot(palette))
    : undefined;

  const position = (frame: number, axis: number): number => {
    if (!placement.at) return home[axis];
    return sample(placement.at, stage, frame, 1, axis) - (style.centered ? (axis ? height : width) >> 1 : 0);
  };

  return {
    wants(under) {
      const wanted: Swatches = new Map();
      const area = stage.width * stage.height * picture.frames.length * fade.opacities.length;
      const backdrops = heaviest(under, Math.ceil(MIXES / fade.opacities.length / counts.filter(Boolean).length));
      for (const opacity of fade.opacities) {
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
    prepare(painter) {
      fade.build((opacity) => {
        const table = blendTable(painter.scenePalette, {
          rows: palette.length,
          slots: painter.slots,
          wanted: (row, under) => (counts[row] ? over(under, palette[row], opacity, mode) : under),
          solid: (row) => covers(row, opacity),
        });
        if (style.table && opacity > 0) applyEdits(table, style.table, picture, painter);
        return painter.compile(table, clearSlot(palette));
      });
    },
    draw(frame) {
      fade
        .at(placement.opacity ?? 1, stage, frame)
        .apply(stage.screen, reel.at(frame), position(frame, 0), position(frame, 1));
    },
    hide: hider && ((frame, exposed) => hider.apply(exposed, reel.at(frame), position(frame, 0), position(frame, 1))),
  };
}
