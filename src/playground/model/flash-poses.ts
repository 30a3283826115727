// A flash's poses, each at its frame of the timeline.

import { GATHERING_POSES, MOST_POSES } from '../../effects/flash/life.ts';
import { type Pose, peakOf, pose as poseWith } from '../../effects/flash/poses.ts';
import { type Field, number } from '../../options/fields.ts';
import { layerOf } from '../project/layer-tree.ts';
import { withKeys } from '../project/project.ts';
import { clipLength } from './clock.ts';
import { history, project } from './history.ts';
import { fileEngine } from './incoming.ts';
import { createOption, type Option, optionOf } from './option.ts';
import { seek } from './playback.ts';
import { caughtUp, moment } from './preview.ts';
import { canGrow } from './scene-time.ts';
import { notifyOf, select } from './session.ts';
import { barMovers, barOf } from './timing.ts';

const FIELDS: Record<keyof Pose, readonly [string, Field]> = {
  size: ['Size', number('A share of its full size', 0, 1)],
  hole: ['Hole', number('How much of it is hollow', 0, 1)],
  heat: ['Cooled by', { ...number('How many colors cooler than its hottest it is', -16, 16), slider: [-1, 6, 0.5] }],
  gap: ['Gap', number('How far its pieces have parted', 0, 1)],
};

/** Empty while the flash uses its built-in poses. */
export const posesOf = (id: number): Partial<Pose>[] =>
  (layerOf(project.value, id)?.poses as Partial<Pose>[] | undefined) ?? [];

/** The frame at which each pose starts. `gather` and `impact` take frames of the layer's bar too. */
export function poseFrames(id: number): number[] {
  const [{ gather, impact } = {}, poses, [start, end]] = [layerOf(project.value, id), posesOf(id), barOf(id)];
  const peak = peakOf(poses.map(({ size, hole, heat, gap }) => poseWith(size, hole, heat, gap)));
  const timeOf = (index: number): number =>
    index + (gather ? GATHERING_POSES : 0) + Number(Boolean(impact) && index >= peak);
  // A one-shot's last frame is empty, so no pose goes there.
  const drawn = Math.min(end, clipLength() - 1) - start;
  return poses.map((_, index) => start + Math.round((timeOf(index) * drawn) / timeOf(poses.length)));
}

/** The index of the pose that the playhead is on or has last passed. */
export const poseAtPlayhead = (id: number): number =>
  Math.max(
    0,
    poseFrames(id).findLastIndex((frame) => frame <= (moment.value?.index ?? 0)),
  );

export function goToPose(id: number, index: number): void {
  select(id);
  seek(poseFrames(id)[index]);
}

/** Gives the flash these poses, makes room for them, and goes to one. */
async function setPoses(id: number, poses: readonly Partial<Pose>[], shown: number): Promise<void> {
  const gesture = {};
  optionOf(id, 'poses').set(poses.length ? poses : undefined, gesture);
  await caughtUp();
  if (history.peek().gesture !== gesture || !poses.length) return;
  const [start, end] = barOf(id);
  if (
    canGrow() &&
    project.peek().scene.frames !== undefined &&
    layerOf(project.peek(), id)?.start !== undefined &&
    end >= clipLength()
  ) {
    barMovers(id).whole(start, gesture);
    await caughtUp();
  }
  goToPose(id, Math.min(shown, poses.length - 1));
}

/** Copies the flash's built-in poses into the layer, where they can be changed. */
export async function startPosing(id: number): Promise<void> {
  const was = project.peek();
  const poses = await fileEngine.run((api) => api.usualPoses(was, id)).catch(notifyOf);
  if (poses && project.peek() === was) await setPoses(id, poses, 0);
}

export async function duplicatePose(id: number, index: number): Promise<void> {
  const poses = posesOf(id);
  if (poses.length < MOST_POSES) await setPoses(id, poses.toSpliced(index, 0, poses[index]), index + 1);
}

/** Removing the only pose brings the built-in ones back. */
export const removePose = (id: number, index: number): Promise<void> =>
  setPoses(id, posesOf(id).toSpliced(index, 1), index);

/** Gives the function that moves a pose to the place in the order that is nearest a frame. */
export function poseMover(id: number, index: number): (frame: number, gesture?: object) => void {
  const [poses, frames, { set }] = [posesOf(id), poseFrames(id), optionOf(id, 'poses')];
  return (frame, gesture) => {
    const distances = frames.map((each) => Math.abs(each - frame));
    set(poses.toSpliced(index, 1).toSpliced(distances.indexOf(Math.min(...distances)), 0, poses[index]), gesture);
  };
}

export function poseOptions(id: number, index: number): Option[] {
  const poses = posesOf(id);
  return (Object.keys(FIELDS) as (keyof Pose)[]).map((key) => {
    const [label, field] = FIELDS[key];
    return createOption<number>(label, { ...field, default: poseWith()[key] }, poses[index]?.[key], (value, gesture) =>
      optionOf(id, 'poses').set(poses.with(index, withKeys(poses[index], { [key]: value })), gesture),
    );
  });
}
