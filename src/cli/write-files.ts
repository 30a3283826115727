import { readFileSync } from 'node:fs';
import type { Outputs } from '../node/outputs.ts';
import { capture } from '../pixels/animation.ts';
import { sum } from '../pixels/math.ts';
import type { Animation } from '../pixels/types.ts';
import { type Bundle, bundleOfArt, writePage } from '../scene/bundle.ts';
import { EXPORTERS, exportAs, sheetPicture } from '../scene/exporters.ts';
import { extensionOf, type OutputName } from '../scene/output-name.ts';
import type { OutputFlags } from './output-flags.ts';
import { packageFile } from './package-file.ts';
import type { Written } from './report.ts';
import { checkSheetPicture, staleFrames } from './unnamed-files.ts';

/** What there is to write or play. */
export interface Result {
  readonly animation: Animation;
  /** The scene, for a page to play. Without one, a page carries the finished frames. */
  readonly bundle?: () => Bundle;
}

/** Claims the names that are known before anything is drawn, and returns them. A sequence has none. */
export function claimNames(outputs: Outputs, { name, numbering }: OutputName, { force }: OutputFlags): string[] {
  if (numbering) return [];
  const exporter = EXPORTERS[extensionOf(name)];
  const names = exporter?.pictureNamedIn ? [name, sheetPicture(name)] : [name];
  for (const each of names) outputs.claim(each);
  if (exporter?.pictureNamedIn && !force) checkSheetPicture(name, exporter);
  return names;
}

function pageOf({ animation, bundle }: Result): string {
  const finished = (): Bundle => bundleOfArt(capture(animation));
  return writePage((bundle ?? finished)(), readFileSync(packageFile('element/ember-glass.js'), 'utf8'));
}

/** Drafts the files of one output, whose names `claimNames` has claimed. */
export async function writeFiles(
  outputs: Outputs,
  output: OutputName,
  result: Result,
  flags: OutputFlags,
): Promise<Written> {
  const { name, numbering } = output;
  const { animation } = result;
  const { palette } = animation;
  const exporter = EXPORTERS[extensionOf(name)];
  if (!exporter) {
    const { writeVideo } = await import('../node/video.ts');
    const contents = await writeVideo(animation, extensionOf(name) === '.mp4' ? 'mp4' : 'webm', outputs.draftOf(name));
    return { ...contents, names: [name], palette, bytes: outputs.sizeOf(name) };
  }
  const job = { ...flags, ...output, ...result, first: flags.frame, page: () => pageOf(result) };
  const { files, ...contents } = exportAs(exporter, job);
  const names = files.map((file) => file.name);
  if (numbering) {
    for (const each of names) outputs.claim(each);
    // One chosen frame is meant to go among the others.
    if (flags.frame === undefined)
      for (const stale of staleFrames(numbering, animation.frames, Boolean(flags.force))) outputs.remove(stale);
  }
  for (const file of files) await outputs.fill(file.name, file.chunks);
  return {
    ...contents,
    names: numbering ? [name] : names,
    palette,
    bytes: sum(names.map((each) => outputs.sizeOf(each))),
  };
}
