// Each constant that this exports also goes into Godot's tables, by its name: see `engines/godot/numbers.ts`.

import { NIGHTFALL } from '../color/lit-colors.ts';
import { clamp } from '../pixels/math.ts';
import type { Bitmap } from '../pixels/types.ts';
import { cloudTile } from './clouds.ts';
import { LONGEST_SHADOW, type SunState } from './sun-state.ts';

/** Where shadows point at noon, and how far they have swung from that at dawn and at nightfall, in degrees. */
export const NOON_ANGLE = 160;
export const DAWN_SWING = 85;
export const DUSK_SWING = -50;
/** Their length at noon, and how much longer they are at dawn and at nightfall. */
export const NOON_LENGTH = 0.5;
export const GROWTH = 1.75;
/** How fast clouds drift, in pixels a second. */
export const WIND_X = 6;
export const WIND_Y = 1.5;
/** In 256ths: how much thicker a thing may count for each row of its height, and the least sideways step that gives rims. */
export const MOST_SPREAD = 96;
export const LEAST_RIM_STEP = 64;

const NO_CLOUDS: Bitmap = { width: 1, height: 1, data: new Uint8Array(1) };

/** The sun in one frame, as the whole numbers that `reference.ts` works with. */
export class Sun {
  /** How far a shadow goes for each row of height, in 256ths. */
  stepX = 0;
  stepY = 0;
  /** A thing is flat, so from the side its shadow would be a line. It counts as thicker by `spread` 256ths of its height. */
  spread = 0;
  /** A long shadow takes such long steps that it needs a row more, to have no gaps. */
  slack = 0;
  /** The side of a thing that has a rim: -1 for its left, 1 for its right, or 0. */
  side = 0;
  /** Clouds shade the pixels where their tile is below `cover`. Its width is a power of two. */
  cover = 0;
  clouds = NO_CLOUDS;
  cloudX = 0;
  cloudY = 0;

  aim(state: SunState, cloudsWidth?: number): void {
    const low = Math.max(0, Math.min(1, (1 - state.ambient) / (1 - NIGHTFALL)));
    const swing = (state.morning ? DAWN_SWING : DUSK_SWING) * Math.sqrt(low);
    const way = ((Number.isNaN(state.angle) ? NOON_ANGLE + swing : state.angle) / 360) * 2 * Math.PI;
    const length = Number.isNaN(state.length) ? NOON_LENGTH + GROWTH * low : Math.min(state.length, LONGEST_SHADOW);
    this.stepX = Math.round(256 * length * Math.fround(Math.sin(way))) | 0;
    this.stepY = Math.round(-256 * length * Math.fround(Math.cos(way))) | 0;
    this.spread = clamp((Math.abs(this.stepX) >> 1) - Math.abs(this.stepY), 0, MOST_SPREAD);
    this.slack = Math.abs(this.stepY) > 512 ? 1 : 0;
    this.side = Math.abs(this.stepX) < LEAST_RIM_STEP ? 0 : this.stepX > 0 ? -1 : 1;
    this.cover = Math.round(256 * state.clouds) | 0;
    if (this.cover > 0) this.clouds = cloudTile(cloudsWidth);
  }

  /** How far from a pixel its ray toward the sun is on the screen, after climbing `rise` rows. */
  across(rise: number): number {
    return 0 - ((rise * this.stepX + 128) >> 8);
  }

  down(rise: number): number {
    return 0 - ((rise * this.stepY + 128) >> 8) - rise;
  }
}
