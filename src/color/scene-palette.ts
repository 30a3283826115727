import { sequence } from '../pixels/math.ts';
import { alpha, clearSlot } from '../pixels/rgba.ts';
import { firstOf, type Ink, pair, secondOf, shareOf } from '../pixels/table.ts';
import type { Color, Palette } from '../pixels/types.ts';
import { Matcher } from './matcher.ts';
import { type Lab, luminance, squaredDistance, toLab } from './oklab.ts';

export interface Shade extends Lab {
  readonly slot: number;
  readonly luminance: number;
}

export interface PaletteRules {
  /** Few or no colors could be added, so effects must make do as an artist would. */
  readonly fixed: boolean;
  readonly dither: boolean;
  /** Slots that effects must not use. */
  readonly reserved: readonly number[];
  /** The artist's own shading ramps. */
  readonly ramps: readonly (readonly number[])[];
}

/** A translucent slot stands in for a wanted color when it is about this near, squared. */
const NEAR_ENOUGH = 0.004;

/** The finished palette, and the ways in which effects may paint with it. */
export class ScenePalette {
  readonly palette: Palette;
  readonly rules: PaletteRules;
  /** Every slot, by number. */
  readonly shades: readonly Shade[];
  /** The opaque slots that effects may use, darkest first. */
  readonly usable: readonly Shade[];
  readonly clear: number;
  private readonly translucent: readonly Shade[];
  private readonly matchers = new Map<boolean, Matcher>();

  constructor(palette: Palette, rules: PaletteRules) {
    this.palette = palette;
    this.rules = rules;
    this.clear = clearSlot(palette);
    this.shades = sequence(palette.length).map((slot) => {
      const { l, a, b } = toLab(palette[slot]);
      return { l, a, b, slot, luminance: luminance(palette[slot]) };
    });
    const allowed = this.shades.filter(({ slot }) => !rules.reserved.includes(slot) && alpha(palette[slot]) > 0);
    const seen = new Set<Color>();
    const distinct = allowed.filter(({ slot }) => !seen.has(palette[slot]) && seen.add(palette[slot]));
    this.usable = distinct.filter(({ slot }) => alpha(palette[slot]) === 255).sort((p, q) => p.l - q.l);
    this.translucent = distinct.filter(({ slot }) => alpha(palette[slot]) < 255);
  }

  /** The best ink for each color: a single slot if `solid`, or else two where no one is close. */
  match(colors: ArrayLike<Color>, solid = false): Uint32Array {
    const dither = this.rules.dither && !solid;
    let matcher = this.matchers.get(dither);
    if (!matcher) {
      const slots = (this.usable.length ? this.usable : this.translucent).map(({ slot }) => slot);
      matcher = new Matcher(this.palette, slots.length ? slots : [0], dither);
      this.matchers.set(dither, matcher);
    }
    const inks = matcher.match(colors);
    for (let i = 0; i < inks.length; i++) {
      if (alpha(colors[i]) < 255) inks[i] = this.seeThrough(colors[i], inks[i]);
    }
    return inks;
  }

  /** A translucent slot if one is near, or else the opaque ink with holes in it. */
  private seeThrough(color: Color, opaque: Ink): Ink {
    const lab = toLab(color);
    let best = -1;
    let least = this.clear < 0 ? Number.POSITIVE_INFINITY : NEAR_ENOUGH;
    for (const shade of alpha(color) ? this.translucent : []) {
      const distance = squaredDistance(lab, shade) + ((alpha(color) - alpha(this.palette[shade.slot])) / 255) ** 2;
      if (distance < least) [best, least] = [shade.slot, distance];
    }
    if (best >= 0) return best;
    if (this.clear < 0) return opaque;
    const share = this.rules.dither ? Math.round(alpha(color) / 64) * 4 : (alpha(color) >> 7) * 16;
    return pair(this.clear, shareOf(opaque) > 8 ? secondOf(opaque) : firstOf(opaque), share);
  }
}
