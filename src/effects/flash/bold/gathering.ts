import { keyed, WHITE_HOT } from '../life.ts';
import { disc, fan, ray } from '../rays.ts';
import { lens, type Sketch } from '../sketch.ts';
import { blunt, snapped } from './shape.ts';

/** Drops that fall in to a growing dot. */
export function boldGathering(sketch: Sketch, time: number): void {
  const [from, to] = [keyed(time, [0.66, 0.42, 0.1]), keyed(time, [1, 0.86, 0.56])];
  const level = Math.round(keyed(time, [3, 4, 5]));
  for (const turns of fan(sketch.pixel > 1 / 12 ? 4 : 8, 1))
    sketch.fill(
      level,
      blunt(sketch, ray(turns + 0.125, 1), from, to, 0.09, (share) => lens(share, 0.3, 0.3)),
    );
  sketch.fill(WHITE_HOT, disc(snapped(sketch, keyed(time, [0.08, 0.16, 0.24]))));
}
