import { OptionError } from '../pixels/errors.ts';
import { assemble } from '../scene/assemble.ts';
import { type Assets, shortName } from '../scene/asset.ts';
import { packBundle } from '../scene/bundle.ts';
import { FullPaletteError } from '../scene/choose-palette.ts';
import type { ExportSource } from '../scene/export-source.ts';
import type { Loop } from '../scene/loop.ts';
import type { Scene } from '../scene/normalize.ts';
import type { SceneFiles } from '../scene/scene-files.ts';
import { chosenPart, deliver } from './deliver.ts';
import { DiskFiles } from './disk-files.ts';
import { hintsOnFiles, hintsOnPicture } from './hints.ts';
import type { Job } from './job.ts';
import { misfitLump } from './lump-fit.ts';
import type { OutputFlags } from './output-flags.ts';
import { readAssets, savedScene } from './scene-paths.ts';

/** A scene whose files are named from the working folder. */
export interface SceneRun {
  readonly scene: Scene;
  readonly job: Job;
  readonly files: SceneFiles;
  /** Words a fault with its place in a scene file, if it is there and not in a flag. */
  readonly locate?: (error: unknown) => unknown;
}

export const runOf = (scene: Scene, job: Job): SceneRun => ({ scene, job, files: new DiskFiles(job.inputs) });

/** Runs `work`, and locates any fault in it. */
export async function located<T>({ locate, scene }: SceneRun, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    const error =
      thrown instanceof FullPaletteError && scene.picture
        ? new OptionError(thrown.path, `${shortName(scene.picture.name)}: ${thrown.problem}`)
        : thrown;
    throw locate ? locate(error) : error;
  }
}

export function sourceOf(loop: Loop, scene: Scene, assets: Assets, flags: OutputFlags): ExportSource {
  return chosenPart({ animation: loop, layers: loop.separate(), bundle: () => packBundle(scene, assets) }, flags);
}

export function notesOf({ locate }: SceneRun, loop: Loop, scene: Scene, assets: Assets): unknown[] {
  const misfit = misfitLump(scene, assets, loop.palette);
  // A scene file gets only a note, so that one saved by an older version still renders.
  if (misfit && !locate) throw misfit;
  const notes = [...(misfit ? [misfit] : []), ...loop.notes()];
  return locate ? notes.map(locate) : notes;
}

/** What the scene gives, and what the user should be told of it. */
export function buildScene(run: SceneRun, flags: OutputFlags): Promise<{ source: ExportSource; hints: unknown[] }> {
  const { scene, files } = run;
  return located(run, async () => {
    const assets = await readAssets(scene, files);
    const loop = assemble(scene, assets);
    const hints = [
      ...(await hintsOnFiles(scene, assets, files)),
      ...hintsOnPicture(scene, assets),
      ...notesOf(run, loop, scene, assets),
    ];
    return { source: sourceOf(loop, scene, assets, flags), hints };
  });
}

export async function runScene(run: SceneRun, flags: OutputFlags): Promise<void> {
  const { source, hints } = await buildScene(run, flags);
  for (const hint of hints) run.job.warn(hint);
  await deliver(source, flags, run.job, { extra: await savedScene(run.scene, flags.saveScene) });
}
