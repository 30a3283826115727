import { fromLab } from '../color/from-lab.ts';
import {
  between,
  gloomAt,
  inShade,
  inTheDark,
  NIGHTFALL,
  onRim,
  partlyLit,
  shadeAt,
  underLamp,
} from '../color/lit-colors.ts';
import { type Lab, toLab } from '../color/oklab.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import { clamp, sequence } from '../pixels/math.ts';
import { alpha, withAlpha } from '../pixels/rgba.ts';
import { identityTable, type Table } from '../pixels/table.ts';
import type { Bitmap, Color, Palette } from '../pixels/types.ts';
import type { ArtSurvey } from './art-survey.ts';
import { DistinctColors } from './distinct-colors.ts';
import { colormapRow, type Illumination } from './illumination.ts';
import { LockedShades, type PaletteInUse } from './locked-shades.ts';
import { lightsOf, type MixedLight } from './mixed-light.ts';
import type { NightColors } from './night-colors.ts';
import type { Rows } from './rows.ts';

/** The planner weighs at most this many shades for one illumination. */
const MOST_WANTED = 4000;
/** How much the shades count where no, one, two and more colors of light fall. A highlight counts a tenth of that. */
const WEIGHTS = [4, 0.6, 0.06, 0.006];
/** The same for the sun's shade. Its rims, and lamps in it, count a hundredth of that. */
const SHADE_WEIGHT = 1;
/** The artist's own night counts this many times more than ours would. */
const OWN_NIGHT = 100;
/** How far apart in Oklab the eye needs two colors: in a broad area, in a speck, and for a weight of 1 in between. */
const BROAD_ALIKE = 0.016;
const SPECK_ALIKE = 0.045;
const ALIKE = 0.003;

export interface ShadeChoices {
  /** Slots of the picture that never darken. */
  readonly glow: readonly number[];
  readonly night?: NightColors;
  /** A repainted colormap, which then decides every shade. */
  readonly edited?: { addWants(wanted: Swatches): void; resolve(palette: ScenePalette): Bitmap };
}

const weightOf = ({ colors, share }: MixedLight): number => WEIGHTS[Math.min(colors, 3)] / (share > 1 ? 10 : 1);

/** A solid color for each color of the art, in each row of light. */
export class Shades {
  private readonly rows: Rows;
  private readonly survey: ArtSurvey;
  private readonly choices: ShadeChoices;
  private readonly lights = new WeakMap<Illumination, MixedLight[]>();
  /** The shades that `wants` asked for, by color and by mix. */
  private readonly asked = new WeakMap<Illumination, Map<Color, Color[]>>();

  constructor(rows: Rows, survey: ArtSurvey, choices: ShadeChoices) {
    this.rows = rows;
    this.survey = survey;
    this.choices = choices;
  }

  /** What a color should become in each light that `Rows.mixAt` counts, if any color could be had. */
  ideals(color: Color, illumination: Illumination, night = this.choices.night?.of(color)): Color[] {
    const { ambient } = illumination;
    const { exposure } = this.survey;
    const [own, ownNight] = [toLab(color), night === undefined ? undefined : toLab(night)];
    const colorOf = (lab: Lab): Color => withAlpha(fromLab(lab), alpha(color));
    const litFrom = (dark: Lab, { share, tint }: MixedLight): Lab =>
      share ? partlyLit(dark, underLamp(own, dark, tint, ambient, exposure), share) : dark;
    const dark = inTheDark(own, illumination, exposure, ownNight);
    const lights = this.lightsIn(illumination);
    const lit = lights.map((light) => litFrom(dark, light));
    const colors = lit.map(colorOf);
    if (!this.rows.rimRow) return colors;
    if (ambient <= NIGHTFALL) return [...colors, ...colors, colors[0]];
    const shade = inShade(dark, inTheDark(own, { ambient: NIGHTFALL }, exposure, ownNight), ambient);
    // A lamp fills a shadow only as the day fades.
    const shaded = lit.map(({ l, a, b }, mix) => {
      const left = between(dark, shade, 1 - Math.min(1, lights[mix].share) * gloomAt(ambient));
      return { l: l + left.l - dark.l, a: a + left.a - dark.a, b: b + left.b - dark.b };
    });
    return [...colors, ...shaded.map(colorOf), colorOf(onRim(dark, ambient))];
  }

  /** One value for each row, from those for each mix. A color that glows keeps `own`. */
  byRow<T>(byMix: readonly T[], lean: number, own: T): T[] {
    const { rows } = this;
    return sequence(rows.count).map((row) => (row === rows.glowRow ? own : byMix[rows.mixAt(row, lean)]));
  }

  /** The shades that these colors need. One is left out where the eye could not tell it from a color that is there. */
  wants(illumination: Illumination, under: Swatches, withSun = true): Swatches {
    const { edited, night } = this.choices;
    const wanted: Swatches = new Map();
    edited?.addWants(wanted);
    if (edited) return wanted;
    const lights = this.lightsIn(illumination);
    const colors = [...heaviest(under, Math.ceil(MOST_WANTED / lights.length))]
      .filter(([color]) => alpha(color))
      .sort((p, q) => q[1] - p[1] || p[0] - q[0]);
    const asked = new Map(colors.map(([color]) => [color, this.ideals(color, illumination)]));
    const ask = (mixes: readonly number[], there: Iterable<Color>): void => {
      const distinct = new DistinctColors(there);
      for (const mix of mixes) {
        for (const [color, share] of colors) {
          const shades = asked.get(color) as Color[];
          const isOwnNight = night !== undefined && mix === 0;
          const weight = share * weightOf(lights[mix]) * (isOwnNight ? OWN_NIGHT : 1);
          if (!isOwnNight)
            shades[mix] = distinct.take(shades[mix], clamp(ALIKE / Math.sqrt(weight), BROAD_ALIKE, SPECK_ALIKE));
          addSwatch(wanted, shades[mix], weight);
        }
      }
    };
    const mixesWhere = (test: (mix: readonly number[], colors: number) => boolean): number[] =>
      sequence(lights.length).filter((mix) => test(this.rows.mixes.all[mix], lights[mix].colors));
    ask([0], under.keys());
    // Each color of light starts from the same colors, so that it looks the same whatever others there are.
    const unlit = [...under.keys(), ...wanted.keys()];
    for (const color of illumination.tints.keys())
      ask(mixesWhere((mix, count) => count === 1 && mix[color] > 0).reverse(), unlit);
    ask(
      mixesWhere((_, count) => count > 1),
      [...under.keys(), ...wanted.keys()],
    );
    if (this.rows.rimRow) this.addSunWants(withSun ? wanted : new Map(wanted), illumination, under, asked);
    this.asked.set(illumination, asked);
    return wanted;
  }

  /** For each illumination, the slot that each slot becomes in each row. */
  tables(illuminations: readonly Illumination[], inUse: PaletteInUse): Table[] {
    const { rows, survey, choices } = this;
    const { scenePalette, slots, movedSlots } = inUse;
    const { palette } = scenePalette;
    const glowing = new Set(choices.glow.map((slot) => movedSlots[slot]));
    const shaded = slots.filter((slot) => alpha(palette[slot]) && !glowing.has(slot));
    const edited = choices.edited?.resolve(scenePalette);
    const locked = new LockedShades(survey, inUse, shaded, choices.night !== undefined);
    const leans = survey.leans(palette, movedSlots);
    const lightCount = rows.rimRow ? rows.mixAt(rows.rimRow) + 1 : rows.mixes.all.length;
    const mixesOf = shaded.map((slot) => this.byRow(sequence(lightCount), leans[slot], -1));

    return illuminations.map((illumination) => {
      const lights = this.lightsIn(illumination);
      const byMix = identityTable(lightCount);
      const asked = this.asked.get(illumination);
      const ideals = shaded.map((slot) => asked?.get(palette[slot]) ?? this.ideals(palette[slot], illumination));
      const nearest = scenePalette.match(ideals.flat(), true);
      shaded.forEach((slot, index) => {
        ideals[index].forEach((color, mix) => {
          if (color !== palette[slot]) byMix[mix * 256 + slot] = nearest[index * lightCount + mix];
        });
      });
      locked.fill(byMix, illumination, lights, new Map(shaded.map((slot, index) => [slot, ideals[index]])));
      const { ambient } = illumination;
      const editedRows = [ambient, ambient - (ambient - NIGHTFALL) * shadeAt(ambient), ambient].flatMap((light) =>
        lights.map(({ share }) => colormapRow(light, share)),
      );
      const table = identityTable(rows.count);
      shaded.forEach((slot, index) => {
        for (let row = 0; row < rows.glowRow; row++) {
          const mix = mixesOf[index][row];
          table[row * 256 + slot] =
            edited && slot < edited.width
              ? edited.data[editedRows[mix] * edited.width + slot]
              : byMix[mix * 256 + slot];
        }
      });
      return table;
    });
  }

  /** After `wants`: for each slot of the art that asked, the color that it wants in each of the sun's rows. */
  sunRows(illumination: Illumination, leans: readonly number[], palette: Palette): (Color | undefined)[][] {
    const { length } = this.lightsIn(illumination);
    const asked = illumination.ambient > NIGHTFALL ? this.asked.get(illumination) : undefined;
    return Array.from(palette, (color, slot) => {
      const shades = asked?.get(color)?.map((shade, light) => (light < length ? undefined : shade));
      return shades ? this.byRow(shades, leans[slot], undefined) : [];
    });
  }

  /** For pixels of a color that have a night of their own. Only their dark asks for colors. */
  addPairWants(wanted: Swatches, illumination: Illumination, color: Color, night: Color, share: number): void {
    addSwatch(wanted, this.ideals(color, illumination, night)[0], share * WEIGHTS[0] * OWN_NIGHT);
  }

  /** The slot in each row for each such pair. */
  pairRows(
    illumination: Illumination,
    pairs: readonly { readonly slot: number; readonly night: Color }[],
    { scenePalette, movedSlots }: PaletteInUse,
  ): Uint8Array[] {
    const { palette } = scenePalette;
    const leans = this.survey.leans(palette, movedSlots);
    const ideals = pairs.map(({ slot, night }) => this.ideals(palette[slot], illumination, night));
    const nearest = scenePalette.match(ideals.flat(), true);
    return pairs.map(({ slot }, pair) => {
      const slots = ideals[pair].map((color, mix, { length }) =>
        color === palette[slot] ? slot : nearest[pair * length + mix],
      );
      return Uint8Array.from(this.byRow(slots, leans[slot], slot));
    });
  }

  /** The sun's colors come last, so that the others are the same without it. */
  private addSunWants(wanted: Swatches, illumination: Illumination, under: Swatches, asked: Map<Color, Color[]>): void {
    const { length } = this.lightsIn(illumination);
    const isNight = illumination.ambient <= NIGHTFALL;
    const distinct = new DistinctColors(isNight ? [] : [...under.keys(), ...wanted.keys()]);
    // By day, the shade is one color whatever lamps shine in it.
    const taken = new Map<Color, Color>();
    for (let light = length; light <= 2 * length; light++) {
      const weight = light === length ? SHADE_WEIGHT : SHADE_WEIGHT / 100;
      for (const [color, shades] of asked) {
        const ideal = shades[light];
        shades[light] = isNight ? shades[light % length] : (taken.get(ideal) ?? distinct.take(ideal, BROAD_ALIKE));
        taken.set(ideal, shades[light]);
        if (!isNight) addSwatch(wanted, shades[light], (under.get(color) ?? 0) * weight);
      }
    }
  }

  private lightsIn(illumination: Illumination): MixedLight[] {
    const lights = this.lights.get(illumination) ?? lightsOf(this.rows.mixes, this.rows.steps.fullBand, illumination);
    this.lights.set(illumination, lights);
    return lights;
  }
}
