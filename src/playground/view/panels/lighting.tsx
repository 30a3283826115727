import type { VNode } from 'preact';
import { lightingOptions } from '../../model/lighting.ts';
import type { SceneOption } from '../../model/option.ts';
import { Fold } from '../controls/fold.tsx';
import { OptionRows } from '../controls/option-row.tsx';

const isFirst = ({ field, key }: SceneOption): boolean =>
  Boolean(field.main) || ['night', 'standing', 'far'].includes(key);

export function LightingOptions(): VNode {
  const options = lightingOptions();
  return (
    <div class="group">
      <h2>For all lights</h2>
      <OptionRows options={options.filter(isFirst)} />
      <Fold title="More lighting" options={options.filter((option) => !isFirst(option))} />
    </div>
  );
}
