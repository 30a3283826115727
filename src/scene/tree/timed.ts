// Gives each effect its times, once for each direction and variant.

import type { Span } from '../../options/time.ts';
import { failOption } from '../../pixels/errors.ts';
import type { Art } from '../../pixels/types.ts';
import type { Layer } from '../../render/effect.ts';
import type { Take } from '../takes.ts';
import { framesOf, type SceneClip, type Timeline } from '../time/timeline.ts';
import { delayed, type Period, runIn } from '../time/when.ts';
import { type Branch, type Leaf, lineOf, runsInTag, underLeaf } from './leaves.ts';

/** One leaf in one take. Each of its lists has one entry for each clip. */
export interface TimedLayer extends Span {
  readonly leaf: Leaf;
  readonly layer: Layer;
  readonly take: number;
  readonly isShown: readonly boolean[];
  /** The frames until its anchor first appears, or -1 if that never does. */
  readonly waits: readonly number[];
}

/** The time that a branch runs for in a clip, once the leaf's anchor has appeared. */
export function periodIn({ clip }: SceneClip, branch: Branch | undefined, waits: readonly number[]): Period {
  return branch?.waitsFor ? delayed(branch.period, Math.max(0, waits[clip.number])) : (branch?.period ?? {});
}

function runsOf(leaf: Leaf, clips: readonly SceneClip[], waits: readonly number[]): Span['runs'] {
  if (!leaf.period.start && !leaf.period.end) return undefined;
  const shot = lineOf(leaf).find(({ fit, oneShotFrames }) => fit && oneShotFrames);
  const runs = clips.map((clip) => runIn(periodIn(clip, leaf, waits), clip, periodIn(clip, shot, waits).end));
  const { start, end } = leaf.layer;
  if (start !== undefined && end !== undefined && runs.every(({ first, last }) => first >= last))
    underLeaf(leaf, () => failOption('end', 'a layer must start before it ends'));
  return runs;
}

/** Every take of the first leaf, then of the next, and so on. */
export function timeLayers(
  leaves: readonly Leaf[],
  timeline: Timeline,
  takes: readonly Take[],
  art?: Art,
): TimedLayer[] {
  const poses = art && framesOf(timeline, art);
  return leaves.flatMap((leaf) => {
    const { layer, waitsFor } = leaf;
    const waits = timeline.clips.map(({ moments }) =>
      waitsFor && poses ? moments.findIndex(({ frame }) => waitsFor[poses[frame]]) : 0,
    );
    const runs = runsOf(leaf, timeline.sceneClips, waits);
    return takes.map((_, take) => {
      const isShown = timeline.sceneClips.map(
        (own, clip) => own.take === take && waits[clip] >= 0 && runsInTag(leaf, own.tag?.name),
      );
      return { leaf, layer, take, waits, runs, isShown };
    });
  });
}
