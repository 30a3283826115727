import { Box } from '../../kernels/plane.ts';
import type { Progress } from '../../options/time.ts';
import type { Track } from '../../options/track.ts';
import type { Position } from '../../pixels/types.ts';
import { Contour } from '../../render/bold/contour.ts';
import { bandFor } from '../../render/bold/style.ts';
import type { Context } from '../../render/context.ts';
import { Burst } from '../../render/particles/burst.ts';
import { type Direction, roll } from '../../render/particles/chance.ts';
import { Emission } from '../../render/particles/emitter/emission.ts';
import { MarkPainter } from '../../render/particles/emitter/mark-painter.ts';
import { Sample } from '../../render/particles/emitter/record.ts';
import { Flight } from '../../render/particles/flight.ts';
import type { LevelPlane } from '../../render/particles/level-plane.ts';
import type { Births } from '../../render/particles/particle.ts';
import type { BoldFit } from './bold-fit.ts';
import type { Build } from './build.ts';

/** Radii, in pixels, below which an explosion is small and from which it is large. */
const SMALL_BELOW = { flat: 13, bold: 9 } as const;
const LARGE_FROM = 40;

/** What every style of explosion is told. */
export interface BlastPlan {
  /** Its middle, or its foot, in the frame being drawn. */
  readonly place: Position;
  readonly radius: Track;
  /** The way that it points. */
  readonly up: Direction;
  /** -1 if it is mirrored, and otherwise 1. */
  readonly hand: number;
  /** The most that the radius was planned to be. */
  readonly widest: number;
  readonly progress: Progress;
  readonly seed: number;
  readonly bold?: BoldFit;
}

export interface Blast {
  readonly levels: LevelPlane;
  draw(area: Box): void;
}

/** The bursts of a build, in so many `colors`. All stay within its radius. */
export function builtBlast(context: Context, plan: BlastPlan, build: Build, colors: number): Blast {
  const { place, radius, up, hand, widest, progress, seed, bold } = plan;
  const { parts, stands, isMirrored } = build;
  const [bounds, below] = [new Box(), new Box()];
  const brush = new MarkPainter(
    context,
    colors,
    bold && { ...bold, center: place, bounds, isLitFromAbove: isMirrored },
  );
  const contour = new Contour(brush.levels);
  const rim = new Sample(build.rim ?? 1);
  const life = { age: 0.5 };
  const band = bandFor(widest * 1.4);
  const flight = new Flight(context.tracks, {}, widest);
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
  const grade = widest < SMALL_BELOW[bold ? 'bold' : 'flat'] ? 0 : widest < LARGE_FROM ? 1 : 2;
  const emissions = parts.flatMap((part, index) => {
    const count = part.counts[grade];
    if (!count) return [];
    const burst = new Burst(births, count, progress, part, chance, index);
    // The seed changes the size of each bold lobe, alike in all of its shells.
    const size = part.size * (bold ? 0.94 + 0.12 * roll(seed, Number(part.swirl ?? 0), 0) : 1);
    return Object.assign(new Emission({ ...part, size, count }, burst, flight, brush), {
      bounds: bold ? undefined : bounds,
      up,
      hand,
    });
  });
  return {
    levels: brush.levels,
    draw(area) {
      chance.stagger = context.tracks.stagger;
      flight.update();
      const far = radius.value;
      flight.height = far;
      // What stands has a second radius of room on the side that is up.
      const x = stands ? up.sine * far : 0;
      const y = stands ? -up.cosine * far : 0;
      bounds.left = Math.ceil(place.x - far + Math.min(0, x)) | 0;
      bounds.right = (Math.floor(place.x + far + Math.max(0, x)) | 0) + 1;
      bounds.top = Math.ceil(place.y - far + Math.min(0, y)) | 0;
      bounds.bottom = (Math.floor(place.y + far + Math.max(0, y)) | 0) + 1;
      if (bold) {
        // Its balls are kept in its area, but may sink into the ground.
        bounds.set(area.left, area.top, area.width, area.height);
        bounds.include(below.set((area.left - x * 2) | 0, (area.top - y * 2) | 0, area.width, area.height));
      }
      brush.levels.cover(area);
      for (let i = 0; i < emissions.length; i++) emissions[i].draw();
      if (build.rim) {
        brush.flush();
        contour.blunt();
        if (isMirrored && up.sine === 0) contour.mirror(((place.x - brush.levels.left) * 2) | 0);
        life.age = Math.max(0, Math.min(1, progress.value));
        rim.seek(life);
        contour.measure();
        contour.band(Math.round(rim.value * colors) | 0, band);
      }
      brush.finish();
      if (stands) brush.levels.clearBelow(place, up);
    },
  };
}
