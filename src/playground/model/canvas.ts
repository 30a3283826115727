import { sameSize } from '../../pixels/bitmap.ts';
import { treeOf, withOptions } from '../project/layer-tree.ts';
import { plus, withPosition } from '../project/positions.ts';
import { isEmpty, type Project } from '../project/project.ts';
import { outline } from './preview.ts';

/** The canvas is larger than the stage, to hold what is drawn round a sprite or turned. */
export function hasMargins(): boolean {
  const canvas = outline.value;
  return canvas !== undefined && !sameSize(canvas, canvas.stage);
}

/** With no picture, layers that give no position decide the canvas, and a preset fills it. This writes all that down. */
export function withCanvasKept(now: Project): Project {
  const canvas = outline.peek();
  if (canvas?.picture?.mayGrow && now.scene.size === undefined && !hasMargins())
    return withOptions(now, undefined, { size: [canvas.width, canvas.height] });
  if (now.scene.picture !== undefined || now.classic || isEmpty(now) || !canvas) return now;
  const { width, height, stage, layers } = canvas;
  const placed = treeOf(now).reduce((all, { id, layer }) => {
    const box = layers.get(id)?.preset;
    const own = box && layer.at === undefined ? { size: [box.width, box.height], at: [box.home.x, box.home.y] } : {};
    return withOptions(
      all,
      id,
      withPosition({ ...layer, ...own }, (point) => plus(point, [stage.x, stage.y])),
    );
  }, now);
  return withOptions(placed, undefined, { size: now.scene.size ?? [width, height] });
}

/** The scene's pivot and facing default to its first layer's. This writes them down, so that reordering keeps them. */
export function withDirectionsKept(now: Project): Project {
  const { pivot, facing } = outline.peek() ?? {};
  return now.scene.directions && pivot ? withOptions(now, undefined, { pivot: [pivot.x, pivot.y], facing }) : now;
}
