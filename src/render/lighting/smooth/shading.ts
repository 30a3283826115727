import { chroma, type Lab, squaredDistance, toLab } from '../../../color/oklab.ts';
import { chooseRamp } from '../../../color/ramp.ts';
import type { ScenePalette, Shade } from '../../../color/scene-palette.ts';
import { clamp } from '../../../pixels/math.ts';
import { alpha } from '../../../pixels/rgba.ts';
import { type Ink, pair } from '../../../pixels/table.ts';
import type { Color } from '../../../pixels/types.ts';

const GRAIN = 0.03;
/** The cosine of the widest turn of hue that still reads as the same color in shadow. */
const SAME_HUE = 0.55;
/** Below this chroma a color is a gray, and goes with any hue. */
const GRAY = 0.027;
/** A color with more chroma than this passes through gray only in the dark. */
const VIVID = 0.07;
const DARK = 0.37;
const CONTRAST = 0.5;
/** Neighbors further apart than this are mixed only in quarters, as a hand would dither them. */
const COARSE = 0.11;

function keepsHue(lit: Lab, shade: Lab): boolean {
  const [own, other] = [chroma(lit), chroma(shade)];
  if (own < GRAY * 1.3) return true;
  if (other < GRAY) return own < VIVID || shade.l < DARK || shade.l > lit.l;
  // Yellow shades toward orange and brown, never toward green.
  const a = lit.b > 3 * Math.abs(lit.a) ? lit.a + lit.b * 0.4 : lit.a;
  return a * shade.a + lit.b * shade.b > SAME_HUE * Math.sqrt(a * a + lit.b * lit.b) * other;
}

/**
 * Bends the shadows of a curve to suit a palette with few dark colors, as an artist would. They keep more of their
 * color, and more of their contrast around the `typical` lightness, and they stay above the palette's `floor`.
 */
function adapt(curve: readonly Lab[], lit: Lab, floor: number, typical: number, scarcity: number): Lab[] {
  let least = 0;
  return curve.map((lab) => {
    const light = lab.l / lit.l;
    if (!(light < 1)) return lab;
    const contrast =
      (lit.l - typical) *
      (lit.l > typical ? CONTRAST : CONTRAST / 8) *
      scarcity *
      (1 - light) *
      Math.min(1, light / 0.3);
    least = clamp(light + contrast / lit.l, least, 1);
    const l = Math.sqrt(floor * floor + (lit.l * lit.l - floor * floor) * least * least);
    const vividness = 1 + scarcity * (Math.sqrt(l / lit.l) / Math.max(light, 0.01) - 1);
    return { l, a: lab.a * vividness, b: lab.b * vividness };
  });
}

function inkAt(ramp: readonly Shade[], lightness: number, { rules }: ScenePalette, isDark: boolean): Ink {
  const index = ramp.findIndex(({ l }) => l > lightness);
  if (index <= 0) return ramp[index < 0 ? ramp.length - 1 : 0].slot;
  const [dark, bright] = [ramp[index - 1], ramp[index]];
  if (!rules.dither) return (lightness * 2 < dark.l + bright.l ? dark : bright).slot;
  // Light adds up as the cube of lightness. The square leaves shadows a little brighter, which keeps their detail.
  const share = clamp((lightness * lightness - dark.l * dark.l) / (bright.l * bright.l - dark.l * dark.l), 0, 1);
  const steps = squaredDistance(dark, bright) > COARSE * COARSE ? 4 : 16;
  const sixteenths = Math.round(share * steps) * (16 / steps);
  // The dark fills most of a canvas, and quarters are its calmest and quickest patterns.
  return pair(dark.slot, bright.slot, isDark ? sixteenths & ~3 : sixteenths);
}

function rampFor(
  shades: readonly Shade[],
  curve: readonly Lab[],
  full: number,
  first: Shade | undefined,
  last: Shade,
): Shade[] {
  const ramp = chooseRamp(shades, { curve: curve.slice(0, full + 1), grain: GRAIN, first, last });
  if (full === curve.length - 1) return ramp;
  return [...ramp, ...chooseRamp(shades, { curve: curve.slice(full), grain: GRAIN, first: last }).slice(1)];
}

/**
 * One slot's inks under rising light. `wanted` runs from the darkest to full light at index `full`, and then on into
 * highlights. The inks stay in the color's hue, and never get darker as the light rises. `typical` is the
 * picture's middling lightness. With `hasOwnDark`, they may take on the hue of the darkest too.
 */
export function shadeSlot(
  scenePalette: ScenePalette,
  slot: number,
  wanted: readonly Color[],
  full: number,
  typical: number,
  hasOwnDark = false,
): Ink[] {
  const { palette, shades, usable, rules } = scenePalette;
  const own = palette[slot];
  const keepOwn = (ink: Ink, row: number): Ink => (wanted[row] === own ? slot : ink);
  if (alpha(own) < 255 || usable.length === 0) return Array.from(scenePalette.match(wanted), keepOwn);

  const listed = rules.ramps.find((ramp) => ramp.includes(slot));
  const artists = listed?.map((member) => shades[member]).sort((p, q) => p.l - q.l);
  const ideal = wanted.map(toLab);
  const suitsDark = (shade: Shade): boolean =>
    hasOwnDark && (palette[shade.slot] === wanted[0] || squaredDistance(shade, ideal[0]) < COARSE * COARSE);
  const related =
    artists ?? usable.filter((shade, rank) => rank === 0 || keepsHue(ideal[full], shade) || suitsDark(shade));
  // Full light is always one solid color, even when it is tinted.
  const lit =
    wanted[full] === own
      ? shades[slot]
      : related.reduce((p, q) => (squaredDistance(q, ideal[full]) < squaredDistance(p, ideal[full]) ? q : p));
  const stretch = ideal[full].l > 0 ? lit.l / ideal[full].l : 1;
  let curve = ideal.map(({ l, a, b }, row) => ({ l: row === full ? lit.l : l * stretch, a, b }));
  const scarcity = artists ? 0 : clamp((16 - usable.filter(({ l }) => l < DARK).length) / 12, 0, 1);
  if ((artists || rules.fixed) && related[0].l < lit.l)
    curve = adapt(curve, curve[full], related[0].l, typical, scarcity);

  // So is the dark, where the planner gave it a slot.
  const dark = rules.fixed ? undefined : related.find((shade) => palette[shade.slot] === wanted[0] && shade.l < lit.l);
  const ramp = artists ?? rampFor(related, curve, full, dark, lit);
  return curve.map(({ l }, row) =>
    keepOwn(inkAt(ramp, dark && wanted[row] === wanted[0] ? dark.l : l, scenePalette, row === 0), row),
  );
}
