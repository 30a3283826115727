import { classic } from '../../classic/classic.ts';
import { scaled } from '../../pixels/animation.ts';
import { OptionError } from '../../pixels/errors.ts';
import type { Animation } from '../../pixels/types.ts';
import { inDocument, inParts, type Parts, partsOf } from '../../scene/assemble.ts';
import type { Assets } from '../../scene/asset.ts';
import { choosePalette } from '../../scene/choose-palette.ts';
import { compile, type Plan } from '../../scene/compile.ts';
import { draft } from '../../scene/draft.ts';
import { layOut } from '../../scene/layout.ts';
import { createLoop, type Loop } from '../../scene/loop.ts';
import type { Scene } from '../../scene/normalize.ts';
import { quantizedFiles, quantizedHint } from '../../scene/quantized.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { gatherWants } from '../../scene/wants.ts';
import { CLASSIC_FRAMES, type Project, sceneOf } from '../project/project.ts';
import { report } from './progress.ts';

export interface Built {
  readonly scene: Scene;
  readonly assets: Assets;
  readonly parts: Parts;
  readonly plan: Plan;
  readonly loop: Loop;
}

/** The stages of `assemble`, with word of each. The preview and the exports both come from here. */
export async function build(project: Pick<Project, 'scene'>, files: SceneFiles): Promise<Built> {
  const scene = sceneOf(project);
  const assets = await files.assetsOf(scene);
  const parts = partsOf(scene, assets);
  return inParts(parts, () => {
    report('Preparing the picture', 0.3);
    const layout = layOut(parts.art, parts.layers, parts.settings);
    const drafted = draft(layout);
    report('Choosing colors', 0.6);
    const palette = choosePalette(gatherWants(drafted), layout);
    report('Mixing colors', 0.8);
    const plan = compile(drafted, palette);
    return { scene, assets, parts, plan, loop: createLoop(plan) };
  });
}

export function buildClassic({ name, at }: NonNullable<Project['classic']>, scale: unknown = 1): Animation {
  return scaled(classic(name, { at, frames: CLASSIC_FRAMES }), Number(scale));
}

/** What the command would warn of. */
export function warningsOf({ scene, assets, parts, loop }: Built): OptionError[] {
  return [
    ...quantizedFiles(scene, assets).map((name) => new OptionError([], quantizedHint(name))),
    ...loop.notes().map((note) => inDocument(note, parts)),
  ];
}
