import { addSwatch, heaviest, type Swatches } from '../../color/planner.ts';
import type { Compositor } from '../../kernels/compositor.ts';
import { Plane } from '../../kernels/plane.ts';
import { colorOf, type Filled } from '../../options/fields.ts';
import { sameSize } from '../../pixels/bitmap.ts';
import { markedIn } from '../../pixels/figure.ts';
import { WHITE } from '../../pixels/rgba.ts';
import type { Art, Color } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import { Heights } from '../../render/lighting/heights.ts';
import type { Scenery } from '../../render/lighting/scenery.ts';
import type { TablePass } from '../../render/pass.ts';
import { washPass } from '../../render/wash.ts';
import type { MIRROR } from './description.ts';
import { reflectFeet } from './feet.ts';
import { glintsOf } from './surface.ts';
import { WATER_COLOR } from './water.ts';

const GLINT = { color: WHITE, share: 0.3 };

/** The commonest color of the picture under the mask. */
function colorUnder(mask: Art, { picture }: Context): Color | undefined {
  if (!picture || !sameSize(picture.art, mask)) return undefined;
  const { palette, frames } = picture.art;
  const counts: Swatches = new Map();
  markedIn(mask).data.forEach((isWater, i) => {
    if (isWater) addSwatch(counts, palette ? palette[frames[0][i]] : frames[0][i], 1);
  });
  return [...heaviest(counts, 1).keys()][0];
}

/** Water that is seen from above. With no color given, the picture's own shows through the reflections. */
export function fromAbove(
  layer: Filled<typeof MIRROR.fields>,
  mask: Art,
  context: Context,
  scenery: Scenery,
): TablePass[] {
  const { screen, tracks } = context;
  scenery.heights ??= new Heights(screen, scenery);
  const { heights } = scenery;
  const ripple = tracks.follow(() => layer.ripple);
  const own = colorUnder(mask, context) ?? colorOf(WATER_COLOR);
  const plane = new Plane(context.workspace, context);
  const drawGlints = glintsOf(context.seed, context);
  const show = (table: Compositor): void => {
    const { bytes } = plane;
    for (let i = 0; i < bytes.length; i++) if (heights.all[i]) bytes[i] = 0;
    table.apply(screen, plane, 0, 0);
  };
  const tinting = (color: string): TablePass =>
    washPass(
      context,
      [{ color: colorOf(color), share: 1 }],
      () => layer.opacity,
      (table) => {
        plane.bytes.fill(1);
        show(table);
      },
    );
  const glinting = washPass(
    context,
    [GLINT],
    () => 1,
    (table, moment) => {
      if (ripple.value === 0) return;
      drawGlints(plane.bytes, moment);
      show(table);
    },
  );
  const passes = [
    reflectFeet(context, heights, ripple, () => (layer.color ? 0 : layer.opacity), own),
    ...(layer.color ? [tinting(layer.color)] : []),
    glinting,
  ];
  return passes.map((pass) => ({ ...pass, order: 'afterLight' }));
}
