import { between, type Exposure, gloomAt, inTheDark, NIGHTFALL, underLamp } from '../color/lit-colors.ts';
import { type Lab, toLab } from '../color/oklab.ts';
import type { ScenePalette, Shade } from '../color/scene-palette.ts';
import type { Shading } from '../color/shade-errors.ts';
import { solidShades } from '../color/solid-shades.ts';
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
const SOON = 3;
/** A ring is narrow, so it matters more that it shows than that the shapes in it do. */
const RING_DETAIL = 0.4;
/** The sun's shade goes this much further where steps are coarse, or it would often be none. */
const COARSE_STEP = 1.2;
/** A lamp fills that shade from this share of its light at night, and from more by day. */
const LIT_SHADE = 0.12;
/** White in this art shows the dark's own hue. */
const WHITE_ART: Exposure = { day: 1, night: 0.4 };
const GRAY: Lab = { l: 0, a: 0, b: 0 };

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
    const { palette, shades, usable } = this.scenePalette;
    const night = inTheDark(toLab(WHITE), illumination, WHITE_ART);
    const isDarkTinted = illumination.ambientColor !== undefined || this.hasOwnNight;
    const nightHues = isDarkTinted ? [night] : [GRAY, night];
    const kept = mostKept(illumination, this.exposure);
    lights.forEach((light, row) => {
      const { share, tint, dimmer } = light;
      const colors = this.subjects.map(({ own, pool, area, edges }): Shading => {
        const color = palette[own.slot];
        const ideal = ideals.get(own.slot)?.[row] ?? color;
        if (ideal === color)
          return { own, area, edges, wanted: own, isTinted: false, casts: [], pool: [], fits: () => false };
        const [dark, least] = [shades[table[own.slot]], shades[table[dimmer * 256 + own.slot]]];
        const lit = underLamp(own, dark, tint, illumination.ambient, this.exposure);
        const most = share > 1 ? 1 : tint === WHITE ? own.l : Math.max(own.l, lit.l) + TINT_LEEWAY;
        const fits = (shade: Shade): boolean =>
          palette[shade.slot] !== color &&
          shade.l <= most &&
          (row === 0 ? shade.luminance <= own.luminance : shade.l >= least.l && shade.luminance >= least.luminance) &&
          (most > own.l || shade.luminance <= own.luminance);
        const isTinted = row === 0 ? isDarkTinted : tint !== WHITE;
        // The bands lead from the dark that was chosen, not from the one that was wanted.
        const wanted =
          row === 0
            ? aboveFloor(isTinted ? toLab(ideal) : withOwnHue(toLab(ideal), own, kept), own, pool[0].l)
            : share > 1
              ? toLab(ideal)
              : onTheWay(dark, lit, share, !isTinted);
        const hues = row === 0 ? nightHues : share < 1 ? [dark] : [];
        // Every hue in a ramp is one that the artist chose.
        return { own, area, edges, wanted, isTinted, casts: pool === usable ? hues : pool, pool, fits };
      });
      this.settle(table, row, colors, detailIn(light));
    });
    if (table.length > lights.length * 256) this.fillSun(table, illumination, lights, ideals, nightHues);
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

/** Where colors of light cross, there are too many rows to weigh the edges in each. */
function detailIn({ colors, share }: MixedLight): number {
  if (colors > 1) return 0;
  return share > 0 && share < 1 ? RING_DETAIL : 1;
}

/** The most of its lightness that a color keeps in the dark. */
function mostKept(illumination: Illumination, exposure: Exposure): number {
  const kept = inTheDark({ ...GRAY, l: exposure.day }, illumination, exposure).l / exposure.day;
  return kept > BARELY_DARK
    ? 1
    : Math.min(kept * 1.15, Math.max(CLEARLY_DARK, BARELY_DARK - SOON * (BARELY_DARK - kept)));
}

/** It keeps at most `kept` of its lightness. */
function withOwnHue(ideal: Lab, own: Lab, kept: number): Lab {
  const l = Math.min(ideal.l, own.l * kept);
  const scale = Math.sqrt(Math.min(1, l / (own.l || 1)));
  return { ...between(ideal, { l, a: own.a * scale, b: own.b * scale }, OWN_HUE), l };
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
