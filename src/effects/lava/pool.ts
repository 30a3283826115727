// Lava from the side: a liquid in wavy layers that darken with depth, with clots that drift up and bubbles that burst.

import { Box } from '../../kernels/plane.ts';
import type { Moment } from '../../options/time.ts';
import { hash, modulo } from '../../pixels/math.ts';
import type { Context } from '../../render/context.ts';
import { trait, wave } from '../../render/particles/chance.ts';
import { LevelPlane } from '../../render/particles/level-plane.ts';

/** It heaves once in about so many milliseconds. */
export const HEAVE = 2000;
/** From the top down: the share of the depth at which each layer starts, and its heat from 0 to 1. */
const STARTS = [0, 0.001, 0.17, 0.48, 0.84];
const HEATS = [1, 0.8, 0.6, 0.45, 0.3];
/** The share of a heave that a bubble lasts, and the age at which it bursts. */
const BUBBLE = { life: 0.6, bursts: 0.65 } as const;

export class Pool {
  readonly levels: LevelPlane;
  readonly area = new Box();
  private readonly seed: number;
  private readonly bands: number;
  /** A whole number of waves fit across it, so that it tiles. */
  private readonly waves: number;
  /** In pixels: how high its waves are, how large a bubble grows, and how far below its top its surface lies. */
  private readonly swell: number;
  private readonly bubble: number;
  private readonly calm: number;
  private readonly surface: Int16Array;
  /** How far it is through its heaves, in turns. */
  private time = 0.5;
  /** The next ellipse to paint. With `x` first it would share a hidden class with rectangles, and fractions would allocate. */
  private readonly oval = { across: 0.5, down: 0.5, x: 0.5, y: 0.5 };

  /** `width` is half the length of a wave. */
  constructor(context: Context, width: number, depth: number, bands: number) {
    const height = Math.min(context.height, depth);
    this.area.set(0, context.height - height, context.width, height);
    this.levels = new LevelPlane(context, false);
    this.seed = context.seed;
    this.bands = bands;
    this.waves = Math.max(1, Math.round(context.width / width / 2));
    this.swell = Math.min(width * 0.1, height / 10);
    this.bubble = Math.min(width * 0.3, height / 6);
    this.calm = this.swell + this.bubble * 0.8;
    this.surface = new Int16Array(context.width);
  }

  draw({ clip, phase }: Moment): void {
    const { levels, area, waves } = this;
    this.time = phase * Math.max(1, Math.round(clip.duration / HEAVE));
    levels.cover(area);
    levels.touch(0, 0, levels.held.width, levels.held.height);
    for (let x = 0; x < area.width; x++) this.fillColumn(x);
    const rows = Math.max(1, Math.round((area.height * waves * 2.4) / area.width));
    for (let column = 0; column < waves; column++) {
      for (let row = 0; row < rows; row++) this.addClot(column, row, rows);
      if (this.bubble >= 1.5) this.addBubble(column);
    }
    levels.finish();
  }

  /** Each layer's top is a wave, and neighbors run opposite ways. */
  private fillColumn(x: number): void {
    const { levels, area, waves, swell, calm, time } = this;
    const { bytes, stride } = levels.plane;
    const along = 64 + ((x + 0.5) * waves) / area.width + trait(hash(this.seed, 0, 0), 0);
    const surface = Math.round(calm + swell * wave(along - time)) | 0;
    this.surface[x] = surface;
    for (let layer = 0; layer < STARTS.length; layer++) {
      const own = swell * wave(along + (layer & 1 ? time : -time) + layer * 0.31) * (0.7 + 0.2 * layer);
      const start = layer < 2 ? surface + layer : Math.round(calm + 1 + (area.height - calm) * STARTS[layer] + own) | 0;
      const level = Math.ceil(HEATS[layer] * this.bands) | 0;
      for (let y = Math.max(start, surface + layer); y < area.height; y++)
        bytes[(y + area.top - levels.top) * stride + x - levels.left] = level;
    }
  }

  /** A hotter clot swells as it rises through its own stretch of the depth, and melts away. */
  private addClot(column: number, row: number, rows: number): void {
    const { area, oval, waves, calm } = this;
    const traits = hash(this.seed, column, row + 1);
    const age = (this.time + trait(hash(this.seed, column, 0), 0) + row * 0.38) % 1;
    const length = area.width / waves;
    oval.x = (column + row * 0.43 + 0.2 * trait(traits, 1)) * length;
    oval.y = calm + (area.height - calm) * (0.34 + (0.72 * (row + 1 - age)) / rows - 0.08);
    oval.across = length * (0.13 + 0.07 * trait(traits, 2)) * Math.sqrt(wave(age / 2));
    oval.down = Math.max(0.9, oval.across * 0.42);
    const home = calm + (area.height - calm) * (0.26 + (0.72 * (row + 0.5)) / rows);
    if (oval.across >= 1.3) this.paint(Math.ceil(this.bands * (home > area.height * 0.62 ? 0.6 : 0.8)) | 0);
  }

  /** It swells on the surface, and bursts into two drops. */
  private addBubble(column: number): void {
    const { area, oval, bubble, bands } = this;
    const traits = hash(this.seed, column, -1);
    const age = ((this.time + trait(traits, 0)) % 1) / BUBBLE.life;
    if (age >= 1) return;
    const x = Math.floor(((column + trait(traits, 1)) * area.width) / this.waves) % area.width;
    const flight = (age - BUBBLE.bursts) / (1 - BUBBLE.bursts);
    for (let part = 0; part < 2; part++) {
      const isWhole = flight < 0;
      oval.across = isWhole ? bubble * Math.sqrt(age / BUBBLE.bursts) - part : Math.max(0.9, bubble * 0.35);
      oval.down = oval.across;
      oval.x = x + (isWhole ? 0 : Math.round((part * 2 - 1) * bubble * (0.7 + flight)));
      oval.y = isWhole ? Math.max(bubble, this.surface[x] + 1) : Math.round(oval.down + this.calm * flight * flight);
      if (oval.across > 0.8) this.paint(isWhole && part ? Math.ceil(bands * 0.8) | 0 : bands);
    }
  }

  /** Paints the oval. It wraps round the sides, so that the pool tiles. */
  private paint(level: number): void {
    const { levels, area, oval } = this;
    const { bytes, stride } = levels.plane;
    const x = Math.round(oval.x) | 0;
    const y = Math.round(oval.y) | 0;
    for (let row = Math.max(0, Math.floor(y - oval.down)) | 0; row < Math.min(area.height, y + oval.down); row++) {
      const half = Math.round(oval.across * Math.sqrt(Math.max(0, 1 - ((row + 0.5 - y) / oval.down) ** 2))) | 0;
      for (let column = x - half; column < x + half; column++)
        bytes[(row + area.top - levels.top) * stride + modulo(column, area.width) - levels.left] = level;
    }
  }
}
