import { keyWithRole } from '../../options/fields.ts';
import type { Motion } from '../../options/motion.ts';
import { check } from '../../options/validate.ts';
import { SCENE_FIELDS } from '../../scene/document.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { withOptions } from '../project/layer-tree.ts';
import type { Pair, Project } from '../project/project.ts';
import type { Outline } from '../worker/preview.ts';
import { before, edit, type Gesture, project } from './history.ts';
import { shifted } from './motions.ts';
import { outline } from './preview.ts';

/** The canvas as it was when the gesture began. */
let shown: Outline | undefined;

/** The picture stays in the middle of a canvas, or at the bottom if it is a sprite, and the layers go with it. */
function withLayersFollowing(now: Project, [width, height]: Pair): Project {
  const given = now.scene.size && check<Pair>(SCENE_FIELDS.size.schema, now.scene.size);
  const [oldWidth, oldHeight] = (given as Pair | undefined) ?? [shown?.width ?? width, shown?.height ?? height];
  const down = shown?.picture?.isSprite ? height - oldHeight : (height >> 1) - (oldHeight >> 1);
  const layers = now.scene.layers.map((layer) => {
    const { fields } = effectOf(layer);
    const key = keyWithRole(fields, 'position', 'corner');
    if (!key || layer[key] === undefined) return layer;
    const motion = check<Motion<Pair>>(fields[key].schema, layer[key]);
    return { ...layer, [key]: shifted(motion, [(width >> 1) - (oldWidth >> 1), down]) };
  });
  return { ...now, scene: { ...now.scene, layers } };
}

/** It starts afresh at each step of a gesture, so that the 3 on the way to 32 cuts nothing off. */
export function resizeCanvas(size: Pair | undefined, gesture?: Gesture): void {
  const old = before(gesture);
  if (old === project.peek()) shown = outline.peek();
  const fitted = size && withLayersFollowing(old, size);
  edit(() => withOptions(fitted ?? old, undefined, { size }), gesture);
}
