// Whether an edit has kept the picture, found by drawing every frame.

import { createBitmap, sameSize } from '../../pixels/bitmap.ts';
import { EmberglassError } from '../../pixels/errors.ts';
import { alpha, toHex } from '../../pixels/rgba.ts';
import type { Animation } from '../../pixels/types.ts';
import type { PlannedLoop } from '../../scene/loop.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { withOptions } from '../project/layer-tree.ts';
import { withLayersMoved } from '../project/positions.ts';
import type { Project } from '../project/project.ts';
import { build } from './build.ts';

/** The project planned at scale 1, or undefined if its scene has a fault. */
export async function loopOf(project: Project, files: SceneFiles): Promise<PlannedLoop | undefined> {
  try {
    return (await build(withOptions(project, undefined, { scale: undefined }), files)).loop;
  } catch (error) {
    if (error instanceof EmberglassError) return undefined;
    throw error;
  }
}

function drawAlike(one: Animation, other: Animation): boolean {
  const timeOf = ({ durations, plays, tags }: Animation): string =>
    JSON.stringify([durations.map(Math.round), plays, tags]);
  if (!sameSize(one, other) || timeOf(one) !== timeOf(other)) return false;
  const [first, second] = [createBitmap(one), createBitmap(other)];
  return one.durations.every((_, frame) => {
    one.draw(frame, first);
    other.draw(frame, second);
    return first.data.every((slot, i) => one.palette[slot] === other.palette[second.data[i]]);
  });
}

/** A scene's size, pivot, background and timing default from its layers. Where `now` differs, this writes down those of `was`. */
function withSceneKept(project: Project, was: PlannedLoop, now: PlannedLoop): Project {
  const [old, changed] = [was.plan.layout, now.plan.layout];
  const differs = (read: (layout: typeof old) => unknown): boolean =>
    JSON.stringify(read(old)) !== JSON.stringify(read(changed));
  const [{ times }] = old.timeline.sceneClips;
  const { width, height, stage, pivot, background, settings } = old;
  const isResized = differs((layout) => [layout.width, layout.height, layout.stage]);
  const [left, top] = isResized ? [stage.x, stage.y] : [0, 0];
  return withOptions(withLayersMoved(project, [left, top]), undefined, {
    ...(isResized && { size: [width, height] }),
    ...(pivot && (isResized || differs((layout) => layout.pivot)) && { pivot: [pivot.x + left, pivot.y + top] }),
    ...(settings.directions && differs(({ facing }) => facing) && { facing: old.facing }),
    ...(differs((layout) => layout.background) && { background: alpha(background) ? `#${toHex(background)}` : 'none' }),
    ...(differs(({ timeline }) => timeline.durations) && {
      frames: times.length,
      fps: Number((1000 / times[0]).toFixed(4)),
    }),
    ...(differs(({ timeline }) => timeline.plays) && { plays: old.timeline.plays ?? 'forever' }),
  });
}

/** The first of the proposals that draws every frame as `was` does, with any scene settings added that this takes. */
export async function firstAlike(
  was: PlannedLoop,
  proposals: readonly (Project | undefined)[],
  files: SceneFiles,
): Promise<Project | undefined> {
  for (const proposal of proposals) {
    let project = proposal;
    // Writing one thing down can change another: a longer scene may need more room.
    for (let tries = 0; project && tries < 3; tries++) {
      const loop = await loopOf(project, files);
      if (!loop) break;
      const isAlike = drawAlike(was, loop);
      const kept = withSceneKept(project, was, loop);
      loop.draft.workspace.discard();
      if (isAlike) return project;
      project = JSON.stringify(kept.scene) === JSON.stringify(project.scene) ? undefined : kept;
    }
  }
  return undefined;
}
