// The offline copy of the editor, and the move to a new version of it.

import { signal } from '@preact/signals';
import { allStored } from './storage.ts';

/** A new version has been fetched. Any message to it makes it take over. */
export const newVersion = signal<ServiceWorker | undefined>(undefined);

export async function keepOfflineCopy(): Promise<void> {
  const { serviceWorker } = navigator;
  let isServed = serviceWorker.controller !== null;
  // A page must not start the workers of another version.
  serviceWorker.addEventListener('controllerchange', () => {
    if (isServed) allStored().then(() => location.reload());
    isServed = true;
  });
  const registration = await serviceWorker.register('offline.js');
  const look = (): void => {
    newVersion.value = (isServed && registration.waiting) || undefined;
    registration.installing?.addEventListener('statechange', look);
  };
  registration.addEventListener('updatefound', look);
  look();
}
