/** What a lamp is like in one frame. Each lamp refills its own, so that nothing is allocated. */
export class LampState {
  /** In whole pixels of the world. */
  x = 0;
  y = 0;
  radius = 0;
  strength = 1;
  /** How much its pool is flattened: 0 is round, and 0.5 half as tall. */
  squash = 0;
  shine = 0;
  /** The beam's width, and its direction clockwise from straight up, in degrees. */
  cone = 360;
  angle = 0;
  /** Its flat rings waver, as those of cast light always do. */
  flickers = false;
}

/** The width of a beam that is given only its direction. */
export const USUAL_CONE = 60;
/** The strength of a lamp's highlights, unless it is given another. */
export const USUAL_SHINE = 0.4;
