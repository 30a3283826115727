import type { Context } from '../../render/context.ts';
import { FlameHeat } from '../../render/particles/flame-heat.ts';
import { Flight } from '../../render/particles/flight.ts';
import { type LevelColors, levelPass } from '../../render/particles/level-pass.ts';
import { Pace } from '../../render/particles/pace.ts';
import { SparkStream } from '../../render/particles/spark-stream.ts';
import type { TongueStyle } from '../../render/particles/tongues.ts';
import { flamePace, flameRadius, Tongues } from '../../render/particles/tongues.ts';
import type { TablePass } from '../../render/pass.ts';
import { type Front, FrontEmitters } from './front.ts';

/** Sparks fly this many times as high as the flames. */
export const SPARK_REACH = 2;
/** A tongue or a spark lives for this share of the burn, whatever its frames. */
const LIFE = { tongue: 0.16, spark: 0.2 } as const;
const SPARKS_ALIVE = 2;
/** Flames cover only this much of the front, so that its embers and char show. */
const BURNING_SHARE = 0.5;

/** The flames along a front, and the sparks that it leaves. */
export function frontFire(
  context: Context,
  front: Front,
  height: number,
  colors: LevelColors,
): { passes: TablePass[]; update(): void } {
  const { tracks, seed } = context;
  const bands = colors.wanted.length;
  const radius = Math.max(2.2, flameRadius(height) * 1.05);
  const [tonguePace, sparkPace] = [flamePace(height), new Pace(SPARKS_ALIVE, 1)];
  const [low, high] = [height, height * SPARK_REACH].map((reach) => new Flight(tracks, {}, reach));
  const heat = new FlameHeat(context, low);
  const style: TongueStyle = { radius, tallest: height, hardness: 0, heat: 1.25, standing: 0 };
  const tongues = new Tongues(
    context,
    heat,
    new FrontEmitters(front, tonguePace, radius * 1.45, BURNING_SHARE, seed),
    tonguePace,
    low,
    style,
  );
  const sparks = new SparkStream(
    context,
    new FrontEmitters(front, sparkPace, Math.max(3, radius), 1, seed + 1),
    sparkPace,
    high,
    bands,
  );
  sparks.amount = 0.55;
  tonguePace.births = Math.round(tonguePace.alive / LIFE.tongue);
  sparkPace.births = Math.round(sparkPace.alive / LIFE.spark);
  return {
    passes: [heat.levels, sparks.levels].map((levels) =>
      levelPass(context, colors, undefined, (table) => levels.show(table)),
    ),
    update() {
      tonguePace.phase = Math.max(0, Math.min(1, front.progress.value));
      sparkPace.phase = tonguePace.phase;
      low.update();
      high.update();
      heat.clear();
      tongues.draw();
      heat.cut(bands);
      sparks.draw();
    },
  };
}
