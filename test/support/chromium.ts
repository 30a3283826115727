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

const launch = (executablePath: string | undefined, flags: string[]): Promise<Browser> =>
  chromium.launch({ executablePath, args: ['--disable-quic', '--enable-unsafe-swiftshader', ...flags] });

export const launchChromium = (...flags: string[]): Promise<Browser> => launch(findChromium(), flags);

/** Chromium without its toolbars, where that is installed. It opens a page in a third of the time. */
export const launchHeadlessShell = (...flags: string[]): Promise<Browser> =>
  launch(process.env.CHROMIUM ?? onPath('chromium-headless-shell', 'chrome-headless-shell') ?? findChromium(), flags);
