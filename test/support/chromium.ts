import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find(existsSync);
}

/** The `CHROMIUM` variable names a browser that is not on the PATH. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');
}

export const findFirefox = (): string | undefined => onPath('firefox-esr', 'firefox');

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', '--enable-unsafe-swiftshader', ...flags],
  });
}
