import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findFirefox } from './chromium.ts';

/** Any free port. With no look-ups of names, Firefox cannot call its maker. */
const PREFERENCES = { 'marionette.port': 0, 'network.dns.disabled': true, 'network.proxy.type': 0 };

/** Marionette's messages are JSON, each after its length in bytes and a colon. */
async function* messagesOn(socket: Socket) {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    const start = pending.indexOf(':') + 1;
    if (!start || pending.length < start + Number.parseInt(pending.toString('latin1', 0, start), 10)) continue;
    const message = JSON.parse(pending.toString('utf8', start));
    pending = Buffer.alloc(0);
    yield message;
  }
}

/** Playwright drives only its own build of Firefox, so this speaks Marionette, one command at a time. */
export async function openFirefox() {
  const profile = mkdtempSync(join(tmpdir(), 'emberglass-firefox-'));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const firefox = spawn(findFirefox(), ['--headless', '--marionette', '--no-remote', '--profile', profile], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  });
  const exited = once(firefox, 'exit');
  const close = async () => {
    if (firefox.exitCode === null) process.kill(-firefox.pid, 'SIGKILL');
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const readPort = () => /\d+/.exec(readFileSync(join(profile, 'MarionetteActivePort'), 'utf8'))[0];
    const socket = connect(Number(await vi.waitFor(readPort, { timeout: 90_000, interval: 100 })), '127.0.0.1');
    const messages = messagesOn(socket);
    const send = async (command: string, parameters: object) => {
      const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) throw new Error(`Firefox: ${error.error}: ${error.message}`);
      return result.value;
    };
    // The first message is a greeting.
    await messages.next();
    await send('NewSession', { timeouts: { script: 60_000 } });
    return {
      goto: (url) => send('Navigate', { url }),
      evaluate: (work, input) =>
        send('ExecuteScript', { script: `return (${work})(arguments[0])`, args: [input ?? null] }),
      close: () => messages.return().then(close),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
