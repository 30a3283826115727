import { computed, signal } from '@preact/signals';
import { STRIP } from '../../formats/file-names.ts';
import { kebabCase } from '../../options/option-text.ts';
import { messageOf } from '../../pixels/errors.ts';
import { sequence } from '../../pixels/math.ts';
import { EXPORTERS, type Exporter, sheetPicture } from '../../scene/exporters.ts';
import type { ExportFlags } from '../project/export-choices.ts';
import { sameBaseName } from '../project/file-names.ts';
import { asFileName, CLASSIC_FRAMES, nameOf, type Project, sceneFileName, withKeys } from '../project/project.ts';
import type { Exported, ExportOptions } from '../worker/export.ts';
import type { Fault } from '../worker/faults.ts';
import { Canceled, Engine, runAlone } from './engine.ts';
import { history, project } from './history.ts';
import { watchedTag } from './playback.ts';
import { outline } from './preview.ts';
import { notifyOf } from './session.ts';
import { describeFault, plainWords } from './words.ts';

export interface Format {
  /** What follows the project's name. */
  readonly ending: string;
  readonly about: string;
  readonly exporter: Exporter;
}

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
export const choices = computed(() => history.value.exporting);
export const format = computed(() => FORMATS.find(({ ending }) => ending === choices.value.format) ?? FORMATS[0]);
export const isSheet = computed(() => format.value.exporter.kind === 'sheet');
/** The part to export. It follows what is on show, so it is not kept. */
export const part = signal<Pick<ExportFlags, 'outputTag' | 'frame'>>({});
/** The finished export, or why there is none. */
export const exported = signal<Exported | string | undefined>(undefined);

/** All the tags as one list, if some frames are in none of them. */
export const namedTags = computed(() => {
  const { tags = [], moments = [] } = outline.value ?? {};
  const isTagged = (frame: number): boolean => tags.some(({ from, to }) => frame >= from && frame <= to);
  const canBeListed = tags.length > 0 && tags.every(({ name }) => name && !name.includes(','));
  return canBeListed && !sequence(moments.length).every(isTagged) ? tags.map(({ name }) => name).join() : undefined;
});

/** A format that keeps animations apart gets all of them, and any other the one that is being watched. */
export function choosePartOnShow(): void {
  const keepsTags = isSheet.peek() || format.peek().ending === '.aseprite';
  part.value = { outputTag: isSheet.peek() ? namedTags.peek() : keepsTags ? undefined : watchedTag.peek()?.name };
}

/** The name, with `-fx` in it if the export would otherwise replace one of the project's own files on disk. */
function harmless(stem: string): string {
  const { ending, exporter } = format.value;
  const name = stem + ending;
  const written = [name, name.replace('%03d', '001'), ...(exporter.kind === 'sheet' ? [sheetPicture(name)] : [])];
  const clashes = [...project.value.files.keys()].some((own) => written.some((each) => sameBaseName(own, each)));
  const strip = STRIP.exec(stem)?.[0] ?? '';
  return clashes ? harmless(`${stem.slice(0, stem.length - strip.length)}-fx${strip}`) : stem;
}

/** The export's default name: the project's, and the animation's. */
export const usualName = computed(() => {
  const [now, { outputTag }] = [project.value, part.value];
  const parts = [now.classic?.name ?? nameOf(now), outputTag !== namedTags.value && outputTag];
  return harmless(asFileName(parts.filter(Boolean).join('-')));
});

/** What was typed, without the format's ending. A `_strip8` stays, since that name asks for a strip. */
function typedName(name: string): string {
  const { ending } = format.value;
  const stem = name.trim().toLowerCase().endsWith(ending) ? name.trim().slice(0, -ending.length) : name.trim();
  return asFileName(stem) && harmless(asFileName(stem) + (STRIP.exec(stem)?.[0] ?? ''));
}

/** The choices that apply to the format and the project. */
export const exportOptions = computed<ExportOptions>(() => {
  const { name = '', format: _format, effectsOnly, ...forSheets } = choices.value;
  const { classic, scene } = project.value;
  const { ending } = format.value;
  return withKeys(
    { output: ((!classic && typedName(name)) || usualName.value) + ending },
    {
      ...(isSheet.value && forSheets),
      ...part.value,
      effectsOnly: classic || !scene.picture ? undefined : effectsOnly,
    },
  );
});

/** Makes the export, so that its size is known before it is saved. Returns the function that stops that. */
export function prepareExport(now: Project, options: ExportOptions): () => void {
  exported.value = undefined;
  const show = (result: Exported | string): void => {
    exported.value = result;
  };
  exportEngine
    .runShown<Exported | Fault>('Planning', (api) => api.exportProject(now, options))
    .then(
      (result) => show('problem' in result ? describeFault(result, now) : result),
      (error) => error instanceof Canceled || show(plainWords(messageOf(error))),
    );
  return () => exportEngine.cancel();
}

/** The project as one zip, its scene alone, its tables for live light, or the add-on. If that fails, it says why and gives nothing. */
export function save(kind: 'projectFile' | 'sceneFile' | 'lightTables' | 'godotAddOn'): Promise<File | undefined> {
  return runAlone((api) => api[kind](project.peek(), choices.peek())).catch(notifyOf);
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
  const source = classic ? ['classic', classic.name] : ['render', sceneFileName(now)];
  return ['emberglass', ...source, ...flags, '-o', output].map(quoted).join(' ');
}
