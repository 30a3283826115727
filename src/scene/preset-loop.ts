import { EFFECTS } from '../effects/registry.ts';
import type { Given } from '../options/fields.ts';
import { fail } from '../pixels/errors.ts';
import { assemble } from './assemble.ts';
import type { Loop } from './loop.ts';
import { normalize } from './normalize.ts';
import { type PRESET_FIELDS, presetScene } from './presets.ts';
import type { Settings } from './settings.ts';

/** The loop of a preset, for a program. */
export function preset(name: string, options: Given<typeof PRESET_FIELDS> & Settings = {}): Loop {
  return assemble(normalize(presetScene(name, options), EFFECTS), ({ name: file }) =>
    fail(`expected a decoded file, not "${file}"`),
  ).loop;
}
