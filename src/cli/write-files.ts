import { readFileSync } from 'node:fs';
import { stamped, takesStamp } from '../formats/stamp.ts';
import type { Outputs } from '../node/outputs.ts';
import { sum } from '../pixels/math.ts';
import { type Bundle, writePage } from '../scene/bundle.ts';
import type { ExportSource } from '../scene/export-source.ts';
import { exporterOf, exportFiles, lossesOf, sheetPicture } from '../scene/exporters.ts';
import { extensionOf, type OutputName } from '../scene/output-name.ts';
import type { OutputFlags } from './output-flags.ts';
import { packageFile } from './package-file.ts';
import type { Written } from './report.ts';
import { checkOurs, staleFrames } from './unnamed-files.ts';

/** Claims a name that `-o` does not spell out. The file must get a stamp, so that the next run may replace it. */
function claimUnnamed(outputs: Outputs, name: string, force?: boolean): void {
  outputs.claim(name);
  if (!force) checkOurs(name);
}

/** Claims the names that are known before anything is drawn. A sequence has none. */
export function claimNames(outputs: Outputs, { name, numbering, isMadeUp }: OutputName, { force }: OutputFlags): void {
  if (numbering) return;
  if (isMadeUp && takesStamp(extensionOf(name))) claimUnnamed(outputs, name, force);
  else outputs.claim(name);
  if (exporterOf(name)?.kind === 'sheet') claimUnnamed(outputs, sheetPicture(name), force);
}

const page = (bundle: Bundle): string =>
  writePage(bundle, readFileSync(packageFile('playground/page-player.js'), 'utf8'));

/** Drafts the files of one output, after `claimNames`. */
export async function writeFiles(
  outputs: Outputs,
  output: OutputName,
  source: ExportSource,
  { frame, columns, padding, extrude, force = false }: OutputFlags,
): Promise<Written> {
  const { name, numbering, isMadeUp } = output;
  const extension = extensionOf(name);
  const { animation } = source;
  const { palette } = animation;
  if (!exporterOf(name)) {
    const { writeVideo } = await import('../node/video.ts');
    const contents = await writeVideo(animation, extension === '.mp4' ? 'mp4' : 'webm', outputs.draftOf(name));
    if (isMadeUp) await outputs.fill(name, [stamped(extension, readFileSync(outputs.draftOf(name)))]);
    return { ...contents, notices: lossesOf(output, animation), names: [name], palette, bytes: outputs.sizeOf(name) };
  }
  const { files, ...contents } = exportFiles({ ...output, ...source, first: frame, columns, padding, extrude, page });
  const names = files.map((file) => file.name);
  if (numbering) {
    for (const each of names) claimUnnamed(outputs, each, force);
    // One chosen frame is meant to go among the others.
    if (frame === undefined) for (const stale of staleFrames(numbering, animation.frames, force)) outputs.remove(stale);
  }
  for (const file of files) await outputs.fill(file.name, file.chunks);
  // A palette has no place for a stamp, so it may replace only its equal.
  if (isMadeUp && !force && !takesStamp(extension)) checkOurs(name, readFileSync(outputs.draftOf(name)));
  const bytes = sum(names.map((each) => outputs.sizeOf(each)));
  return { ...contents, names: numbering ? [name] : names, palette, bytes };
}
