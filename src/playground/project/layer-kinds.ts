// Groups and presets described as effects are, so that one set of controls serves all three.

import { EFFECTS } from '../../effects/registry.ts';
import type { Fields } from '../../options/fields.ts';
import type { Definition } from '../../render/effect.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { effectName, type LayerDocument, SCENE_FIELDS } from '../../scene/document.ts';
import { baseName, withoutExtension } from '../../scene/output-name.ts';
import { PRESET_DOCUMENTS } from '../../scene/presets/built-in.generated.ts';
import { GROUP_FIELDS, PRESET_LAYER_FIELDS } from '../../scene/tree/nodes.ts';

export type LayerKind = Omit<Definition, 'create' | 'examples'>;

/** What a preset's file says of it, as far as the gallery needs. */
export interface PresetFacts {
  readonly about?: string;
  readonly family?: string;
  readonly fits?: string;
}

export const BUILT_IN_PRESETS = PRESET_DOCUMENTS as Readonly<Record<string, PresetFacts>>;

// The list of layers has the control for hiding.
const { hidden: _group, ...groupFields } = GROUP_FIELDS;
const { hidden: _preset, ...presetFields } = PRESET_LAYER_FIELDS;

const GROUP: LayerKind = { name: 'group', about: 'Layers that move, turn and are timed as one', fields: groupFields };

const BOXED_GROUP: LayerKind = { ...GROUP, about: 'A preset whose layers can be changed', fields: presetFields };

function presetKind(preset: string): LayerKind {
  const name = isEmbedded(preset) ? 'preset' : withoutExtension(baseName(preset));
  return { name, about: BUILT_IN_PRESETS[preset]?.about ?? 'A preset of your own', fields: presetFields };
}

export function effectOf(layer: LayerDocument): LayerKind {
  if (layer.group) return layer.box ? BOXED_GROUP : GROUP;
  return layer.preset === undefined ? (EFFECTS.get(effectName(layer)) as Definition) : presetKind(layer.preset);
}

/** It is a preset, by name or written in place. */
export const isPreset = (layer: LayerDocument | undefined): boolean => (layer?.preset ?? layer?.box) !== undefined;

/** Those of a layer or, with none, of the scene. */
export const fieldsOf = (layer: LayerDocument | undefined): Fields => (layer ? effectOf(layer).fields : SCENE_FIELDS);
