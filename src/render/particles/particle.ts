/** One particle as it was born. A record is filled again for each, so that a frame allocates nothing. */
export class Particle {
  /** From 0 at its birth to 1 at its end. */
  age = 0;
  /** Its number among its lane's births in the clip. */
  serial = 0;
  /** Hashes for `trait` to read: its own, and the one that its whole lane shares. */
  traits = 0;
  laneTraits = 0;
  /** Where on the canvas it was born, and how strongly, from 0 to 1. */
  x = 0;
  y = 0;
  strength = 0;
  /** The way that is up for it is `sine`, `-cosine` on the canvas. */
  sine = 0;
  cosine = 1;
  /** Its place in the fan, from -1 at the left to 1 at the right, and how far it falls short of the furthest, up to 1. */
  fan = 0;
  lag = 0;
}

/** Where particles are born. */
export interface Births {
  /** How many roots there are. Those whose numbers are `period` apart give the same particles. */
  readonly count: number;
  readonly period: number;
  /** The roots have moved within their particles' lives. */
  readonly hasMoved?: boolean;
  /** How much of its height a flame that has just caught shoots above the usual. */
  readonly flare?: number;
  /** A quick way to know that a root has no living particles. */
  isIdle?(root: number): boolean;
  /** Gives a particle of some age the place, angle and strength of its birth, and says whether it was born at all. */
  bear(particle: Particle, root: number): boolean;
}

/** A stream or a burst. Each root has any number of lanes, and each lane has up to `alive` particles. */
export interface Supply {
  readonly births: Births;
  /** The phase is the share of the loop that has passed. */
  readonly pace: { readonly alive: number; readonly phase: number };
  /** Fills in a particle of a lane, where rank 0 is the youngest, and says whether it is there. */
  fill(particle: Particle, root: number, lane: number, rank: number): boolean;
}
