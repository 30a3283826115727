import { wave } from '../chance.ts';
import type { Margins } from '../source-reach.ts';
import { OVERHANG } from './blobs.ts';
import { type Emitter, FullRecord, type Sample } from './record.ts';

/** How far emitters' particles can stand out, at a `height`. Unless it `isUpright`, their lift can go any way. */
export function emitterMargins(emitters: readonly Emitter[], height: number, isUpright: boolean): Margins {
  const all = emitters.map((emitter) => marginsOf(emitter, height, isUpright));
  const most = (side: keyof Margins): number => Math.max(...all.map((margins) => margins[side]));
  return { beside: most('beside'), behind: most('behind'), beyond: most('beyond') };
}

function marginsOf(emitter: Emitter, height: number, isUpright: boolean): Margins {
  const { size, scatter, spread, squash, travel, grow, lift, sway, swirl } = new FullRecord(emitter);
  const farthest = (curve: Sample): number => Math.max(curve.most, -curve.least);
  const turn = Math.min(0.5, (Math.abs(spread) / 2 + farthest(swirl)) / 360 + 0.002);
  const body = size * grow.most * OVERHANG + 1 / height;
  const [up, down] = isUpright ? [Math.max(0, lift.most), Math.max(0, -lift.least)] : [farthest(lift), farthest(lift)];
  const along = travel.most * (1 - squash);
  const across = travel.most * wave(Math.min(0.25, turn)) + farthest(sway) + scatter;
  return {
    beside: height * (across + body + (isUpright ? 0 : up)),
    behind: height * (along * Math.max(0, -wave(turn + 0.25)) + body + down),
    beyond: height * (along + body + up - 1),
  };
}
