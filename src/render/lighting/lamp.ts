import type { LampState } from '../../light/lamp-state.ts';
import type { Sun } from '../../light/sun.ts';
import type { Moment } from '../../options/time.ts';
import type { Color } from '../../pixels/types.ts';
import type { AnimatedPlane } from '../animated-plane.ts';
import type { Relief } from './relief.ts';

export interface Day {
  ambient: number;
  /** The ambient is rising. */
  morning: boolean;
}

/** What an effect gives the scene's lighting. */
export interface Lamp {
  readonly color: Color;
  /** Its color in each frame, if that can change. */
  readonly colors?: readonly Color[];
  /** The light of a fire, which does not decide where in the scene the lighting happens. */
  readonly cast?: boolean;
  /** A picture in place of the round beam. The radius is half of its longer side. */
  readonly beam?: AnimatedPlane;
  /** In place of the scene's. */
  readonly relief?: Relief;
  readonly mask?: AnimatedPlane;
  /** The standing group that it is in, if any. That group carries the lamp. */
  readonly standsWith?: object;
  aim(state: LampState, moment: Moment): void;
  /** Only the sun has this. It is up whenever `aim` gives it more than half strength. */
  aimSun?(sun: Sun, day: Day, moment: Moment): void;
}
