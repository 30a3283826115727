// An explosion is a flash, then rings of lobes that fly out, cool to smoke and break up. All stay within its radius.

import type { Box } from '../../../kernels/plane.ts';
import { sequence, sine } from '../../../pixels/math.ts';
import type { Context } from '../../../render/context.ts';
import { roll } from '../../../render/particles/chance.ts';
import { BLAST_COLORS } from '../../explosion/colors.ts';
import { Puff, Puffs } from './puffs.ts';

const DEEP_RED = 3;

/** Outermost first. Lengths are in radii, and heat in levels. Small blasts have `few` lobes. */
const RINGS = [
  { lobes: 8, few: 6, distance: 0.64, size: 0.28, heat: 8.3, breaks: 0.64 },
  { lobes: 5, few: 1, distance: 0.42, size: 0.29, heat: 9, breaks: 0.58 },
  { lobes: 3, few: 2, distance: 0.17, size: 0.3, heat: 9.8, breaks: 0.52 },
  { lobes: 3, few: 0, distance: 0.55, size: 0.12, heat: 9.7, breaks: 0.48 },
] as const;

/** Times are shares of the whole. */
const LOOK = {
  flashEnds: 0.055,
  grownBy: 0.75,
  /** Levels of heat lost over the whole time, and the level at which a lobe is all smoke. */
  cooling: 7.6,
  smoke: 4.05,
  rise: 0.14,
  streaks: 7,
  streaksEnd: 0.6,
  smallBelow: 13,
  streaksFrom: 9,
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
      const chance = (which: number): number => roll(seed, number * 100 + index, which);
      const turn = roll(seed, number, -3) + (index + 0.6 * chance(0)) / count;
      const size = ring.size * (isSmall ? 1.3 : 1) * (0.6 + 0.75 * chance(1));
      const distance = ring.distance * (0.9 + 0.3 * chance(2) + 0.14 * sine(2 * turn + lopsided));
      const [x, y] = [sine(turn), -sine(turn + 0.25)];
      return {
        x,
        y,
        size,
        distance: Math.min(distance, 1 - size - LOOK.rise * 0.3),
        heat: ring.heat + 0.9 * chance(3) - 0.45,
        breaks: ring.breaks + 0.14 * chance(4),
        gone: Math.min(1.02, ring.breaks + 0.27 + 0.18 * chance(5)),
      };
    });
    return lobes.sort((p, q) => p.heat - q.heat);
  });
}

export class Lobes {
  readonly puffs: Puffs;
  /** Its middle and radius in the frame being drawn, and how far it has come. */
  x = 0;
  y = 0;
  radius = 0;
  time = 0;
  /** How far round its lobes are turned. */
  sine = 0;
  cosine = 1;
  private readonly puff = new Puff();
  private readonly lobes: readonly Lobe[];
  private readonly streaks: readonly Pick<Lobe, 'x' | 'y' | 'distance'>[];

  constructor(context: Context, seed: number, radius: number) {
    const isSmall = radius < LOOK.smallBelow;
    const streaks = radius < LOOK.streaksFrom ? 0 : isSmall ? 5 : LOOK.streaks;
    this.puffs = new Puffs(context, BLAST_COLORS);
    this.lobes = lobesOf(seed, isSmall);
    this.streaks = sequence(streaks).map((index) => {
      const turn = (index + 0.8 * roll(seed, index, -4)) / streaks;
      return { x: sine(turn), y: sine(turn + 0.25), distance: 0.8 + 0.2 * roll(seed, index, -5) };
    });
  }

  draw(area: Box): void {
    const { puffs, puff, time, lobes, streaks } = this;
    puffs.levels.cover(area);
    if (time >= LOOK.flashEnds && time < 1) {
      for (let i = 0; i < streaks.length; i++) this.addStreak(streaks[i]);
      for (let i = 0; i < lobes.length; i++) this.addLobe(lobes[i]);
    } else if (time >= 0 && time < 1) {
      // The flash is one white ball with a pale rim.
      puff.x = this.x;
      puff.y = this.y + this.radius * LOOK.rise * 0.4;
      puff.radius = Math.max(1.6, this.radius * (0.34 + (0.1 * time) / LOOK.flashEnds));
      puff.lightX = 0;
      puff.lightY = 0;
      puff.peak = BLAST_COLORS + 1.6;
      puff.falloff = 2.5;
      puff.bitten = 0;
      puffs.add(puff);
    }
    puffs.finish();
  }

  private addLobe(lobe: Lobe): void {
    const { puffs, puff, time, radius } = this;
    const x = lobe.x * this.cosine - lobe.y * this.sine;
    const y = lobe.x * this.sine + lobe.y * this.cosine;
    const left = 1 - Math.min(1, time / LOOK.grownBy);
    const grown = 1 - 0.86 * left * left * left;
    const broken = Math.max(0, (time - lobe.breaks) / (lobe.gone - lobe.breaks));
    const size = lobe.size * (0.42 + 0.58 * grown) * (1 - 0.5 * broken);
    // It goes on drifting as it shrinks, so that its outer edge stays where it was.
    const distance = lobe.distance * grown * (0.9 + 0.1 * time) + lobe.size * 0.4 * broken;
    puff.x = this.x + radius * x * distance;
    puff.y = this.y + radius * (y * distance + LOOK.rise * (0.4 * left - 0.45 * time * time));
    puff.radius = Math.max(radius * size, 1.3 * left);
    // The underside cools first.
    const heat = lobe.heat - 0.7 * y * lobe.distance - LOOK.cooling * time;
    // Fire is lit from the middle of the blast, and smoke from above.
    const inward = Math.max(0, Math.min(1, (heat - 4) / 3)) * lobe.distance * 0.3;
    puff.lightX = -0.2 - inward * x;
    puff.lightY = -0.28 - inward * y;
    // It turns to smoke all at once, since a gray rim round a red middle looks like an eye.
    const isSmoke = heat < LOOK.smoke;
    puff.peak = isSmoke ? DEEP_RED - 0.05 : heat;
    puff.falloff = isSmoke ? 1.1 : 1.35;
    puff.lowest = isSmoke ? 1 : DEEP_RED;
    puff.bitten = Math.max(0, broken * 1.3 - 0.3);
    puff.biteX = -x;
    puff.biteY = -y;
    puffs.add(puff);
  }

  /** A row of ever smaller puffs, which outruns the lobes. */
  private addStreak(streak: Pick<Lobe, 'x' | 'y' | 'distance'>): void {
    const { puffs, puff, radius } = this;
    const age = this.time / LOOK.streaksEnd;
    if (age >= 1) return;
    const left = 1 - age;
    const thickest = Math.max(0.75, radius * 0.062 * left);
    const tip = (radius - 1.2) * streak.distance * (1 - 0.3 * left * left * left);
    const length = radius * 0.3 * left * left;
    puff.lightX = 0;
    puff.lightY = 0;
    puff.peak = 4 + 4.4 * left * left;
    puff.falloff = 0;
    puff.bitten = 0;
    for (let back = 0; back <= length; back += Math.max(0.7, thickest * 0.5)) {
      puff.x = this.x + streak.x * (tip - back);
      puff.y = this.y + streak.y * (tip - back);
      puff.radius = 0.7 + (thickest - 0.7) * Math.min(1, (2 * back) / (length + 0.1));
      puffs.add(puff);
    }
  }
}
