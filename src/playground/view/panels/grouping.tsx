import type { VNode } from 'preact';
import { groupLayer, groupsFor, moveToGroup, ungroup, unpackPreset } from '../../model/groups.ts';
import { saveAsPreset } from '../../model/own-presets.ts';
import { layerName } from '../../model/words.ts';
import type { LayerNode } from '../../project/layer-tree.ts';
import { download } from '../browser.ts';
import { Row } from '../controls/option-row.tsx';

const NEW = 'new';

/** The group that a layer is in, and what can be done with a group or a preset as a whole. */
export function GroupingRow({ node }: { node: LayerNode }): VNode {
  const { id, layer, parent } = node;
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    if (value === NEW) groupLayer(id);
    else moveToGroup(id, value ? Number(value) : undefined);
  };
  const save = (): void => {
    const title = prompt('The name of the preset', layerName(layer));
    if (title) saveAsPreset(id, title).then(download);
  };
  return (
    <Row label="Group">
      <select aria-label="In the group" value={parent ?? ''} onChange={choose}>
        <option value="">In no group</option>
        {groupsFor(id).map((group) => (
          <option key={group.id} value={group.id}>
            In {layerName(group.layer)}
          </option>
        ))}
        <option value={NEW}>In a new group</option>
      </select>
      {layer.group && (
        <div class="inputs whole">
          <button type="button" onClick={save}>
            Save as my preset
          </button>
          <button type="button" onClick={() => ungroup(id)}>
            Ungroup
          </button>
        </div>
      )}
      {layer.preset && !layer.hidden && (
        <button type="button" title="Makes it a group" onClick={() => unpackPreset(id)}>
          Edit its layers
        </button>
      )}
    </Row>
  );
}
