import { BLEND_MODES } from '../color/mix.ts';
import { Plane } from '../kernels/plane.ts';
import { colorOf } from '../options/fields.ts';
import { underOption } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import type { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect } from '../render/effect.ts';
import { stencil } from '../render/mask.ts';
import { washPass } from '../render/wash.ts';
import { beamsOf, STRENGTHS } from './shafts/beams.ts';
import { SHAFTS } from './shafts/description.ts';

export const shafts = defineEffect(SHAFTS, {
  prepare(layer, context) {
    const { tracks } = context;
    const direction = tracks.followAngle(() => layer.angle);
    const length = tracks.follow(() => layer.length);
    const windows = underOption(['from'], () => layer.from && stencil(context, layer.from));
    const wallsOf = (art: Art): AnimatedPlane => stencil({ ...context, dither: false }, art);
    const walls =
      underOption(['walls'], () => layer.walls && wallsOf(layer.walls)) ?? context.lighting.use('walls', wallsOf);
    const shine = beamsOf(context, direction, length, windows !== undefined);
    const plane = new Plane(context.workspace, context);
    const washes = STRENGTHS.map((share) => ({ color: colorOf(layer.color), share, mode: BLEND_MODES.screen }));
    const pass = washPass(
      context,
      washes,
      () => layer.opacity,
      (table, moment) => {
        shine(plane.bytes, moment, windows?.at(moment).bytes, walls?.at(moment).bytes);
        table.apply(context.screen, plane, 0, 0);
      },
    );
    return { passes: [pass] };
  },
});
