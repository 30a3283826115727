import { brightest } from '../../color/lit-colors.ts';
import { colorsAt } from '../../options/color-motion.ts';
import type { Moment } from '../../options/time.ts';
import type { BoundedTrack } from '../../options/track.ts';
import { clamp, sequence } from '../../pixels/math.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { Lamp } from './lamp.ts';
import type { SceneLighting } from './scene-lighting.ts';

const USUAL_AMBIENT = { flat: 0.35, smooth: 0.2 };
/** An ambient that a program changes gets a table for each of this many steps. */
const LIVE_STEPS = 40;
const RGB = 0xffffff;

/** All that a table of shades depends on, and that can change with time. */
export interface Mood {
  readonly ambient: number;
  readonly ambientColor?: Color;
  /** The color of each group of lamps, at full brightness. */
  readonly tints: readonly Color[];
}

/** It has no alpha, with which it would be too large a number to return without allocating. */
export const colorAt = (lamp: Lamp, { frame }: Moment): Color =>
  lamp.colors ? lamp.colors[frame] & RGB : lamp.color & RGB;

function colorGap(p: Color, q: Color): number {
  let gap = 0;
  for (let shift = 0; shift < 24; shift += 8) gap += Math.abs(((p >> shift) & 255) - ((q >> shift) & 255));
  return gap;
}

/** How unlike two moods' colors are, in steps of a channel. */
function tintGap(p: Mood, q: Mood): number {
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

/** The moods that a scene goes through. Each has a table of its own, so a frame is lit as a still picture would be. */
export class Moods {
  /** The first frame's comes first. */
  readonly all: readonly Mood[];
  private readonly ambient: BoundedTrack;
  private readonly byFrame: Mood[] = [];

  /** `leaders` has one lamp of each group. With more than `most` moods, a frame takes the nearest that is kept. */
  constructor(context: Context, options: SceneLighting, leaders: readonly Lamp[], most: number) {
    const moments = context.clips.flatMap((clip) => clip.moments);
    const ambient = context.tracks.followShare(() => options.get('ambient') ?? USUAL_AMBIENT[context.style]);
    const colors = options.use('ambientColor', (motion) => colorsAt(motion, moments));
    for (const moment of moments) {
      ambient.seek(moment);
      this.byFrame[moment.frame] = {
        ambient: clamp(ambient.value, 0, 1),
        ambientColor: colors?.[moment.frame],
        tints: leaders.map((lamp) => brightest(colorAt(lamp, moment))),
      };
    }
    const live = context.tracks.wide
      ? spreadOut(this.byFrame, most, tintGap).flatMap((mood) =>
          sequence(LIVE_STEPS + 1).map((step) => ({ ...mood, ambient: step / LIVE_STEPS })),
        )
      : [];
    const gap = (p: Mood, q: Mood): number => tintGap(p, q) + Math.abs(p.ambient - q.ambient) * AMBIENT_GAP;
    this.all = spreadOut([...this.byFrame, ...live], most, gap);
    this.ambient = ambient;
  }

  /** The number of the mood for the frame being drawn. */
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
