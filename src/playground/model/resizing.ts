import { withOptions } from '../project/layer-tree.ts';
import { plus, withLayersMoved } from '../project/positions.ts';
import type { Pair, Project } from '../project/project.ts';
import type { Outline } from '../worker/outline.ts';
import { before, edit, type Gesture, project } from './history.ts';
import { optionOf } from './option.ts';
import { outline } from './preview.ts';

/** The stage as it was when the gesture began, and the picture on it. */
let shown: { readonly size: Pair; readonly isSprite?: boolean; readonly below: number } | undefined;

function stageOf({ stage, picture }: Outline): typeof shown {
  const size = optionOf<Pair>(undefined, 'size').value ?? [stage.width, stage.height];
  const below = picture ? stage.y + stage.height - picture.y - picture.height : 0;
  return { size, isSprite: picture?.isSprite, below };
}

/** The picture stays in the middle of a canvas, or at the bottom if it is a sprite, and the layers go with it. */
function withLayersFollowing(now: Project, [width, height]: Pair): Project {
  const { size: [oldWidth, oldHeight] = [width, height], isSprite, below = 0 } = shown ?? {};
  const down = isSprite ? height - oldHeight + below : (height >> 1) - (oldHeight >> 1);
  const by: Pair = [(width >> 1) - (oldWidth >> 1), down];
  const { pivot } = now.scene;
  return withOptions(withLayersMoved(now, by), undefined, {
    pivot: Array.isArray(pivot) ? plus(pivot as unknown as Pair, by) : pivot,
  });
}

/** It starts afresh at each step of a gesture, so that the 3 on the way to 32 cuts nothing off. */
export function resizeCanvas(size: Pair | undefined, gesture?: Gesture): void {
  const [old, canvas] = [before(gesture), outline.peek()];
  if (old === project.peek()) shown = canvas && stageOf(canvas);
  const { picture } = canvas ?? {};
  // With no size, the stage is the picture again.
  const next: Pair | undefined = size ?? (picture && [picture.width, picture.height]);
  edit(() => withOptions(next ? withLayersFollowing(old, next) : old, undefined, { size }), gesture);
}
