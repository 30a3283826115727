import { COLORMAP_SHADES } from '../../color/doom.ts';
import { illuminate } from '../../color/mix.ts';
import { addSwatch, heaviest, type Swatches } from '../../color/planner.ts';
import { shadeSlot } from '../../color/shading.ts';
import { sequence, sum } from '../../pixels/math.ts';
import { alpha } from '../../pixels/rgba.ts';
import { identityTable, type Table } from '../../pixels/table.ts';
import type { Color } from '../../pixels/types.ts';
import type { EditedTable } from '../edited-table.ts';
import type { TableInputs } from '../pass.ts';
import { BRIGHTEST, FULL, LEVELS_A_ROW, type Tint } from './tints.ts';

export interface Shading {
  readonly tints: readonly Tint[];
  /** The light at level 0. */
  readonly ambient: number;
  readonly highlights: boolean;
  readonly glow: readonly number[];
  readonly edited?: EditedTable;
}

/** How many darker shades of each color to ask for. */
const SHADES = 8;
const HIGHLIGHT_GAIN = 1.5;

function under(color: Color, { ambient }: Shading, tint: Tint, level: number): Color {
  const gain = Math.min(1, level / FULL) * (1 - ambient) + Math.max(0, level / FULL - 1) * HIGHLIGHT_GAIN;
  return illuminate(color, ambient + gain * tint[0], ambient + gain * tint[1], ambient + gain * tint[2]);
}

export function wantedShades(shading: Shading, colors: Swatches): Swatches {
  const wanted: Swatches = new Map();
  if (shading.edited) {
    shading.edited.addWants(wanted);
    return wanted;
  }
  const levels = sequence(SHADES + 1).map((shade) => (shade * FULL) / SHADES);
  if (shading.highlights) levels.push((FULL + BRIGHTEST) / 2, BRIGHTEST);
  for (const [color, weight] of heaviest(colors, 256 / Math.sqrt(shading.tints.length))) {
    for (const tint of shading.tints) {
      for (const level of levels) {
        // Most of the canvas is unlit, and should be flat color with no dither.
        const share = level === 0 ? 4 : level > FULL ? 0.02 : 0.1;
        addSwatch(wanted, under(color, shading, tint, level), (weight * share) / shading.tints.length);
      }
    }
  }
  return wanted;
}

/** Row 0 is the dark. One tint has a row for each level; several have 32 rows each. */
export function shadeTable(shading: Shading, inputs: TableInputs): Table {
  const { tints, ambient } = shading;
  const { scenePalette } = inputs;
  const step = tints.length > 1 ? LEVELS_A_ROW : 1;
  const levels = sequence((shading.highlights ? BRIGHTEST : FULL) / step + 1).map((row) => row * step);
  const table = identityTable((tints.length - 1) * 32 + levels.length);
  const glowing = new Set(shading.glow.map((slot) => inputs.movedSlots[slot]));
  const edited = shading.edited?.resolve(scenePalette);
  const editedRow = (level: number): number => {
    const darkness = (1 - ambient) * Math.max(0, 1 - level / FULL);
    return Math.min(COLORMAP_SHADES - 1, Math.round(darkness * COLORMAP_SHADES));
  };
  const opaque = inputs.slots.filter((slot) => alpha(scenePalette.palette[slot]));
  const typical = sum(opaque.map((slot) => scenePalette.shades[slot].l)) / opaque.length;
  for (const slot of opaque) {
    const color = scenePalette.palette[slot];
    if (glowing.has(slot)) continue;
    tints.forEach((tint, index) => {
      const inks =
        edited && slot < edited.width
          ? levels.map((level) => edited.data[editedRow(level) * edited.width + slot])
          : shadeSlot(
              scenePalette,
              slot,
              levels.map((level) => under(color, shading, tint, level)),
              FULL / step,
              typical,
            );
      inks.forEach((ink, row) => {
        table[(index * 32 + row) * 256 + slot] = ink;
      });
    });
  }
  return table;
}
