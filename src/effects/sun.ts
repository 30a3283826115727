import { CLOUDS_WIDTH } from '../kernels/constants.ts';
import { type Sun, WIND_X, WIND_Y } from '../light/sun.ts';
import { SunState } from '../light/sun-state.ts';
import type { Moment } from '../options/time.ts';
import { sine } from '../pixels/math.ts';
import { WHITE } from '../pixels/rgba.ts';
import { defineEffect, type Effect } from '../render/effect.ts';
import type { LightingOptions } from '../render/lighting/fields.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { SUN } from './sun/description.ts';

/** In pixels a second. A loop that is too short for clouds to cross their tile at this speed lets them sway. */
const FASTEST = 52;
/** In pixels for each second of the loop. */
const SWAY = 2;

function drift(sun: Sun, { clip, phase }: Moment): void {
  const { width } = sun.clouds;
  const seconds = clip.duration / 1000;
  const isSwaying = width > FASTEST * seconds;
  const across = clip.once ? WIND_X * seconds * phase : isSwaying ? SWAY * seconds * sine(phase) : width * phase;
  sun.cloudX = -Math.round(across) | 0;
  sun.cloudY = clip.once ? -Math.round(WIND_Y * seconds * phase) | 0 : 0;
}

const effect = defineEffect(SUN, {
  prepare(layer, { tracks, width, clips }) {
    const angle = tracks.followAngle(() => layer.angle);
    const length = tracks.follow(() => layer.length);
    const clouds = tracks.follow(() => layer.clouds);
    // A narrower tile is crossed more slowly, but would repeat on a wide canvas.
    const isWide =
      width > 0.75 * CLOUDS_WIDTH &&
      clips.every(({ once, duration }) => once || FASTEST * duration >= CLOUDS_WIDTH * 1000);
    const state = new SunState();
    const lamp: Lamp = {
      color: WHITE,
      aim(lampState) {
        lampState.strength = 1;
      },
      aimSun(sun, day, moment) {
        state.angle = angle.given ? angle.value : Number.NaN;
        state.length = length.given ? Math.max(0, length.value) : Number.NaN;
        state.clouds = Math.max(0, Math.min(1, clouds.value));
        state.ambient = day.ambient;
        state.morning = day.morning;
        sun.aim(state, isWide ? CLOUDS_WIDTH : CLOUDS_WIDTH / 2);
        drift(sun, moment);
      },
    };
    return { passes: [], lamps: [lamp] };
  },
});

export const sun = effect as Effect<typeof SUN.fields, LightingOptions>;
