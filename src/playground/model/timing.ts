// When a layer runs, in frames of the animation on show.

import { clamp } from '../../pixels/math.ts';
import { layerOf, withOptions } from '../project/layer-tree.ts';
import { edit, type Gesture, project } from './history.ts';
import { keptTime } from './motions.ts';
import { moment } from './preview.ts';
import { withLengthKept } from './scene-time.ts';

/** Its first frame, and the one after its last. */
export type Bar = readonly [start: number, end: number];

export const clipLength = (): number => moment.value?.clip.moments.length ?? 1;

export function barOf(id: number): Bar {
  const { start = 0, end = 1 } = layerOf(project.value, id) as { start?: number; end?: number };
  return [Math.round(start * clipLength()), Math.round(end * clipLength())];
}

export function setBar(id: number, [start, end]: Bar, gesture?: Gesture): void {
  const share = (frame: number): number => keptTime(clamp(frame / clipLength(), 0, 1));
  if (share(start) < share(end))
    edit((now) => withOptions(withLengthKept(now), id, { start: share(start), end: share(end) }), gesture);
}

export const setStart = (id: number, frame: number, gesture?: Gesture): void =>
  setBar(id, [frame, barOf(id)[1]], gesture);
export const setEnd = (id: number, frame: number, gesture?: Gesture): void =>
  setBar(id, [barOf(id)[0], frame], gesture);

/** Gives the function that moves a layer in time, so many frames from where it is now. */
export function moveBar(id: number): (frames: number, gesture: Gesture) => void {
  const [start, end] = barOf(id);
  return (frames, gesture) => setBar(id, [start + frames, end + frames], gesture);
}
