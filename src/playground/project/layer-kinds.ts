import { EFFECTS } from '../../effects/registry.ts';
import type { Fields } from '../../options/fields.ts';
import type { Definition } from '../../render/effect.ts';
import { effectName, type LayerDocument, SCENE_FIELDS } from '../../scene/document.ts';

export const effectOf = (layer: LayerDocument): Definition => EFFECTS.get(effectName(layer)) as Definition;

/** Those of a layer or, with none, of the scene. */
export const fieldsOf = (layer: LayerDocument | undefined): Fields => (layer ? effectOf(layer).fields : SCENE_FIELDS);
