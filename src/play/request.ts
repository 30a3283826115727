// What `play` is asked for, as the scene that draws it.

import * as effects from '../effects/all.ts';
import { EFFECTS } from '../effects/registry.ts';
import type { Fields } from '../options/fields.ts';
import { number, optionOf } from '../options/fields.ts';
import { isArt } from '../options/file-fields.ts';
import { check, suggest } from '../options/validate.ts';
import { fail, failOption, quote, underOption } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import type { Definition } from '../render/effect.ts';
import { createLayer, drawerOf, oneShotFramesOf, provideDrawing } from '../render/effect.ts';
import { provideAllCode } from '../scene/all-code.ts';
import { builtInPreset } from '../scene/assemble.ts';
import { PRESET_NAMES } from '../scene/document.ts';
import type { Parts } from '../scene/layout.ts';
import { checkSettings } from '../scene/layout.ts';
import { group } from '../scene/presets/box.ts';
import type { Settings } from '../scene/settings.ts';
import type { Preset } from '../scene/tree/nodes.ts';
import { createPresetLayer, PRESET_LAYER_FIELDS } from '../scene/tree/nodes.ts';

/** An effect's or a preset's name, or a preset from `loadPreset`. */
export type Subject = string | Preset;
export type Options = Readonly<Record<string, unknown>>;

/** The settings of a scene that have a meaning for one effect in a game. */
const PLAY_SETTINGS: readonly string[] = [
  'style',
  'keepFlat',
  'palette',
  'dither',
  'seed',
  'frames',
  'fps',
  'speed',
  'plays',
  'like',
];
/** These change all that is under them, and a sprite has nothing under it. */
const NEEDING_A_SCENE = ['light', 'sun', 'haze', 'mirror', 'glass', 'cycle'];
const LONGEST_SIDE = number('', 3, 1024).schema;
/** The box that an effect with no canvas of its own takes its usual sizes from. */
const USUAL_BOX = [64, 64] as const;

/** A name that both a preset and an effect have, such as `explosion`, is the preset. */
function subjectOf(subject: Subject): Preset | Definition {
  if (typeof subject !== 'string')
    return Array.isArray(subject?.layers) ? subject : fail(`expected a name or a preset, not ${quote(subject)}`);
  const name = subject.trim().toLowerCase();
  if (PRESET_NAMES.includes(name)) return builtInPreset(name);
  if (NEEDING_A_SCENE.includes(name)) fail(`${name} changes the world under it, so it cannot be played as a sprite`);
  return (
    EFFECTS.get(name) ??
    fail(`there is no preset or effect ${quote(subject)}; ${suggest(name, [...PRESET_NAMES, ...EFFECTS.keys()])}`)
  );
}

/** A number is the longer side of a box that has the usual one's shape. */
function sizeOf(size: unknown, usual: readonly [number, number]): unknown {
  if (typeof size !== 'number') return size;
  underOption(['size'], () => check(LONGEST_SIDE, size));
  return usual.map((side) => Math.max(3, Math.round((side * size) / Math.max(...usual))));
}

function effectParts(
  effect: Definition,
  { size: given, ...options }: Options,
  art: Art | null,
  settings: Settings,
): Parts {
  const size = sizeOf(given, USUAL_BOX) as Settings['size'];
  const layer = createLayer(effect, options);
  if (art)
    return size
      ? failOption('size', 'an effect on a sprite takes its size from that')
      : { art, layers: [layer], settings };
  if (!effect.standsAlone) fail(`${effect.name} works on a sprite; give on`);
  const isStream = effect.trails && !oneShotFramesOf(layer) && !optionOf(layer, 'from');
  if (!isStream)
    return {
      art,
      layers: [layer],
      settings: { ...settings, size: size ?? (drawerOf(effect).canvas?.(layer, undefined) ? undefined : USUAL_BOX) },
    };
  // It comes from one spot. A box that has an angle gets a canvas that holds all that it draws.
  const spot = createLayer(effect, { ...options, at: [0, 0] });
  return { art, layers: [group([spot], { box: { size: size ?? USUAL_BOX }, angle: 0 })], settings };
}

/** `defaults` apply wherever they have a meaning, and `art` is the picture of the sprite that it is on. */
export function partsToPlay(subject: Subject, given: Options, defaults: Options, art: Art | null): Parts {
  provideAllCode();
  Object.values(effects).forEach(provideDrawing);
  const named = subjectOf(subject);
  // Where a preset and an effect share a name, a sprite or an option that only the effect has picks the effect.
  const twin = 'layers' in named && typeof subject === 'string' ? EFFECTS.get(named.name) : undefined;
  const isOnlyIts = (key: string): boolean => !(key in PRESET_LAYER_FIELDS) && key in (twin?.fields ?? {});
  const what = twin && (art || Object.keys(given).some(isOnlyIts)) ? twin : named;
  const fields: Fields = 'layers' in what ? PRESET_LAYER_FIELDS : what.fields;
  const usual = Object.entries(defaults).filter(([key]) => key in fields || PLAY_SETTINGS.includes(key));
  const all = [...usual, ...Object.entries(given)].filter(([, value]) => value !== undefined);
  const [own, set] = [false, true].map((isSetting) =>
    Object.fromEntries(all.filter(([key]) => PLAY_SETTINGS.includes(key) === isSetting)),
  );
  const settings = { ...checkSettings(set), background: 'none' };
  if (!('layers' in what)) return effectParts(what, own, art, settings);

  if (what.fits === 'sprite' && !art) fail(`the preset ${what.name} works on a sprite; give on`);
  const fills = set.frames !== undefined && own.start === undefined && !art;
  const size = own.size === undefined ? undefined : sizeOf(own.size, what.size);
  return { art, layers: [createPresetLayer(what, { ...(fills && { end: 1 }), ...own, size })], settings };
}

const numbers = new WeakMap<object, number>();
let count = 0;

/** Equal for equal options. A picture, a palette, a font or a preset is equal only to itself. */
export function keyOf(...values: unknown[]): string {
  return JSON.stringify(values, (_, value) => {
    const isFile =
      value instanceof Object && (ArrayBuffer.isView(value) || isArt(value) || 'glyph' in value || 'layers' in value);
    if (!isFile) return value;
    if (!numbers.has(value)) numbers.set(value, ++count);
    return `file ${numbers.get(value)}`;
  });
}
