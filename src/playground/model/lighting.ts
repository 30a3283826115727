// The settings that all of a scene's lights share.

import { LIGHTING_KEYS } from '../../render/lighting/fields.ts';
import { isLit as hasLighting } from '../../render/lighting/is-lit.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { nodesOf } from '../project/layer-tree.ts';
import { project } from './history.ts';
import { optionOf, type SceneOption } from './option.ts';
import { outline } from './preview.ts';

export const lightingOptions = (): SceneOption[] => LIGHTING_KEYS.map((key) => optionOf(undefined, key));

/** It has a lamp, something that casts light, or a night. */
export const isLit = (): boolean =>
  Boolean(outline.value?.hasLamps) ||
  hasLighting(
    project.value.scene,
    nodesOf(project.value).map(({ layer }) => ({ effect: effectOf(layer), options: layer })),
  );
