import { DEFAULT_FRAME_TIME } from '../time/frame-times.ts';
import { framesFor } from '../time/runs.ts';
import { leavesOf, lineOf } from '../tree/leaves.ts';
import type { AnyLayer, Preset } from '../tree/nodes.ts';

const USUAL_FRAMES = 24;

type OwnTime = Pick<Preset, 'frames' | 'fps' | 'plays'>;

/** A preset's time: what its file gives, and otherwise what its layers need. */
export function ownTimeOf(
  given: Partial<Omit<OwnTime, 'plays'>> & { plays?: unknown },
  layers: readonly AnyLayer[],
): OwnTime {
  const fps = given.fps ?? 1000 / DEFAULT_FRAME_TIME;
  // A preset inside that needs a sprite has none yet, and is not asked.
  const own = layers.filter((layer) => !('preset' in layer && layer.preset.fits === 'sprite'));
  const branches = leavesOf(own, { turns: false, keepsOwnLengths: false }).flatMap(lineOf);
  const needs = branches.flatMap(({ period, oneShotFrames: frames }) =>
    frames ? framesFor({ period, frames }, 1000 / fps) : [],
  );
  const plays = given.plays === 1 || (given.plays === undefined && needs.length > 0) ? 1 : 'forever';
  return { fps, plays, frames: given.frames ?? (needs.length ? Math.max(...needs) : USUAL_FRAMES) };
}
