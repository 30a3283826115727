// What becomes of the files that the user opens, drops or pastes.

import { fail } from '../../pixels/errors.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { baseName, withoutExtension } from '../../scene/output-name.ts';
import { folderOf, isReadByName, sameBaseName } from '../project/file-names.ts';
import { withOptions } from '../project/layer-tree.ts';
import { withRealGroups } from '../project/migrate-groups.ts';
import { BLANK_SCENE, createProject, fileAt, fileIn, type Project, pictureOf, sceneOf } from '../project/project.ts';
import type { PictureFacts, SceneFacts } from '../worker/inspect.ts';
import { edit, type Gesture, project, start } from './history.ts';
import {
  factsOf,
  fileEngine,
  type Kept,
  keep,
  keepTogether,
  linkedTo,
  look,
  nameOfSet,
  type Opened,
  supply,
  withFileAs,
} from './incoming.ts';
import type { SceneOption } from './option.ts';
import { keepPreset } from './own-presets.ts';
import { layOnTop, offerGrid, setFont, setPalette, setPicture } from './pictures.ts';
import { addPresetFile } from './presets.ts';
import { caughtUp, planned } from './preview.ts';
import { askIfAnimation, askIfPalette, namesakeInUse, purposeOf } from './purposes.ts';
import { dialog, inform, notices, notifyOf, tab } from './session.ts';

/** Puts a picture's files in a project. `replaced` is the file whose place it takes. */
type Keeper = (now: Project, replaced?: string) => Kept;

/** One lot of files. Opened under New, its first picture starts a project. */
interface Lot {
  wantsNew: boolean;
}

let queue = Promise.resolve();

/** Edits the project, and returns the name that the files have in it. */
function add(keeper: Keeper, gesture: Gesture, replaced?: string): string {
  const [kept, name] = keeper(project.peek(), replaced);
  edit(() => kept, gesture);
  return name;
}

/** The scene's files are found among those opened with it, and then among the user's earlier ones. */
function openScene(name: string, { scene, exporting }: SceneFacts, others: readonly Opened[]): void {
  const wanted = sceneOf({ scene }).files.map((file) => file.name);
  const earlier = [...project.peek().files].filter(([, { own }]) => own);
  const found = wanted.flatMap((want) =>
    earlier.filter(([other]) => sameBaseName(other, want)).map(([, file]) => [want, file] as const),
  );
  const bare = { ...createProject(scene, new Map(found)), name: withoutExtension(baseName(name)) };
  const [supplied, left] = supply(bare, wanted, others);
  // What is left may be an atlas's sheet or numbered files, which belong beside the name that stands for them.
  const folder = folderOf(wanted.find(isReadByName) ?? '');
  const whole = left.reduce(
    (all, file) => withFileAs(all, file, folderOf(file.name) ? file.name : folder + file.name),
    supplied,
  );
  start(exporting ? whole : withRealGroups(whole), { exporting: exporting ?? {} });
}

async function openPicture(label: string, facts: PictureFacts, keeper: Keeper, lot: Lot): Promise<void> {
  const purpose = await purposeOf(label, facts, lot.wantsNew);
  const gesture = {};
  if (purpose === 'project') {
    const [kept, picture] = keeper(createProject(BLANK_SCENE));
    start(withOptions(kept, undefined, { picture }));
    offerGrid(undefined, 'picture', facts);
    lot.wantsNew = false;
  } else if (purpose === 'picture')
    await setPicture(undefined, 'picture', add(keeper, gesture, pictureOf(project.peek())), gesture);
  else if (purpose === 'overlay') layOnTop(add(keeper, gesture), facts, gesture);
  else if (purpose === 'palette') setPalette(add(keeper, gesture), gesture);
  else if (purpose === 'night' || purpose === 'like')
    await setPicture(undefined, purpose, add(keeper, gesture), gesture);
  else if (purpose === 'update') add(keeper, gesture, namesakeInUse(label));
  else if (purpose === 'keep') add(keeper, gesture);
  if (project.peek().layerIds.length === 0) tab.value = 'add';
}

/** A picture's own file, and those that it names. */
const filesOf = async (file: FileRef | undefined): Promise<string[]> =>
  file ? [file.name, ...(await linkedTo([file], project.peek().files))] : [];

/** New versions of files that a map or an atlas names take their places. Returns the other files. */
async function updateLinked(files: readonly Opened[], gesture: Gesture): Promise<readonly Opened[]> {
  const linked = await linkedTo(sceneOf(project.peek()).files, project.peek().files);
  const [updated, left] = supply(project.peek(), linked, files);
  // Those that come with a map or an atlas are its own.
  if (left.length === files.length || (left.length > 0 && nameOfSet(left))) return files;
  edit(() => updated, gesture);
  inform(`Updated ${files.flatMap((file) => (left.includes(file) ? [] : baseName(file.name))).join(', ')}.`);
  return left;
}

/** A map or an atlas with its files is one picture, and numbered files may be. Returns the files that are no part of one. */
async function openSet(files: readonly Opened[], lot: Lot): Promise<readonly Opened[]> {
  const parts = files.filter(({ facts }) => ['map', 'atlas', 'picture'].includes(facts.kind));
  const name = nameOfSet(parts);
  if (!name) return files;
  const isNumbered = parts.every(({ facts }) => facts.kind === 'picture');
  const isOne = !isNumbered || (await askIfAnimation(parts.map((part) => baseName(part.name))));
  if (isOne === undefined) return [];
  if (!isOne) return files;
  const all = new Map([...project.peek().files, ...parts.map((part) => [baseName(part.name), part] as const)]);
  const old = await filesOf(fileAt(project.peek(), ['picture']));
  const keeper: Keeper = (now, replaced) => keepTogether(now, parts, name, replaced ? old : []);
  await openPicture(name, await factsOf(name, all), keeper, lot);
  return files.filter((file) => !parts.includes(file));
}

/** It is added to the project, and to the gallery. */
async function openPreset({ name, blob }: Opened, kept: string, gesture: Gesture): Promise<void> {
  await keepPreset(withoutExtension(baseName(name)), await blob.text());
  await addPresetFile(kept, gesture);
}

async function openOne(file: Opened, lot: Lot): Promise<void> {
  const { name, facts } = file;
  const keeper: Keeper = (now, replaced) => keep(now, file, replaced);
  const gesture = {};
  if (facts.kind === 'picture') await openPicture(name, facts, keeper, lot);
  else if (facts.kind === 'preset') await openPreset(file, add(keeper, gesture), gesture);
  else if (facts.kind === 'font') setFont(add(keeper, gesture), gesture);
  else if (facts.kind === 'palette' && (!facts.isGuess || (await askIfPalette(name))))
    setPalette(add(keeper, gesture), gesture);
}

const isArt = ({ facts }: Opened): boolean => facts.kind === 'picture' && !facts.isSwatches;

async function place(files: readonly Opened[]): Promise<void> {
  if (files.length === 0) return;
  const lot = { wantsNew: dialog.peek()?.kind === 'start' };
  dialog.value = undefined;
  // A preset can look like a scene, and is told from one by being named.
  const named = files.flatMap(({ facts }) =>
    facts.kind === 'scene' ? sceneOf(facts).files.map(({ name }) => name) : [],
  );
  const isWanted = (name: string): boolean =>
    [...named, ...(planned.peek()?.missing ?? [])].some((other) => sameBaseName(other, name));
  for (const file of files)
    if (file.facts.kind === 'scene' && !isWanted(file.name))
      return openScene(
        file.name,
        file.facts,
        files.filter((other) => other !== file),
      );

  let unasked = lot.wantsNew ? files : await updateLinked(files, lot);
  // A map that gets its tileset then lacks that tileset's picture.
  for (let count = -1; count !== unasked.length && !lot.wantsNew; ) {
    await caughtUp();
    count = unasked.length;
    const [supplied, left] = supply(project.peek(), planned.peek()?.missing ?? [], unasked);
    edit(() => supplied, lot);
    unasked = left;
  }
  // The pictures that come with a preset are its own.
  const isForPreset = ({ facts }: Opened): boolean =>
    facts.kind !== 'preset' && unasked.some((file) => file.facts.kind === 'preset');
  for (const file of unasked.filter(isForPreset)) add((now) => keep(now, file), lot);
  const loose = await openSet(
    unasked.filter((file) => !isForPreset(file)),
    lot,
  );
  for (const file of loose.toSorted((one, other) => Number(isArt(other)) - Number(isArt(one))))
    await openOne(file, lot);
}

function inTurn(work: () => Promise<void>): Promise<void> {
  notices.value = [];
  // Ending the worker frees what it has decoded.
  queue = queue
    .then(work)
    .catch(notifyOf)
    .finally(() => fileEngine.cancel());
  return queue;
}

/** `own` is false for pasted files, which are on no disk. */
export async function openFiles(files: readonly File[], own = true): Promise<void> {
  if (files.length) await inTurn(async () => place(await look(files, own)));
}

async function use(option: SceneOption, name: string | undefined, gesture: Gesture): Promise<void> {
  if (option.field.kind === 'picture') await setPicture(option.id, option.key, name, gesture);
  else option.set(name, gesture);
}

/** Gives an option one of the project's files, or none. */
export const chooseFile = (option: SceneOption, name: string | undefined, gesture: Gesture = {}): Promise<void> =>
  inTurn(() => use(option, name, gesture));

/** Opens files for one option. The first is its value, and the rest may be what that one names. */
export function openFilesFor(option: SceneOption, files: readonly File[]): Promise<void> {
  return inTurn(async () => {
    const opened = await look(files, true);
    const set = nameOfSet(opened);
    if (opened.length === 0) return;
    if (opened.length > 1 && !set)
      fail(`${option.label} takes one file, or an atlas with its sheet, or numbered files`);
    const old = await filesOf(fileAt(project.peek(), option.path));
    const keeper: Keeper = (now, replaced) =>
      set ? keepTogether(now, opened, set, old) : keep(now, opened[0], replaced);
    const gesture = {};
    await use(option, add(keeper, gesture, fileIn(option.value)), gesture);
  });
}
