// A preset's keys, with its layers. They come from a file, or from a group that has a `box`.

import type { Given } from '../../options/fields.ts';
import { schemaOf } from '../../options/fields.ts';
import { component } from '../../options/motion.ts';
import { check } from '../../options/validate.ts';
import { failOption, underOption } from '../../pixels/errors.ts';
import { filledOptions } from '../../render/effect.ts';
import { PRESET_FILE_FIELDS } from '../document.ts';
import type { AnyLayer, Group, Preset } from '../tree/nodes.ts';
import { checkTree, createPresetLayer, GROUP_FIELDS, type PRESET_LAYER_FIELDS } from '../tree/nodes.ts';
import { ownTimeOf } from './own-time.ts';

export type BoxKeys = Given<typeof PRESET_FILE_FIELDS>;

export function presetOf(name: string, keys: BoxKeys, layers: readonly AnyLayer[]): Preset {
  const { about = '', family = 'mine', size, pivot, facing = 0, touches = [], stretch, fits = 'box' } = keys;
  if (typeof keys.plays === 'number' && keys.plays !== 1) failOption('plays', 'a preset plays once, or forever');
  checkTree(layers);
  const [x, y] = [0, 1].map((axis) => (pivot ? Math.round(component(pivot, axis)) : size[axis] >> 1));
  return {
    name,
    about,
    family,
    size,
    pivot: [x, y],
    facing,
    touches,
    stretch,
    keepFlat: keys.keepFlat,
    fits,
    layers,
    ...ownTimeOf(keys, layers),
  };
}

type GroupOptions = Given<typeof GROUP_FIELDS> | (Given<typeof PRESET_LAYER_FIELDS> & { box: BoxKeys });

/**
 * Layers that move, turn and are timed as one. Its options may be changed between frames, as a layer's may.
 * With a `box` it is a preset that is written in place, and takes a preset's options.
 */
export function group(layers: readonly AnyLayer[], options: GroupOptions = {}): Group {
  const { box, ...own } = options as { box?: unknown };
  if (box === undefined) return Object.assign(filledOptions<Group>(GROUP_FIELDS, own), { group: layers });
  const keys = underOption(['box'], () => check<BoxKeys>(schemaOf(PRESET_FILE_FIELDS), box));
  return Object.assign(createPresetLayer(presetOf('group', keys, layers), own), { group: layers });
}
