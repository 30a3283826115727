import { isAnchor } from '../../options/motion.ts';
import { DEFAULT_FRAME_TIME } from '../time/frame-times.ts';
import { framesFor } from '../time/runs.ts';
import { leavesOf, lineOf } from '../tree/leaves.ts';
import type { AnyLayer, Preset } from '../tree/nodes.ts';
import { atOf } from '../tree/nodes.ts';

const USUAL_FRAMES = 24;

type OwnTime = Pick<Preset, 'frames' | 'fps' | 'plays'>;

/** A preset is timed before it has a picture, so its anchors are left out, and so are the presets in it that need a sprite. */
function needingNoPicture(layers: readonly AnyLayer[]): AnyLayer[] {
  return layers.flatMap((given): AnyLayer[] => {
    const layer = isAnchor(atOf(given)) ? { ...given, at: undefined } : given;
    if ('effect' in layer) return [layer];
    if (!('preset' in layer)) return [{ ...layer, group: needingNoPicture(layer.group) }];
    const { preset } = layer;
    return preset.fits === 'sprite'
      ? []
      : [{ ...layer, preset: { ...preset, layers: needingNoPicture(preset.layers) } }];
  });
}

/** A preset's time: what its file gives, and otherwise what its layers need. */
export function ownTimeOf(
  given: Partial<Omit<OwnTime, 'plays'>> & { plays?: unknown },
  layers: readonly AnyLayer[],
): OwnTime {
  const fps = given.fps ?? 1000 / DEFAULT_FRAME_TIME;
  const branches = leavesOf(needingNoPicture(layers), { keepsOwnLengths: false }).flatMap(lineOf);
  const needs = branches.flatMap(({ period, oneShotFrames: frames }) =>
    frames ? framesFor({ period, frames }, 1000 / fps) : [],
  );
  const plays = given.plays === 1 || (given.plays === undefined && needs.length > 0) ? 1 : 'forever';
  return { fps, plays, frames: given.frames ?? (needs.length ? Math.max(...needs) : USUAL_FRAMES) };
}
