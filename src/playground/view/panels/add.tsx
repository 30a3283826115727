import type { VNode } from 'preact';
import { dialog } from '../../model/session.ts';
import { EFFECT_TILES, READY_TILES } from '../../model/tiles.ts';
import { Tiles } from '../tiles.tsx';

/** So that the arrow keys move it at once. */
function focusNewLayer(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('.handle.position.selected')?.focus({ preventScroll: true }),
  );
}

export function AddPanel(): VNode {
  // The gallery covers these tiles, and its own should be drawn first.
  if (dialog.value?.kind === 'start') return <div />;
  return (
    <div class="add" id="add">
      <h2>Add an effect</h2>
      <Tiles tiles={EFFECT_TILES} then={focusNewLayer} />
      <h2>Add something ready-made</h2>
      <Tiles tiles={READY_TILES} then={focusNewLayer} />
    </div>
  );
}
