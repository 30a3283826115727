import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { LayerDocument } from '../../../scene/document.ts';
import { project } from '../../model/history.ts';
import { duplicateLayer, moveLayer, removeLayer, toggleLayer } from '../../model/layers.ts';
import { select, selected, tab } from '../../model/session.ts';
import { fileLabel, layerDetail, layerName } from '../../model/words.ts';
import { layerOf, pictureOf } from '../../project/project.ts';
import { follow, isPhone, onArrow } from '../browser.ts';
import { Icon, IconButton } from '../icons.tsx';

/** Moves the keyboard's place once the list has been drawn again. */
function focusLater(list: HTMLElement | null, selector: string): void {
  requestAnimationFrame(() => (list?.querySelector<HTMLElement>(selector) ?? list)?.focus());
}

function LayerRow({ id, index }: { id: number; index: number }): VNode {
  const layer = layerOf(project.value, id) as LayerDocument;
  const name = layerName(layer);
  const row = useRef<HTMLLIElement>(null);
  const isDragged = useSignal(false);
  const list = (): HTMLElement | null => row.current?.parentElement ?? null;
  const drag = (down: PointerEvent): void => {
    const [gesture, height] = [{}, row.current?.offsetHeight ?? 1];
    const move = ({ clientY }: PointerEvent): void => {
      const rows = Math.round((clientY - down.clientY) / height);
      if (rows) isDragged.value = true;
      if (isDragged.value) moveLayer(id, index - rows, gesture);
    };
    follow(down, move, () => {
      isDragged.value = false;
    });
  };
  const step = (event: KeyboardEvent): void =>
    onArrow(event, ([, down]) => {
      moveLayer(id, index - down);
      focusLater(list(), `[data-layer="${id}"] .grip`);
    });
  // The second click of a double click would land on the next layer's button.
  const remove = ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    focusLater(list(), '[aria-pressed=true]');
    removeLayer(id);
  };
  const choose = (): void => {
    select(id);
    tab.value = isPhone.value ? tab.value : 'layer';
  };
  const classes = [id === selected.value && 'selected', layer.hidden && 'off', isDragged.value && 'dragged'];
  return (
    <li ref={row} data-layer={id} class={classes.filter(Boolean).join(' ')}>
      <IconButton
        icon="grip"
        class="quiet square grip"
        label={`Reorder ${name}: drag, or use the arrow keys`}
        onPointerDown={drag}
        onKeyDown={step}
      />
      <button
        type="button"
        class="quiet name"
        aria-pressed={id === selected.value}
        onClick={choose}
        onPointerDown={(event) => event.pointerType === 'mouse' && drag(event)}
      >
        <span>{name}</span> <small>{layerDetail(layer)}</small>
      </button>
      <IconButton
        icon={layer.hidden ? 'hidden' : 'eye'}
        label={`${layer.hidden ? 'Show' : 'Hide'} ${name}`}
        onClick={() => toggleLayer(id)}
      />
      <IconButton icon="copy" label={`Duplicate ${name}`} onClick={() => duplicateLayer(id)} />
      <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
    </li>
  );
}

/** The top layer is first, as in a paint program. */
export function LayerList(): VNode {
  const { layerIds } = project.value;
  const picture = pictureOf(project.value);
  const showScene = (): void => {
    tab.value = 'scene';
  };
  return (
    <div class="layers">
      <h2>Layers</h2>
      <ul id="layers" tabIndex={-1}>
        {layerIds.map((id, index) => <LayerRow key={id} id={id} index={index} />).reverse()}
      </ul>
      <button type="button" class="quiet base" onClick={showScene}>
        <Icon name="scene" /> {picture ? fileLabel(picture) : 'No picture'}
      </button>
    </div>
  );
}
