// All that a scene with no picture draws, whatever its canvas cuts off.

import { boundsOf, createBitmap } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Animation, Rect, Size } from '../../pixels/types.ts';
import type { LayerDocument } from '../../scene/document.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { picked } from '../project/picture-options.ts';
import { edgeOf } from '../project/positions.ts';
import { type Pair, type Project, withKeys } from '../project/project.ts';
import { build } from './build.ts';
import { ProjectFiles } from './files.ts';

/** The scene's keys that change how far its layers reach. */
export const LOOK_KEYS = ['style', 'keepFlat', 'like', 'likeGrid', 'seed'];

/** Nothing is looked for further than this from the origin. */
const FURTHEST = 1024;

function everDrawn(animation: Animation): Rect {
  const [all, frame] = [createBitmap(animation), createBitmap(animation)];
  const shows = Uint8Array.from(animation.palette, alpha);
  for (let index = 0; index < animation.frames; index++) {
    animation.draw(index, frame);
    for (let i = 0; i < frame.data.length; i++) all.data[i] |= shows[frame.data[i]];
  }
  return boundsOf(all);
}

/** Whether any frame has more than one color on its edge. */
export function touchesEdge(animation: Animation): boolean {
  const frame = createBitmap(animation);
  const edge = edgeOf(frame);
  return animation.durations.some((_, index) => {
    animation.draw(index, frame);
    return edge.some((i) => frame.data[i] !== frame.data[0]);
  });
}

/** A group whose box acts as its layers' canvas: masks, edges and default lengths are measured on the box. */
export function asCanvas({ width, height }: Size, pivot: Pair, group: LayerDocument[]): LayerDocument {
  return {
    box: { size: [width, height], pivot, touches: ['left', 'right', 'top', 'bottom'], plays: 'forever' },
    group,
  };
}

/** What some layers draw round their origin, with a pixel to spare. Directions turn round that origin. */
export async function extentOf(keys: Project['scene'], files: SceneFiles): Promise<Rect> {
  for (let reach = 64; ; reach *= 2) {
    const [at, size] = [
      [reach, reach],
      [2 * reach, 2 * reach],
    ];
    const scene = withKeys(keys, { size, pivot: at, background: 'none', layers: [{ at, group: keys.layers }] });
    const { loop } = await build({ scene }, files);
    const { x, y, width, height } = everDrawn(loop);
    loop.draft.workspace.discard();
    const isClear = width > 0 && Math.min(x, y) > reach / 8 && Math.max(x + width, y + height) < 2 * reach - reach / 8;
    if (isClear) return { x: x - reach - 1, y: y - reach - 1, width: width + 2, height: height + 2 };
    if (reach >= FURTHEST) fail(width ? 'it is too large' : 'it draws nothing');
  }
}

/** All that a project draws, on its stage. */
export async function drawnArea(project: Project): Promise<Rect> {
  const files = new ProjectFiles(project.files);
  const { stage, pivot = { x: 0, y: 0 }, facing, timeline } = (await build(project, files)).loop.plan.layout;
  const { version, layers, directions } = project.scene;
  const settings = picked(project.scene, [...LOOK_KEYS, 'directions', 'variants']);
  const inPlace = { ...asCanvas(stage, [0, 0], layers), at: [-pivot.x, -pivot.y] };
  const scene = { version, ...settings, frames: timeline.sceneClips[0].times.length, layers: [inPlace] };
  const fps = 1000 / timeline.durations[0];
  const area = await extentOf(withKeys(scene, { fps, plays: timeline.plays, facing: directions && facing }), files);
  return { ...area, x: area.x + pivot.x, y: area.y + pivot.y };
}
