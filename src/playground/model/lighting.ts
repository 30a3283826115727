// The settings that all of a scene's lights share.

import { LIGHTING_KEYS } from '../../render/lighting/fields.ts';
import { isLit } from '../../render/lighting/is-lit.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { nodesOf } from '../project/layer-tree.ts';
import { project } from './history.ts';
import { optionOf, type SceneOption } from './option.ts';
import { outline } from './preview.ts';

export const lightingOptions = (): SceneOption[] => LIGHTING_KEYS.map((key) => optionOf(undefined, key));

/** It has a lamp, something that casts light, or a night. */
export const isLit = (): boolean =>
  isLit(project.value.scene, []) ||
  Boolean(outline.value?.hasLamps) ||
  nodesOf(project.value).some(({ layer }) => effectOf(layer).light === 'lamp');
