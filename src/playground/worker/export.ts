import { classic } from '../../classic/classic.ts';
import { encodeGif } from '../../formats/gif/encode.ts';
import { oneFrame } from '../../pixels/animation.ts';
import { packBundle, writePage } from '../../scene/bundle.ts';
import { type ExportSource, onlyFrame, reporting, withoutPicture } from '../../scene/export-source.ts';
import { type Contents, exportFiles } from '../../scene/exporters.ts';
import { onlyTags } from '../../scene/only-tag.ts';
import { extensionOf, outputName, withoutExtension } from '../../scene/output-name.ts';
import type { ExportFlags } from '../project/export-choices.ts';
import { asFileName, type Project } from '../project/project.ts';
import { build, buildClassic } from './build.ts';
import { type Fault, faultOf } from './faults.ts';
import { ProjectFiles } from './files.ts';
import { report } from './progress.ts';
import { zip } from './zip.ts';

export interface ExportOptions extends ExportFlags {
  readonly output: string;
}

export interface Exported extends Contents {
  /** The one file, or a zip of several. */
  readonly file: File;
  readonly count: number;
  /** The animations in a sheet, as the dialog lists them. */
  readonly tags: readonly string[];
}

const PROGRESS_STEPS = 50;

function reportFrame(done: number, total: number): void {
  if (done % Math.ceil(total / PROGRESS_STEPS) === 0) report('Drawing the frames', done / total);
}

async function sourceOf(project: Project): Promise<ExportSource> {
  if (project.classic) return { animation: buildClassic(project.classic, project.scene.scale) };
  const { loop, scene, assets } = await build(project, new ProjectFiles(project.files));
  return { animation: loop, layers: loop.separate(), bundle: () => packBundle(scene, assets) };
}

async function exportOrThrow(project: Project, options: ExportOptions): Promise<Exported> {
  const { output, outputTag, frame, effectsOnly } = options;
  const whole = await sourceOf(project);
  const drawn = effectsOnly ? withoutPicture(whole) : whole;
  const part = outputTag === undefined ? drawn : onlyTags(drawn, outputTag);
  const player = extensionOf(output) === '.html' ? await (await fetch('page-player.js')).text() : '';
  const { files, ...contents } = exportFiles({
    ...options,
    ...outputName(output),
    ...reporting(frame === undefined ? part : onlyFrame(part, frame), reportFrame),
    first: frame,
    page: (bundle) => writePage(bundle, player),
  });
  const made = files.map(({ name, chunks }) => new File([...chunks] as BlobPart[], name));
  const file = made.length > 1 ? await zip(`${asFileName(withoutExtension(output))}.zip`, made) : made[0];
  const listed = contents.sheet && frame === undefined ? (part.animation.tags ?? []) : [];
  const tags = listed.map(({ name, repeat = part.animation.plays }) => (repeat === 1 ? `${name} (once)` : name));
  return { ...contents, file, count: made.length, tags };
}

export const exportProject = (project: Project, options: ExportOptions): Promise<Exported | Fault> =>
  exportOrThrow(project, options).catch(faultOf);

/** A looping GIF of a project or, if `still`, of its middle frame. */
export async function thumbnail(project: Project, still: boolean): Promise<Blob> {
  const animation = project.classic
    ? classic(project.classic.name)
    : (await build(project, new ProjectFiles(project.files))).loop;
  const shown = still ? oneFrame(animation, animation.frames >> 1) : { ...animation, plays: undefined };
  return new Blob([encodeGif(shown)], { type: 'image/gif' });
}
