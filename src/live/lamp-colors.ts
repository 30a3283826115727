// Which colors of light have rows in the tables. A color gets them when a lamp first needs it, and gives them up again.

import { colorGap } from '../light/illumination.ts';
import { MOST_COLORS } from '../light/rows.ts';
import { toHex, WHITE } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';

/** A color of light can stand in for another if their red, green and blue differ by at most this in all. */
const NEAR_TINT = 48;
/** So many colors that no lamp has are kept, so that a lamp can blink between a few with no new tables. */
const MOST_UNUSED = 2;

export class LampColors {
  /** At full brightness, sorted as a scene sorts them. The array is replaced only when its colors change. */
  all: readonly Color[] = [];
  private readonly listed: readonly Color[];
  private readonly givenGlow?: Color;
  /** The oldest first. */
  private learned: Color[] = [];
  private first?: Color;
  private hasWarned = false;

  /** The `listed` colors always have rows. */
  constructor(listed: readonly Color[], glow?: Color) {
    this.listed = listed;
    this.givenGlow = glow;
    this.first = listed[0];
    this.all = this.sorted([]);
  }

  /** The color of the light that glows spill. */
  get glow(): Color {
    return this.givenGlow ?? this.first ?? WHITE;
  }

  /** The place in `all` of the color that is most like this one. */
  nearest(tint: Color): number {
    let best = 0;
    for (let i = 1; i < this.all.length; i++)
      if (colorGap(tint, this.all[i]) < colorGap(tint, this.all[best])) best = i;
    return best;
  }

  /**
   * Gives a color rows, unless a near one stands in for it: one that is listed, or any while the lamp `isFading`.
   * `lamps` has each lamp's color.
   */
  learn(tint: Color, isFading: boolean, lamps: readonly { readonly tint: Color }[]): void {
    const nearest = this.all[this.nearest(tint)];
    const isNear = colorGap(tint, nearest) <= NEAR_TINT;
    this.first ??= tint;
    if (isNear && (isFading || this.listed.includes(nearest) || this.learned.includes(tint))) return;
    const used = new Set(lamps.map((lamp) => lamp.tint !== tint && this.all[this.nearest(lamp.tint)]));
    const unused = this.learned.filter((color) => !used.has(color));
    const without = (count: number): Color[] => [
      ...this.learned.filter((c) => !unused.slice(0, count).includes(c)),
      tint,
    ];
    let learned = without(Math.max(0, unused.length - MOST_UNUSED));
    if (this.sorted(learned).length > MOST_COLORS) learned = without(unused.length);
    const all = this.sorted(learned);
    if (all.length <= MOST_COLORS) {
      this.learned = learned;
      if (String(all) !== String(this.all)) this.all = all;
    } else if (!isNear && !this.hasWarned) {
      this.hasWarned = true;
      console.warn(
        `emberglass: a lamp of #${toHex(tint)} shines as #${toHex(nearest)}, since light has at most ${MOST_COLORS} colors at once; let lamps share colors`,
      );
    }
  }

  private sorted(learned: readonly Color[]): Color[] {
    return [...new Set([...this.listed, ...learned, this.glow])].sort((p, q) => p - q);
  }
}
