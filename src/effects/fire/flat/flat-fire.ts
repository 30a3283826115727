// The flat style: tongues in a few solid bands.

import { over } from '../../../color/mix.ts';
import { WHITE } from '../../../pixels/rgba.ts';
import type { Context } from '../../../render/context.ts';
import type { Drawing } from '../../../render/effect.ts';
import { castOf } from '../../../render/particles/cast-light.ts';
import { flameBands, rampColors } from '../../../render/particles/color-lists.ts';
import { behindSource, lettersOf } from '../../../render/particles/in-front.ts';
import { levelPass } from '../../../render/particles/level-pass.ts';
import type { PlacedSource } from '../../../render/particles/placed-source.ts';
import type { TablePass } from '../../../render/pass.ts';
import type { Fire } from '../fields.ts';
import { castFromFlames } from '../tongued/cast.ts';
import { buildFor, Flames } from '../tongued/flames.ts';
import { frontFlames, rimPass } from './sprite.ts';

export function flatFire(layer: Fire, source: PlacedSource, context: Context): Drawing {
  const bands = flameBands(layer.colors, source.tallest, layer.bands);
  const colors = rampColors(bands);
  const opacity = context.tracks.followShare(() => layer.opacity);
  const flames = new Flames(context, source, layer, buildFor(source, layer, context), bands.length);
  const front = source.kind === 'shape' ? frontFlames(context, source, layer, bands.length) : undefined;
  const passOf = ({ levels }: Flames): TablePass => levelPass(context, colors, opacity, (table) => levels.show(table));
  const onSprite =
    front && source.kind === 'shape' ? [rimPass(context, source.art, flames, colors, opacity), passOf(front)] : [];
  const light = castOf(layer, context, opacity, over(bands[bands.length >> 1], WHITE, 0.45));
  return {
    passes: [behindSource(context, source, passOf(flames)), ...onSprite, ...lettersOf(context, source, layer, colors)],
    lamps: light && castFromFlames(context, flames, light),
    reach: (box) => flames.births.reach(box),
    update(moment, live) {
      flames.update(moment, live);
      front?.update(moment, live);
    },
  };
}
