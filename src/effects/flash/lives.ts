// The three ways in which a flash's options become drawings: flat, bold, and the user's own frames.

import { underOption } from '../../pixels/errors.ts';
import { clamp } from '../../pixels/math.ts';
import type { Art } from '../../pixels/types.ts';
import { bolt as boldBolt } from './bold/bolt.ts';
import { burst as boldBurst } from './bold/burst.ts';
import { boldGathering } from './bold/gathering.ts';
import { ownShape } from './bold/own-shape.ts';
import { ring as boldRing } from './bold/ring.ts';
import type { Finish } from './bold/shape.ts';
import { slash as boldSlash } from './bold/slash.ts';
import { star as boldStar } from './bold/star.ts';
import { bolt } from './bolt.ts';
import { burst } from './burst.ts';
import { gathering } from './gathering.ts';
import { DURATION, type Look, WHITE_HOT } from './life.ts';
import type { OwnFrames } from './own-frames.ts';
import { type Pose, peakOf, pose, poseAt } from './poses.ts';
import { ring } from './ring.ts';
import { cutOut, silhouette } from './silhouette.ts';
import type { Sketch } from './sketch.ts';
import { slash } from './slash.ts';
import { star } from './star.ts';

const FLAT = { ring, slash, star, burst, bolt };
const BOLD = { ring: boldRing, slash: boldSlash, star: boldStar, burst: boldBurst, bolt: boldBolt };

export type ShapeName = keyof typeof FLAT;

/** How far a bold flash's points reach past its circle, toward the corners of its box. */
const INTO_CORNERS = 0.3;

/** A flash from its first drawing to its last. */
export interface Life {
  /** How many poses long it is. */
  readonly duration: number;
  /** The pose time at which it is fullest. */
  readonly peak: number;
  /** Only a bold life has poses. */
  readonly poses?: readonly Pose[];
  /** How many levels it is drawn in. */
  readonly levels: number;
  /** It is filled exactly, with no spines, and may be centered between pixels. */
  readonly isBold: boolean;
  /** `INTO_CORNERS`, or 0 if it stays within its circle. */
  readonly corners: number;
  /** How far it goes from its center, as a share of its radius. */
  readonly reach: number;
  gather(sketch: Sketch, time: number): void;
  /** A bold silhouette says what is left for the contour to do, and how hot its core is. */
  draw(sketch: Sketch, time: number): (Finish & { readonly core: number }) | undefined;
}

export function flatLife(shape: Art | ShapeName, look: Look): Life {
  const isOwn = typeof shape !== 'string';
  const draw = isOwn ? silhouette(underOption(['shape'], () => cutOut(shape))) : FLAT[shape];
  return {
    duration: DURATION,
    peak: 1,
    levels: WHITE_HOT,
    isBold: false,
    corners: 0,
    reach: isOwn ? Math.SQRT2 : 1,
    gather: (sketch, time) => gathering(sketch, time, look.seed),
    draw: (sketch, time) => void draw(sketch, time, look),
  };
}

export function boldLife(shape: Art | ShapeName, look: Look, levels: number, given?: readonly Partial<Pose>[]): Life {
  const isOwn = typeof shape !== 'string';
  const figure = isOwn ? ownShape(underOption(['shape'], () => cutOut(shape))) : BOLD[shape];
  // The built-in lives cool through five colors, so they go faster through more.
  const poses =
    given?.map(({ size, hole, heat, gap }) => pose(size, hole, heat, gap)) ??
    figure
      .life(look)
      .map((own) => ({ ...own, heat: own.heat > 0 ? (own.heat * (levels - 1)) / (WHITE_HOT - 1) : own.heat }));
  return {
    duration: poses.length,
    poses,
    peak: peakOf(poses),
    levels,
    isBold: true,
    corners: figure.fillsCorners?.(look) ? INTO_CORNERS : 0,
    reach: isOwn ? Math.SQRT2 : 1,
    gather: (sketch, time) => gatherIn(sketch, time, levels),
    draw(sketch, time) {
      const now = poseAt(poses, time);
      const core = levels - Math.round(now.heat);
      sketch.levelOf = (level) => clamp(core - WHITE_HOT + level, 1, levels);
      return now.size > 0 ? { ...figure.draw(sketch, now, look), core } : undefined;
    },
  };
}

function gatherIn(sketch: Sketch, time: number, levels: number): void {
  sketch.levelOf = (level) => Math.max(1, levels - WHITE_HOT + level);
  boldGathering(sketch, time);
}

/** Each frame is held until the next. */
export function framesLife(own: OwnFrames): Life {
  return {
    duration: own.frames.length,
    peak: own.peak,
    levels: own.colors.length,
    isBold: true,
    corners: 0,
    reach: Math.SQRT2,
    gather: (sketch, time) => gatherIn(sketch, time, own.colors.length),
    draw(sketch, time) {
      own.draw(sketch, Math.min(own.frames.length - 1, Math.floor(time)));
      // Only an enlarged one has no lines of one pixel to lose.
      return { rims: 0, core: 0, isFine: own.scaleIn(sketch) < 1.5 };
    },
  };
}
