import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, it } from 'vitest';
import { findChromium, findFirefox, onPath } from './chromium.ts';
import { findGodot } from './godot.ts';

export const CORPUS = resolve('../shared/corpus');
export const SYSTEM_FONT = '/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf';

const CHECKS = {
  Chromium: findChromium,
  Firefox: findFirefox,
  Godot: findGodot,
  '../shared': () => existsSync(CORPUS),
  DejaVu: () => existsSync(SYSTEM_FONT),
};

/** A suite that needs outside things. Without them it is skipped and says so; in CI it fails. */
export function describeWith(needs: string[], name: string, suite: () => void): void {
  const lacking = needs.filter((need) => !(CHECKS[need] ?? onPath)(need)).join(' and ');
  if (!lacking) describe(name, suite);
  else if (process.env.CI) {
    it(name, () => {
      throw new Error(`CI lacks ${lacking}`);
    });
  } else {
    process.stderr.write(`Skipped "${name}": it needs ${lacking}.\n`);
    it.skip(`${name} (needs ${lacking})`, () => {});
  }
}
