import { Outputs } from '../node/outputs.ts';
import { withProgress } from '../node/progress.ts';
import { failOption } from '../pixels/errors.ts';
import { type ExportSource, onlyFrame, reporting, withoutPicture } from '../scene/export-source.ts';
import { onlyTags } from '../scene/only-tag.ts';
import { outputName } from '../scene/output-name.ts';
import { hintsOnOutside } from './hints.ts';
import type { Job } from './job.ts';
import type { OutputFlags } from './output-flags.ts';
import { report } from './report.ts';
import { OutputFiles } from './write-files.ts';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface Delivery {
  /** One more file, which appears together with the rest. */
  readonly extra?: TextFile;
  readonly anyKeyQuits?: boolean;
}

export function checkFrame(frame: number, frames: number): void {
  if (frame >= frames) failOption('frame', `there is no frame ${frame}: the loop has frames 0 to ${frames - 1}`);
}

/** The part of a source that the flags ask for. */
export function chosenPart(whole: ExportSource, { frame, effectsOnly, outputTag }: OutputFlags): ExportSource {
  const drawn = effectsOnly ? withoutPicture(whole) : whole;
  const source = outputTag === undefined ? drawn : onlyTags(drawn, outputTag);
  if (frame === undefined) return source;
  checkFrame(frame, source.animation.frames);
  return onlyFrame(source, frame);
}

/** Writes a source where the flags say, or plays it in the terminal. */
export async function deliver(
  source: ExportSource,
  flags: OutputFlags,
  job: Job,
  delivery: Delivery = {},
): Promise<void> {
  const [{ inputs, build }, { extra, anyKeyQuits = false }] = [job, delivery];
  for (const hint of hintsOnOutside(inputs)) job.warn(hint);
  const written = await Outputs.together(inputs, async (outputs) => {
    if (extra) await outputs.write(extra.name, [extra.text]);
    if (flags.output === undefined) return undefined;
    const files = new OutputFiles(outputs, build?.output ?? outputName(flags.output), flags, build);
    return withProgress((progress) => files.write(reporting(source, progress)), build?.label);
  });
  if (written) {
    build?.onWritten(written.files);
    report(written, job);
  } else if (process.stdout.isTTY)
    await new (await import('../node/terminal-player.ts')).TerminalPlayer(source.animation).play(anyKeyQuits);
  else if (extra) job.say(`${extra.name}: saved`);
}
