import { BLEND_MODES } from '../color/mix.ts';
import { amount, angle, color, colorOf, main, orElse, pixels } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { underOption } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import type { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect } from '../render/effect.ts';
import { stencil } from '../render/mask.ts';
import { veilPass } from '../render/veil.ts';
import { beamsOf, STRENGTHS } from './shafts/beams.ts';

export const shafts = defineEffect({
  name: 'shafts',
  about: 'Beams of light that sway',
  examples: ['falls.png -o sunny.gif', 'hall.png --angle 200 --color "#a0c0ff" --length 90 -o moonlit.gif'],
  standsAlone: 'none',
  fields: {
    angle: orElse(main(angle('Where the light goes, in degrees clockwise from up')), 155),
    color: orElse(main(color('The color of the light')), '#ffe8a8'),
    from: main(
      picture('A mask of the windows that it comes through. By default it comes from outside the canvas', 'paintable'),
    ),
    walls: picture("A mask of what stops it. By default the scene's walls", 'paintable'),
    length: pixels('How far it goes. By default most of the way across'),
    opacity: orElse(main(amount('How strong its brightest part is', 0, 1)), 0.45),
  },
  moves: () => true,
  create(layer, context) {
    const { tracks } = context;
    const direction = tracks.followAngle(() => layer.angle);
    const length = tracks.follow(() => layer.length);
    const windows = underOption(['from'], () => layer.from && stencil(context, layer.from));
    const wallsOf = (art: Art): AnimatedPlane => stencil({ ...context, dither: false }, art);
    const walls =
      underOption(['walls'], () => layer.walls && wallsOf(layer.walls)) ?? context.lighting.use('walls', wallsOf);
    const shine = beamsOf(context, direction, length, windows, walls);
    const veils = STRENGTHS.map((share) => ({ color: colorOf(layer.color), share, mode: BLEND_MODES.screen }));
    const pass = veilPass(
      context,
      veils,
      () => layer.opacity,
      (table, moment) => table.apply(context.screen, shine(moment), 0, 0),
    );
    return { passes: [pass] };
  },
});
