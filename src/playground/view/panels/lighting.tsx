import type { VNode } from 'preact';
import { lightingOptions } from '../../model/lighting.ts';
import { Fold } from '../controls/fold.tsx';
import { OptionRows } from '../controls/option-row.tsx';

export function LightingOptions(): VNode {
  const options = lightingOptions();
  return (
    <div class="group">
      <h2>Shared by all lights</h2>
      <OptionRows options={options.filter(({ field }) => field.main)} />
      <Fold title="More lighting" options={options.filter(({ field }) => !field.main)} />
    </div>
  );
}
