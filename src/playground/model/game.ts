// The settings that give a game more than one animation of an effect, and a canvas that suits them.

import type { Rect } from '../../pixels/types.ts';
import { withOptions } from '../project/layer-tree.ts';
import { isPaintingFile } from '../project/painting-file.ts';
import { plus, withLayersMoved } from '../project/positions.ts';
import { isEmpty, type Pair, type Project, sceneOf } from '../project/project.ts';
import { withCanvasKept } from './canvas.ts';
import { edit, type Gesture, project } from './history.ts';
import { fileEngine } from './incoming.ts';
import { optionOf, type SceneOption } from './option.ts';
import { outline, plannedAfresh } from './preview.ts';
import { inform, notifyOf } from './session.ts';

export const GAME_KEYS = ['phases', 'directions', 'variants', 'pivot', 'facing'];

/** A picture decides its own canvas. */
export const canFitCanvas = (): boolean =>
  !project.value.scene.picture && !project.value.classic && !isEmpty(project.value);

/** The canvas becomes this area of itself. A painting stays in the middle, so with one, both sides change alike. */
function withCanvasOn(now: Project, area: Rect, [width, height]: Pair): Project {
  const evenly = (start: number, length: number, side: number): Pair => {
    const margin = Math.min(start, side - start - length);
    return sceneOf(now).files.some(isPaintingFile) ? [margin, side - 2 * margin] : [start, length];
  };
  const [[x, across], [y, down]] = [evenly(area.x, area.width, width), evenly(area.y, area.height, height)];
  const { pivot, stage = { x: 0, y: 0 } } = outline.peek() ?? {};
  return withOptions(withLayersMoved(now, [-x, -y]), undefined, {
    size: [across, down],
    pivot: pivot && plus([pivot.x + stage.x, pivot.y + stage.y], [-x, -y]),
  });
}

/** Makes the canvas just hold all that is drawn. With `onlyIfCut`, one that holds it already stays as it is. */
export async function fitCanvas(gesture?: Gesture, onlyIfCut = false): Promise<void> {
  await plannedAfresh();
  const [was, { width = 1, height = 1 } = {}] = [project.peek(), outline.peek()];
  const kept = withCanvasKept(was);
  const area = await fileEngine.runShown('Measuring', (api) => api.drawnArea(kept)).catch(notifyOf);
  if (!area || project.peek() !== was) return;
  // The area has a pixel to spare.
  const isCut = Math.min(area.x, area.y, width - area.x - area.width, height - area.y - area.height) < -1;
  if (onlyIfCut && !isCut) return;
  edit(() => withCanvasOn(kept, area, [width, height]), gesture);
  if (onlyIfCut) inform('The canvas has grown, to hold every direction.');
}

export function gameOptions(): SceneOption[] {
  return GAME_KEYS.map((key) => {
    const option = optionOf(undefined, key);
    const set: SceneOption['set'] = (value, gesture = {}) => {
      const problem = option.set(value, gesture);
      // A canvas of no given size grows by itself, and so does one that a preset fills.
      const { size, layers } = project.peek().scene;
      if (!problem && value && size && canFitCanvas() && layers.some(({ at }) => at)) fitCanvas(gesture, true);
      return problem;
    };
    return key === 'directions' ? { ...option, set } : option;
  });
}
