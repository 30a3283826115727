import { over } from '../../color/mix.ts';
import { Box } from '../../kernels/plane.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import { FlameHeat } from '../../render/flames/flame-heat.ts';
import { flameBands, graded } from '../../render/particles/color-lists.ts';
import { Flight } from '../../render/particles/flight.ts';
import { type LevelColors, levelPass } from '../../render/particles/level-pass.ts';
import { Pace } from '../../render/particles/pace.ts';
import { Stream } from '../../render/particles/stream.ts';
import { CHAR, EMBERS, LIGHT_SCORCH } from '../burn/char.ts';
import { type Front, FrontBirths } from '../burn/front.ts';
import { type BurnStyle, type FrontFire, SPARK_REACH } from '../burn/style.ts';
import { SMOOTH_SHADES } from './particles/puffs.ts';
import { SparkStream, sparkMargins } from './particles/spark-stream.ts';
import type { TongueStyle } from './tongues/tongues.ts';
import { flamePace, flameRadius, Tongues, tongueMargins } from './tongues/tongues.ts';

/** A tongue or a spark lives for this share of the burn, whatever its frames. */
const LIFE = { tongue: 0.16, spark: 0.2 } as const;
const SPARKS_ALIVE = 2;
/** Flames cover only this much of the front, so that its embers and char show. */
const BURNING_SHARE = 0.5;

function frontFire(context: Context, front: Front, height: number, own: LevelColors): FrontFire {
  const colors = graded(own, Math.min(SMOOTH_SHADES, Math.floor(32 / own.wanted.length)));
  const { tracks, seed } = context;
  const bands = colors.wanted.length;
  const radius = Math.max(2.2, flameRadius(height) * 1.05);
  const [tonguePace, sparkPace] = [flamePace(height), new Pace(SPARKS_ALIVE, 1)];
  const [low, high] = [height, height * SPARK_REACH].map((reach) => new Flight(tracks, {}, reach));
  const heat = new FlameHeat(context, low);
  const style: TongueStyle = { radius, tallest: height, hardness: 0, heat: 1.25, standing: 0 };
  const burning = new FrontBirths(front, tonguePace, radius * 1.45, BURNING_SHARE, seed);
  const sparking = new FrontBirths(front, sparkPace, Math.max(3, radius), 1, seed + 1);
  const tongues = new Tongues(context, heat, new Stream(burning, tonguePace, seed), low, style);
  const sparks = new SparkStream(context, new Stream(sparking, sparkPace, seed), high, bands);
  sparks.amount = 0.55;
  const [tongueBirths, sparkBirths] = [tonguePace.alive / LIFE.tongue, sparkPace.alive / LIFE.spark].map(Math.round);
  const beside = Math.ceil(Math.max(tongueMargins(style).beside, sparkMargins(height * SPARK_REACH, 0).beside)) + 1;
  const [above, below] = [height * SPARK_REACH + 2, Math.ceil(tongueMargins(style).behind) + 1];
  const { art } = front.shape;
  const bounds = (box: Box): Box =>
    box.set(front.left - beside, front.top - above, art.width + 2 * beside, art.height + above + below);
  const area = new Box();
  return {
    passes: [heat.levels, sparks.levels].map((levels) =>
      levelPass(context, colors, undefined, (table) => levels.show(table)),
    ),
    bounds,
    update() {
      tonguePace.follow(front.progress, tongueBirths);
      sparkPace.follow(front.progress, sparkBirths);
      low.update();
      high.update();
      heat.cover(bounds(area));
      tongues.draw();
      heat.cut(bands);
      sparks.draw(area);
    },
  };
}

export const SMOOTH_BURN: BurnStyle = {
  stripes: () => [
    ...EMBERS,
    ...[1, 0.8, 0.55, 0.3, 0.12].map((share) => ({
      width: 1,
      color: (under: Color) => over(under, over(LIGHT_SCORCH, CHAR, share), Math.sqrt(share)),
    })),
  ],
  bands: (colors, height) => flameBands(colors, height * 1.5),
  fire: frontFire,
};
