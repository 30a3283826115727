import { failOption } from '../pixels/errors.ts';
import { defineEffect } from '../render/effect.ts';
import { asSpot, canvasForSource, placeSource, sourceChecks } from '../render/particles/placed-source.ts';
import { FIRE } from './fire/description.ts';
import { flatFire } from './fire/flat-fire.ts';
import { jet } from './fire/jet.ts';
import { smoothFire } from './smooth/fire/smooth-fire.ts';

export const fire = defineEffect(FIRE, {
  canvas: canvasForSource,
  prepare(layer, context) {
    const source = placeSource(layer, context);
    if (layer.spread) {
      if ((layer.shape ?? 'flame') !== 'flame') failOption('spread', `a jet cannot also be a ${layer.shape}`);
      return jet(layer, layer.spread, asSpot(source, layer, context, 'side'), context);
    }
    // The smooth style has only the plain flame, with no outline.
    const isPlain = (layer.shape ?? 'flame') === 'flame' && layer.outline === undefined;
    const draw = context.style === 'smooth' && isPlain ? smoothFire : flatFire;
    return { ...sourceChecks(source, layer, context), ...draw(layer, source, context) };
  },
});
