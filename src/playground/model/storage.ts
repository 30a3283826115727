// The user's projects, in the browser's database. Each tab stores its own.

import { effect } from '@preact/signals';
import { createStore, del, get, promisifyRequest, values } from 'idb-keyval';
import { messageOf } from '../../pixels/errors.ts';
import { migrate as migrateScene } from '../../scene/migrate.ts';
import { createProject, newId, type Project, sceneOf } from '../project/project.ts';
import { history, resume } from './history.ts';
import { isHeld, notify } from './session.ts';

const STORED_STEPS = 20;
/** The key, in `sessionStorage`, of the id that this tab has open. */
const TAB_KEY = 'emberglass-project';
/** The id of the one project that 0.1.0 kept. Its record is only ever read. */
export const RELEASED_ID = '0.1.0';

export interface Stored {
  readonly project: Project;
  readonly past: readonly Project[];
  readonly time: number;
}

interface ReleasedProject extends Pick<Project, 'scene' | 'files'> {
  readonly classic?: NonNullable<Project['classic']>['name'];
}

const projects = createStore('emberglass-projects', 'projects');
/** For each project that this tab has had open, the id that it stores it under. */
const claims = new Map<string, Promise<string>>();

/** Holds an id until the tab closes. If another tab holds it, or the browser cannot tell, this tab gets a copy. */
function claim(id: string): Promise<string> {
  const attempt = (wanted: string, resolve: (id: string) => void): unknown =>
    navigator.locks.request(`emberglass ${wanted}`, { ifAvailable: true }, (lock) => {
      if (!lock) return attempt(newId(), resolve);
      claims.set(wanted, Promise.resolve(wanted));
      resolve(wanted);
      return new Promise(() => {});
    });
  const isOurs = sessionStorage.getItem(TAB_KEY) === id;
  const claimed =
    claims.get(id) ??
    new Promise((resolve) => (navigator.locks ? attempt(id, resolve) : resolve(isOurs ? id : newId())));
  claims.set(id, claimed);
  return claimed;
}

async function released(): Promise<Stored[]> {
  const record = await get<{ project: ReleasedProject; past: ReleasedProject[] }>(
    'latest',
    createStore('emberglass', 'work'),
  );
  const migrate = ({ scene, files, classic }: ReleasedProject): Project => ({
    ...createProject(sceneOf({ scene }).document, files),
    id: RELEASED_ID,
    classic: classic && { name: classic },
  });
  return record ? [{ project: migrate(record.project), past: record.past.map(migrate), time: 0 }] : [];
}

function reportUnread(error: unknown): Stored[] {
  notify(`The work from version 0.1.0 is still stored, but could not be opened: ${messageOf(error)}`);
  return [];
}

const upToDate = (project: Project): Project => ({ ...project, scene: migrateScene(project.scene) });

/** The newest first. */
export async function storedProjects(): Promise<Stored[]> {
  const stored = (await values<Stored>(projects)).map((record) => ({
    ...record,
    project: upToDate(record.project),
    past: record.past.map(upToDate),
  }));
  const older = stored.some(({ project }) => project.id === RELEASED_ID) ? [] : await released().catch(reportUnread);
  return [...stored, ...older].sort((one, other) => other.time - one.time);
}

export function forgetProject(id: string): Promise<void> {
  return del(id, projects);
}

export function openStored({ project, past }: Stored): void {
  resume(project, past);
  claim(project.id);
  sessionStorage.setItem(TAB_KEY, project.id);
}

/** Opens this tab's project or else the newest, and says whether there was one. */
export async function restore(): Promise<boolean> {
  const stored = await storedProjects();
  const own = stored.find(({ project }) => project.id === sessionStorage.getItem(TAB_KEY));
  const chosen = own ?? stored.find(({ project }) => !project.untouched) ?? stored[0];
  if (chosen) openStored(chosen);
  return chosen !== undefined;
}

async function store(now: Project, past: readonly Project[]): Promise<void> {
  const id = await claim(now.id);
  // The steps of an earlier project are stored with that one.
  const steps = past.filter((state) => state.id === now.id).slice(-STORED_STEPS);
  const record: Stored = { project: { ...now, id }, past: steps.map((state) => ({ ...state, id })), time: Date.now() };
  sessionStorage.setItem(TAB_KEY, id);
  await projects('readwrite', (objects) => {
    objects.put(record, id);
    // Without this the browser waits for more, and a reload right now would lose the edit.
    objects.transaction.commit();
    return promisifyRequest(objects.transaction);
  });
}

export function startStoring(): void {
  let stored = history.peek();
  effect(() => {
    if (isHeld.value || history.value === stored) return;
    stored = history.value;
    store(stored.now, stored.past).catch(() =>
      notify('The browser could not store your work. Use Export, then Save project, to keep it.'),
    );
  });
}
export const allStored = async (): Promise<void> => {};
