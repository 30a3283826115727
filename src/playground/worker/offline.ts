// The service worker. It asks the server first, so that an upgrade shows at once, and its own copies when that fails.

/** The build fills this in. */
declare const SITE_FILES: readonly string[];

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  readonly clients: { claim(): Promise<void> };
  readonly registration: { readonly scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const CACHE = `emberglass ${scope.registration.scope}`;

async function keepCopies(): Promise<void> {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).addAll(['./', ...SITE_FILES]);
  await scope.skipWaiting();
}

async function copyOf(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? Response.error();
}

scope.addEventListener('install', (event) => event.waitUntil(keepCopies()));
scope.addEventListener('activate', (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener('fetch', (event) => event.respondWith(fetch(event.request).catch(() => copyOf(event.request))));
