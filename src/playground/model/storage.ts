// The user's projects, in the browser's database. A tab replaces only the record that it read or wrote itself. If
// another tab has written there since, this tab's work becomes a project of its own.

import { batch, effect, signal } from '@preact/signals';
import { createStore, del, entries, get, promisifyRequest } from 'idb-keyval';
import { messageOf } from '../../pixels/errors.ts';
import { nameOf } from '../project/project.ts';
import { amend, type History, history, isUntouched, project, start, visit } from './history.ts';
import { inform, isHeld, notify, notifyOf } from './session.ts';
import {
  FIRST_VERSION_ID,
  firstVersionRecord,
  migrated,
  RECORD_VERSION,
  type Stored,
  type StoredRecord,
} from './stored-record.ts';

const STORED_STEPS = 20;
/** The key, in `sessionStorage`, of the id that this tab has open. */
const TAB_KEY = 'emberglass-project';
/** An example is stored only so that it outlasts a reload, so all share one record. */
const EXAMPLE_ID = 'example';

/** This tab's hold on a record. */
interface Claim {
  id: string;
  /** That of the record that was opened. */
  readonly time?: number;
  readonly writer: string;
}

const projects = createStore('emberglass-projects', 'projects');
const claims = new WeakMap<History['visit'], Claim>();
let lastStored: History | undefined;
let writing: Promise<unknown> = Promise.resolve();

/** The id under which the open project is stored. */
export const openId = signal<string | undefined>(undefined);

/** The browser has refused to keep the database for good. */
export const mayBeCleared = signal(false);

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
const lockName = (id: string): string => `emberglass ${id}`;

/** Resolves once every edit so far is in the database. */
export const allStored = (): Promise<unknown> => writing;

function reportUnread(error: unknown): undefined {
  notify(`The work from version 0.1.0 is still stored, but could not be opened: ${messageOf(error)}`);
}

/** The newest first. */
export async function storedProjects(): Promise<Stored[]> {
  const stored = (await entries<string, StoredRecord>(projects)).map(([id, record]) => migrated(id, record));
  const first = stored.some(({ id }) => id === FIRST_VERSION_ID) ? [] : await firstVersionRecord().catch(reportUnread);
  return stored.concat(first ?? []).sort((one, other) => other.time - one.time);
}

export const isUsersOwn = ({ project, future = [] }: Stored): boolean => !project.untouched || future.length > 0;

/** Says whether it was deleted. One that is open in any tab is not. */
export async function forgetProject(id: string): Promise<boolean> {
  const forget = (): Promise<boolean> => del(id, projects).then(() => true);
  // Only secure pages have locks. Elsewhere, a tab that has it open stores it again at its next edit.
  return navigator.locks?.request(lockName(id), { ifAvailable: true }, (lock) => lock !== null && forget()) ?? forget();
}

function open(stored: Stored): void {
  const { id, time, past, future = [], exporting = {} } = stored;
  const opened = {};
  claims.set(opened, { id: id === EXAMPLE_ID ? newId() : id, time, writer: newId() });
  batch(() => {
    start(stored.project, { past, future, exporting, visit: opened });
    // Looking at a project writes nothing, so it takes nothing from another tab.
    lastStored = history.peek();
    openId.value = id;
  });
}

/** Opens the project as it is stored now, which may be newer than a list shows. */
export async function openStored(listed: Stored): Promise<void> {
  const record = await get<StoredRecord>(listed.id, projects);
  open(record ? migrated(listed.id, record) : listed);
}

/** Opens this tab's project or else the newest, and says whether there was one. */
export async function restore(): Promise<boolean> {
  const stored = await storedProjects();
  const chosen =
    stored.find(({ id }) => id === sessionStorage.getItem(TAB_KEY)) ?? stored.find(isUsersOwn) ?? stored[0];
  if (chosen) open(chosen);
  return chosen !== undefined;
}

async function announceCopy(): Promise<void> {
  const [name, opened] = [nameOf(project.peek()), visit.peek()];
  // The user must hear of the copy even if the list cannot be read.
  const taken = (await storedProjects().catch(() => [])).map((stored) => nameOf(stored.project));
  let copy = `${name} copy`;
  for (let count = 2; taken.includes(copy); count++) copy = `${name} copy ${count}`;
  if (opened !== visit.peek()) return;
  amend({ ...project.peek(), name: copy });
  inform(`Another tab has changed ${name}, so this tab's version is now kept as ${copy}.`);
}

/** Another tab has written the record since this one read it. */
const isOvertaken = (old: StoredRecord | undefined, claim: Claim): boolean =>
  old !== undefined && old.time !== claim.time && old.writer !== claim.writer;

/** Export choices are no edit, so they make no copy. If another tab has changed the project, this one opens that version. */
async function storeExportChoices(changed: History, claim: Claim): Promise<void> {
  let record: StoredRecord | undefined;
  await projects('readwrite', (objects) => {
    const reading = objects.get(claim.id);
    reading.onsuccess = () => {
      record = reading.result && { ...reading.result, exporting: changed.exporting };
      if (record) objects.put(record, claim.id);
    };
    return promisifyRequest(objects.transaction);
  });
  if (!record) await store(changed, isUntouched.peek());
  else if (isOvertaken(record, claim) && changed === history.peek()) {
    open(migrated(claim.id, record));
    inform(`Another tab has changed ${nameOf(project.peek())}, and this is now that version.`);
  }
}

function store({ now, past, future, exporting, visit: opened }: History, isExample: boolean): Promise<unknown> {
  const claim = claims.get(opened) ?? { id: newId(), writer: newId() };
  claims.set(opened, claim);
  const steps = { past: past.slice(-STORED_STEPS), future: future.slice(0, STORED_STEPS) };
  return projects('readwrite', (objects) => {
    const readId = claim.id;
    const reading = objects.get(readId);
    reading.onsuccess = () => {
      // An earlier write that was still under way may have made the copy already.
      const old: StoredRecord | undefined = readId === claim.id ? reading.result : undefined;
      const isTaken = isOvertaken(old, claim);
      if (isTaken) claim.id = newId();
      const id = isExample && !reading.result ? EXAMPLE_ID : claim.id;
      const time = Math.max(Date.now(), (old?.time ?? 0) + 1);
      const record: StoredRecord = {
        version: RECORD_VERSION,
        project: now,
        ...steps,
        exporting,
        time,
        writer: claim.writer,
      };
      objects.put(record, id);
      // Without this the browser waits for more, and a reload right now would lose the edit.
      objects.transaction.commit();
      if (opened !== visit.peek()) return;
      openId.value = id;
      if (isTaken) writing = Promise.all([writing, announceCopy()]);
    };
    return promisifyRequest(objects.transaction);
  });
}

/** Tells a reload, and other tabs, which project this tab has open. */
function holdOpen(): (() => void) | undefined {
  const id = openId.value;
  if (id === undefined) return undefined;
  sessionStorage.setItem(TAB_KEY, id);
  const leaving = new AbortController();
  const left = new Promise((resolve) => leaving.signal.addEventListener('abort', resolve));
  navigator.locks?.request(lockName(id), { mode: 'shared' }, () => left);
  return () => leaving.abort();
}

export function startStoring(): void {
  lastStored = history.peek();
  effect(holdOpen);
  effect(() => {
    if (isHeld.value || history.value === lastStored) return;
    const [changed, claim] = [history.value, claims.get(history.value.visit)];
    const isEdited = !claim || changed.now !== lastStored?.now || changed.visit !== lastStored.visit;
    lastStored = changed;
    writing = (isEdited ? store(changed, isUntouched.peek()) : storeExportChoices(changed, claim)).catch(() =>
      notify('The browser could not store your work. Use Save to keep it.'),
    );
  });
  // Otherwise a browser that is short of room may clear the database.
  const stop = effect(() => {
    if (isUntouched.value) return;
    Promise.resolve(navigator.storage?.persist?.()).then((isGranted) => {
      mayBeCleared.value = !isGranted;
    }, notifyOf);
    queueMicrotask(() => stop());
  });
}
