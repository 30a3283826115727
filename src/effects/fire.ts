import { failOption } from '../pixels/errors.ts';
import { defineEffect } from '../render/effect.ts';
import { asSpot, canvasForSource, placeSource, sourceChecks } from '../render/particles/placed-source.ts';
import { FIRE } from './fire/description.ts';
import { isPlainFlame } from './fire/fields.ts';
import { flatFire } from './fire/flat-fire.ts';
import { jet } from './fire/jet.ts';
import { SMOOTH } from './smooth/late.ts';

export const fire = defineEffect(FIRE, {
  canvas: canvasForSource,
  prepare(layer, context) {
    const source = placeSource(layer, context);
    if (layer.spread) {
      if ((layer.shape ?? 'flame') !== 'flame') failOption('spread', `a jet cannot also be a ${layer.shape}`);
      return jet(layer, layer.spread, asSpot(source, layer, context, 'side'), context);
    }

    const draw = context.style === 'smooth' && isPlainFlame(layer) ? SMOOTH.get().smoothFire : flatFire;
    return { ...sourceChecks(source, layer, context), ...draw(layer, source, context) };
  },
});
