// Where a flash goes, and how large it is, when the user does not say.

import { extent, type Motion, type Point } from '../../options/motion.ts';
import { underOption } from '../../pixels/errors.ts';
import { sine } from '../../pixels/math.ts';
import type { Context } from '../../render/context.ts';
import type { FlashShape, Reel } from './reel.ts';
import { cutOut, SWELL } from './silhouette.ts';
import { OVERHANG } from './sketch.ts';

/** The share of a scene's shorter side that a flash reaches in it. */
const IN_A_SCENE = 0.35;

interface Placed extends FlashShape {
  readonly at?: Motion<Point>;
  readonly radius?: Motion<number>;
  readonly angle: Motion<number>;
  readonly outline?: string;
}

export interface Fit {
  readonly reel: Reel;
  readonly radius: number;
  /** Its center. */
  readonly x: number;
  readonly y: number;
}

/** The radius at which a silhouette is the size that it was drawn. */
export function naturalRadius({ shape }: FlashShape): number | undefined {
  if (typeof shape === 'string') return undefined;
  const { width, height } = underOption(['shape'], () => cutOut(shape));
  return Math.ceil((Math.max(width, height) * SWELL) / 2);
}

/** The least and greatest x, then y, of all its drawings, as shares of its radius. */
function edgesOf(reel: Reel, angle: Motion<number>): number[] {
  const [least, most] = extent(angle);
  if (least !== most) return [-reel.reach, reel.reach, -reel.reach, reel.reach];
  const [cos, sin] = [sine(least / 360 + 0.25), sine(least / 360)];
  const edges = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { rungs } of reel.keys.flatMap(({ ribbons }) => ribbons)) {
    for (let at = 0; at < rungs.length; at += 2) {
      const x = rungs[at] * cos - rungs[at + 1] * sin;
      const y = rungs[at] * sin + rungs[at + 1] * cos;
      edges[0] = Math.min(edges[0], x);
      edges[1] = Math.max(edges[1], x);
      edges[2] = Math.min(edges[2], y);
      edges[3] = Math.max(edges[3], y);
    }
  }
  return edges;
}

/** With neither a place nor a radius, what it draws fills the stage, and leaves a clear pixel all round. */
export function fit(layer: Placed, { stage, picture, fitted }: Context, reelAt: (radius: number) => Reel): Fit {
  const [x, y] = [stage.x + (stage.width >> 1), stage.y + (stage.height >> 1)];
  const margin = layer.outline ? 4 : 2;
  const [across, down] = [stage.width - margin, stage.height - margin];
  const shorter = Math.min(across, down);
  const natural = picture || fitted ? naturalRadius(layer) : undefined;
  const given = layer.radius === undefined ? natural : extent(layer.radius)[1];
  if (given !== undefined || layer.at !== undefined || (picture && !picture.isSprite)) {
    const radius = given ?? Math.max(1, picture && !picture.isSprite ? shorter * IN_A_SCENE : (shorter - 1) >> 1);
    return { reel: reelAt(radius), radius, x, y };
  }
  const [left, right, top, bottom] = edgesOf(reelAt(Math.max(1, shorter >> 1)), layer.angle);
  let radius = Math.floor(Math.min(across / (right - left), down / (bottom - top), 8 * shorter)) + 1;
  // Detail differs with size, so the guess is checked at its own.
  for (; ; radius = Math.min(radius - 1, Math.floor(radius * 0.985))) {
    const reel = reelAt(Math.max(1, radius));
    const pixels = edgesOf(reel, layer.angle).map(
      (edge) => Math.sign(edge) * Math.round(Math.abs(edge) * (radius + OVERHANG) - 0.01),
    );
    const spare = [across - (pixels[1] - pixels[0] + 1), down - (pixels[3] - pixels[2] + 1)];
    if (radius > 1 && Math.min(...spare) < 0) continue;
    const start = (axis: number): number => margin / 2 + ((spare[axis] + 1) >> 1) - pixels[axis * 2];
    return { reel, radius: Math.max(1, radius), x: stage.x + start(0), y: stage.y + start(1) };
  }
}
