import { computed, signal } from '@preact/signals';
import { kebabCase } from '../../options/option-text.ts';
import { messageOf } from '../../pixels/errors.ts';
import { EXPORTERS, type Exporter, sheetPicture } from '../../scene/exporters.ts';
import { sameBaseName } from '../project/file-names.ts';
import { CLASSIC_FRAMES, nameOf, type Project, withKeys } from '../project/project.ts';
import type { Exported, ExportOptions } from '../worker/export.ts';
import { Canceled, Engine } from './engine.ts';
import { project } from './history.ts';
import { fileEngine } from './incoming.ts';
import { notifyOf } from './session.ts';
import { sentence } from './words.ts';

export interface Format {
  /** What follows the project's name. */
  readonly ending: string;
  readonly about: string;
  readonly exporter: Exporter;
}

export type ExportChoices = Omit<ExportOptions, 'output'>;

const ONE_FILE = Object.entries(EXPORTERS as Record<string, Exporter>)
  .map(([ending, exporter]) => ({ ending, about: exporter.about, exporter }))
  // Some formats have a second extension.
  .filter(({ about }, index, all) => all.findIndex((other) => other.about === about) === index);

export const FORMATS: readonly Format[] = [
  ...ONE_FILE,
  ...ONE_FILE.filter(({ exporter }) => exporter.canBeNumbered).map(({ ending, exporter }) => ({
    ending: `-%03d${ending}`,
    about: `One ${ending.slice(1).toUpperCase()} for each frame`,
    exporter,
  })),
];

export const exportEngine = new Engine();
export const format = signal(FORMATS[0]);
export const choices = signal<ExportChoices>({});
export const isSheet = computed(() => format.value.exporter.kind === 'sheet');
/** The finished export, or why there is none. */
export const exported = signal<Exported | string | undefined>(undefined);

/** Named after the picture, but never so that it would replace one of the project's own files on disk. */
function outputFor(now: Project, { ending, exporter }: Format): string {
  const name = nameOf(now) + ending;
  const written = [name, name.replace('%03d', '001'), ...(exporter.kind === 'sheet' ? [sheetPicture(name)] : [])];
  const clashes = [...now.files.keys()].some((own) => written.some((each) => sameBaseName(own, each)));
  return clashes ? `${nameOf(now)}-fx${ending}` : name;
}

/** The choices that apply to the format and the project. */
export const exportOptions = computed<ExportOptions>(() => {
  const { frame, effectsOnly, ...forSheets } = choices.value;
  const { classic, scene } = project.value;
  return withKeys(
    { output: outputFor(project.value, format.value) },
    { ...(isSheet.value && forSheets), frame, effectsOnly: classic || !scene.picture ? undefined : effectsOnly },
  );
});

/** Makes the export, so that its size is known before it is saved. Returns the function that stops that. */
export function prepareExport(now: Project, options: ExportOptions): () => void {
  exported.value = undefined;
  const show = (result: Exported | string): void => {
    exported.value = result;
  };
  exportEngine
    .runShown('Planning', (api) => api.exportProject(now, options))
    .then(show, (error) => error instanceof Canceled || show(sentence(messageOf(error))));
  return () => exportEngine.cancel();
}

/** The project as one zip, or its scene alone. If that fails, it says why and gives nothing. */
export async function save(kind: 'projectFile' | 'sceneFile'): Promise<File | undefined> {
  try {
    return await fileEngine.runShown('Saving', (api) => api[kind](project.peek()));
  } catch (error) {
    notifyOf(error);
    return undefined;
  }
}

/** For a POSIX shell, which expands nothing in single quotes. */
function quoted(word: string): string {
  return /^[\w.,/:=%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that writes the same bytes, from the saved scene. */
export function commandFor(now: Project, { output, ...options }: ExportOptions): string {
  const { classic, scene } = now;
  const own = classic ? { at: classic.at, frames: CLASSIC_FRAMES, scale: scene.scale } : {};
  const flags = Object.entries(withKeys({}, { ...own, ...options })).flatMap(([key, value]) =>
    value === true ? `--${kebabCase(key)}` : [`--${kebabCase(key)}`, String(value)],
  );
  const source = classic ? ['classic', classic.name] : ['render', `${nameOf(now)}.yaml`];
  return ['emberglass', ...source, ...flags, '-o', output].map(quoted).join(' ');
}
