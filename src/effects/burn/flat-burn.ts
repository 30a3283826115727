import { toLab } from '../../color/oklab.ts';
import { Box } from '../../kernels/plane.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import { FlameHeat } from '../../render/flames/flame-heat.ts';
import { FlamePainter, flameMargins } from '../../render/flames/flame-painter.ts';
import { flamePace, flameRadius } from '../../render/flames/style.ts';
import { FLAME } from '../../render/flames/tongues.ts';
import { flatBands } from '../../render/particles/color-lists.ts';
import { Emission } from '../../render/particles/emitter/emission.ts';
import { emitterMargins } from '../../render/particles/emitter/margins.ts';
import { MarkPainter } from '../../render/particles/emitter/mark-painter.ts';
import { risingSparks } from '../../render/particles/emitter/sparks.ts';
import { Flight } from '../../render/particles/flight.ts';
import { type LevelColors, levelPass } from '../../render/particles/level-pass.ts';
import type { LevelPlane } from '../../render/particles/level-plane.ts';
import { Pace } from '../../render/particles/pace.ts';
import { Stream } from '../../render/particles/stream.ts';
import { CHAR, DARK_SCORCH, EMBERS, LIGHT_SCORCH } from './char.ts';
import { type Front, FrontBirths } from './front.ts';
import { type BurnStyle, type FrontFire, SPARK_REACH } from './style.ts';

/** Colors lighter than the first scorch to the lighter brown, and those darker than the second are left until they char. */
const SCORCH_LIGHTNESS = [0.62, 0.36] as const;
/** How many tongues and sparks each lane bears in the whole burn, whatever its frames. */
const BIRTHS = { tongues: 16, sparks: 10 } as const;
const SPARKS_ALIVE = 2;
/** With flames lower than this, a sprite is small. It gets a few bold flames, and no fine stripes or sparks. */
const SMALL_BELOW = 10;

function scorched(under: Color): Color {
  const { l } = toLab(under);
  return l > SCORCH_LIGHTNESS[0] ? LIGHT_SCORCH : l > SCORCH_LIGHTNESS[1] ? DARK_SCORCH : under;
}

/** Flames as large as a small sprite would hide it at once, so they go behind what is left of it. */
function hideBehindUnburnt(front: Front, { plane, left, top }: LevelPlane): void {
  const { width, height, bytes: burnt } = front.levels;
  const flames = plane.bytes;
  for (let y = Math.max(0, top - front.top); y < Math.min(height, top + plane.height - front.top); y++)
    for (let x = Math.max(0, left - front.left); x < Math.min(width, left + plane.width - front.left); x++)
      if (front.remains[y * width + x] && burnt[y * width + x] < front.gone - 1)
        flames[(y + front.top - top) * plane.stride + x + front.left - left] = 0;
}

function frontFire(context: Context, front: Front, height: number, colors: LevelColors): FrontFire {
  const { tracks, seed } = context;
  const bands = colors.wanted.length;
  const isSmall = height < SMALL_BELOW;
  const tallest = Math.max(height, Math.min(height * 1.8, 9 + height * 0.5));
  const radius = flameRadius(tallest) * 1.1;
  const style = {
    form: FLAME,
    radius,
    tallest,
    turbulence: isSmall ? 0.7 : 1,
    crowding: 0.3,
    warmth: isSmall ? 0.7 : 0.9,
    bed: 0,
    isLoose: !isSmall,
  };
  const [tonguePace, sparkPace] = [flamePace(tallest, FLAME), new Pace(SPARKS_ALIVE, 1)];
  const [low, high] = [tallest, height * SPARK_REACH].map((reach) => new Flight(tracks, {}, reach));
  const heat = new FlameHeat(context, low);
  // Flames cover only part of a long front, so that its embers and char show.
  const burning = new FrontBirths(front, tonguePace, radius * 1.45, isSmall ? 1 : 0.55, seed);
  const sparking = new FrontBirths(front, sparkPace, Math.max(3, radius), isSmall ? 0 : 1, seed + 1);
  const painter = new FlamePainter(context, heat, new Stream(burning, tonguePace, seed), low, style, bands);
  const spark = risingSparks(SPARKS_ALIVE, height * SPARK_REACH, 0);
  const sparkBrush = new MarkPainter(context, bands);
  const sparks = new Emission(spark, new Stream(sparking, sparkPace, seed), high, sparkBrush);
  sparks.amount = 0.4;
  const margins = flameMargins(style);
  const beside = Math.ceil(Math.max(margins.beside, emitterMargins([spark], height * SPARK_REACH, true).beside)) + 1;
  const [above, below] = [height * SPARK_REACH + 2, Math.ceil(margins.behind) + 1];
  const { art } = front.shape;
  const bounds = (box: Box): Box =>
    box.set(front.left - beside, front.top - above, art.width + 2 * beside, art.height + above + below);
  const area = new Box();
  return {
    passes: [heat.levels, sparkBrush.levels].map((levels) =>
      levelPass(context, colors, undefined, (table) => levels.show(table)),
    ),
    bounds,
    update() {
      tonguePace.follow(front.progress, BIRTHS.tongues);
      sparkPace.follow(front.progress, BIRTHS.sparks);
      low.update();
      high.update();
      heat.cover(bounds(area));
      painter.paint();
      heat.cut(bands);
      if (isSmall) hideBehindUnburnt(front, heat.levels);
      sparkBrush.levels.cover(area);
      sparks.draw();
      sparkBrush.finish();
    },
  };
}

export const FLAT_BURN: BurnStyle = {
  burnsFigures: true,
  stripes: (height) =>
    height < SMALL_BELOW
      ? [EMBERS[1], { width: 2, color: () => CHAR }]
      : [...EMBERS, { width: 1.8, color: () => CHAR }, { width: 2, color: scorched }],
  bands: (colors, height) => flatBands(colors, height * 1.5),
  fire: frontFire,
};
