import type { Box } from '../kernels/plane.ts';
import { Beam } from '../light/beam.ts';
import { beamLevels } from '../light/beam-picture.ts';
import { LampState, USUAL_CONE } from '../light/lamp-state.ts';
import type { BeamPicture } from '../light/light-field.ts';
import type { LightRules } from '../light/rules.ts';
import type { Point } from '../options/motion.ts';
import { WHITE } from '../pixels/rgba.ts';
import { flicker } from './flicker.ts';
import { asArt, type GameArt } from './game-art.ts';
import { columnOf, rowOf } from './pixel-of.ts';

/** Any of this may be changed between frames. */
export interface LiveLamp {
  at: Point;
  radius: number;
  intensity: number;
  color: string;
  squash: number;
  cone?: number;
  angle?: number;
  flicker: number;
  seed: number;
  beam?: GameArt;
  shine: number;
}

const state = new LampState();
const pictures = new WeakMap<GameArt, BeamPicture>();

export function pictureOf(beam: GameArt): BeamPicture {
  const known = pictures.get(beam);
  if (known) return known;
  const { width, height, data } = beamLevels(asArt(beam))(0);
  pictures.set(beam, { width, height, bytes: data });
  return pictureOf(beam);
}

/** A lamp, and what is worked out for it. */
export class PlacedLamp {
  readonly lamp: LiveLamp;
  readonly beam = new Beam();
  /** The color that `beam.color` was found for. */
  knownColor?: string = undefined;
  /** That color at full brightness, and its strongest channel. */
  tint = WHITE;
  peak = 255;
  /** Counts down the views after its color has changed. */
  fadingFor = 0;

  constructor(lamp: LiveLamp) {
    this.lamp = lamp;
  }

  /** Says whether it can light any of the view, and only then aims its beam. */
  aim(view: Box, clock: { time: number }, rules: LightRules): boolean {
    const { lamp, beam } = this;
    const { at } = lamp;
    const x = columnOf(at);
    const y = rowOf(at);
    // No flicker doubles a radius.
    const far = lamp.radius * 2 + 1;
    if (x + far < view.left || x - far > view.right || y + far < view.top || y - far > view.bottom) return false;
    state.x = x;
    state.y = y;
    state.strength = lamp.intensity;
    state.squash = lamp.squash;
    state.shine = lamp.shine;
    state.cone = lamp.cone ?? (lamp.angle === undefined ? 360 : USUAL_CONE);
    state.angle = lamp.angle ?? 0;
    beam.aim(state, this.peak, flicker(state, lamp, clock), rules);
    const { reachX, reachY } = beam;
    return (
      reachX > 0 &&
      x + reachX >= view.left &&
      x - reachX < view.right &&
      y + reachY >= view.top &&
      y - reachY < view.bottom
    );
  }
}
