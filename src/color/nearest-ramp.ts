// Matching each color of a flame alone gives mud: a dull tan is "near" gold. So the whole run is matched at once.

import { sequence } from '../pixels/math.ts';
import type { Color } from '../pixels/types.ts';
import { chroma, type Lab, toLab } from './oklab.ts';
import type { ScenePalette, Shade } from './scene-palette.ts';

/** How much more it counts against a color to be duller than wanted, or of another hue, than to be too light or dark. */
const DULLNESS = 7;
const WRONG_HUE = 2.5;
/** Above this lightness, a color reads as a glow even if it is dull. */
const GLOWING = 0.9;
/** A ramp needs this many steps to read as one, if the palette has them. */
const FEWEST_STEPS = 3;
/** Steps nearer than this in lightness look like one. */
const LEAST_STEP = 0.02;

function unlikeness(wanted: Lab, shade: Lab): number {
  const along = (shade.a * wanted.a + shade.b * wanted.b) / (chroma(wanted) + 1e-6);
  const across = Math.max(0, chroma(shade) ** 2 - along * along);
  const duller = chroma(wanted) - along;
  const isVividOne = chroma(wanted) > 0.08;
  const weight = duller > 0 ? (shade.l > GLOWING ? 2 : DULLNESS) : isVividOne ? 0.3 : 3;
  return (wanted.l - shade.l) ** 2 + WRONG_HUE * across + weight * duller * duller;
}

/** The cheapest way to give each color a shade no darker than the last one's. Using a shade twice costs `repeat`. */
function cheapestRise(wanted: readonly Lab[], shades: readonly Shade[], repeat: number): Shade[] {
  let paths = shades.map((shade) => ({ cost: unlikeness(wanted[0], shade), picks: [shade] }));
  for (const color of wanted.slice(1)) {
    paths = shades.map((shade, index) => {
      let best = { cost: paths[index].cost + repeat, picks: paths[index].picks };
      for (let darker = 0; darker < index && shades[darker].l < shade.l - LEAST_STEP; darker++)
        if (paths[darker].cost < best.cost && shades[darker].luminance < shade.luminance) best = paths[darker];
      return { cost: best.cost + unlikeness(color, shade), picks: [...best.picks, shade] };
    });
  }
  return paths.reduce((p, q) => (q.cost < p.cost ? q : p)).picks;
}

/** A color of the palette for each wanted one: itself if the palette has them all, or else a ramp that rises as they do. */
export function nearestRamp(wanted: readonly Color[], { palette, usable }: ScenePalette): Color[] {
  const has = (color: Color): boolean => usable.some(({ slot }) => palette[slot] === color);
  if (wanted.every(has)) return [...wanted];
  const labs = wanted.map(toLab);
  const order = sequence(wanted.length).sort((p, q) => labs[p].l - labs[q].l);
  const rising = order.map((index) => labs[index]);
  // The darkest color is left to be the night.
  const shades = usable.length > 1 && !wanted.includes(palette[usable[0].slot]) ? usable.slice(1) : usable;
  const steps = Math.min(FEWEST_STEPS, new Set(wanted).size);
  let picks = cheapestRise(rising, shades, 0);
  for (let repeat = 0.004; new Set(picks).size < steps && repeat < 2; repeat *= 2)
    picks = cheapestRise(rising, shades, repeat);
  return wanted.map((color, index) => (has(color) ? color : palette[picks[order.indexOf(index)].slot]));
}
