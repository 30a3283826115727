// The dark of a palette that cannot grow.

import { fromLab } from '../color/from-lab.ts';
import {
  type Ambient,
  between,
  darknessOf,
  type Exposure,
  gloomAt,
  inTheDark,
  NIGHTFALL,
  shineOf,
} from '../color/lit-colors.ts';
import { type Lab, toLab } from '../color/oklab.ts';
import type { ScenePalette, Shade } from '../color/scene-palette.ts';
import type { Shading } from '../color/shade-errors.ts';
import { solidShades } from '../color/solid-shades.ts';
import { sum } from '../pixels/math.ts';
import { WHITE } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import type { Touching } from './art-survey.ts';
import { LAMP_SHOWS } from './exposure.ts';

/** The dark's colors stay above the darkest that there is, by this share of the room that the light leaves them. */
const HEADROOM = 0.7;
/** With no cool shades to be had, a color that only loses its hue turns gray, so it keeps this much more of it. */
const OWN_HUE = 0.3;
/**
 * A palette's steps are coarse, and it has no hue to say that it is night. So once the night leaves the art less than
 * `BARELY_DARK` of its lightness, it soon leaves each color no more than `CLEARLY_DARK` of its own.
 */
const BARELY_DARK = 0.9;
const CLEARLY_DARK = 0.58;
const DARKER_IN_DARK_ART = 0.12;
const SOON = 1.8;
/** White in this art shows the dark's own hue. */
const WHITE_ART: Exposure = { day: 1, night: 0.4, lift: 0, shines: false };
const GRAY: Lab = { l: 0, a: 0, b: 0 };
/** Until a lamp shows against it, the dark is chosen again with each of these as its `Shading.urgency`. */
const URGENCIES = [1, 3, 9, 27];
/** The default day has only these stages, each no darker than the one before. With more, its colors would flit to and fro. */
const STAGES = [NIGHTFALL, 0.53, 0.7, 0.86, 1];

/** Above this ambient a color keeps its own hue, even if it must then stay as light as it is. */
const TWILIGHT = 0.6;

/** One color of the picture, with those that it may become, darkest first. */
export interface Subject extends Touching {
  readonly own: Shade;
  readonly pool: readonly Shade[];
}

export const unchanged = (subject: Subject): Shading => ({
  ...subject,
  wanted: subject.own,
  casts: [],
  pool: [],
  fits: () => false,
});

/** How much lighter than the dark a lamp's core should be. */
export const roomFor = (ambient: number): number => LAMP_SHOWS * gloomAt(ambient) ** 2;

/** How much lighter one shade of each subject is than another, over all of the picture. None counts for over `most`. */
export function gainOf(subjects: readonly Subject[], lit: readonly Shade[], dark: readonly Shade[], most = 1): number {
  return (
    sum(subjects.map(({ area }, i) => area * Math.min(most, lit[i].l - dark[i].l))) /
    sum(subjects.map(({ area }) => area))
  );
}

export class LockedDark {
  private readonly subjects: readonly Subject[];
  private readonly scenePalette: ScenePalette;
  private readonly exposure: Exposure;
  private readonly hasOwnNight: boolean;
  private readonly stages: Shade[][] = [];

  constructor(subjects: readonly Subject[], scenePalette: ScenePalette, exposure: Exposure, hasOwnNight: boolean) {
    this.subjects = subjects;
    this.scenePalette = scenePalette;
    this.exposure = exposure;
    this.hasOwnNight = hasOwnNight;
  }

  /** A shade for each subject. `ideals` are what they should become, if any color could be had. */
  at(light: Ambient, ideals: readonly Color[]): Shade[] {
    if (light.ambient < NIGHTFALL || this.isTinted(light)) return this.choose(light, ideals);
    const gaps = STAGES.map((ambient) => Math.abs(ambient - light.ambient));
    return this.stage(gaps.indexOf(Math.min(...gaps)));
  }

  private isTinted({ ambientColor }: Ambient): boolean {
    return ambientColor !== undefined || this.hasOwnNight;
  }

  private stage(index: number): Shade[] {
    const { subjects, exposure } = this;
    const light = { ambient: STAGES[index] };
    if (light.ambient === 1) return subjects.map(({ own }) => own);
    this.stages[index] ??= this.choose(
      light,
      subjects.map(({ own }) => fromLab(inTheDark(own, light, exposure))),
      index ? this.stage(index - 1) : undefined,
    );
    return this.stages[index];
  }

  /** Darkens at more and more cost to hue and edges, until a lamp would show. An artist's own night is not darkened. */
  private choose(light: Ambient, ideals: readonly Color[], darkest?: readonly Shade[]): Shade[] {
    const needed = this.hasOwnNight ? 0 : roomFor(light.ambient) - this.exposure.lift;
    const colors = this.shadings(light, ideals, darkest);
    const owns = colors.map(({ own }) => own);
    let chosen = owns;
    for (const urgency of URGENCIES) {
      const next = solidShades(
        colors.map((color) => ({ ...color, urgency })),
        1,
      );
      const [drop, nextDrop] = [chosen, next].map((dark) => gainOf(this.subjects, owns, dark));
      // Where the next step down is black, a brighter core is the better way.
      if (nextDrop >= needed) return chosen !== owns && drop > needed / 2 && nextDrop > needed * 2 ? chosen : next;
      chosen = next;
    }
    return chosen;
  }

  private shadings(light: Ambient, ideals: readonly Color[], darkest?: readonly Shade[]): Shading[] {
    const { palette, usable } = this.scenePalette;
    const kept = mostKept(light, this.exposure);
    const isTinted = this.isTinted(light);
    const night = inTheDark(toLab(WHITE), light, WHITE_ART);
    const hues = isTinted ? [night] : light.ambient < TWILIGHT ? [GRAY, night] : [];
    return this.subjects.map((subject, index) => {
      const { own, pool } = subject;
      if (ideals[index] === palette[own.slot]) return unchanged(subject);
      const ideal = toLab(ideals[index]);
      const most = kept + (1 - kept) * shineOf(own.l, this.exposure);
      const wanted = aboveFloor(isTinted ? ideal : withOwnHue(ideal, own, most, light.ambient), own, pool[0].l);
      const fits = (shade: Shade): boolean =>
        palette[shade.slot] !== palette[own.slot] &&
        shade.l <= own.l &&
        shade.luminance <= own.luminance &&
        shade.l >= (darkest?.[index].l ?? 0);
      // Every hue in a ramp is one that the artist chose.
      return { ...subject, wanted, isTinted, casts: pool === usable ? hues : pool, fits };
    });
  }
}

/** The most of its lightness that a color keeps in the dark. */
function mostKept(light: Ambient, exposure: Exposure): number {
  const kept = inTheDark({ ...GRAY, l: exposure.day }, light, exposure).l / exposure.day;
  const darkest = CLEARLY_DARK - DARKER_IN_DARK_ART * darknessOf(exposure.day);
  return kept > BARELY_DARK ? 1 : Math.min(kept * 1.15, Math.max(darkest, BARELY_DARK - SOON * (BARELY_DARK - kept)));
}

/** It keeps at most `kept` of its lightness. */
function withOwnHue(ideal: Lab, own: Lab, kept: number, ambient: number): Lab {
  const l = Math.min(ideal.l, own.l * kept);
  // Few palettes have a sunset's violets, and the nearest to them are reds.
  const ownHue = ideal.b < 0 ? OWN_HUE + (1 - OWN_HUE) * (1 - gloomAt(ambient) ** 3) : OWN_HUE;
  const scale = Math.sqrt(Math.min(1, l / (own.l || 1)));
  return { ...between(ideal, { l, a: own.a * scale, b: own.b * scale }, ownHue), l };
}

/** In a palette with no dark colors, the dark is squeezed into what there is, and not cut off there. */
function aboveFloor(ideal: Lab, own: Lab, floor: number): Lab {
  const light = Math.min(1, ideal.l / (own.l || 1));
  const kept = light * (HEADROOM + (1 - HEADROOM) * light * light);
  return { ...ideal, l: Math.max(ideal.l, floor + (own.l - floor) * kept) };
}
