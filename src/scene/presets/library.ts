// Presets for a program.

import * as effects from '../../effects/all.ts';
import type { Given } from '../../options/fields.ts';
import { check } from '../../options/validate.ts';
import { fail, quote, underOption } from '../../pixels/errors.ts';
import type { Art } from '../../pixels/types.ts';
import { provideDrawing } from '../../render/effect.ts';
import { animate } from '../animate.ts';
import { builtInPreset } from '../assemble.ts';
import { PRESET_FIELD, PRESET_NAMES } from '../document.ts';
import type { Loop } from '../loop.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { createPresetLayer, type PRESET_LAYER_FIELDS, type Preset, type PresetLayer } from '../tree/nodes.ts';
import { presetScene } from './scene.ts';

type Options = Given<typeof PRESET_LAYER_FIELDS>;

function presetNamed(given: string | Preset): Preset {
  Object.values(effects).forEach(provideDrawing);
  if (Array.isArray((given as Preset)?.layers)) return given as Preset;
  const name = underOption(['preset'], () => check<string>(PRESET_FIELD.schema, given))
    .trim()
    .toLowerCase();
  return PRESET_NAMES.includes(name) ? builtInPreset(name) : fail(`read ${quote(given)} with loadPreset first`);
}

/** A preset as a layer, by its name or as `loadPreset` gave it. */
export const presetLayer = (preset: string | Preset, options: Options = {}): PresetLayer =>
  createPresetLayer(presetNamed(preset), options);

/** The loop of one preset, alone or over a `picture`. */
export function preset(name: string | Preset, options: Options & Settings & { picture?: Art } = {}): Loop {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  const isSetting = ([key]: [string, unknown]): boolean => key in SETTINGS || key === 'picture';
  const own = Object.fromEntries(entries.filter((entry) => !isSetting(entry)));
  const {
    version: _version,
    layers,
    picture: _picture,
    ...settings
  } = presetScene('', own, Object.fromEntries(entries.filter(isSetting)));
  const { preset: _preset, ...placed } = layers[0];
  return animate(options.picture ?? null, [presetLayer(name, placed)], settings);
}
