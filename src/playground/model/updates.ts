// The offline copy of the editor, and the move to a new version of it.

import { signal } from '@preact/signals';
import { allStored } from './storage.ts';

/** Milliseconds. */
const RETRY_AFTER = 500;

/** A new version has been fetched. Any message to it makes it take over. */
export const newVersion = signal<ServiceWorker | undefined>(undefined);

/**
 * The page reloads once the old worker has stopped. Chromium starts that again for a request that comes just as it
 * stops, and then keeps it for 30 seconds. Each navigation, such as a frame's, makes Chromium try again.
 */
export async function takeNewVersion(): Promise<void> {
  const worker = newVersion.peek();
  worker?.postMessage('take over');
  let frame: HTMLElement | undefined;
  for (;;) {
    await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
    frame?.remove();
    if (worker?.state !== 'installed') return;
    frame = document.head.appendChild(Object.assign(document.createElement('iframe'), { src: 'icon.svg' }));
  }
}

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
