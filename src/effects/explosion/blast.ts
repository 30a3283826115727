import { Box } from '../../kernels/plane.ts';
import type { Progress } from '../../options/time.ts';
import type { Track } from '../../options/track.ts';
import type { Position } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import { Burst } from '../../render/particles/burst.ts';
import type { Direction } from '../../render/particles/chance.ts';
import { Brush } from '../../render/particles/emitter/brush.ts';
import { Emission } from '../../render/particles/emitter/emission.ts';
import { Flight } from '../../render/particles/flight.ts';
import type { LevelPlane } from '../../render/particles/level-plane.ts';
import type { Births } from '../../render/particles/particle.ts';
import type { Build } from './build.ts';

/** Radii, in pixels, below which an explosion is small and from which it is large. */
const SMALL_BELOW = 13;
const LARGE_FROM = 40;
/** A small explosion has fewer particles, which are larger and never tiny, so that each is bold. */
const SMALL = { size: 1.15, variety: 0.6 } as const;

/** What every style of explosion is told. */
export interface BlastPlan {
  /** Its middle, or its foot, in the frame being drawn. */
  readonly place: Position;
  readonly radius: Track;
  /** The way that is up for it, and -1 if it is mirrored. */
  readonly up: Direction;
  readonly hand: number;
  /** The most that the radius was planned to be. */
  readonly widest: number;
  readonly progress: Progress;
  readonly seed: number;
}

export interface Blast {
  readonly levels: LevelPlane;
  draw(area: Box): void;
}

/** The bursts of a build, in so many `colors`. All stay within its radius. */
export function builtBlast(context: Context, plan: BlastPlan, { parts, stands }: Build, colors: number): Blast {
  const { place, radius, up, hand, widest, progress, seed } = plan;
  const brush = new Brush(context, colors);
  const flight = new Flight(context.tracks, {}, widest);
  const bounds = new Box();
  const births: Births = {
    count: 1,
    period: 1,
    bear(particle) {
      particle.x = place.x;
      particle.y = place.y;
      particle.strength = 1;
      particle.sine = up.sine;
      particle.cosine = up.cosine;
      return true;
    },
  };
  const chance = { seed, stagger: 0.5 };
  const grade = widest < SMALL_BELOW ? 0 : widest < LARGE_FROM ? 1 : 2;
  const emissions = parts.flatMap((part, index) => {
    const count = part.counts[grade];
    if (!count) return [];
    const burst = new Burst(births, count, progress, part, chance, index);
    const bold = grade === 0 &&
      count > 1 && { size: part.size * SMALL.size, variety: Math.min(part.variety, SMALL.variety) };
    return Object.assign(new Emission({ ...part, ...bold, count }, burst, flight, brush), { bounds, up, hand });
  });
  return {
    levels: brush.levels,
    draw(area) {
      chance.stagger = context.tracks.stagger;
      flight.update();
      flight.height = radius.value;
      // What stands has a second radius of room on the side that is up.
      const x = stands ? up.sine * radius.value : 0;
      const y = stands ? -up.cosine * radius.value : 0;
      bounds.left = Math.ceil(place.x - radius.value + Math.min(0, x)) | 0;
      bounds.right = (Math.floor(place.x + radius.value + Math.max(0, x)) | 0) + 1;
      bounds.top = Math.ceil(place.y - radius.value + Math.min(0, y)) | 0;
      bounds.bottom = (Math.floor(place.y + radius.value + Math.max(0, y)) | 0) + 1;
      brush.levels.cover(area);
      for (let i = 0; i < emissions.length; i++) emissions[i].draw();
      brush.finish();
      if (stands) brush.levels.clearBelow(place, up);
    },
  };
}
