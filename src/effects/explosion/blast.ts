// An explosion is a flash, then rings of lobes that fly out, cool to smoke and break up. All stay within its radius.

import { sequence, sine } from '../../pixels/math.ts';
import type { Context } from '../../render/context.ts';
import { roll } from '../../render/particles/chance.ts';
import { Puffs } from '../../render/particles/puffs.ts';

/** Two of smoke, a deep red, and the five bands of a flame. */
export const BLAST_COLORS = 8;

/** Outermost first. Lengths are in radii, and heat in levels. Small blasts have `few` lobes. */
const RINGS = [
  { lobes: 9, few: 6, distance: 0.62, size: 0.3, heat: 7.7, breaks: 0.62 },
  { lobes: 6, few: 3, distance: 0.38, size: 0.32, heat: 8.6, breaks: 0.56 },
  { lobes: 2, few: 1, distance: 0.1, size: 0.36, heat: 9.9, breaks: 0.5 },
  { lobes: 4, few: 0, distance: 0.46, size: 0.12, heat: 9.4, breaks: 0.45 },
] as const;

/** Times are shares of the whole. */
const LOOK = {
  flashEnds: 0.09,
  grownBy: 0.62,
  /** Levels of heat lost over the whole time, and the level at which a lobe is all smoke. */
  cooling: 8,
  smoke: 2.95,
  rise: 0.14,
  streaks: 9,
  streaksEnd: 0.6,
  smallBelow: 13,
} as const;

interface Lobe {
  /** The way that it flies. */
  readonly x: number;
  readonly y: number;
  readonly distance: number;
  readonly size: number;
  readonly heat: number;
  /** When it starts to break up, and when it is gone. */
  readonly breaks: number;
  readonly gone: number;
}

function lobesOf(seed: number, isSmall: boolean): Lobe[] {
  const lopsided = roll(seed, 0, -1);
  return RINGS.flatMap((ring, number) => {
    const count = isSmall ? ring.few : ring.lobes + Math.round(roll(seed, number, -2) * 1.4 - 0.7);
    const lobes = sequence(count).map((index) => {
      const dice = (which: number): number => roll(seed, number * 100 + index, which);
      const turn = roll(seed, number, -3) + (index + 0.6 * dice(0)) / count;
      const size = ring.size * (isSmall ? 1.2 : 1) * (0.72 + 0.5 * dice(1));
      const distance = ring.distance * (0.88 + 0.3 * dice(2) + 0.1 * sine(2 * turn + lopsided));
      const [x, y] = [sine(turn), -sine(turn + 0.25)];
      return {
        x,
        y,
        size,
        distance: Math.min(distance, 1 - size - (y < 0 ? -y * LOOK.rise * 0.6 : 0)),
        // The underside cools first.
        heat: ring.heat + 0.5 * dice(3) - 0.25 - 0.6 * y * ring.distance,
        breaks: ring.breaks + 0.14 * dice(4),
        gone: Math.min(1.02, ring.breaks + 0.27 + 0.18 * dice(5)),
      };
    });
    return lobes.sort((p, q) => p.heat - q.heat);
  });
}

export class Blast {
  readonly puffs: Puffs;
  /** Its middle and radius in the frame being drawn, and how far it has come. */
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  time = 0.5;
  private readonly lobes: readonly Lobe[];
  private readonly streaks: readonly Pick<Lobe, 'x' | 'y' | 'distance'>[];

  constructor(context: Context, seed: number, radius: number) {
    const isSmall = radius < LOOK.smallBelow;
    const streaks = isSmall ? 5 : LOOK.streaks;
    this.puffs = new Puffs(context, BLAST_COLORS);
    this.lobes = lobesOf(seed, isSmall);
    this.streaks = sequence(streaks).map((index) => {
      const turn = (index + 0.8 * roll(seed, index, -4)) / streaks;
      return { x: sine(turn), y: sine(turn + 0.25), distance: 0.8 + 0.2 * roll(seed, index, -5) };
    });
  }

  draw(): void {
    const { puffs, time, lobes, streaks } = this;
    puffs.levels.clear();
    if (time >= 0 && time < 1) {
      for (let i = 0; i < streaks.length; i++) this.addStreak(streaks[i]);
      if (time < LOOK.flashEnds) this.addFlash();
      else for (let i = 0; i < lobes.length; i++) this.addLobe(lobes[i]);
    }
    puffs.finish();
  }

  private addFlash(): void {
    const { puffs } = this;
    puffs.x = this.x;
    puffs.y = this.y + this.radius * LOOK.rise * 0.4;
    puffs.radius = this.radius * (0.3 + (0.26 * this.time) / LOOK.flashEnds);
    puffs.lightX = 0;
    puffs.lightY = 0;
    puffs.peak = BLAST_COLORS + 1.6;
    puffs.falloff = 2.5;
    puffs.bitten = 0;
    puffs.add();
  }

  private addLobe(lobe: Lobe): void {
    const { puffs, time, radius } = this;
    const left = 1 - Math.min(1, time / LOOK.grownBy);
    const grown = 1 - 0.78 * left * left * left;
    const broken = Math.max(0, (time - lobe.breaks) / (lobe.gone - lobe.breaks));
    const size = lobe.size * (0.3 + 0.7 * grown) * (1 - 0.4 * broken * broken);
    // It goes on drifting as it shrinks, so that its outer edge stays where it was.
    const distance = lobe.distance * grown * (0.9 + 0.1 * time) + lobe.size * 0.35 * broken * broken;
    puffs.x = this.x + radius * lobe.x * distance;
    puffs.y = this.y + radius * (lobe.y * distance + LOOK.rise * (0.4 * left - 0.6 * time * time));
    puffs.radius = radius * size;
    const heat = lobe.heat - LOOK.cooling * time;
    // Fire is lit from the middle of the blast, and smoke from above.
    const inward = Math.max(0, Math.min(1, (heat - 4) / 3)) * Math.min(0.42, lobe.distance * 0.7);
    puffs.lightX = -0.16 - inward * lobe.x;
    puffs.lightY = -0.26 - inward * lobe.y;
    puffs.peak = Math.max(LOOK.smoke, heat);
    puffs.falloff = heat > LOOK.smoke ? 1.15 : 0.95;
    puffs.bitten = broken;
    puffs.biteX = -lobe.x;
    puffs.biteY = -lobe.y;
    puffs.add();
  }

  /** A row of ever smaller puffs, which outruns the lobes. */
  private addStreak(streak: Pick<Lobe, 'x' | 'y' | 'distance'>): void {
    const { puffs, radius } = this;
    const age = this.time / LOOK.streaksEnd;
    if (age >= 1) return;
    const left = 1 - age;
    const thickest = Math.max(0.75, radius * 0.05 * left);
    const tip = (radius - 1.2) * streak.distance * (1 - 0.42 * left * left * left);
    const length = radius * 0.34 * left * left;
    puffs.lightX = 0;
    puffs.lightY = 0;
    puffs.peak = 4 + 4.4 * left * left;
    puffs.falloff = 0;
    puffs.bitten = 0;
    for (let back = 0; back <= length; back += Math.max(0.7, thickest * 0.5)) {
      puffs.x = this.x + streak.x * (tip - back);
      puffs.y = this.y + streak.y * (tip - back);
      puffs.radius = 0.7 + (thickest - 0.7) * Math.min(1, (2 * back) / (length + 0.1));
      puffs.add();
    }
  }
}
