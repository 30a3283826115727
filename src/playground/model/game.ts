// The settings that give a game more than one animation of an effect, and a canvas that suits them.

import { effect } from '@preact/signals';
import type { Rect } from '../../pixels/types.ts';
import { withOptions } from '../project/layer-tree.ts';
import { isPaintingFile } from '../project/painting-file.ts';
import { withHeightsKept } from '../project/poses.ts';
import { plus, withLayersMoved } from '../project/positions.ts';
import { isEmpty, type Pair, type Project, sceneOf } from '../project/project.ts';
import { withCanvasKept } from './canvas.ts';
import { runAlone } from './engine.ts';
import { amend, edit, history, project } from './history.ts';
import { optionOf, type SceneOption } from './option.ts';
import { outline, planned, plannedAfresh, previewEngine } from './preview.ts';
import { inform, isHeld, notifyOf } from './session.ts';

export const GAME_KEYS = ['phases', 'directions', 'variants', 'pivot', 'facing'];

/** A picture decides its own canvas. */
export const canFitCanvas = (): boolean =>
  !project.value.scene.picture && !project.value.classic && !isEmpty(project.value);

/** Crops or grows the canvas to `area`. A painting is always centered, so with one, opposite sides move equally. */
function withCanvasOn(now: Project, area: Rect, [width, height]: Pair): Project {
  const evenly = (start: number, length: number, side: number): Pair => {
    const margin = Math.min(start, side - start - length);
    return sceneOf(now).files.some(isPaintingFile) ? [margin, side - 2 * margin] : [start, length];
  };
  const [[x, across], [y, down]] = [evenly(area.x, area.width, width), evenly(area.y, area.height, height)];
  const { pivot, stage = { x: 0, y: 0 } } = outline.peek() ?? {};
  return withOptions(withLayersMoved(now, [-x, -y]), undefined, {
    size: [across, down],
    // A pivot that defaults to the first layer's position moves with it, and needs no writing down.
    pivot:
      pivot && (now.scene.pivot || !Array.isArray(now.scene.layers[0].at))
        ? plus([pivot.x + stage.x, pivot.y + stage.y], [-x, -y])
        : undefined,
  });
}

/** The sizes that fitting gave. One that the user has just typed is not fitted again. */
const fittedSizes = new WeakSet<object>();

/** The project on a canvas that just holds all that is drawn, and whether its own cuts some of that off. */
async function fitted(was: Project): Promise<{ fit: Project; isCut: boolean }> {
  const [placed, { width = 1, height = 1, stage = { width, height } } = {}] = [withCanvasKept(was), outline.peek()];
  const kept = withOptions(placed, undefined, {
    layers: placed.scene.layers.map((layer) => withHeightsKept(layer, stage)),
  });
  const area = await runAlone((api) => api.drawnArea(kept));
  const fit = withCanvasOn(kept, area, [width, height]);
  fittedSizes.add(fit.scene.size as object);
  // The area has a pixel to spare.
  return { fit, isCut: Math.min(area.x, area.y, width - area.x - area.width, height - area.y - area.height) < -1 };
}

export async function fitCanvas(): Promise<void> {
  await plannedAfresh();
  const was = project.peek();
  const { fit } = (await fitted(was).catch(notifyOf)) ?? {};
  if (fit && project.peek() === was) edit(() => fit);
}

async function fitIfCut(was: Project): Promise<void> {
  if (!(await previewEngine.run((api) => api.touchesEdge())) || project.peek() !== was) return;
  const { fit, isCut } = await fitted(was);
  if (!isCut || project.peek() !== was) return;
  amend(fit);
  inform('The canvas now fits the effect, so that no direction is cut off.');
}

export const gameOptions = (): SceneOption[] => GAME_KEYS.map((key) => optionOf(undefined, key));

/** Only one direction is on show, so the canvas grows by itself after an edit that would cut any off. */
export function startFitting(): void {
  /** Each project's undo steps when it was opened, since opening alone must not change its canvas. */
  const visits = new WeakMap<object, readonly Project[]>();
  effect(() => {
    const { now, past, future, visit: opened } = history.value;
    const isEdited = visits.has(opened) && future.length === 0 && past.length > 0 && past !== visits.get(opened);
    if (!visits.has(opened)) visits.set(opened, past);
    const isResized =
      String(past.at(-1)?.scene.size) !== String(now.scene.size) && !fittedSizes.has(now.scene.size as object);
    if (!isEdited || isResized || isHeld.value || planned.value?.project !== now || !planned.value.outline) return;
    if (now.scene.directions && canFitCanvas()) fitIfCut(now).catch(notifyOf);
  });
}
