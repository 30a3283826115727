import type { Plane } from '../../kernels/plane.ts';
import { HEIGHTS, type Surfaces } from '../../light/surfaces.ts';
import type { Moment } from '../../options/time.ts';
import { around, type Pass } from '../pass.ts';

/** What this needs of the `Scenery` class, which imports this file. */
interface Scenery {
  at(moment: Moment): Surfaces;
}

/** How high each pixel of the canvas is above its foot. It knows of flames too, which the light leaves alone. */
export class Heights {
  /** The heights of this frame's flames alone. */
  readonly flames: Uint8Array;
  /** All heights, as `update` left them. */
  readonly all: Uint8Array;
  private readonly screen: Plane;
  private readonly scenery: Scenery;
  private readonly before: Uint8Array;
  private watches = 0;

  constructor(screen: Plane, scenery: Scenery) {
    this.screen = screen;
    this.scenery = scenery;
    [this.flames, this.all, this.before] = [0, 1, 2].map(() => new Uint8Array(screen.width * screen.height));
  }

  /** Call it after the flames that are to count have been drawn. */
  update(moment: Moment): void {
    const { all, flames } = this;
    const { width, height } = this.screen;
    const surfaces = this.scenery.at(moment);
    const { bytes, address } = surfaces.plane(HEIGHTS);
    for (let y = 0, i = 0; y < height; y++) {
      const line = surfaces.at(HEIGHTS, 0, y) - address;
      for (let x = 0; x < width; x++, i++) all[i] = flames[i] || bytes[line + x];
    }
  }

  /** Wraps a pass that draws flames, so that the pixels it changes get heights. Wrap such passes in drawing order. */
  watch(pass: Pass): Pass {
    const isFirst = this.watches++ === 0;
    return around(pass, (moment, draw) => {
      if (isFirst) this.flames.fill(0);
      this.before.set(this.screen.bytes);
      draw();
      this.addFlame(moment);
    });
  }

  /** A flame stands on its lowest row, or on whatever holds it there. */
  private addFlame(moment: Moment): void {
    const { before, flames } = this;
    const { width } = this.screen;
    const surfaces = this.scenery.at(moment);
    const after = this.screen.bytes;
    let last = before.length - 1;
    while (last >= 0 && before[last] === after[last]) last--;
    if (last < 0) return;
    let first = last;
    while (first % width > 0 && before[first - 1] !== after[first - 1]) first--;
    const below = ((last / width) | 0) + 1;
    const { bytes, address } = surfaces.plane(HEIGHTS);
    const foot = below + bytes[surfaces.at(HEIGHTS, ((first + last) >> 1) % width, below) - address];
    for (let i = 0; i <= last; i++) if (before[i] !== after[i]) flames[i] = Math.min(255, foot - ((i / width) | 0));
  }
}
