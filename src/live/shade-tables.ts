// The tables of shades for a game's art. They are planned as a scene's are, so that live light equals the `light` effect.

import { grownPalette } from '../color/grow-palette.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import { ScenePalette } from '../color/scene-palette.ts';
import { ArtSurvey } from '../light/art-survey.ts';
import { AMBIENT_STEPS, type Illumination } from '../light/illumination.ts';
import { NightColors } from '../light/night-colors.ts';
import type { Rows } from '../light/rows.ts';
import { type ShadeChoices, Shades } from '../light/shades.ts';
import { colorOf } from '../options/fields.ts';
import { paletteOf, withRules } from '../options/palette-fields.ts';
import { listSlots } from '../options/slots.ts';
import { fail, underOption } from '../pixels/errors.ts';
import { sequence, sum } from '../pixels/math.ts';
import { countSlots } from '../pixels/picture.ts';
import { blue, green, red, withAlpha } from '../pixels/rgba.ts';
import { firstOf } from '../pixels/table.ts';
import type { Art, Color, Palette, Photo, Picture } from '../pixels/types.ts';
import { EditedTable } from '../render/edited-table.ts';
import { MOST_COLUMNS } from './columns.ts';
import { isSlots, type LiveSettings } from './fields.ts';
import { asArt, colorsIn, indexed, joined, type Rgba, slotsIn } from './game-art.ts';

/** The tables that were made last are kept, up to this many bytes. */
const MOST_KEPT = 32_000_000;
/** A color whose channels add up to less than about this is too dark to measure, so its gain leans to the row's mean. */
const NEAR_BLACK = 60;
const SAME_SLOTS = Uint8Array.from(sequence(256));

/**
 * The color that each column of the art becomes in each row of light. Its alpha is the share that a color which the art
 * lacks keeps of its difference from that column's.
 */
export interface ShadeTable extends Rgba {
  readonly data: Uint8Array;
}

/** What the tables need to know of the art, whatever the lamps. */
export class ArtShades {
  /** One for each column, with the number of its pixels. */
  readonly colors: Swatches;
  readonly survey: ArtSurvey;
  readonly choices: ShadeChoices;
  /** No color may appear but the palette's. */
  readonly isLocked: boolean;
  private readonly settings: LiveSettings;
  /** The art's own, and the one that it is mapped onto, if any. */
  private readonly palette: Palette;
  private readonly target?: Palette;
  private readonly reserved: readonly number[];
  /** The slots are not an artist's, so close colors may be merged to make room. */
  private readonly mayMerge: boolean;
  private readonly counts: Uint32Array;
  /** Each column's slot in `palette`. */
  private readonly slots: readonly number[];
  private readonly glowing: ReadonlySet<Color>;
  /** Several pictures with no fixed colors get any shades. A single one keeps to 256, so that it equals its scene. */
  private readonly isUnlimited: boolean;

  constructor(pictures: readonly Art[], settings: LiveSettings) {
    const { palette, lock, ramps, reserve, table } = settings;
    const all = colorsIn(pictures);
    if (all.size === 0) fail('the art is wholly transparent, so there is nothing to light');
    const together = pictures.length > 1 ? joined(pictures, all) : undefined;
    const art = together ?? pictures[0];
    this.settings = settings;
    this.target = paletteOf(palette);
    this.reserved = underOption(['reserve'], () => listSlots(reserve ?? [], 256));
    this.mayMerge = !art.palette || art.trueColor === true;
    const picture = indexed(art, this.target);
    this.palette = picture.palette;
    this.counts = countSlots(picture.frames);
    this.colors = heaviest(all, MOST_COLUMNS);
    const listed = [...this.colors.keys()];
    const used = sequence(picture.palette.length).filter((slot) => this.counts[slot]);
    this.slots = art.palette ? slotsIn(picture.palette, listed, used) : slotsTaken(art, picture, listed);
    this.isLocked = palette !== undefined || lock === true;
    this.isUnlimited = together !== undefined && !(palette ?? ramps ?? table) && !lock;
    this.survey = new ArtSurvey(picture);

    const glow = [settings.glow ?? []].flat();
    const glowSlots = underOption(['glow'], () => listSlots(glow.filter(isSlots), picture.palette.length));
    const glowColors = glow.filter((item) => !isSlots(item)).map((item) => withAlpha(colorOf(String(item)), 255));
    this.glowing = new Set([...glowColors, ...glowSlots.map((slot) => picture.palette[slot])]);
    this.choices = {
      glow: [
        ...glowSlots,
        ...sequence(picture.palette.length).filter((slot) => glowColors.includes(picture.palette[slot])),
      ],
      night: underOption(['night'], () => nightOf(together ? pictures : [picture], settings)),
      edited: underOption(['table'], () => table && new EditedTable(table, 'colormap')),
    };
  }

  /** For each column, its color in each row. */
  shadesOf(shades: Shades, illumination: Illumination): Color[][] {
    const { palette, counts, slots, isLocked } = this;
    const leans = this.survey.leans(palette, SAME_SLOTS);
    if (this.isUnlimited)
      return [...this.colors.keys()].map((color, column) => {
        const ideals = shades.ideals(color, illumination);
        return shades.byRow(this.glowing.has(color) ? ideals.fill(color) : ideals, leans[slots[column]], color);
      });
    const used = sequence(palette.length).filter((slot) => counts[slot]);
    const total = sum([...counts]);
    const under: Swatches = new Map();
    for (const slot of used) addSwatch(under, palette[slot], counts[slot] / total);
    const scenePalette = this.paletteWith(isLocked ? new Map() : shades.wants(illumination, under, false));
    const movedSlots = this.slotsIn(scenePalette);
    const onScreen = [...new Set(used.map((slot) => movedSlots[slot]))];
    const [table] = shades.tables([illumination], { scenePalette, slots: onScreen, movedSlots });
    const rows = sequence(table.length / 256);
    // The sun's colors take no slots, so that the rest are those of a scene that has no sun.
    const isFree = !scenePalette.rules.fixed && !this.settings.ramps && !this.choices.edited;
    const inSun = isFree ? shades.sunRows(illumination, leans, palette) : undefined;
    return [...this.colors.keys()].map((color, column) => {
      const own = movedSlots[slots[column]];
      return rows.map((row) => {
        const slot = table[row * 256 + own];
        const sunlit = this.glowing.has(color) ? undefined : inSun?.[slots[column]]?.[row];
        // A color that had to share a slot is itself again by day, and where it glows.
        const isItself = !isLocked && slot === own && (illumination.ambient === 1 || row === rows.length - 1);
        return sunlit ?? (isItself ? color : scenePalette.palette[slot]);
      });
    });
  }

  private paletteWith(colors: Swatches): ScenePalette {
    const { palette, counts, reserved, settings } = this;
    if (this.isLocked) return withRules(this.target ?? palette, true, reserved, settings);
    const grown = grownPalette({ palette, counts, claims: [], colors }, reserved, () => this.mayMerge);
    return withRules(grown.palette, grown.fixed, reserved, settings);
  }

  /** Where each of the art's slots is in that palette. Reserved slots are closed to the light, but not to the art. */
  private slotsIn({ palette, rules }: ScenePalette): Uint8Array {
    const nearest = new ScenePalette(palette, { ...rules, reserved: [] }).match(this.palette, true);
    return SAME_SLOTS.map((slot) => (this.palette[slot] === palette[slot] ? slot : firstOf(nearest[slot] ?? slot)));
  }
}

const brightnessOf = (color: Color): number => red(color) + green(color) + blue(color);

/** The slot that each color took, when a picture of over 256 was indexed. */
function slotsTaken(photo: Photo, indexed: Picture, colors: readonly Color[]): number[] {
  const slots = new Map<Color, number>();
  photo.frames.forEach((pixels, frame) => {
    for (let i = 0; i < pixels.length; i++) {
      const color = withAlpha(pixels[i], 255);
      if (pixels[i] === color || !slots.has(color)) slots.set(color, indexed.frames[frame][i]);
    }
  });
  return colors.map((color) => slots.get(color) ?? 0);
}

function nightOf(pictures: readonly Art[], { night }: LiveSettings): NightColors | undefined {
  const nights = [night ?? []].flat().map(asArt);
  if (nights.length > pictures.length)
    fail(`there are ${nights.length} night versions, and only ${pictures.length} by day`);
  return nights.length ? new NightColors(nights.map((art, index) => [pictures[index], art])) : undefined;
}

/** A table for each time of day, made when it is first asked for. */
export class ShadeTables {
  private readonly art: ArtShades;
  private readonly shades: Shades;
  private readonly tints: readonly Color[];
  private readonly kept = new Map<number, ShadeTable>();

  constructor(art: ArtShades, rows: Rows, tints: readonly Color[]) {
    this.art = art;
    this.shades = new Shades(rows, art.survey, art.choices);
    this.tints = tints;
  }

  /** The ambient is `step` of `AMBIENT_STEPS`. */
  at(step: number, ambientColor: Color | undefined): ShadeTable {
    const { kept } = this;
    const key = ambientColor === undefined ? -1 - step : (ambientColor & 0xffffff) * (AMBIENT_STEPS + 1) + step;
    const known = kept.get(key);
    if (known) return known;
    const table = this.build({ ambient: step / AMBIENT_STEPS, ambientColor, tints: this.tints });
    kept.set(key, table);
    if (kept.size * table.data.length > MOST_KEPT) kept.delete(kept.keys().next().value as number);
    return table;
  }

  private build(illumination: Illumination): ShadeTable {
    const columns = this.art.shadesOf(this.shades, illumination);
    const [width, height] = [columns.length, columns[0].length];
    const colors = new Uint32Array(width * height);
    const byDay = columns.map((shades) => brightnessOf(shades[height - 1]));
    for (let row = 0; row < height; row++) {
      const lit = columns.map((shades) => brightnessOf(shades[row]));
      const overall = (sum(lit) + 1) / (sum(byDay) + 1);
      columns.forEach((shades, column) => {
        const gain = this.art.isLocked ? 0 : (lit[column] + NEAR_BLACK * overall) / (byDay[column] + NEAR_BLACK);
        colors[row * width + column] = withAlpha(shades[row], Math.floor(255 * Math.min(1, gain)));
      });
    }
    return { width, height, data: new Uint8Array(colors.buffer) };
  }
}
