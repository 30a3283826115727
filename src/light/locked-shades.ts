import { fromLab } from '../color/from-lab.ts';
import {
  between,
  darknessOf,
  type Exposure,
  gloomAt,
  inTheDark,
  NIGHTFALL,
  partlyLit,
  shineOf,
  underLamp,
} from '../color/lit-colors.ts';
import { type Lab, toLab } from '../color/oklab.ts';
import type { ScenePalette, Shade } from '../color/scene-palette.ts';
import type { Shading } from '../color/shade-errors.ts';
import { solidShades } from '../color/solid-shades.ts';
import { sum } from '../pixels/math.ts';
import { alpha, WHITE } from '../pixels/rgba.ts';
import type { Table } from '../pixels/table.ts';
import type { Color } from '../pixels/types.ts';
import type { ArtSurvey, Touching } from './art-survey.ts';
import type { Illumination } from './illumination.ts';
import type { MixedLight } from './mixed-light.ts';

/** The dark's colors stay above the darkest that there is, by this share of the room that the light leaves them. */
const HEADROOM = 0.7;
/** With no cool shades to be had, a color that only loses its hue turns gray, so it keeps this much more of it. */
const OWN_HUE = 0.3;
/** A lamp's tint may make a color this much lighter, if the palette has that hue only there. */
const TINT_LEEWAY = 0.04;
/**
 * A palette's steps are coarse, and it has no hue to say that it is night. So once the night leaves the art less than
 * `BARELY_DARK` of its lightness, it soon leaves each color no more than `CLEARLY_DARK` of its own.
 */
const BARELY_DARK = 0.9;
const CLEARLY_DARK = 0.58;
const DARKER_IN_DARK_ART = 0.12;
const SOON = 3;
/** A ring is narrow, so it matters more that it shows than that the shapes in it do. */
const RING_DETAIL = 0.4;
/** The sun's shade goes this much further where steps are coarse, or it would often be none. */
const COARSE_STEP = 1.2;
/** A lamp fills that shade from this share of its light at night, and from more by day. */
const LIT_SHADE = 0.12;
/** White in this art shows the dark's own hue. */
const WHITE_ART: Exposure = { day: 1, night: 0.4, lift: 0, shines: false };
const GRAY: Lab = { l: 0, a: 0, b: 0 };

/** A lamp's core is this much lighter than the night, if the palette has the shades. */
const SHOWS = 0.12;
/** To that end the dark is lowered with these urgencies in turn, and then the core rises. */
const URGENCIES = [1, 3, 9, 27];
const MORE_LIFT: readonly Lift[] = [
  { lift: 0.03, urgency: 1 },
  { lift: 0.06, urgency: 2 },
  { lift: 0.09, urgency: 2 },
  { lift: 0.12, urgency: 3 },
  { lift: 0.16, urgency: 4 },
];
const WHITE_CORE: Light = { share: 1, tint: WHITE, dimmer: 0 };

type Light = Omit<MixedLight, 'colors'>;

interface Lift {
  readonly lift: number;
  readonly urgency: number;
}

/** A finished palette, as the light finds it. */
export interface PaletteInUse {
  readonly scenePalette: ScenePalette;
  /** The slots that can be on the screen. */
  readonly slots: readonly number[];
  /** Where each slot of the art's own palette is in this one. */
  readonly movedSlots: Uint8Array;
}

/** One color of the picture, with those that it may become, darkest first. */
interface Subject extends Touching {
  readonly own: Shade;
  readonly pool: readonly Shade[];
}

/** Flat shades from the colors that there are: for all slots of a palette that cannot grow, and those in a ramp. */
export class LockedShades {
  private readonly scenePalette: ScenePalette;
  private readonly exposure: Exposure;
  private readonly hasOwnNight: boolean;
  private readonly subjects: readonly Subject[];
  /** Slots that look like an earlier one, and must go on doing so. */
  private readonly duplicates: readonly (readonly [slot: number, first: number])[];

  constructor(
    survey: ArtSurvey,
    { scenePalette, movedSlots }: PaletteInUse,
    shaded: readonly number[],
    hasOwnNight: boolean,
  ) {
    const { palette, shades, usable, rules } = scenePalette;
    const poolOf = (slot: number): readonly Shade[] => {
      const ramp = rules.ramps.find((members) => members.includes(slot));
      return ramp?.map((member) => shades[member]).sort((p, q) => p.l - q.l) ?? (rules.fixed ? usable : []);
    };
    const opaque = shaded.filter((slot) => alpha(palette[slot]) === 255 && poolOf(slot).length > 0);
    const firstLike = (slot: number): number =>
      opaque.find((other) => palette[other] === palette[slot] && poolOf(other) === poolOf(slot)) ?? slot;
    const slots = opaque.filter((slot) => firstLike(slot) === slot);
    const shapes = slots.length ? survey.touching(movedSlots.map(firstLike), slots) : [];
    this.duplicates = opaque.filter((slot) => !slots.includes(slot)).map((slot) => [slot, firstLike(slot)]);
    this.scenePalette = scenePalette;
    this.exposure = survey.exposure;
    this.hasOwnNight = hasOwnNight;
    this.subjects = slots.map((slot, index) => ({ own: shades[slot], pool: poolOf(slot), ...shapes[index] }));
  }

  /** Goes from the dark up, so that more light is never darker. `ideals` has each slot's color under each light. */
  fill(
    table: Table,
    illumination: Illumination,
    lights: readonly MixedLight[],
    ideals: ReadonlyMap<number, readonly Color[]>,
  ): void {
    if (this.subjects.length === 0) return;
    const night = inTheDark(toLab(WHITE), illumination, WHITE_ART);
    const isDarkTinted = illumination.ambientColor !== undefined || this.hasOwnNight;
    const nightHues = isDarkTinted ? [night] : [GRAY, night];
    // An artist's own night is as light as they made it.
    const needed = this.hasOwnNight ? 0 : SHOWS * gloomAt(illumination.ambient) ** 2;
    const dark = this.darkShadings(illumination, ideals, isDarkTinted, nightHues);
    this.fillDark(table, dark, needed - this.exposure.lift);
    const lift = this.liftFor(table, illumination, needed);
    for (const [row, light] of lights.entries())
      if (row) this.settle(table, row, this.litShadings(table, illumination, light, lift), detailIn(light));
    if (table.length > lights.length * 256) this.fillSun(table, illumination, lights, ideals, nightHues);
  }

  /** The dark gives up more and more of its hue and its edges, until it is `needed` below the day. */
  private fillDark(table: Table, colors: readonly Shading[], needed: number): void {
    const owns = colors.map(({ own }) => own);
    let drop = Number.NEGATIVE_INFINITY;
    for (const urgency of URGENCIES) {
      const before = table.slice(0, 256);
      this.settle(
        table,
        0,
        colors.map((color) => ({ ...color, urgency })),
        1,
      );
      const next = this.gain(table, owns);
      // Where the next step down is black, a brighter core is the better way.
      if (drop > needed / 2 && next > needed * 2) table.set(before);
      if (next >= needed) return;
      drop = next;
    }
  }

  private darkShadings(
    illumination: Illumination,
    ideals: ReadonlyMap<number, readonly Color[]>,
    isTinted: boolean,
    hues: readonly Lab[],
  ): Shading[] {
    const { palette, usable } = this.scenePalette;
    const kept = mostKept(illumination, this.exposure);
    return this.subjects.map((subject) => {
      const { own, pool } = subject;
      const ideal = ideals.get(own.slot)?.[0] ?? palette[own.slot];
      if (ideal === palette[own.slot]) return unchanged(subject);
      const most = kept + (1 - kept) * shineOf(own.l, this.exposure);
      const wanted = aboveFloor(
        isTinted ? toLab(ideal) : withOwnHue(toLab(ideal), own, most, illumination.ambient),
        own,
        pool[0].l,
      );
      const fits = (shade: Shade): boolean =>
        palette[shade.slot] !== palette[own.slot] && shade.l <= own.l && shade.luminance <= own.luminance;
      // Every hue in a ramp is one that the artist chose.
      return { ...subject, wanted, isTinted, casts: pool === usable ? hues : pool, fits };
    });
  }

  /** The bands lead from the dark that was chosen, not from the one that was wanted. */
  private litShadings(table: Table, { ambient }: Illumination, light: Light, { lift, urgency }: Lift): Shading[] {
    const { palette, shades, usable } = this.scenePalette;
    const { share, tint, dimmer } = light;
    const exposure = { ...this.exposure, lift };
    return this.subjects.map((subject) => {
      const { own, pool } = subject;
      const [dark, least] = [shades[table[own.slot]], shades[table[dimmer * 256 + own.slot]]];
      const lit = underLamp(own, dark, tint, ambient, exposure);
      const isTinted = tint !== WHITE;
      const wanted = share > 1 ? partlyLit(dark, lit, share) : onTheWay(dark, lit, share, !isTinted);
      if (fromLab(wanted) === palette[own.slot]) return unchanged(subject);
      const most = share > 1 ? 1 : isTinted || lit.l > own.l ? Math.max(own.l, lit.l) + TINT_LEEWAY + lift : own.l;
      const fits = (shade: Shade): boolean =>
        palette[shade.slot] !== palette[own.slot] &&
        shade.l <= most &&
        shade.l >= least.l &&
        shade.luminance >= least.luminance &&
        (most > own.l || shade.luminance <= own.luminance);
      const casts = pool !== usable ? pool : share < 1 ? [dark] : [];
      return { ...subject, wanted, isTinted, casts, fits, urgency: share === 1 ? urgency : 1 };
    });
  }

  /** Where the palette has too few dark colors, a lamp's core goes up it until the lamp shows. */
  private liftFor(table: Table, illumination: Illumination, needed: number): Lift {
    const usual = { lift: this.exposure.lift, urgency: 1 };
    const shows = (lift: Lift): boolean =>
      this.gain(table, solidShades(this.litShadings(table, illumination, WHITE_CORE, lift), 1)) >= needed;
    if (needed === 0 || !this.scenePalette.rules.fixed) return usual;
    const tries = [usual, ...MORE_LIFT.map(({ lift, urgency }) => ({ lift: usual.lift + lift, urgency }))];
    return tries.find(shows) ?? tries[tries.length - 1];
  }

  /** How much lighter than the dark these shades of the subjects are, over all of the picture. */
  private gain(table: Table, lit: readonly Shade[]): number {
    const { subjects } = this;
    const gains = subjects.map(({ own, area }, i) => area * (lit[i].l - this.scenePalette.shades[table[own.slot]].l));
    return sum(gains) / sum(subjects.map(({ area }) => area));
  }

  /** The sun's shade, under each light, and then its rim. */
  private fillSun(
    table: Table,
    { ambient }: Illumination,
    lights: readonly MixedLight[],
    ideals: ReadonlyMap<number, readonly Color[]>,
    nightHues: readonly Lab[],
  ): void {
    const { shades, usable } = this.scenePalette;
    const [shadeRow, rimRow] = [lights.length, 2 * lights.length];
    const stepFromDark = (row: number, sign: number): Shading[] =>
      this.subjects.map(({ own, pool, area, edges }) => {
        const dark = shades[table[own.slot]];
        const [from, to] = [0, row].map((light) => toLab(ideals.get(own.slot)?.[light] ?? 0));
        const wanted = {
          l: dark.l + (to.l - from.l) * COARSE_STEP,
          a: dark.a + to.a - from.a,
          b: dark.b + to.b - from.b,
        };
        const fits = (shade: Shade): boolean => ambient > NIGHTFALL && (shade.l - dark.l) * sign > 0;
        return { own: dark, area, edges, wanted, casts: pool === usable ? nightHues : pool, pool, fits };
      });
    this.settle(table, shadeRow, stepFromDark(shadeRow, -1), ambient > NIGHTFALL ? RING_DETAIL : 0);
    this.settle(table, rimRow, stepFromDark(rimRow, 1), 0);
    const slots = [...this.subjects.map(({ own }) => own.slot), ...this.duplicates.map(([slot]) => slot)];
    lights.forEach(({ share }, row) => {
      const from = share * gloomAt(ambient) > LIT_SHADE ? row : shadeRow;
      for (const slot of slots) table[(shadeRow + row) * 256 + slot] = table[from * 256 + slot];
    });
  }

  private settle(table: Table, row: number, colors: readonly Shading[], detail: number): void {
    solidShades(colors, detail).forEach((shade, index) => {
      table[row * 256 + this.subjects[index].own.slot] = shade.slot;
    });
    for (const [slot, first] of this.duplicates) {
      const shade = table[row * 256 + first];
      table[row * 256 + slot] = shade === first ? slot : shade;
    }
  }
}

const unchanged = (subject: Subject): Shading => ({
  ...subject,
  wanted: subject.own,
  casts: [],
  pool: [],
  fits: () => false,
});

/** Where colors of light cross, there are too many rows to weigh the edges in each. */
function detailIn({ colors, share }: MixedLight): number {
  if (colors > 1) return 0;
  return share > 0 && share < 1 ? RING_DETAIL : 1;
}

/** The most of its lightness that a color keeps in the dark. */
function mostKept(illumination: Illumination, exposure: Exposure): number {
  const kept = inTheDark({ ...GRAY, l: exposure.day }, illumination, exposure).l / exposure.day;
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

/** A color's own hue comes back sooner than the light does, or the bands between would be gray. */
function onTheWay(dark: Lab, lit: Lab, share: number, isWhite: boolean): Lab {
  return { ...between(dark, lit, isWhite ? share * (2 - share) : share), l: between(dark, lit, share).l };
}
