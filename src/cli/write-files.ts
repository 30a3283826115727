import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { stamped, takesStamp } from '../formats/stamp.ts';
import type { Outputs } from '../node/outputs.ts';
import { fail } from '../pixels/errors.ts';
import { sum } from '../pixels/math.ts';
import { alpha } from '../pixels/rgba.ts';
import { type Bundle, writePage } from '../scene/bundle.ts';
import type { ExportSource } from '../scene/export-source.ts';
import { type Contents, exporterOf, exportFiles, lossesOf, sheetPicture } from '../scene/exporters.ts';
import { extensionOf, type Numbering, type OutputName } from '../scene/output-name.ts';
import type { BuildRules } from './job.ts';
import type { OutputFlags } from './output-flags.ts';
import { packageFile } from './package-file.ts';
import { listed, type Written } from './report.ts';
import { brokenSheets } from './shared-picture.ts';
import { countingColors } from './shown-colors.ts';
import { checkOurs, leftovers } from './unnamed-files.ts';

const page = (bundle: Bundle): string =>
  writePage(bundle, readFileSync(packageFile('playground/page-player.js'), 'utf8'));

/** The files of one output. The constructor claims the names that are known before anything is drawn. */
export class OutputFiles {
  readonly output: OutputName;
  private readonly outputs: Outputs;
  private readonly flags: OutputFlags;
  private readonly build?: BuildRules;

  constructor(outputs: Outputs, output: OutputName, flags: OutputFlags, build?: BuildRules) {
    this.outputs = outputs;
    this.output = output;
    this.flags = flags;
    this.build = build;
    const { name, numbering, isMadeUp } = output;
    if (build) outputs.makeFolder(dirname(name));
    if (numbering) return;
    outputs.claim(name);
    if (isMadeUp && takesStamp(extensionOf(name))) this.guardOwnWork(name);
    if (exporterOf(name)?.kind !== 'sheet') return;
    outputs.claim(sheetPicture(name));
    this.guardOwnWork(sheetPicture(name));
  }

  /** Drafts the files. */
  async write(plain: ExportSource): Promise<Written> {
    const { outputs, output } = this;
    const exporter = exporterOf(output.name);
    const { animation, shownColors } = countingColors(plain.animation);
    const source = { ...plain, animation };
    const { files, ...contents } = await (exporter ? this.writeExported(source) : this.writeVideo(source));
    const isPalette = exporter?.kind === 'palette';
    const colors = isPalette ? [...animation.palette.filter(alpha)] : [...shownColors()];
    const empty = colors.length || isPalette ? [] : ['nothing shows: every pixel of every frame is transparent'];
    return {
      ...contents,
      notices: [...contents.notices, ...empty],
      names: output.numbering ? [output.name] : files,
      files,
      colors,
      bytes: sum(files.map((each) => outputs.sizeOf(each))),
    };
  }

  /** For a name that `-o` does not spell out. The file must get a stamp, so that the next run may replace it. */
  private guardOwnWork(name: string, draft?: string): void {
    if (!this.flags.force) this.outputs.guard(() => this.build?.wrote(name) || checkOurs(name, draft));
  }

  private async writeVideo({ animation }: ExportSource): Promise<Contents & Pick<Written, 'files'>> {
    const { outputs, output } = this;
    const { name } = output;
    const extension = extensionOf(name);
    const { writeVideo } = await import('../node/video.ts');
    const contents = await writeVideo(animation, extension === '.mp4' ? 'mp4' : 'webm', outputs.draftOf(name));
    if (output.isMadeUp) await outputs.fill(name, [stamped(extension, readFileSync(outputs.draftOf(name)))]);
    return { ...contents, notices: lossesOf(output, animation), files: [name] };
  }

  private async writeExported(source: ExportSource): Promise<Contents & Pick<Written, 'files'>> {
    const { outputs, output } = this;
    const { name, numbering, isMadeUp } = output;
    const { frame, columns, padding, extrude } = this.flags;
    const { files, ...contents } = exportFiles({ ...output, ...source, first: frame, columns, padding, extrude, page });
    const notices = [...contents.notices];
    if (numbering) {
      for (const file of files) {
        outputs.claim(file.name);
        this.guardOwnWork(file.name);
      }
      // One chosen frame is meant to go among the others.
      if (frame === undefined) notices.push(...this.clearLeftovers(numbering, files.length));
    }
    for (const file of files) await outputs.fill(file.name, file.chunks);
    // A palette has no place for a stamp, so it may replace only its equal.
    if (isMadeUp && !takesStamp(extensionOf(name))) this.guardOwnWork(name, outputs.draftOf(name));
    const picture = numbering ? undefined : files.find((file) => extensionOf(file.name) === '.png');
    if (picture) notices.push(...this.checkOtherSheets(picture.name));
    return { ...contents, notices, files: files.map((file) => file.name) };
  }

  /** Removes what we wrote of an older, longer sequence, and says what was done. */
  private clearLeftovers(numbering: Numbering, frames: number): string[] {
    const { force } = this.flags;
    const [ours, next] = [leftovers(numbering, frames), numbering.nameOf(frames)];
    const stray = existsSync(next) && !ours.includes(next) && `${next} would play as part of this sequence`;
    if (stray && !force) fail(`${stray}, and may be your own work; move it away, or go on with --force`);
    if (ours.length && !force && !this.build)
      fail(
        `${listed(ours)}: left from a longer sequence; choose another name, or let --force remove ${ours.length > 1 ? 'them' : 'it'}`,
      );
    for (const name of ours) {
      this.outputs.remove(name);
      this.outputs.guard(() => checkOurs(name));
    }
    return [
      ...(ours.length ? [`removed ${listed(ours)}, left from a longer sequence`] : []),
      ...(stray ? [`${stray}; it may be your own work, so it stays`] : []),
    ];
  }

  private checkOtherSheets(picture: string): string[] {
    const { outputs, output } = this;
    const broken = brokenSheets(picture, output.name, (name) => outputs.draftOf(name)).join(' and ');
    if (!broken) return [];
    const isSpelledOut = picture === output.name && !output.isMadeUp;
    if (isSpelledOut || this.flags.force) return [`${broken} no longer fits ${picture}`];
    return fail(
      `${picture}: ${broken} uses it too, and would no longer fit; choose another name, or allow it with --force`,
    );
  }
}
