import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { sandbox } from '../support/command.ts';

it('serves nested files with their types, and a 404 for what is missing or outside', async () => {
  const { path, write } = sandbox();
  cpSync('dist/cli', path('cli'), { recursive: true });
  mkdirSync(path('playground/icons'), { recursive: true });
  for (const name of ['index.html', 'gone.js', 'app.webmanifest', 'a.wasm', 'icons/a.png'])
    write(`playground/${name}`, name);
  const server = spawn(process.execPath, [path('cli/emberglass.cjs'), 'playground', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [, port] = String(await once(server.stdout, 'data')).match(/:(\d+)\//) ?? [];
  const ask = async (url) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path: url }), 'response');
    return response.resume().statusCode === 200 ? response.headers['content-type'] : response.statusCode;
  };
  rmSync(path('playground/gone.js'));
  const expected = {
    '/gone.js': 404,
    '/icons': 404,
    '/../hall.png': 404,
    '/icons/../../hall.png': 404,
    '/%2e%2e/hall.png': 404,
    '/?scene=1': 'text/html; charset=utf-8',
    '/icons/a.png': 'image/png',
    '/app.webmanifest': 'application/manifest+json',
    '/a.wasm': 'application/wasm',
  };
  for (const [url, answer] of Object.entries(expected)) expect(await ask(url), url).toBe(answer);
});
