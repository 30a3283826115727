// What becomes of the files that the user opens, drops or pastes.

import { signal } from '@preact/signals';
import type { SceneDocument } from '../../scene/document.ts';
import { baseName, extensionOf, withoutExtension } from '../../scene/output-name.ts';
import { folderOf, isReadByName, sameBaseName } from '../project/file-names.ts';
import { BLANK_SCENE, createProject, sceneOf } from '../project/project.ts';
import type { PictureFacts } from '../worker/inspect.ts';
import { Canceled } from './engine.ts';
import { type Gesture, project, start } from './history.ts';
import { fileEngine, keep, keepTogether, look, nameOfSet, type Opened, supply } from './incoming.ts';
import { layOnTop, setFont, setPalette, setPicture } from './pictures.ts';
import { caughtUp, planned } from './preview.ts';
import { dialog, notices, notifyOf, tab } from './session.ts';

export type Purpose = 'picture' | 'overlay' | 'palette' | 'project' | 'keep';

/** What a picture is for, where that is not plain. */
export interface Question {
  readonly name: string;
  readonly facts: PictureFacts;
  /** With no purpose, the file is not opened. */
  answer(purpose?: Purpose): void;
}

/** A picture of more pixels takes long enough to plan that it is worth asking first. */
export const LARGE_PICTURE = 4_000_000;

export const question = signal<Question | undefined>(undefined);
let queue = Promise.resolve();

/** The scene's files are found among those opened with it, and then among the user's earlier ones. */
function openScene(name: string, scene: SceneDocument, others: readonly Opened[], gesture: Gesture): void {
  const wanted = sceneOf({ scene }).files.map((file) => file.name);
  const earlier = [...project.peek().files].filter(([, { own }]) => own);
  const found = wanted.flatMap((want) =>
    earlier.filter(([other]) => sameBaseName(other, want)).map(([, file]) => [want, file] as const),
  );
  start(createProject(scene, new Map(found), withoutExtension(baseName(name))), gesture);
  // What is left may be an atlas's sheet or numbered files, which belong beside the name that stands for them.
  const folder = folderOf(wanted.find(isReadByName) ?? '');
  for (const file of supply(wanted, others, gesture))
    keep(file, gesture, folderOf(file.name) ? file.name : folder + file.name);
}

/** An example gives way to the user's art. Their own project does only if they say so. */
function startAfresh(gesture: Gesture): void {
  start({ ...createProject(BLANK_SCENE), untouched: true }, gesture);
}

async function purposeOf(name: string, facts: PictureFacts): Promise<Purpose | undefined> {
  const { untouched, scene } = project.peek();
  const isPlain = !facts.isSwatches && facts.width * facts.height <= LARGE_PICTURE;
  if (isPlain && (untouched || scene.picture === undefined)) return 'picture';
  const purpose = await new Promise<Purpose | undefined>((answer) => {
    question.value = { name, facts, answer };
  });
  question.value = undefined;
  return purpose;
}

/** `add` puts the picture's files in the project, and returns the name that stands for it. */
async function openPicture(label: string, facts: PictureFacts, add: (gesture: Gesture) => string): Promise<void> {
  const purpose = await purposeOf(label, facts);
  const gesture = {};
  if (!purpose) return;
  if (purpose === 'project' || (purpose === 'picture' && project.peek().untouched)) startAfresh(gesture);
  const name = add(gesture);
  if (purpose === 'palette') setPalette(name, gesture);
  if (purpose === 'overlay') layOnTop(name, gesture);
  if (purpose !== 'picture' && purpose !== 'project') return;
  if (project.peek().layerIds.length === 0) tab.value = 'add';
  await setPicture(name, gesture);
  if (facts.cell) dialog.value = { kind: 'sheet', path: ['picture'] };
}

/** An atlas with its sheet, or numbered files, are one picture. Returns the files that are no part of one. */
async function openSet(files: readonly Opened[]): Promise<readonly Opened[]> {
  const parts = files.filter(({ facts }) => facts.kind === 'atlas' || facts.kind === 'picture');
  const name = nameOfSet(parts);
  if (!name) return files;
  const all = new Map([...project.peek().files, ...parts.map((part) => [baseName(part.name), part] as const)]);
  const facts = await fileEngine
    .runShown(`Reading ${name}`, (api) => api.inspectPicture(name, all))
    .catch((error) => (extensionOf(name) === '.json' || error instanceof Canceled ? Promise.reject(error) : undefined));
  if (!facts) return files;
  await openPicture(name, facts, (gesture) => keepTogether(parts, gesture) + name);
  return files.filter((file) => !parts.includes(file));
}

const isArt = ({ facts }: Opened): boolean => facts.kind === 'picture' && !facts.isSwatches;

async function place(files: readonly Opened[]): Promise<void> {
  if (files.length === 0) return;
  if (dialog.peek()?.kind === 'start' && files.some(isArt)) startAfresh({});
  dialog.value = undefined;
  for (const file of files) {
    if (file.facts.kind !== 'scene') continue;
    const others = files.filter(({ facts }) => facts.kind !== 'scene');
    return openScene(file.name, file.facts.scene, others, {});
  }
  await caughtUp();
  const unasked = supply(planned.peek()?.missing ?? [], files, {});

  for (const file of (await openSet(unasked)).toSorted((one, other) => Number(isArt(other)) - Number(isArt(one)))) {
    const gesture = {};
    if (file.facts.kind === 'picture') await openPicture(file.name, file.facts, (own) => keep(file, own));
    else (file.facts.kind === 'font' ? setFont : setPalette)(keep(file, gesture), gesture);
  }
}

function inTurn(work: () => Promise<void>): void {
  notices.value = [];
  // Ending the worker frees what it has decoded.
  queue = queue
    .then(work)
    .catch(notifyOf)
    .finally(() => fileEngine.cancel());
}

/** `own` is false for pasted files, which are on no disk. */
export function openFiles(files: readonly File[], own = true): void {
  if (files.length) inTurn(async () => place(await look(files, own)));
}

/** Opens files for one option. The first is its value, and the rest may be what that one names. */
export function openFilesFor(files: readonly File[], use: (name: string, gesture: Gesture) => unknown): void {
  inTurn(async () => {
    const opened = await look(files, true);
    const gesture = {};
    const set = nameOfSet(opened);
    const [name] = set ? [keepTogether(opened, gesture) + set] : opened.map((file) => keep(file, gesture));
    if (name) use(name, gesture);
  });
}
