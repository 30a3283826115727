import type { Moment } from '../../options/time.ts';
import type { Color } from '../../pixels/types.ts';
import type { AnimatedPlane } from '../animated-plane.ts';
import type { EditedTable } from '../edited-table.ts';
import type { Relief } from './relief.ts';

/** Where a lamp is in one frame. Each lamp refills its own, so that nothing is allocated. */
export class LampState {
  x = 0;
  y = 0;
  radius = 0;
  strength = 1;
  /** -1 leaves it to other lamps. */
  ambient = -1;
  shine = 0;
}

export interface Lamp {
  readonly color: Color;
  /** The light of a fire, which does not decide where in the scene the lighting happens. */
  readonly cast?: boolean;
  /** The least and most ambient light that it asks for. */
  readonly ambient?: readonly [number, number];
  /** Slots that never darken. */
  readonly glow?: readonly number[];
  /** A picture in place of the round beam. The radius is half of its longer side. */
  readonly beam?: AnimatedPlane;
  readonly relief?: Relief;
  readonly table?: EditedTable;
  readonly mask?: AnimatedPlane;
  aim(state: LampState, moment: Moment): void;
}
