import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a flat folder on 127.0.0.1 and returns its port. Requests only pick from the listing, so no path can leave it. */
export function serveFolder(folder: string, port: number): Promise<number> {
  const names = new Set(readdirSync(folder));
  const server = createServer(({ url = '/', method }, response) => {
    const name = url.replace(/^\/|\?.*/g, '') || 'index.html';
    if (!names.has(name) || (method !== 'GET' && method !== 'HEAD')) response.writeHead(404).end('Not found');
    else
      response
        .writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'text/plain', 'cache-control': 'no-cache' })
        .end(readFileSync(join(folder, name)));
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => resolve((server.address() as AddressInfo).port));
  });
}
