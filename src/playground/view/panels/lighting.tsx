import type { VNode } from 'preact';
import { lightingOptions } from '../../model/lighting.ts';
import type { SceneOption } from '../../model/option.ts';
import { Fold } from '../controls/fold.tsx';
import { OptionRows } from '../controls/option-row.tsx';

export const DEPTH_KEYS = ['standing', 'far'];

const isFirst = ({ field, key }: SceneOption): boolean => Boolean(field.main) || ['night', ...DEPTH_KEYS].includes(key);

export function LightingOptions({ without = [] }: { without?: readonly string[] }): VNode {
  const options = lightingOptions().filter(({ key }) => !without.includes(key));
  return (
    <div class="group">
      <h2>For all lights</h2>
      <OptionRows options={options.filter(isFirst)} />
      <Fold title="More lighting" options={options.filter((option) => !isFirst(option))} />
    </div>
  );
}
