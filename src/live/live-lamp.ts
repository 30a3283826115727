import type { Box } from '../kernels/plane.ts';
import { beamLevels } from '../light/beam-picture.ts';
import { LampState, USUAL_CONE } from '../light/lamp-state.ts';
import { type BeamPicture, WorldLamp } from '../light/lit-world.ts';
import type { LightRules } from '../light/rules.ts';
import type { Point } from '../options/motion.ts';
import { failOption, quote, underOption } from '../pixels/errors.ts';
import { WHITE } from '../pixels/rgba.ts';
import type { Caster } from './casters.ts';
import {
  type Check,
  checkedColor,
  checkedFronts,
  checkNumber,
  checkPicture,
  checkPoint,
  type LiveColor,
  optional,
} from './checked.ts';
import { flicker } from './flicker.ts';
import { asArt, type GameArt } from './game-art.ts';
import type { Frame } from './locator.ts';

/** A caster, or one of an engine's sprites. */
export type Carrier = Caster | { readonly x: number; readonly y: number };

/** Any of this may be changed between frames. */
export interface LiveLamp {
  at: Point;
  radius: number;
  intensity: number;
  color: LiveColor;
  squash: number;
  cone?: number;
  angle?: number;
  flicker: number;
  seed: number;
  beam?: GameArt;
  shine: number;
  /** The standing thing that holds it, and so does not shade it. By default it is the one that it is on. */
  carrier?: Carrier;
}

const state = new LampState();
/** The lamp, with its radius in the art's pixels. */
const scaled = { radius: 0, flicker: 0, seed: 0 };
const pictures = new WeakMap<GameArt, BeamPicture>();

function pictureOf(beam: GameArt): BeamPicture {
  const known = pictures.get(beam);
  if (known) return known;
  const { width, height, data } = beamLevels(asArt(beam))(0);
  pictures.set(beam, { width, height, bytes: data });
  return pictureOf(beam);
}

const checkCarrier: Check = (key, value) =>
  'stands' in Object(value) ||
  'x' in Object(value) ||
  failOption(key, `expected a caster or a sprite, not ${quote(value)}`);

const frontOf = checkedFronts<LiveLamp>({
  at: checkPoint,
  radius: checkNumber,
  intensity: checkNumber,
  color: checkedColor,
  squash: checkNumber,
  cone: optional(checkNumber),
  angle: optional(checkNumber),
  flicker: checkNumber,
  seed: checkNumber,
  beam: optional((key, value) => checkPicture(key, value) && underOption([key], () => pictureOf(value as GameArt))),
  shine: checkNumber,
  carrier: optional(checkCarrier),
});

/** A lamp, and what is worked out for it. */
export class PlacedLamp extends WorldLamp {
  /** What the game holds, and the values behind that. */
  readonly lamp: LiveLamp;
  readonly values: LiveLamp;
  /** The color that `beam.color` was found for. */
  knownColor?: LiveColor = undefined;
  /** That color at full brightness, and its strongest channel. */
  tint = WHITE;
  peak = 255;
  /** Counts down the views after its color has changed. */
  fadingFor = 0;

  constructor(values: LiveLamp) {
    super();
    this.values = values;
    this.lamp = Object.assign(frontOf(values), values);
  }

  /** Says whether it may light any of the view from this pixel, and only then aims its beam. */
  aim(x: number, y: number, view: Box, frame: Frame, rules: LightRules): boolean {
    const { values, beam } = this;
    scaled.radius = values.radius * (frame.locator?.scale ?? 1);
    scaled.flicker = values.flicker;
    scaled.seed = values.seed;
    // A quick test first. Even with flicker, and on what stands, light stays within twice the radius.
    const far = scaled.radius * 2 + 2;
    if (x + far < view.left || x - far > view.right || y + far < view.top || y - far > view.bottom) return false;
    state.x = x;
    state.y = y;
    state.strength = values.intensity;
    state.squash = values.squash;
    state.shine = values.shine;
    state.cone = values.cone ?? (values.angle === undefined ? 360 : USUAL_CONE);
    state.angle = values.angle ?? 0;
    beam.aim(state, this.peak, flicker(state, scaled, frame), rules);
    this.picture = values.beam && pictureOf(values.beam);
    return beam.mayReach(view);
  }
}
