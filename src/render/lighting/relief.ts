import { type Normals, normalsOf } from '../../light/normals.ts';
import { underOption } from '../../pixels/errors.ts';
import { AnimatedPlane, perFrame } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import type { SceneLighting } from './scene-lighting.ts';

/** The surface's normals on the canvas. */
export interface Relief {
  readonly x: AnimatedPlane;
  readonly y: AnimatedPlane;
}

export function reliefOf(context: Context, options: SceneLighting): Relief | undefined {
  const { bump, heightMap, normalMap } = options.own;
  const asked = { bump, heightMap, normalMap, normalGreen: options.get('normalGreen'), depth: options.get('depth') };
  const map = normalsOf(asked, context.picture?.art);
  if (!map) return undefined;
  // The two axes ask for the same frame in turn, so the last one is kept.
  let last: (Normals & { frame: number }) | undefined;
  const normals = perFrame(map.art, (frame) => {
    if (last?.frame !== frame) last = { ...map.at(frame), frame };
    return last;
  });
  return underOption([normalMap ? 'normalMap' : heightMap ? 'heightMap' : 'bump'], () => ({
    x: new AnimatedPlane(context, map.art, (frame) => normals(frame).x, 0),
    y: new AnimatedPlane(context, map.art, (frame) => normals(frame).y, 0),
  }));
}
