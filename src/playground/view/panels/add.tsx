import type { VNode } from 'preact';
import { dialog } from '../../model/session.ts';
import { addTiles } from '../../model/tiles.ts';
import { Gallery } from '../gallery.tsx';

/** So that the arrow keys move it at once. */
function focusNewLayer(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('.handle.position.selected')?.focus({ preventScroll: true }),
  );
}

export function AddPanel(): VNode {
  // The dialog covers these tiles, and its own should be drawn first.
  if (dialog.value?.kind === 'start') return <div />;
  return (
    <div class="add" id="add">
      <h2>Add</h2>
      <Gallery tiles={addTiles.value} then={focusNewLayer} />
    </div>
  );
}
