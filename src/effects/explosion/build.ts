// A build of explosion is a few bursts, from the back to the front. Lengths are shares of its radius.

import type { BurstTimes } from '../../render/particles/burst.ts';
import type { Curve, Emitter } from '../../render/particles/emitter/record.ts';

export interface Part extends Omit<Emitter, 'count'>, BurstTimes {
  /** In a small explosion, a usual one and a large one. */
  readonly counts: readonly [number, number, number];
  readonly variety: number;
}

export interface Build {
  /** Its place is its foot, and nothing shows below that. */
  readonly stands?: boolean;
  /** It is smoke from the start. */
  readonly isSmoke?: boolean;
  /** In the bold style: its halves are alike, and it is lit from straight above. */
  readonly isMirrored?: boolean;
  /** In the bold style: the hottest that its rim can be, over its life, as a share of its colors. */
  readonly rim?: Curve;
  readonly parts: readonly Part[];
}

export const ALL_ROUND = 360;
