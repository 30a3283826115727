// Serves the editor from its own copies. A new version is fetched whole, beside the old one, and takes over only then.

import { clientsClaim } from 'workbox-core';
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The build fills this in. */
declare const SITE_FILES: PrecacheEntry[];

const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
};

/** Where 0.2.0 kept its copies. Its pages cannot ask a new version to take over, so that one does not wait. */
const OLD_CACHE = `emberglass ${worker.registration.scope}`;

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
worker.addEventListener('install', (event) =>
  event.waitUntil(caches.has(OLD_CACHE).then((isOld) => (isOld ? worker.skipWaiting() : undefined))),
);
worker.addEventListener('activate', (event) => event.waitUntil(caches.delete(OLD_CACHE)));
worker.addEventListener('message', (event) => event.waitUntil(worker.skipWaiting()));
