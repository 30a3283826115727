/** One dab of the brush. */
export class Mark {
  x = 0;
  y = 0;
  radius = 0;
  heat = 0;
  wear = 0;
  /** The way that it is going, one pixel long. It wears from behind. */
  headingX = 0;
  headingY = 0;
  /** How far its lobes have rolled, in turns, and the hash that shapes them. */
  roll = 0;
  traits = 0;
  /** It is one of a streak's marks, whose edges would be lumpy if each sat squarely on pixels. */
  isInStreak = false;
  /** It shows only where nothing has been painted yet. */
  isUnder = false;
}
