import type { Project } from './project.ts';

/** What a reload brings back. Its scenes carry their own version. */
export interface Saved {
  readonly project: Project;
  readonly past: readonly Project[];
}

const STORE = 'work';
const KEY = 'latest';

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  if (!database) {
    const request = indexedDB.open('emberglass', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = settled(request);
  }
  return database;
}

export async function restore(): Promise<Saved | undefined> {
  return settled((await open()).transaction(STORE).objectStore(STORE).get(KEY));
}

export async function save(saved: Saved): Promise<void> {
  const transaction = (await open()).transaction(STORE, 'readwrite');
  transaction.objectStore(STORE).put(saved, KEY);
  // Without this the browser waits for more, and a reload right now would lose the edit.
  transaction.commit();
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
}
