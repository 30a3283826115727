import { fromLab } from '../color/from-lab.ts';
import { between, type Exposure, gloomAt, NIGHTFALL, partlyLit, underLamp } from '../color/lit-colors.ts';
import { type Lab, toLab } from '../color/oklab.ts';
import type { ScenePalette, Shade } from '../color/scene-palette.ts';
import type { Shading } from '../color/shade-errors.ts';
import { solidShades } from '../color/solid-shades.ts';
import { alpha, WHITE } from '../pixels/rgba.ts';
import type { Table } from '../pixels/table.ts';
import type { Color } from '../pixels/types.ts';
import type { ArtSurvey } from './art-survey.ts';
import { DARK_ART } from './exposure.ts';
import type { Illumination } from './illumination.ts';
import { gainOf, LockedDark, roomFor, type Subject, unchanged } from './locked-dark.ts';
import type { MixedLight } from './mixed-light.ts';

/** A lamp's tint may make a color this much lighter, if the palette has that hue only there. */
const TINT_LEEWAY = 0.04;
/** A ring is narrow, so it matters more that it shows than that the shapes in it do. */
const RING_DETAIL = 0.4;
/** The sun's shade goes this much further where steps are coarse, or it would often be none. */
const COARSE_STEP = 1.2;
/** It takes only this share of its change of hue, since the palette's blues are seldom those of a shadow. */
const SUN_HUE = 0.35;
/** A lamp fills that shade from this share of its light at night, and from more by day. */
const LIT_SHADE = 0.12;
/** Where the dark leaves a lamp too little room, its core rises by each of these in turn. */
const MORE_LIFT: readonly Lift[] = [
  { lift: 0.03, urgency: 1 },
  { lift: 0.06, urgency: 2 },
  { lift: 0.09, urgency: 2 },
  { lift: 0.12, urgency: 3 },
  { lift: 0.16, urgency: 4 },
];
/** In dark art no color's gain counts for more than this, so that one cannot make up for others that gain nothing. */
const LONGEST_STEP = 0.15;
/** The share of `roomFor` that a lamp must gain: over all of the art, and on the darker colors of dark art. */
const MOSTLY = 0.92;
const DIM_SHARE = 0.7;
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

/** Flat shades from the colors that there are: for all slots of a palette that cannot grow, and those in a ramp. */
export class LockedShades {
  private readonly scenePalette: ScenePalette;
  private readonly exposure: Exposure;
  private readonly hasOwnNight: boolean;
  private readonly dark: LockedDark;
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
    this.dark = new LockedDark(this.subjects, scenePalette, survey.exposure, hasOwnNight);
  }

  /** Goes from the dark up, so that more light is never darker. `ideals` has each slot's color under each light. */
  fill(
    table: Table,
    illumination: Illumination,
    lights: readonly MixedLight[],
    ideals: ReadonlyMap<number, readonly Color[]>,
  ): void {
    if (this.subjects.length === 0) return;
    const dark = this.dark.at(
      illumination,
      this.subjects.map(({ own }) => ideals.get(own.slot)?.[0] ?? 0),
    );
    this.write(table, 0, dark);
    const lift = this.liftFor(table, illumination, dark);
    for (const [row, light] of lights.entries())
      if (row) this.settle(table, row, this.litShadings(table, illumination, light, lift), detailIn(light));
    if (table.length > lights.length * 256) this.fillSun(table, illumination, lights, ideals);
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
  private liftFor(table: Table, illumination: Illumination, dark: readonly Shade[]): Lift {
    const needed = this.hasOwnNight ? 0 : roomFor(illumination.ambient);
    const usual = { lift: this.exposure.lift, urgency: 1 };
    // In dark art, the darker colors must show it too, since a lamp may fall on those alone.
    const { day } = this.exposure;
    const dim = this.subjects.map((subject) =>
      day < DARK_ART && subject.own.l > day ? { ...subject, area: 1e-9 } : subject,
    );
    const shows = (lift: Lift): boolean => {
      const core = solidShades(this.litShadings(table, illumination, WHITE_CORE, lift), 1);
      return (
        gainOf(this.subjects, core, dark, day < DARK_ART ? LONGEST_STEP : 1) >= needed * MOSTLY &&
        gainOf(dim, core, dark) >= needed * DIM_SHARE
      );
    };
    if (needed === 0 || !this.scenePalette.rules.fixed) return usual;
    const tries = [usual, ...MORE_LIFT.map(({ lift, urgency }) => ({ lift: usual.lift + lift, urgency }))];
    return tries.find(shows) ?? tries[tries.length - 1];
  }

  /** The sun's shade, under each light, and then its rim. */
  private fillSun(
    table: Table,
    { ambient }: Illumination,
    lights: readonly MixedLight[],
    ideals: ReadonlyMap<number, readonly Color[]>,
  ): void {
    const { shades, usable } = this.scenePalette;
    const [shadeRow, rimRow] = [lights.length, 2 * lights.length];
    const stepFromDark = (row: number, sign: number): Shading[] =>
      this.subjects.map(({ own, pool, area, edges }) => {
        const dark = shades[table[own.slot]];
        const [from, to] = [0, row].map((light) => toLab(ideals.get(own.slot)?.[light] ?? 0));
        const wanted = {
          l: dark.l + (to.l - from.l) * COARSE_STEP,
          a: dark.a + (to.a - from.a) * SUN_HUE,
          b: dark.b + (to.b - from.b) * SUN_HUE,
        };
        const fits = (shade: Shade): boolean => ambient > NIGHTFALL && (shade.l - dark.l) * sign > 0;
        return { own: dark, area, edges, wanted, casts: pool === usable ? [] : pool, pool, fits };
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
    this.write(table, row, solidShades(colors, detail));
  }

  private write(table: Table, row: number, shades: readonly Shade[]): void {
    shades.forEach((shade, index) => {
      table[row * 256 + this.subjects[index].own.slot] = shade.slot;
    });
    for (const [slot, first] of this.duplicates) {
      const shade = table[row * 256 + first];
      table[row * 256 + slot] = shade === first ? slot : shade;
    }
  }
}

/** Where colors of light cross, there are too many rows to weigh the edges in each. */
function detailIn({ colors, share }: MixedLight): number {
  if (colors > 1) return 0;
  return share > 0 && share < 1 ? RING_DETAIL : 1;
}

/** A color's own hue comes back sooner than the light does, or the bands between would be gray. */
function onTheWay(dark: Lab, lit: Lab, share: number, isWhite: boolean): Lab {
  return { ...between(dark, lit, isWhite ? share * (2 - share) : share), l: between(dark, lit, share).l };
}
