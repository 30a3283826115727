// Matching each color of a flame alone gives mud: a dull tan is "near" gold. So the whole run is matched at once.

import { sequence } from '../pixels/math.ts';
import type { Color } from '../pixels/types.ts';
import { chroma, type Lab, squaredDistance, toLab } from './oklab.ts';
import type { ScenePalette, Shade } from './scene-palette.ts';

/** A vivid color keeps its character if it is lighter or darker, but not if it is duller or of another hue. */
const VIVID = { from: 0.08, lightness: 0.3, dullness: 12, hue: 2.5, excess: 0.3, worst: 0.1 } as const;
/** Above this lightness, a color reads as a glow even if it is dull. */
const GLOWING = { from: 0.92, dullness: 2 } as const;
/** A gray must not turn colorful. */
const GRAY_HUE = 2;
/** A ramp needs this many steps to read as one, if the palette has them. */
const FEWEST_STEPS = 3;
/** What it costs to use the first or second color twice. A flame looks hotter if a brighter one is doubled. */
const DARK_REPEATS = [0.02, 0.012];
/** Steps nearer than this in lightness look like one. */
const LEAST_STEP = 0.02;

/** Vivid colors whose hues have a lower cosine than this are not of one ramp, as red and magenta are not. */
const SAME_HUE = 0.72;

const isVivid = (lab: Lab): boolean => chroma(lab) >= VIVID.from;
const clashes = (p: Lab, q: Lab): boolean =>
  isVivid(p) && isVivid(q) && p.a * q.a + p.b * q.b < SAME_HUE * chroma(p) * chroma(q);

/** Leaves out vivid shades of a hue that no wanted color has, unless too few would be left for a ramp. */
function ofTheirHues(wanted: readonly Lab[], shades: readonly Shade[]): readonly Shade[] {
  const vivid = wanted.filter(isVivid);
  const kept = shades.filter((shade) => !vivid.every((lab) => clashes(lab, shade)));
  return kept.length >= FEWEST_STEPS && kept.filter(isVivid).length >= FEWEST_STEPS - 1 ? kept : shades;
}

function unlikeness(wanted: Lab, shade: Lab): number {
  const lighter = (wanted.l - shade.l) ** 2;
  if (chroma(wanted) < VIVID.from) return lighter + GRAY_HUE * (squaredDistance(wanted, shade) - lighter);
  const along = (shade.a * wanted.a + shade.b * wanted.b) / chroma(wanted);
  const across = Math.max(0, chroma(shade) ** 2 - along * along);
  const duller = chroma(wanted) - along;
  const weight = duller < 0 ? VIVID.excess : shade.l > GLOWING.from ? GLOWING.dullness : VIVID.dullness;
  const error = VIVID.hue * across + weight * duller * duller;
  // Where the palette has nothing of the hue, all are as wrong as can be, and lightness decides.
  return VIVID.lightness * lighter + error / (1 + error / VIVID.worst);
}

/** The cheapest way to give each color a shade no darker than the last one's. Using a shade twice costs `repeat`. */
function cheapestRise(wanted: readonly Lab[], shades: readonly Shade[], repeat: number): Shade[] {
  let paths = shades.map((shade) => ({ cost: unlikeness(wanted[0], shade), picks: [shade] }));
  for (const [step, color] of wanted.slice(1).entries()) {
    paths = shades.map((shade, index) => {
      let best = { cost: paths[index].cost + repeat + (DARK_REPEATS[step] ?? 0), picks: paths[index].picks };
      for (let darker = 0; darker < index && shades[darker].l < shade.l - LEAST_STEP; darker++)
        if (paths[darker].cost < best.cost && shades[darker].luminance < shade.luminance) best = paths[darker];
      return { cost: best.cost + unlikeness(color, shade), picks: [...best.picks, shade] };
    });
  }
  return paths.reduce((p, q) => (q.cost < p.cost ? q : p)).picks;
}

/** A color of the palette for each wanted one: itself if the palette has them all, or else a ramp that rises as they do. */
export function nearestRamp(wanted: readonly Color[], { palette, usable, clear }: ScenePalette): Color[] {
  const has = (color: Color): boolean => usable.some(({ slot }) => palette[slot] === color);
  if (wanted.every(has)) return [...wanted];
  const labs = wanted.map(toLab);
  const order = sequence(wanted.length).sort((p, q) => labs[p].l - labs[q].l);
  const rising = order.map((index) => labs[index]);
  // The darkest color is left to be the night, unless this is a sprite, which needs it for an outline.
  const all = usable.length > 1 && clear < 0 && !wanted.includes(palette[usable[0].slot]) ? usable.slice(1) : usable;
  const shades = ofTheirHues(labs, all);
  const steps = Math.min(shades.length === FEWEST_STEPS + 1 ? shades.length : FEWEST_STEPS, new Set(wanted).size);
  let picks = cheapestRise(rising, shades, 0);
  for (let repeat = 0.004; new Set(picks).size < steps && repeat < 2; repeat *= 2)
    picks = cheapestRise(rising, shades, repeat);
  return wanted.map((color, index) => (has(color) ? color : palette[picks[order.indexOf(index)].slot]));
}

/** The color of the palette that is most like `wanted` among those darker than `than`; or else that one. */
export function nearestDarker(wanted: Color, than: Color, { palette, usable }: ScenePalette): Color {
  const darker = usable.filter(({ l }) => l < toLab(than).l - LEAST_STEP);
  return darker.length ? palette[cheapestRise([toLab(wanted)], darker, 0)[0].slot] : than;
}

/** What a flame cools through after its `tip`: from the coldest smoke up to an ember. None looks hotter than that. */
export function nearestCooler(smoke: readonly Color[], ember: Color, tip: Color, palette: ScenePalette): Color[] {
  const darker = nearestDarker(ember, tip, palette);
  const last = clashes(toLab(darker), toLab(tip)) ? tip : darker;
  // Gray smoke may be a little lighter than the ember, and still look colder.
  const isCold = (lab: Lab): boolean => lab.l < toLab(isVivid(lab) ? last : tip).l && !clashes(lab, toLab(tip));
  return [...nearestRamp(smoke, palette).map((color) => (isCold(toLab(color)) ? color : last)), last];
}
