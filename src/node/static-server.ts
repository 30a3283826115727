import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
};

/** Plain names between slashes. None starts with a dot, so no path can leave the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

/** Serves a folder on 127.0.0.1, and returns its port. */
export function serveFolder(folder: string, port: number): Promise<number> {
  const server = createServer(async ({ url = '/', method }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const isAllowed = PLAIN_PATH.test(path) && (method === 'GET' || method === 'HEAD');
    const body = isAllowed && (await readFile(join(folder, path)).catch(() => false as const));
    const type = TYPES[extname(path)] ?? 'text/plain';
    if (body) response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
    else response.writeHead(404).end('Not found');
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => resolve((server.address() as AddressInfo).port));
  });
}
