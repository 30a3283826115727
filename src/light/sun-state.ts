export const LONGEST_SHADOW = 4;

/** What the sun is like in one frame. With no angle or length, that follows the ambient. */
export class SunState {
  /** Where shadows point, clockwise from straight up. */
  angle = Number.NaN;
  /** A shadow's length over its thing's height. */
  length = Number.NaN;
  /** The share of the ground that clouds shade. */
  clouds = 0;
  ambient = 1;
  morning = false;
}
