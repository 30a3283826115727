// `--each`. The files are read twice, once for their colors and once to draw, so that only one is in memory at a time.

import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Exposure } from '../color/lit-colors.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import { Outputs } from '../node/outputs.ts';
import { realPath } from '../node/paths.ts';
import { type Progress, withProgress } from '../node/progress.ts';
import { EmberglassError, fail, failOption } from '../pixels/errors.ts';
import type { Color } from '../pixels/types.ts';
import { partsOf } from '../scene/assemble.ts';
import type { Asset, Assets } from '../scene/asset.ts';
import { Batch } from '../scene/batch.ts';
import { BatchExposure } from '../scene/batch-exposure.ts';
import { draft } from '../scene/draft.ts';
import type { Layout } from '../scene/layout.ts';
import { hasLighting } from '../scene/lit-passes.ts';
import { createLoop } from '../scene/loop.ts';
import type { FileRef, Scene } from '../scene/normalize.ts';
import { baseName, type OutputName, outputName, withoutExtension } from '../scene/output-name.ts';
import { finalLayout, rendererOf } from '../scene/plan.ts';
import type { SceneFiles } from '../scene/scene-files.ts';
import { DiskFiles } from './disk-files.ts';
import { describeFault } from './flags.ts';
import { hintsOnFiles, hintsOnOutside, hintsOnPicture } from './hints.ts';
import type { OutputFlags } from './output-flags.ts';
import { counted, fileSize } from './report.ts';
import { readAssets, savedScene, withPicture } from './scene-paths.ts';
import { located, notesOf, type SceneRun, sourceOf } from './scene-run.ts';
import { OutputFiles } from './write-files.ts';

interface Item {
  readonly file: string;
  readonly output: OutputName;
}

interface Opened {
  readonly scene: Scene;
  readonly assets: Assets;
  readonly layout: Layout;
  readonly files: SceneFiles;
}

/** Each file with its output. No two may have the same. */
function itemsOf(files: readonly string[], pattern: string): Item[] {
  const writers = new Map<string, string>();
  return files.map((file) => {
    const output = outputName(pattern, (text) => text.split('{name}').join(withoutExtension(baseName(file))));
    // Windows and macOS take names that differ only in letter case for one.
    const path = process.platform === 'linux' ? realPath(output.name) : realPath(output.name).toLowerCase();
    const advice = pattern.includes('{name}') ? 'rename one' : 'put {name} in -o';
    if (writers.has(path)) fail(`${writers.get(path)} and ${file} would both write ${output.name}; ${advice}`);
    writers.set(path, file);
    return { file, output };
  });
}

/** Reads one first picture, which goes when this does. Masks, fonts and the like are read once for the batch. */
class ItemFiles extends DiskFiles {
  private readonly common: SceneFiles;

  constructor({ job, files }: SceneRun) {
    super(job.inputs);
    this.common = files;
  }

  override load(file: FileRef): Promise<Asset> {
    return file.path[0] === 'picture' ? super.load(file) : this.common.load(file);
  }
}

/** Lays the scene out over `file`, and runs `work` on that. A fault names the file. */
async function withItem<T>(run: SceneRun, file: string, work: (opened: Opened) => T | Promise<T>): Promise<T> {
  // Lets Ctrl-C in.
  await nextTurn();
  return located(run, async () => {
    const scene = withPicture(run.scene, file);
    const files = new ItemFiles(run);
    const assets = await readAssets(scene, files);
    return work({ scene, assets, files, layout: finalLayout(partsOf(scene, assets)) });
  }).catch((error) => {
    if (!(error instanceof EmberglassError)) throw error;
    const message = describeFault(error);
    return fail(message.startsWith(file) ? message : `${file}: ${message}`);
  });
}

/** It is only measured for a scene that has light. */
async function measureExposure(run: SceneRun, items: readonly Item[]): Promise<Exposure | undefined> {
  const exposure = new BatchExposure();
  for (const { file } of items) {
    const layout = await withItem(run, file, (opened) => opened.layout);
    if (!hasLighting(layout)) return undefined;
    exposure.add(layout);
  }
  return exposure.all;
}

async function choosePalette(
  run: SceneRun,
  items: readonly Item[],
  exposure: Exposure | undefined,
  step: () => void,
): Promise<ScenePalette> {
  const batch = new Batch();
  let last: Layout | undefined;
  for (const { file } of items) {
    last = await withItem(run, file, ({ layout }) => {
      batch.add({ ...layout, exposure });
      return layout;
    });
    step();
  }
  return located(run, async () => batch.choose(last as Layout));
}

/** Runs a scene once for each file, as its first picture. All the outputs appear together, or none does. */
export async function runBatch(run: SceneRun, files: readonly string[], flags: OutputFlags): Promise<void> {
  const pattern = flags.output ?? failOption('each', 'this needs an output, such as -o "out/{name}.png"');
  const items = itemsOf(files, pattern);
  const extra = await savedScene(run.scene, flags.saveScene);
  /** The first file that gave each line, and how many did. */
  const notices = new Map<string, { name: string; count: number }>();
  const notice = (name: string, line: string): void => {
    const earlier = notices.get(line) ?? { name, count: 0 };
    notices.set(line, { ...earlier, count: earlier.count + 1 });
  };
  const hints = new Set<string>();
  let sheetHints: string[] = [];
  const colors = new Set<Color>();
  let bytes = 0;

  const write = async (outputs: Outputs, progress: Progress): Promise<void> => {
    let steps = 0;
    const step = (): void => progress(++steps >> 1, items.length);
    const exposure = await measureExposure(run, items);
    const palette = await choosePalette(run, items, exposure, step);
    if (extra) await outputs.write(extra.name, [extra.text]);
    const claimed = items.map(({ file, output }) => {
      outputs.makeFolder(dirname(output.name));
      return { file, output, drafts: new OutputFiles(outputs, output, flags) };
    });
    for (const { file, output, drafts } of claimed) {
      const { source, workspace } = await withItem(run, file, async ({ scene, assets, layout, files }) => {
        for (const hint of await hintsOnFiles(scene, assets, files)) hints.add(hint);
        const loop = createLoop(rendererOf(draft({ ...layout, exposure }), palette));
        if (sheetHints.length === 0) sheetHints = hintsOnPicture(scene, assets);
        for (const note of notesOf(run, loop, scene, assets)) notice(file, describeFault(note));
        return { source: sourceOf(loop, scene, assets, flags), workspace: loop.draft.workspace };
      });
      const written = await drafts.write(source);
      workspace.discard();
      for (const line of written.notices) notice(output.name, line);
      for (const color of written.colors) colors.add(color);
      bytes += written.bytes;
      step();
    }
  };

  const { inputs, say, warn } = run.job;
  await Outputs.together(inputs, (outputs) => withProgress((progress) => write(outputs, progress)));
  for (const hint of [...hints, ...sheetHints, ...hintsOnOutside(inputs)]) warn(hint);
  for (const [line, { name, count }] of notices) warn(`${name}${count > 1 ? ` and ${count - 1} more` : ''}: ${line}`);
  say(`${pattern}: ${counted(items.length, 'output')}, ${counted(colors.size, 'color')}, ${fileSize(bytes)}`);
}
