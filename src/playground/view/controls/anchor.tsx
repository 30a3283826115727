import type { VNode } from 'preact';
import { startFollowing, takeAnchorTool } from '../../model/anchors.ts';
import type { SceneOption } from '../../model/option.ts';
import { outline } from '../../model/preview.ts';
import { Icon } from '../icons.tsx';
import { Chip } from './plain.tsx';

/** For a position that follows the sprite: by clicks, or by one of an Aseprite file's slices. */
export function AnchorControl({ option: { id = -1, value, set } }: { option: SceneOption }): VNode {
  const { slice } = value as { slice?: string };
  return (
    <>
      <button type="button" class="whole" onClick={() => (slice === undefined ? takeAnchorTool() : startFollowing(id))}>
        <Icon name="anchor" /> Click it in each frame
      </button>
      {outline.value?.picture?.slices.map((name) => (
        <Chip key={name} label={`Slice ${name}`} isOn={name === slice} onClick={() => set({ slice: name })} />
      ))}
    </>
  );
}
