import { classic } from '../../classic/classic.ts';
import { scaled } from '../../pixels/animation.ts';
import type { Animation } from '../../pixels/types.ts';
import { assemble, partsOf } from '../../scene/assemble.ts';
import type { Assets } from '../../scene/asset.ts';
import type { PlannedLoop } from '../../scene/loop.ts';
import type { Scene } from '../../scene/normalize.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { CLASSIC_FRAMES, type Project, sceneOf } from '../project/project.ts';
import { report } from './progress.ts';

export interface Built {
  readonly scene: Scene;
  readonly assets: Assets;
  readonly loop: PlannedLoop;
}

/** The preview and the exports both come from here. A `loop` that is given becomes the project's scene. */
export async function build(
  project: Pick<Project, 'scene'>,
  files: SceneFiles,
  loop?: PlannedLoop,
  isDraft?: boolean,
): Promise<Built> {
  const scene = sceneOf(project);
  const assets = await files.assetsOf(scene);
  report('Planning', 0.4);
  loop?.update(partsOf(scene, assets), isDraft);
  return { scene, assets, loop: loop ?? assemble(scene, assets) };
}

export function buildClassic({ name, at }: NonNullable<Project['classic']>, scale: unknown = 1): Animation {
  return scaled(classic(name, { at, frames: CLASSIC_FRAMES }), Number(scale));
}
