import { BURN } from '../effects/burn/description.ts';
import { drawFrame } from '../pixels/animation.ts';
import { draft } from '../scene/draft.ts';
import { withLayers } from '../scene/layout.ts';
import { createLoop, type PlannedLoop } from '../scene/loop.ts';
import { rendererOf } from '../scene/plan.ts';
import { type Leaf, lineOf } from '../scene/tree/leaves.ts';
import type { Cover } from './player.ts';

/** A burn starts as what it burns. Any other one-shot is already going off in its first frame. */
const goesOff = (leaf: Leaf): boolean =>
  leaf.layer.effect !== BURN && lineOf(leaf).some(({ oneShotFrames }) => oneShotFrames);

/** The scene before its one-shots go off, if that is not its first frame. */
export function beforeStart({ plan: { layout } }: PlannedLoop): Cover | undefined {
  const others = layout.leaves.filter((leaf) => !goesOff(leaf));
  if (others.length === layout.leaves.length) return undefined;
  const loop = createLoop(rendererOf(draft(withLayers(layout, others))));
  const cover = { bitmap: drawFrame(loop, 0), palette: loop.palette };
  loop.draft.workspace.discard();
  return cover;
}
