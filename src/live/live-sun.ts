import { Sun, WIND_X, WIND_Y } from '../light/sun.ts';
import { SunState } from '../light/sun-state.ts';
import { schemaOf } from '../options/fields.ts';
import { check } from '../options/validate.ts';
import { underOption } from '../pixels/errors.ts';
import { LIVE_SUN_FIELDS, type LiveSun } from './fields.ts';

/** It stays the same object, so that a game can go on changing it. */
export function checkSun(sun: LiveSun): LiveSun {
  underOption(['sun'], () => check(schemaOf(LIVE_SUN_FIELDS), sun));
  return sun;
}

/** A game's sun, whose clouds drift with the clock. */
export class SunInTime {
  /** It holds the lighting's ambient, with a sun or without. */
  readonly state = new SunState();
  private readonly sun = new Sun();

  aim(given: LiveSun, clock: { readonly time: number }): Sun {
    const { state, sun } = this;
    state.angle = given.angle ?? Number.NaN;
    state.length = Math.max(0, given.length ?? Number.NaN);
    state.clouds = Math.max(0, Math.min(1, given.clouds ?? 0));
    state.morning = given.morning === true;
    sun.aim(state);
    sun.cloudX = -Math.floor(clock.time * WIND_X) | 0;
    sun.cloudY = -Math.floor(clock.time * WIND_Y) | 0;
    return sun;
  }
}
