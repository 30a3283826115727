import { addSwatch, heaviest, type Swatches } from '../../color/planner.ts';
import { alpha } from '../../pixels/rgba.ts';
import { identityTable, type Table } from '../../pixels/table.ts';
import type { Context } from '../context.ts';
import type { TableInputs } from '../pass.ts';
import { colormapRow, type ShadeRules } from './light-style.ts';
import { LockedShades } from './locked-shades.ts';
import { lightsOf, shadesOf } from './mixed-light.ts';
import type { Mixes } from './mixes.ts';
import type { Mood } from './moods.ts';

/** The planner weighs at most this many shades for one mood. */
const MOST_WANTED = 4000;
/** How much the shades count where no, one, two and more colors of light fall. A highlight counts a tenth of that. */
const WEIGHTS = [4, 0.6, 0.06, 0.006];

/** A solid color for each color of the picture, in each mix of light. */
export class FlatShades {
  private readonly context: Context;
  private readonly mixes: Mixes;
  private readonly full: number;
  private readonly rules: ShadeRules;

  constructor(context: Context, mixes: Mixes, bands: number, rules: ShadeRules) {
    this.context = context;
    this.mixes = mixes;
    this.full = bands - 1;
    this.rules = rules;
  }

  wants(mood: Mood, under: Swatches): Swatches {
    const { mixes, rules } = this;
    const wanted: Swatches = new Map();
    rules.edited?.addWants(wanted);
    if (rules.edited) return wanted;
    const lights = lightsOf(mixes, this.full, mood);
    const weights = lights.map(({ colors, share }) => WEIGHTS[Math.min(colors, 3)] / (share > 1 ? 10 : 1));
    for (const [color, weight] of heaviest(under, Math.ceil(MOST_WANTED / lights.length))) {
      const shades = shadesOf(color, lights, mood);
      for (const [row, shade] of shades.entries()) addSwatch(wanted, shade, weight * weights[row]);
    }
    return wanted;
  }

  tables(moods: readonly Mood[], inputs: TableInputs): Table[] {
    const { scenePalette, slots, movedSlots } = inputs;
    const { palette } = scenePalette;
    const glowing = new Set(this.rules.glow.map((slot) => movedSlots[slot]));
    const shaded = slots.filter((slot) => alpha(palette[slot]) && !glowing.has(slot));
    const edited = this.rules.edited?.resolve(scenePalette);
    const locked = new LockedShades(this.context, inputs, shaded);

    return moods.map((mood) => {
      const lights = lightsOf(this.mixes, this.full, mood);
      const table = identityTable(lights.length);
      const ideals = shaded.map((slot) => shadesOf(palette[slot], lights, mood));
      const nearest = scenePalette.match(ideals.flat(), true);
      shaded.forEach((slot, index) => {
        ideals[index].forEach((color, row) => {
          if (color !== palette[slot]) table[row * 256 + slot] = nearest[index * lights.length + row];
        });
      });
      locked.fill(table, mood, lights, new Map(shaded.map((slot, index) => [slot, ideals[index]])));
      if (!edited) return table;
      for (const slot of shaded.filter((each) => each < edited.width)) {
        for (const [row, { share }] of lights.entries())
          table[row * 256 + slot] = edited.data[colormapRow(mood.ambient, share) * edited.width + slot];
      }
      return table;
    });
  }
}
