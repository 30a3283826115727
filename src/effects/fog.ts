import { Plane } from '../kernels/plane.ts';
import { HEIGHTS, type Surfaces } from '../light/surfaces.ts';
import { colorOf } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { defineEffect } from '../render/effect.ts';
import { washPass } from '../render/wash.ts';
import { banksOf, THICKNESS } from './fog/banks.ts';
import { FOG } from './fog/description.ts';
import { mostFogAt, patchesOf } from './fog/patches.ts';

const USUAL_HEIGHT = 0.45;

/** The plane lies at `left`, `top` of the canvas. */
function thinWithHeight(plane: Plane, left: number, top: number, surfaces: Surfaces, turn: number): void {
  const { box } = surfaces;
  const { bytes: heights, address } = surfaces.plane(HEIGHTS);
  const { bytes, width } = plane;
  for (let y = Math.max(top, box.top); y < Math.min(top + plane.height, box.bottom); y++) {
    const line = surfaces.at(HEIGHTS, 0, y) - address;
    for (let x = Math.max(left, box.left); x < Math.min(left + width, box.right); x++) {
      const at = (y - top) * width + x - left;
      if (heights[line + x]) bytes[at] = Math.min(bytes[at], mostFogAt(heights[line + x], x, turn));
    }
  }
}

export const fog = defineEffect(FOG, {
  prepare(layer, context) {
    const { stage, tracks, scenery } = context;
    const isOnGround = scenery && layer.height === undefined && !context.lighting.get('far');
    const usual = Math.max(1, Math.round(stage.height * (context.picture ? USUAL_HEIGHT : 0.95)));
    const tallest = extent(layer.height ?? usual)[1];
    const height = tracks.follow(() => layer.height ?? usual);
    const wind = tracks.follow(() => layer.wind);
    const rows = isOnGround ? stage.height : Math.min(stage.height, Math.ceil(tallest));
    const plane = new Plane(context.workspace, { width: stage.width, height: rows });
    const top = stage.y + stage.height - rows;
    const draw = isOnGround
      ? patchesOf(context.seed, plane, wind)
      : banksOf(context.seed, plane, tallest, height, wind);
    const washes = THICKNESS.map((share) => ({ color: colorOf(layer.color), share }));
    const pass = washPass(
      context,
      washes,
      () => layer.opacity,
      (table, moment) => {
        draw(plane.bytes, moment);
        if (scenery) thinWithHeight(plane, stage.x, top, scenery.at(moment), (moment.phase * 256) | 0);
        table.apply(context.screen, plane, stage.x, top);
      },
    );
    if (rows < stage.height) tracks.limit(height, 0, rows);
    return { passes: [scenery ? { ...pass, order: 'beforeLight' } : pass] };
  },
});
