// The shape of a flat lamp, and where its bands start.

import type { Box, Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Moment } from '../../options/time.ts';
import { sequence } from '../../pixels/math.ts';
import { WHOLE } from './fixed.ts';
import type { LampState } from './lamp.ts';

/** The level of full light, and that from which it is a highlight. */
export const FLAT_FULL = 240;
export const FLAT_HIGHLIGHT = 250;

/** As shares of the radius: where the level reaches its top, and where the outermost band ends. */
const PLATEAU = 0.35;
const RIM = 0.97;
/** The width of the checker between two bands, as a share of a band's, and its limits in pixels. */
const SEAM = 0.2;
const NARROWEST_SEAM = 2;
const WIDEST_SEAM = 4;
/** Narrower bands than this have no room for one. */
const NARROWEST_SEAMED_BAND = 6;
/** How far flickering rings waver, as a share of the radius, and how often a second. */
const WAVER = 0.011;
const WAVERS_A_SECOND = 1.5;

/** The fully lit core's share of the radius. More bands need more room. */
const coreOf = (bands: number): number => (bands === 2 ? RIM : 0.5 + 0.4 / (bands * bands - 8));

/** The level at which each band after the dark starts. Around a lamp of full strength, the rings are equally wide. */
export function bandStarts(bands: number): number[] {
  return sequence(bands - 1).map((band) => {
    const distance = RIM - ((RIM - coreOf(bands)) * band) / Math.max(1, bands - 2);
    const u = (1 - distance) / (1 - PLATEAU);
    return Math.round((FLAT_FULL * u * (1 + u)) / 2);
  });
}

/** Draws round beams whose levels, once cut into bands, give flat rings with a checker along their seams. */
export class FlatBeam {
  private readonly bandWidth: number;
  private readonly dither: boolean;

  constructor(bands: number, dither: boolean) {
    this.bandWidth = bands === 2 ? 0.25 : (RIM - coreOf(bands)) / (bands - 2);
    this.dither = dither;
  }

  draw(target: Plane, area: Box, state: LampState, { phase, clip }: Moment): void {
    const { left, top, width, height } = area;
    const { x, y, radius, strength } = state;
    const band = radius * this.bandWidth;
    const hasSeam = this.dither && band >= NARROWEST_SEAMED_BAND;
    const seam = hasSeam ? Math.max(NARROWEST_SEAM, Math.min(band * SEAM, WIDEST_SEAM)) / 2 : 0;
    const rim = radius + 0.5 - seam;
    // Whole turns in a loop, one wave against the other.
    const turns = Math.max(1, Math.round((WAVERS_A_SECOND * clip.duration) / 1000));
    const angle = 2 * Math.PI * turns * phase;
    const depth = state.flickers ? WAVER * WHOLE : 0;
    kernels().flatBeam(
      target.at(left, top),
      target.stride,
      width,
      height,
      x - left,
      y - top,
      (rim * WHOLE) | 0,
      (rim * (1 - PLATEAU) * WHOLE) | 0,
      (255 * strength * Math.min(1, strength)) | 0,
      (seam * WHOLE) | 0,
      left + top,
      Math.round(depth * Math.cos(angle + 1)) | 0,
      Math.round(depth * Math.sin(angle + 1)) | 0,
      Math.round(depth * Math.cos(angle)) | 0,
      Math.round(-depth * Math.sin(angle)) | 0,
    );
  }
}
