import type { Fields } from '../../options/fields.ts';
import { check } from '../../options/validate.ts';
import { LIGHTING_FIELDS } from '../../render/lighting/fields.ts';
import { effectOf } from '../project/layer-kinds.ts';
import type { Project } from '../project/project.ts';
import type { LiveChange } from '../worker/preview.ts';

type Keys = Record<string, unknown>;

/** One entry for each key that differs: `undefined` if it needs a new plan. */
function changesIn(before: Keys, after: Keys, fields: Fields, layer?: number): (LiveChange | undefined)[] {
  const keys = Object.keys({ ...before, ...after }).filter((key) => key !== 'layers' && before[key] !== after[key]);
  return keys.map((key) => {
    const isLive = fields[key]?.movable && fields[key].live && after[key] !== undefined && !after.hidden;
    return isLive ? { layer, key, value: check(fields[key].schema, after[key]) } : undefined;
  });
}

/** What turns one project into another with no new plan, if anything can. */
export function liveChanges(before: Project, after: Project): LiveChange[] | undefined {
  if (before.files !== after.files || before.layerIds !== after.layerIds || before.classic || after.classic)
    return undefined;
  const changes = [
    ...changesIn(before.scene, after.scene, LIGHTING_FIELDS),
    ...after.scene.layers.flatMap((layer, index) =>
      changesIn(before.scene.layers[index], layer, effectOf(layer).fields, index),
    ),
  ];
  return changes.every((change) => change !== undefined) ? changes : undefined;
}
