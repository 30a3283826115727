// The settings that all of a scene's lights share.

import { LIGHTING_KEYS, NIGHT_KEYS } from '../../render/lighting/fields.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { nodesOf } from '../project/layer-tree.ts';
import { project } from './history.ts';
import { optionOf, type SceneOption } from './option.ts';
import { outline } from './preview.ts';

export const lightingOptions = (): SceneOption[] => LIGHTING_KEYS.map((key) => optionOf(undefined, key));

/** It has a lamp, something that casts light, or a night. */
export const canBeLit = (): boolean =>
  NIGHT_KEYS.some((key) => project.value.scene[key] !== undefined) ||
  nodesOf(project.value).some(
    ({ id, layer }) => effectOf(layer).light || outline.value?.layers.get(id)?.preset?.takes.includes('cast'),
  );
