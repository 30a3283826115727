import { blendTable } from '../../../color/blend-table.ts';
import { over } from '../../../color/mix.ts';
import { squaredDistance, toLab } from '../../../color/oklab.ts';
import { addSwatch, heaviest, type Swatches } from '../../../color/planner.ts';
import type { ScenePalette } from '../../../color/scene-palette.ts';
import { smoothstep } from '../../../pixels/math.ts';
import { alpha, blue, green, luma, red, rgba } from '../../../pixels/rgba.ts';
import type { Table } from '../../../pixels/table.ts';
import type { Color } from '../../../pixels/types.ts';
import type { TableInputs } from '../../../render/pass.ts';
import { chooseBands } from './flame-bands.ts';
import { HEAT_LEVELS } from './heat.ts';
import { TIP_LEVELS } from './ramp.ts';

/** From this level on, a flame hides what is behind it. */
const OPAQUE_LEVEL = 15;
/** Where nothing can be blended with, a flame has a hard edge at this level. */
const EDGE_LEVEL = 4;
/** A flame this bright reads as light on any background. */
const BRIGHT = 150;
/** A palette of more colors than this has enough to fade a flame's tips with. */
const RICH_PALETTE = 64;
/** Tips over the commonest colors get slots, and those over the rest make do with them. */
const BACKDROPS = 64;

/** A flame's tips only add light, and it covers the art as it gets brighter, so it never leaves a dark fringe. */
function flameOver(under: Color, flame: Color, level: number): Color {
  if (level >= OPAQUE_LEVEL) return flame;
  const r = red(under) * (1 - red(flame) / 255);
  const g = green(under) * (1 - green(flame) / 255);
  const b = blue(under) * (1 - blue(flame) / 255);
  const showing = luma(rgba(r, g, b));
  const needed = (Math.min(BRIGHT, luma(under)) - luma(flame)) / (showing || 1);
  const kept = Math.min(1, Math.max(needed, smoothstep(OPAQUE_LEVEL, 1, level)));
  return rgba(
    Math.round(red(flame) + r * kept),
    Math.round(green(flame) + g * kept),
    Math.round(blue(flame) + b * kept),
  );
}

function smoothFlame(under: Color, ramp: readonly Color[], level: number): Color {
  if (alpha(under) === 255) return flameOver(under, ramp[level], level);
  return level < EDGE_LEVEL ? under : ramp[Math.max(level, TIP_LEVELS)];
}

/** `area` is the share of the canvas that the flames can reach. */
export function wantedFlames(
  ramp: readonly Color[],
  opacities: readonly number[],
  colors: Swatches,
  area: number,
): Swatches {
  const wanted: Swatches = new Map();
  const backdrops = heaviest(colors, BACKDROPS);
  for (const opacity of opacities) {
    for (let level = 1; level < HEAT_LEVELS; level++) {
      if (opacity === 1 && level >= EDGE_LEVEL) addSwatch(wanted, ramp[Math.max(level, TIP_LEVELS)], 0.2);
      for (const [color, weight] of backdrops)
        addSwatch(
          wanted,
          over(color, smoothFlame(color, ramp, level), opacity),
          (weight * area) / HEAT_LEVELS / opacities.length,
        );
    }
  }
  return wanted;
}

/** The flame in flat bands of the palette's own colors, rising in brightness, as a color for each level. */
function bandedRamp(ramp: readonly Color[], { palette, usable }: ScenePalette): Color[] {
  const bands = chooseBands(ramp.slice(EDGE_LEVEL), usable);
  return ramp.map((_, level) => {
    const share = Math.max(0, level - EDGE_LEVEL + 1) / (HEAT_LEVELS - EDGE_LEVEL + 1);
    // The darkest band is a thin rim, and the rest share the flame evenly.
    return palette[bands[Math.min(bands.length - 1, Math.floor(share * (bands.length - 0.3) + 0.3))].slot];
  });
}

function bandedFlame(under: Color, bands: readonly Color[], level: number): Color {
  if (level < EDGE_LEVEL) return under;
  const darkens = alpha(under) > 0 && luma(bands[level]) < BRIGHT && toLab(bands[level]).l < toLab(under).l;
  return darkens && level < OPAQUE_LEVEL ? under : bands[level];
}

export function flameTable(ramp: readonly Color[], opacity: number, { scenePalette, slots }: TableInputs): Table {
  const { palette, rules, usable, shades } = scenePalette;
  const bands = rules.fixed && usable.length ? bandedRamp(ramp, scenePalette) : undefined;
  const tableOf = (flame: (under: Color, level: number) => Color): Table =>
    blendTable(scenePalette, {
      rows: HEAT_LEVELS,
      slots,
      wanted(level, under) {
        const color = level ? flame(under, level) : under;
        return color === under ? under : over(under, color, opacity);
      },
      solid: () => opacity === 1,
    });
  const smooth = (under: Color, level: number): Color => smoothFlame(under, ramp, level);
  if (!bands) return tableOf(smooth);
  const table = tableOf((under, level) => bandedFlame(under, bands, level));
  if (usable.length <= RICH_PALETTE || opacity < 1) return table;
  const faded = tableOf(smooth);
  for (const slot of slots) {
    // From the core outward, so that no level outshines a hotter one.
    for (let level = OPAQUE_LEVEL - 1; level > 0; level--) {
      const entry = level * 256 + slot;
      const [ink, hotter] = [faded[entry], table[entry + 256]];
      const isClose = squaredDistance(toLab(smooth(palette[slot], level)), shades[ink]) < 0.004;
      if (isClose && luma(palette[ink]) >= Math.min(BRIGHT, luma(palette[slot]))) table[entry] = ink;
      if (shades[table[entry]].luminance > Math.max(shades[hotter].luminance, shades[slot].luminance))
        table[entry] = hotter;
    }
  }
  return table;
}
