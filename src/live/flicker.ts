import { WAVER_STEPS, WAVERS_A_SECOND } from '../light/beam.ts';
import type { LampState } from '../light/lamp-state.ts';
import { FLICKERS_A_SECOND } from '../options/track.ts';
import { HASH_RANGE, hash } from '../pixels/math.ts';

/** The share of its radius that a lamp gains and loses at a flicker of 1. */
export const WIDEST_FLICKER = 0.12;

/** Sets a lamp's radius for the clock's time, in seconds. Returns the step of its rings' waver. */
export function flicker(
  state: LampState,
  lamp: { radius: number; flicker: number; seed: number },
  clock: { time: number },
): number {
  const place = clock.time * FLICKERS_A_SECOND + (lamp.seed & 15) / 16;
  const knot = Math.floor(place) | 0;
  const share = place - knot;
  const noise = (hash(lamp.seed, knot, 0) * (1 - share) + hash(lamp.seed, knot + 1, 0) * share) / HASH_RANGE;
  state.radius = Math.round(lamp.radius * (1 + WIDEST_FLICKER * lamp.flicker * (2 * noise - 1))) | 0;
  state.flickers = lamp.flicker > 0;
  return (Math.floor(clock.time * WAVERS_A_SECOND * WAVER_STEPS) + lamp.seed) & (WAVER_STEPS - 1);
}
