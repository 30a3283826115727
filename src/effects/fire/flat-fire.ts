import { BOLD_FLAME_HEIGHT } from '../../render/bold/style.ts';
import type { Context } from '../../render/context.ts';
import type { Drawing } from '../../render/effect.ts';
import { outlineOf } from '../../render/fields.ts';
import { castFromFlames } from '../../render/flames/cast.ts';
import { castOf } from '../../render/particles/cast-light.ts';
import { flatBands, rampColors } from '../../render/particles/color-lists.ts';
import { behindSource, lettersOf } from '../../render/particles/in-front.ts';
import { levelPass } from '../../render/particles/level-pass.ts';
import { outlinePasses, withOutline } from '../../render/particles/outline.ts';
import type { PlacedSource } from '../../render/particles/placed-source.ts';
import type { TablePass } from '../../render/pass.ts';
import { buildFor } from './builds.ts';
import type { Fire } from './fields.ts';
import { Flames } from './flames.ts';
import { frontFlames, rimPass } from './sprite.ts';

export function flatFire(layer: Fire, source: PlacedSource, context: Context): Drawing {
  const build = buildFor(source, layer, context);
  // A ball's tail may be short, but its head has room for every band.
  const size = layer.shape === 'ball' ? Math.max(source.tallest, build.radius * 3.6) : source.tallest;
  const bands = flatBands(layer.colors, build.isBold ? Math.min(size, BOLD_FLAME_HEIGHT) : size, layer.bands);
  const colors = rampColors(bands);
  const opacity = context.tracks.followShare(() => layer.opacity);
  const flames = new Flames(context, source, layer, build, bands.length);
  const front = source.kind === 'shape' ? frontFlames(context, source, layer, bands.length) : undefined;
  const passOf = ({ levels }: Flames): TablePass => levelPass(context, colors, opacity, (table) => levels.show(table));
  const onSprite =
    front && source.kind === 'shape' ? [rimPass(context, source.art, flames, colors, opacity), passOf(front)] : [];
  const behind = [...outlinePasses(context, layer, flames.levels, opacity), passOf(flames)];
  const light = castOf(layer, context, opacity, bands[bands.length >> 1]);
  return {
    passes: [
      ...behind.map((pass) => behindSource(context, source, pass)),
      ...onSprite,
      ...lettersOf(context, source, layer, colors),
    ],
    lamps: light && castFromFlames(context, flames, light),
    bounds(box) {
      flames.births.bounds(box);
      withOutline(box, outlineOf(layer));
    },
    update(moment, live) {
      flames.update(moment, live);
      front?.update(moment, live);
    },
  };
}
