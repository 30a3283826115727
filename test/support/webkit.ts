import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK on a virtual screen. Playwright drives only its own build, so this speaks WebDriver. */
export async function openWebKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'emberglass-webkit-'));
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, TMPDIR: home, NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = async () => {
    const exited = once(driver, 'exit');
    process.kill(-driver.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000, interval: 100 });
    const alwaysMatch = { timeouts: { script: 60_000 } };
    const session = `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (work, input) =>
        send('POST', `${session}/execute/sync`, { script: `return (${work})(arguments[0])`, args: [input ?? null] }),
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
