import type { Moment } from '../../options/time.ts';
import type { Color } from '../../pixels/types.ts';
import type { AnimatedPlane } from '../animated-plane.ts';
import type { Pass } from '../pass.ts';
import type { Relief } from './relief.ts';
import type { SceneLighting } from './scene-lighting.ts';

/** Where a lamp is in one frame. Each lamp refills its own, so that nothing is allocated. */
export class LampState {
  x = 0;
  y = 0;
  radius = 0;
  strength = 1;
  shine = 0;
  /** The beam's width, and its direction clockwise from straight up, in degrees. */
  cone = 360;
  angle = 0;
  /** Its flat rings waver, as those of cast light always do. */
  flickers = false;
}

export interface Lamp {
  readonly color: Color;
  /** Its color in each frame, if that can change. */
  readonly colors?: readonly Color[];
  /** The light of a fire, which does not decide where in the scene the lighting happens. */
  readonly cast?: boolean;
  /** A picture in place of the round beam. The radius is half of its longer side. */
  readonly beam?: AnimatedPlane;
  /** Levels for the whole canvas, in place of any beam. Nothing shades them. */
  readonly spill?: AnimatedPlane;
  /** In place of the scene's. */
  readonly relief?: Relief;
  readonly mask?: AnimatedPlane;
  aim(state: LampState, moment: Moment): void;
}

export interface LitScene {
  readonly lamps: readonly Lamp[];
  readonly options: SceneLighting;
  /** All of the scene's other passes, and how many of them come before the lighting. */
  readonly passes: readonly Pass[];
  readonly under: number;
}
