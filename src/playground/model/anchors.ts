// A layer that follows the sprite. Its place in each frame is a dot in a marker, which is kept inside the scene.

import { computed } from '@preact/signals';
import { clamp } from '../../pixels/math.ts';
import { fieldsOf } from '../project/layer-kinds.ts';
import { layerOf, optionPath, withOptions } from '../project/layer-tree.ts';
import type { Pair } from '../project/project.ts';
import { edit, type Gesture, project, visit } from './history.ts';
import { removeLayer } from './layers.ts';
import { pause } from './playback.ts';
import { caughtUp, moment, outline, playhead, previewEngine } from './preview.ts';
import { notifyOf, selected, tool } from './session.ts';

/** Each change starts from what the last one left. */
let lastChange: Promise<unknown> = Promise.resolve();

/** The picture's frame that is on show. */
export const poseOnShow = computed(() => outline.value?.picture?.poses[moment.value?.frame ?? 0] ?? 0);

/** The picture's frames in the animation on show, each with the first frame of the scene that shows it. */
export const posesOnShow = computed(() => {
  const { moments = [], picture } = outline.value ?? {};
  const shown = moments.flatMap(({ clip, frame: planned }, frame) =>
    clip === moment.value?.clip ? { frame, pose: picture?.poses[planned] ?? 0 } : [],
  );
  return shown.filter(({ pose }, index) => shown.findIndex((other) => other.pose === pose) === index);
});

export const canFollowSprite = (): boolean => (outline.value?.picture?.frames ?? 0) > 1;

/** Where a layer's anchor is on the canvas in one of the picture's frames, if it has one there. */
export function anchorIn(id: number, pose: number): Pair | undefined {
  const { picture, layers } = outline.value ?? {};
  const place = layers?.get(id)?.places?.[pose];
  return picture && place && [picture.x + place.x, picture.y + place.y];
}

export const anchorNow = (id: number): Pair | undefined =>
  outline.value?.layers.get(id)?.places && anchorIn(id, poseOnShow.value);

/** It stops at the picture's edges. */
export function movedOnPicture([x, y]: Pair, [dx, dy]: Pair): Pair {
  const { width = 1, height = 1 } = outline.peek()?.picture ?? {};
  return [clamp(x + dx, 0, width - 1), clamp(y + dy, 0, height - 1)];
}

/** A point of the canvas, as the nearest one on the picture. */
export function onPicture(point: Pair): Pair {
  const { x = 0, y = 0 } = outline.peek()?.picture ?? {};
  return movedOnPicture(point, [-x, -y]);
}

function inTurn(work: () => Promise<unknown>): Promise<unknown> {
  lastChange = lastChange.then(work).catch(notifyOf);
  return lastChange;
}

async function changeMarker(id: number, pose: number, point: Pair | undefined, gesture?: Gesture): Promise<void> {
  const [now, opened] = [project.peek(), visit.peek()];
  const path = [...optionPath(now, id, 'at'), 'marker'];
  const marker = await previewEngine.run((api) => api.marker(now.scene, { path, pose, point }));
  if (visit.peek() === opened) edit((latest) => withOptions(latest, id, { at: { marker } }), gesture);
  await caughtUp();
}

/** Puts a layer's anchor at a point of the picture in one of its frames or, with no point, takes it out of that one. */
export const setAnchor = (id: number, pose: number, point?: Pair, gesture?: Gesture): Promise<unknown> =>
  inTurn(() => changeMarker(id, pose, point, gesture));

export function takeAnchorTool(): void {
  pause();
  playhead.value = posesOnShow.peek()[0]?.frame ?? 0;
  tool.value = 'anchor';
}

/** Gives the layer a marker with nothing in it yet, and takes up the tool that fills it. */
export async function startFollowing(id: number, gesture: Gesture = {}): Promise<void> {
  pause();
  // A hand jumps from pose to pose, and a trail would join those places with a beam.
  const layer = layerOf(project.peek(), id);
  if (layer && 'trail' in fieldsOf(layer)) edit((now) => withOptions(now, id, { trail: layer.trail ?? 0 }), gesture);
  await setAnchor(id, 0, undefined, gesture);
  takeAnchorTool();
}

/** Sets the selected layer's anchor in the frame on show, and goes on to the sprite's next frame. */
export function placeAnchor(onCanvas?: Pair): Promise<unknown> {
  const [id, point] = [selected.peek(), onCanvas && onPicture(onCanvas)];
  pause();
  return inTurn(async () => {
    const pose = poseOnShow.peek();
    if (id !== undefined) await changeMarker(id, pose, point);
    const poses = posesOnShow.peek();
    playhead.value = poses[(poses.findIndex((other) => other.pose === pose) + 1) % poses.length].frame;
  });
}

/** What the Delete key does. While points are being placed, it takes out only that of the frame on show. */
export function deleteSelected(id: number): unknown {
  return tool.peek() === 'anchor' ? setAnchor(id, poseOnShow.peek()) : removeLayer(id);
}
