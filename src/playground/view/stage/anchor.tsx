import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isAnchor } from '../../../options/motion.ts';
import { anchorIn, placeAnchor, poseOnShow, posesOnShow } from '../../model/anchors.ts';
import { project } from '../../model/history.ts';
import { goTo } from '../../model/playback.ts';
import { selected, tool } from '../../model/session.ts';
import { layerName } from '../../model/words.ts';
import { layerOf } from '../../project/layer-tree.ts';
import { Chip } from '../controls/plain.tsx';
import { onScreen } from './handles.tsx';

/** The anchor in each frame of the animation on show. That of this frame is the bright one. */
export function AnchorMarks(): VNode {
  const marks = posesOnShow.value.flatMap(({ pose }) => {
    const at = anchorIn(selected.value ?? -1, pose);
    return at ? { pose, at: onScreen(at) } : [];
  });
  return (
    <svg class="guides" aria-hidden="true">
      {marks.map(({ pose, at: [cx, cy] }) => (
        <circle key={pose} class={pose === poseOnShow.value ? 'anchor now' : 'anchor'} {...{ cx, cy }} r="5" />
      ))}
    </svg>
  );
}

export function AnchorOptions(): VNode | null {
  const id = selected.value;
  const layer = layerOf(project.value, id);
  const done = (): void => {
    tool.value = 'move';
  };
  // A click must not give an anchor to a layer that has none.
  useEffect(
    () =>
      effect(() => void (tool.value === 'anchor' && !isAnchor(layerOf(project.value, selected.value)?.at) && done())),
    [],
  );
  if (tool.value !== 'anchor' || id === undefined || !layer) return null;
  return (
    <div class="tool-options">
      <p role="status">Click where {layerName(layer)} is in each frame.</p>
      {posesOnShow.value.map(({ pose, frame }, index) => (
        <Chip
          key={pose}
          label={`${index}${anchorIn(id, pose) ? ' ●' : ''}`}
          isOn={pose === poseOnShow.value}
          onClick={() => goTo(frame)}
        />
      ))}
      <button type="button" onClick={() => placeAnchor()}>
        Nowhere
      </button>
      <button type="button" class="primary" onClick={done}>
        Done
      </button>
    </div>
  );
}
