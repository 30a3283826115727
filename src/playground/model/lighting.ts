// The settings that all of a scene's lights share.

import { LIGHTING_KEYS } from '../../render/lighting/fields.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { nodesOf } from '../project/layer-tree.ts';
import { project } from './history.ts';
import { optionOf, type SceneOption } from './option.ts';

export const lightingOptions = (): SceneOption[] => LIGHTING_KEYS.map((key) => optionOf(undefined, key));

export const canBeLit = (): boolean => nodesOf(project.value).some(({ layer }) => effectOf(layer).light);
