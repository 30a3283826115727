import { Pace } from '../particles/pace.ts';

/** The numbers of one shape of flame. */
export interface Proportions {
  /** Particles alive in each lane, and how long they live, against a plain flame's. */
  readonly alive: number;
  readonly life: number;
  /** For each shell, its height and its radius against the flame's. */
  readonly heights: readonly number[];
  readonly radii: readonly number[];
  /** Strokes melt together from this many of the flame's radii away. */
  readonly melting: number;
  /** In a stem's play: how far its wave sways it, how far it may lean, and how far strokes stand out beyond those. */
  readonly sway: number;
  readonly lean: number;
  readonly parting: number;
  /** In radii: how far its flanks stand out when it is calm, and how far its foot is below the root. */
  readonly flank: number;
  readonly foot: number;
  /** Its usual width for its height, and the most that one root can make. */
  readonly width: number;
  readonly widest: number;
  /** It follows a moving source by itself, and needs no ribbon along the path. */
  readonly bends?: boolean;
}

export interface FlameStyle<F extends Proportions = Proportions> {
  readonly form: F;
  /** A root's radius when the flames are `tallest`. */
  readonly radius: number;
  readonly tallest: number;
  /** Scales how far flames sway and part. */
  readonly turbulence: number;
  /** From 0 for flames that stand apart, to 1 for a row whose inner shells run together. */
  readonly crowding: number;
  /** Scales the inner shells. Where many flames overlap, each needs less. */
  readonly warmth: number;
  /** Its roots have no standing body: tongues are born small, and all of it is in the air. */
  readonly isLoose: boolean;
  /** Half the width of a spot that has a row of roots, or 0. */
  readonly bed: number;
  /** It has its fewest and plainest shapes, whatever its size. */
  readonly isBold?: boolean;
  /** How much more its preset has been scaled across it than along it, from 1. Its foot is no deeper for that. */
  readonly girth?: number;
}

/** Taller flames rise for longer. */
export const flamePace = (height: number, { alive, life }: Proportions): Pace =>
  new Pace(alive, 190 * life * Math.fround(Math.cbrt(Math.max(8, height))));

/** The radius that suits flames of a height. Tall ones are slimmer. */
export const flameRadius = (height: number): number => Math.max(1.5, 0.55 * Math.fround(height ** 0.76));
