// How a painter lights a color. Multiplying it by the light flattens the dark, turns orange to mud under a blue night,
// and blue to green under a fire. Here the night moves all lightness down together, and a lamp adds to it.

import { clamp, smoothstep } from '../pixels/math.ts';
import { channels, fromHex, rgba } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { chroma, type Lab, toLab } from './oklab.ts';

/** The hue of the dark, where the scene gives it none. */
const NIGHT = toLab(fromHex('1c2860'));
/** The usual ambient, at which the night is full. Less takes it toward black. */
export const NIGHTFALL = 0.35;
/** How much of a difference in lightness the night keeps: among most colors, and among those that end up near black. */
const CONTRAST = 0.97;
const TOE_CONTRAST = 0.4;
/** Dark art keeps less, or its lighter parts would look as lit as a lamp's pool. */
const DARK_CONTRAST = 0.58;
/** `CONTRAST` eases into `TOE_CONTRAST` over about this much lightness. What is darker than `BLACKEST` turns black. */
const EASE = 0.04;
const BLACKEST = 0.12;
/** A clear sky darkens by this much more than the land. */
const SKY_DROP = 0.1;
/** How much of its own hue a color loses in the dark, and how much chroma of the dark's it takes on. */
const FADE = 0.6;
const CAST = 0.068;
/** Colors darker than this take on less hue, so that outlines stay black. */
const OUTLINE = 0.32;
/** The hues of the default day's low sun, early and late. */
const GOLD = toLab(fromHex('ffb050'));
const ROSE = toLab(fromHex('ff7080'));
/** How much of its own hue a color loses under a low sun, how much it takes on, and the lightness that takes all of that. */
const SUN_FADE = 0.15;
const SUN_CAST = 0.058;
const SUNLIT = 0.7;
/** A lamp's hue comes this many times sooner than the night does. */
const LAMP_HUE = 1.8;
/** What shines keeps this share of what the night would take. */
const KEPT_SHINE = 0.75;
/** A light with this much chroma tints as strongly as any. */
const SATURATED = 0.09;
/** A black ambient light is this share as bright as a white one. */
const DIMMEST = 0.5;
/** A colored lamp lifts art toward this mean lightness. */
const LAMPLIT = 0.67;
/** Under a colored lamp, how much a color loses of what lies across the lamp's hue: if it is akin to that, and if not. */
const LOST_IF_AKIN = 0.15;
const LOST_IF_OPPOSED = 0.6;
const RED_LIKENESS = 0.4;
/** Blue under a warm lamp ends at least this far on the red side of gray. */
const LEAST_WARM = 0.01;
/** Green goes this share of the way there. */
const GOLDEN_GRASS = 0.62;
/** How much of the lamp's own chroma is laid on. */
const GLAZE = 0.8;
/** How far a warm light swings toward red on its way into the dark, where it would otherwise pass through gray or green. */
const BLUSH = 0.03;
const HIGHLIGHT = 0.1;
/** The noon sun's shade is this far on the way to the night. */
const SHADE = 0.45;
/** A low sun's rim is this much lighter, and takes on this much of its hue. */
const RIM = { l: 0.11, a: 0.012, b: 0.035 };

/** The light where no lamp shines. */
export interface Ambient {
  readonly ambient: number;
  readonly ambientColor?: Color;
}

/** The mean lightness of some art, in Oklab: by day, and at nightfall. */
export interface Exposure {
  readonly day: number;
  readonly night: number;
  /** How much lighter than by day a lamp makes art that is too dark for the night to leave it room. */
  readonly lift: number;
  /** Its nearly white colors are moons and windows, which stay bright. */
  readonly shines: boolean;
}

export const between = (from: Lab, to: Lab, share: number): Lab => ({
  l: from.l + (to.l - from.l) * share,
  a: from.a + (to.a - from.a) * share,
  b: from.b + (to.b - from.b) * share,
});

/** A color's strongest channel, from 0 to 1. */
export const peakOf = (color: Color): number => Math.max(...channels(color)) / 255;

/** The color at full brightness. Black counts as white. */
export function brightest(color: Color): Color {
  const peak = peakOf(color);
  const [r, g, b] = channels(color).map((value) => (peak ? Math.round(value / peak) : 255));
  return rgba(r, g, b);
}

/** 1 for dark art, and 0 for bright art. */
export const darknessOf = (day: number): number => 1 - smoothstep(0.36, 0.58, day);

/** From 0 to 1: how far a color of this lightness shines by itself. */
export const shineOf = (l: number, exposure: Exposure): number => (exposure.shines ? smoothstep(0.76, 0.88, l) : 0);

function nightLightness({ l, a, b }: Lab, exposure: Exposure): number {
  const { day, night } = exposure;
  const isSky =
    clamp((l - 0.65) / 0.1, 0, 1) * clamp((-a - b * 0.8 - 0.03) / 0.06, 0, 1) * clamp((0.06 - b) / 0.03, 0, 1);
  const contrast = CONTRAST + (DARK_CONTRAST - CONTRAST) * darknessOf(day);
  const shifted = night + contrast * (l - day) - Math.min(SKY_DROP, (day - night) / 4) * isSky;
  const toe = TOE_CONTRAST * (l - BLACKEST);
  return clamp((shifted + toe + Math.sqrt((shifted - toe) ** 2 + EASE * EASE)) / 2, 0, l);
}

/** From 0 to 1: grass and leaves are 1, and sand and water 0. */
function greennessOf(own: Lab): number {
  const vividness = chroma(own) || 1;
  return (
    smoothstep(0.2, 0.5, -own.a / vividness) * smoothstep(-0.4, 0.1, own.b / vividness) * Math.min(1, -own.a / 0.03)
  );
}

/** The color at lightness `l`, turned toward a hue by a `strength` from 0 to 1. */
function tinted(own: Lab, l: number, hue: Lab, strength: number): Lab {
  const kept = Math.min(1 - FADE * strength, l / (own.l * 0.55 || 1));
  const cast = (CAST * strength * Math.min(1, l / OUTLINE) ** 2) / (chroma(hue) || 1);
  // Yellow under a blue night, and blue under a sunset, would cancel to gray. They go round by violet.
  const canceled = own.b * hue.b < 0 ? Math.min(Math.abs(own.b) * kept, Math.abs(hue.b) * cast) : 0;
  const notGreen = clamp(1 + own.a / 0.08, 0, 1);
  return {
    l,
    a: own.a * kept + hue.a * cast + canceled * (hue.b < 0 ? 0.25 : 0.7) * notGreen,
    b: own.b * kept + hue.b * cast - canceled * 0.7,
  };
}

/**
 * The color at lightness `l` under a low sun. What is warm grows richer, and blue goes round by violet. Green would turn
 * olive, so it keeps its hue, and cools as it darkens.
 */
function sunlit(own: Lab, l: number, hue: Lab, strength: number): Lab {
  const light = Math.min(1, l / (own.l || 1));
  const kept = Math.sqrt(light) * (1 - SUN_FADE * strength);
  // What has the sun's hue already gains little, or it would be lurid.
  const akin = clamp((own.a * hue.a + own.b * hue.b) / (chroma(hue) || 1) / 0.14, 0, 0.45);
  const cast = (SUN_CAST * strength * (1 - akin) * Math.min(1, l / SUNLIT)) / (chroma(hue) || 1);
  const blueness = clamp(-own.b / 0.05, 0, 1);
  const warmed = {
    l,
    // Yellow that only darkened would be mustard.
    a:
      own.a * kept +
      hue.a * cast +
      blueness * strength * 0.025 +
      (1 - light) * Math.max(0, Math.min(own.b, own.b - 1.5 * own.a)) * 1.4,
    b: own.b * kept + hue.b * cast * (1 - 0.9 * blueness),
  };
  const cooled = Math.min(1, (1 - light) * 2) * strength * Math.min(1, l / SUNLIT);
  return between(warmed, { l, a: own.a * kept, b: own.b * kept - cooled * 0.05 }, greennessOf(own));
}

/** The default day: gold, then rose, and then the night, which reaches the darker colors first. */
function byTheHour(own: Lab, l: number, gloom: number, night: Lab): Lab {
  if (gloom === 1) return night;
  const evening = sunlit(own, l, between(GOLD, ROSE, smoothstep(0.15, 0.7, gloom)), smoothstep(0, 0.5, gloom));
  return between(evening, night, smoothstep(0.15 + 0.45 * own.l, 1, gloom));
}

/** A color where only the ambient light falls. `night` is the artist's own. */
export function inTheDark(own: Lab, { ambient, ambientColor }: Ambient, exposure: Exposure, night?: Lab): Lab {
  const light = ambientColor === undefined ? ambient : ambient * (DIMMEST + (1 - DIMMEST) * peakOf(ambientColor));
  const gloom = gloomAt(light);
  const left = Math.sqrt(Math.min(1, light / NIGHTFALL));
  const shine = night ? 0 : shineOf(own.l, exposure);
  const byNight = nightLightness(own, exposure);
  const dusk = between(own, night ?? { ...own, l: byNight + (own.l - byNight) * shine * KEPT_SHINE }, gloom);
  if (ambientColor !== undefined) {
    const hue = toLab(ambientColor);
    const strength = Math.min(1, chroma(hue) / SATURATED);
    // A tint takes some of the light away.
    const l = dusk.l * left * (1 - 0.1 * strength * (1 - gloom));
    const share = strength * (0.7 + 0.3 * gloom) * (1 - shine);
    const isSun = smoothstep(-0.6, -0.1, hue.b / (chroma(hue) || 1)) * smoothstep(-0.3, 0, hue.a / (chroma(hue) || 1));
    return between(tinted(dusk, l, hue, share), sunlit({ ...dusk, l: own.l }, l, hue, share), isSun * left);
  }
  if (night) return { l: dusk.l * left, a: dusk.a * left, b: dusk.b * left };
  return byTheHour(own, dusk.l, gloom, tinted(own, dusk.l * left, NIGHT, gloom * (1 - shine)));
}

/** From 0 in full day to 1 at nightfall. */
export const gloomAt = (ambient: number): number => Math.min(1, (1 - ambient) / (1 - NIGHTFALL));

/** How far the sun's shade is on the way to the night. It goes further as the two draw together, and is gone by nightfall. */
export function shadeAt(ambient: number): number {
  const gloom = gloomAt(ambient);
  return SHADE * (1 + gloom) * Math.min(1, (1 - gloom) * 5);
}

/** What the sun's shade makes of a color that is `dark` outside it. */
export function inShade(dark: Lab, night: Lab, ambient: number): Lab {
  return between(dark, { ...night, l: Math.min(dark.l, night.l) }, shadeAt(ambient));
}

/** The same on a sunlit rim, which is brightest when the sun is low. */
export function onRim(dark: Lab, ambient: number): Lab {
  const gloom = gloomAt(ambient);
  const share = Math.min(1, 0.4 + 2 * gloom, 2.5 * (1 - gloom)) * Math.min(1, dark.l / OUTLINE);
  return { l: Math.min(1, dark.l + RIM.l * share), a: dark.a + RIM.a * share, b: dark.b + RIM.b * share };
}

/** The color with the art's `lift`. The lightest colors rise least, and the darkest keep some of their depth. */
export function lifted(own: Lab, lift: number, { day }: Exposure): Lab {
  const l = own.l + lift * Math.min(1, 0.7 + (0.3 * own.l) / day, Math.max(0, (0.85 - own.l) / 0.5));
  const richer = Math.min(1.5, Math.sqrt(l / (own.l || 1)));
  return { l, a: own.a * richer, b: own.b * richer };
}

/** A color in the full light of a lamp. `tint` is at full brightness. The stronger the ambient, the less it shows. */
export function underLamp(own: Lab, dark: Lab, tint: Color, ambient: number, exposure: Exposure): Lab {
  const light = toLab(tint);
  const gloom = gloomAt(ambient);
  const inWhite = lifted(own, exposure.lift * gloom, exposure);
  if (chroma(light) < 0.001) return inWhite;
  // At dusk a lamp adds its color to the evening's. The day's own colors would look green beside that.
  const colored = Math.min(1, chroma(light) / SATURATED);
  const unlit = between(inWhite, dark, colored);
  const lit = glazed(inWhite, dark, light, Math.min(LAMPLIT, exposure.day + exposure.lift * gloom));
  return { ...between(unlit, lit, Math.min(1, gloom * LAMP_HUE)), l: between(unlit, lit, gloom * (2 - gloom)).l };
}

/** The color at night, under a lamp of a color. `day` is the mean lightness of the art under a white one. */
function glazed(own: Lab, dark: Lab, light: Lab, day: number): Lab {
  const vividness = chroma(light);
  const colored = Math.min(1, vividness / SATURATED);
  // The darkest and the lightest colors rise least. A deep light cannot show the lightest as they are.
  const raised = own.l + colored * (LAMPLIT - day) * Math.min(Math.sqrt(own.l / day), (1 - own.l) / (1 - day));
  const l = Math.max(raised - Math.max(0, raised - 0.5) * Math.min(0.7, 4 * (1 - light.l) ** 2 + 0.08), dark.l);
  const [hueA, hueB] = [light.a / vividness, light.b / vividness];
  const along = own.a * hueA + own.b * hueB;
  // Red stays red by a fire, where green and blue turn to olive and gray.
  const likeness = along / (chroma(own) || 1) + (own.a > 0 && hueB > 0 ? RED_LIKENESS : 0);
  const lost = LOST_IF_OPPOSED + (LOST_IF_AKIN - LOST_IF_OPPOSED) * smoothstep(0.6, 1, likeness);
  const across = (own.b * hueA - own.a * hueB) * (1 - lost * colored);
  const glaze = GLAZE * vividness * Math.min(1, l / light.l);
  // What has the lamp's hue already gains little of it, and what opposes it loses its own.
  const toward =
    along > 0
      ? Math.sqrt((along * (1 + (LOST_IF_AKIN - lost) * colored)) ** 2 + glaze * glaze)
      : along * (1 - colored) + glaze;
  const a = toward * hueA - across * hueB;
  // What is left of blue, and of grass, would still look green under a yellow lamp.
  const cool = Math.max(clamp(1 - own.b / 0.03, 0, 1), GOLDEN_GRASS * greennessOf(own));
  const warmOnCool = colored * smoothstep(-0.45, -0.25, hueA) * Math.max(0, hueB) * cool;
  return { l, a: a + Math.max(0, LEAST_WARM - a) * warmOnCool, b: toward * hueB + across * hueA };
}

/** A color with a `share` of the light, from 0 in the dark to 1 when fully lit. Any more is a highlight. */
export function partlyLit(dark: Lab, lit: Lab, share: number): Lab {
  if (share > 1) return { l: Math.min(1, lit.l + HIGHLIGHT), a: lit.a * 0.9, b: lit.b * 0.9 };
  // The outermost ring is the faintest, so that the pool fades into the dark. Its hue comes sooner, or it would be gray.
  const { l } = between(dark, lit, share * (0.55 + 0.45 * share));
  const { a, b } = between(dark, lit, share);
  const warmth = clamp((lit.b - dark.b) / SATURATED, 0, 1) * clamp(2 + lit.a / (0.03 + Math.abs(lit.b) / 8), 0, 1);
  const cooled = clamp((lit.b * (dark.l / (lit.l || 1)) - dark.b) / 0.04, 0, 1);
  return { l, a: a + BLUSH * warmth * cooled * 4 * share * (1 - share) * (1.25 - share), b };
}
