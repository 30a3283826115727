import { brightest } from '../../color/lit-colors.ts';
import { colorGap, type Illumination } from '../../light/illumination.ts';
import { colorsAt } from '../../options/color-motion.ts';
import type { Moment } from '../../options/time.ts';
import type { BoundedTrack } from '../../options/track.ts';
import { clamp, sequence } from '../../pixels/math.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { Day, Lamp } from './lamp.ts';
import type { SceneLighting } from './scene-lighting.ts';

/** An ambient that a program changes gets a table for each of this many steps. */
const LIVE_STEPS = 40;
const RGB = 0xffffff;

/** It has no alpha, with which it would be too large a number to return without allocating. */
export const colorAt = (lamp: Lamp, { frame }: Moment): Color =>
  lamp.colors ? lamp.colors[frame] & RGB : lamp.color & RGB;

/** How unlike two illuminations' colors are, in steps of a channel. */
function tintGap(p: Illumination, q: Illumination): number {
  let gap = colorGap((p.ambientColor ?? 0) & RGB, (q.ambientColor ?? 0) & RGB);
  for (let i = 0; i < p.tints.length; i++) gap += colorGap(p.tints[i] & RGB, q.tints[i] & RGB);
  return gap;
}

/** A whole step of ambient is as large as this many steps of a channel. */
const AMBIENT_GAP = 2000;

/** The first item, and then again and again the one least like those so far. Duplicates are never taken. */
function spreadOut<T>(items: readonly T[], most: number, gap: (p: T, q: T) => number): T[] {
  const gaps = items.map(() => Number.POSITIVE_INFINITY);
  const taken: T[] = [];
  for (let next = 0; taken.length < most && gaps[next] > 0; ) {
    const item = items[next];
    taken.push(item);
    for (let i = 0; i < items.length; i++) gaps[i] = Math.min(gaps[i], gap(items[i], item));
    next = gaps.reduce((best, value, i) => (value > gaps[best] ? i : best), 0);
  }
  return taken;
}

/** The lamps' numbers, in at most so many groups that each have one color at any time. */
export function groupByColor(context: Context, lamps: readonly Lamp[], most: number): number[][] {
  const moments = context.clips.flatMap((clip) => clip.moments);
  const tints = lamps.map((lamp) => moments.map((moment) => brightest(colorAt(lamp, moment))));
  const gap = (p: number, q: number): number => tints[p].reduce((sum, tint, i) => sum + colorGap(tint, tints[q][i]), 0);
  const leaders = spreadOut(sequence(lamps.length), most, gap).sort((p, q) => p - q);
  const groups = leaders.map((leader) => [leader]);
  for (const lamp of sequence(lamps.length).filter((index) => !leaders.includes(index))) {
    const gaps = leaders.map((leader) => gap(leader, lamp));
    groups[gaps.indexOf(Math.min(...gaps))].push(lamp);
  }
  return groups;
}

export interface AmbientRules {
  readonly usual: number;
  /** It is rounded to this many steps. */
  readonly steps?: number;
  /** With more illuminations than this, a frame takes the nearest that is kept. */
  readonly mostTables: number;
}

/** The illuminations that a scene goes through. Each has a table of its own, so a frame is lit as a still picture would be. */
export class Illuminations {
  /** The first frame's comes first. */
  readonly all: readonly Illumination[];
  private readonly ambient: BoundedTrack;
  private readonly byFrame: Illumination[] = [];
  /** For each frame, whether the ambient last rose or, before it has changed, will first rise. */
  private readonly mornings: boolean[] = [];

  /** `leaders` has one lamp of each group. */
  constructor(context: Context, options: SceneLighting, leaders: readonly Lamp[], rules: AmbientRules) {
    const { usual, steps, mostTables: most } = rules;
    const stepped = (share: number): number => (steps ? Math.round(share * steps) / steps : share);
    const moments = context.clips.flatMap((clip) => clip.moments);
    const ambient = context.tracks.followShare(() => options.get('ambient') ?? usual);
    const colors = options.use('ambientColor', (motion) => colorsAt(motion, moments));
    for (const moment of moments) {
      ambient.seek(moment);
      this.byFrame[moment.frame] = {
        ambient: stepped(clamp(ambient.value, 0, 1)),
        ambientColor: colors?.[moment.frame],
        tints: leaders.map((lamp) => brightest(colorAt(lamp, moment))),
      };
    }
    for (const clip of context.clips) {
      const levels = clip.moments.map(({ frame }) => this.byFrame[frame].ambient);
      let rises = (levels.find((level) => level !== levels[0]) ?? 0) > levels[0];
      clip.moments.forEach(({ frame }, i) => {
        if (i > 0 && levels[i] !== levels[i - 1]) rises = levels[i] > levels[i - 1];
        this.mornings[frame] = rises;
      });
    }
    const live = context.tracks.wide
      ? spreadOut(this.byFrame, most, tintGap).flatMap((illumination) =>
          sequence(LIVE_STEPS + 1).map((step) => ({ ...illumination, ambient: stepped(step / LIVE_STEPS) })),
        )
      : [];
    const gap = (p: Illumination, q: Illumination): number =>
      tintGap(p, q) + Math.abs(p.ambient - q.ambient) * AMBIENT_GAP;
    this.all = spreadOut([...this.byFrame, ...live], most, gap);
    this.ambient = ambient;
  }

  /** Fills in the time of day of the frame being drawn. */
  dayAt({ frame }: Moment, day: Day): void {
    day.ambient = this.ambient.value;
    day.morning = this.mornings[frame];
  }

  /** The number of the illumination for the frame being drawn. */
  indexAt({ frame }: Moment): number {
    const { all, ambient } = this;
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < all.length; i++) {
      const gap = tintGap(all[i], this.byFrame[frame]) + Math.abs(all[i].ambient - ambient.value) * AMBIENT_GAP;
      if (gap >= least) continue;
      best = i;
      least = gap;
    }
    return best;
  }
}
