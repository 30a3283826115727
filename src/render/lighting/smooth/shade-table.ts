import { fromLab } from '../../../color/from-lab.ts';
import { illuminate, over } from '../../../color/mix.ts';
import { toLab } from '../../../color/oklab.ts';
import { addSwatch, heaviest, type Swatches } from '../../../color/planner.ts';
import { colormapRow } from '../../../light/illumination.ts';
import { sequence, sum } from '../../../pixels/math.ts';
import { alpha, withAlpha } from '../../../pixels/rgba.ts';
import { identityTable, type Table } from '../../../pixels/table.ts';
import type { Color } from '../../../pixels/types.ts';
import type { TableInputs } from '../../pass.ts';
import type { ShadeRules } from '../light-style.ts';
import { inTheDark } from './in-the-dark.ts';
import { shadeSlot } from './shading.ts';
import { BRIGHTEST, FULL, LEVELS_A_ROW, type Tint } from './tints.ts';

export interface Shading extends ShadeRules {
  readonly tints: readonly Tint[];
  /** The light at level 0. */
  readonly ambient: number;
  readonly ambientColor?: Color;
  /** Other illuminations share the palette, so the dark takes the nearest color rather than a pattern. */
  readonly isShared?: boolean;
}

/** How many darker shades of each color to ask for. */
const SHADES = 8;
const HIGHLIGHT_GAIN = 1.5;

function under(color: Color, { ambient, ambientColor }: Shading, tint: Tint, level: number): Color {
  if (ambientColor !== undefined && level < FULL) {
    const lit = illuminate(
      color,
      ...(tint.map((share) => ambient + (1 - ambient) * share) as [number, number, number]),
    );
    const dark = fromLab(inTheDark(toLab(color), ambient, ambientColor));
    return withAlpha(over(dark, withAlpha(lit, 255), level / FULL), alpha(color));
  }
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
  const opaque = inputs.slots.filter((slot) => alpha(scenePalette.palette[slot]));
  const typical = sum(opaque.map((slot) => scenePalette.shades[slot].l)) / opaque.length;
  const darks = opaque.map((slot) => under(scenePalette.palette[slot], shading, tints[0], 0));
  const solidDarks = shading.isShared && !scenePalette.rules.fixed ? scenePalette.match(darks, true) : undefined;
  for (const [rank, slot] of opaque.entries()) {
    const color = scenePalette.palette[slot];
    if (glowing.has(slot)) continue;
    const dark = solidDarks && darks[rank] !== color ? scenePalette.palette[solidDarks[rank] & 255] : darks[rank];
    tints.forEach((tint, index) => {
      const inks =
        edited && slot < edited.width
          ? levels.map((level) => edited.data[colormapRow(ambient, level / FULL) * edited.width + slot])
          : shadeSlot(
              scenePalette,
              slot,
              levels.map((level) => (level ? under(color, shading, tint, level) : dark)),
              FULL / step,
              typical,
              shading.ambientColor !== undefined || solidDarks !== undefined,
            );
      inks.forEach((ink, row) => {
        table[(index * 32 + row) * 256 + slot] = ink;
      });
    });
  }
  return table;
}
