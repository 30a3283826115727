import { chroma, type Lab, toLab } from '../../../color/oklab.ts';
import type { Shade } from '../../../color/scene-palette.ts';
import type { Color } from '../../../pixels/types.ts';

/** A flame needs this many bands to read as one, if the palette has them. */
const FEWEST_BANDS = 3;

/** A flame may be more vivid than asked for, but not duller. */
function unlikeness(wanted: Lab, shade: Lab): number {
  const along = (shade.a * wanted.a + shade.b * wanted.b) / (chroma(wanted) + 1e-6);
  const across = Math.max(0, chroma(shade) ** 2 - along * along);
  const duller = chroma(wanted) - along;
  return (wanted.l - shade.l) ** 2 + across + duller * duller * (duller > 0 ? 1.5 : 0.5);
}

/** The run of rising brightness that keeps the most of `picks`. */
function longestRise(picks: readonly Shade[]): Shade[] {
  const runs: Shade[][] = [];
  for (const pick of picks) {
    const fitting = runs.filter((run) => {
      const last = run[run.length - 1];
      return last === pick || (last.l < pick.l && last.luminance < pick.luminance);
    });
    runs.push([...fitting.reduce((p, q) => (q.length >= p.length ? q : p), []), pick]);
  }
  return [...new Set(runs.reduce((p, q) => (q.length >= p.length ? q : p)))];
}

/** A dull band between two vivid ones looks like a stain. */
function isVivid(band: Shade, index: number, bands: readonly Shade[]): boolean {
  if (index === 0 || index === bands.length - 1) return true;
  return chroma(band) > 0.37 * (chroma(bands[index - 1]) + chroma(bands[index + 1]));
}

/** A flame in a fixed palette: a few of its colors, of rising brightness. `usable` is sorted by lightness. */
export function chooseBands(flame: readonly Color[], usable: readonly Shade[]): Shade[] {
  // The darkest color is left to be the night.
  const lit = usable.length > 1 ? usable.slice(1) : usable;
  const curve = flame.map(toLab).sort((p, q) => p.l - q.l);
  const nearest = (wanted: Lab, among: readonly Shade[]): Shade =>
    among.reduce((p, q) => (unlikeness(wanted, q) < unlikeness(wanted, p) ? q : p));
  const bands = longestRise(curve.map((wanted) => nearest(wanted, lit))).filter(isVivid);
  while (bands.length < FEWEST_BANDS) {
    const fits = (shade: Shade): boolean =>
      bands.every((band) => (band.l - shade.l) * (band.luminance - shade.luminance) > 0);
    const spare = lit.filter(fits);
    if (spare.length === 0) break;
    bands.push(nearest(curve[curve.length >> 1], spare));
  }
  return bands.sort((p, q) => p.l - q.l);
}
