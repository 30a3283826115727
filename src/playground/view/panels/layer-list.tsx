import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { dropLayer } from '../../model/groups.ts';
import { project } from '../../model/history.ts';
import { duplicateLayer, removeLayer, reorderLayer, toggleLayer } from '../../model/layers.ts';
import { select, selected, setUnfolded, tab, unfolded } from '../../model/session.ts';
import { fileLabel, layerDetail, layerName } from '../../model/words.ts';
import { type LayerNode, layerOf, placeOfNode, treeOf } from '../../project/layer-tree.ts';
import { pictureOf } from '../../project/project.ts';
import { follow, isPhone, onArrow } from '../browser.ts';
import { Icon, IconButton } from '../icons.tsx';

/** Moves the keyboard's place once the list has been drawn again. */
function focusLater(selector: string): void {
  requestAnimationFrame(() => {
    const list = document.getElementById('layers');
    (list?.querySelector<HTMLElement>(selector) ?? list)?.focus();
  });
}

interface Drop {
  readonly id: number;
  readonly inside: boolean;
}

const dropTarget = signal<Drop | undefined>(undefined);

/** The middle half of a group's row takes a layer in. */
function dropAt({ clientX, clientY }: PointerEvent): Drop | undefined {
  const row = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-layer]');
  if (!row) return undefined;
  const [id, { top, height }] = [Number(row.dataset.layer), row.getBoundingClientRect()];
  return {
    id,
    inside: Boolean(layerOf(project.peek(), id)?.group) && Math.abs(clientY - top - height / 2) < height / 4,
  };
}

export function FoldButton({ node: { id, layer } }: { node: LayerNode }): VNode | null {
  const isOpen = unfolded.value.includes(id);
  if (!layer.group) return null;
  return (
    <IconButton
      icon={isOpen ? 'unfolded' : 'folded'}
      class="quiet square fold"
      label={`${isOpen ? 'Fold' : 'Unfold'} ${layerName(layer)}`}
      onClick={() => setUnfolded(id, !isOpen)}
    />
  );
}

function LayerRow({ node }: { node: LayerNode }): VNode {
  const { id, layer, children } = node;
  const [name, { index }, isSelected] = [layerName(layer), placeOfNode(node), id === selected.value];
  const isDragged = useSignal(false);
  const drag = (down: PointerEvent): void => {
    const move = (event: PointerEvent): void => {
      const drop = dropAt(event);
      isDragged.value ||= drop?.id !== id;
      dropTarget.value = drop?.id === id ? undefined : drop;
    };
    follow(down, move, () => {
      if (dropTarget.value) dropLayer(id, dropTarget.value.id, dropTarget.value.inside);
      dropTarget.value = undefined;
      isDragged.value = false;
    });
  };
  const step = (event: KeyboardEvent): void =>
    onArrow(event, ([, down]) => {
      reorderLayer(id, index - down);
      focusLater(`[data-layer="${id}"] .grip`);
    });
  // The second click of a double click would land on the next layer's button.
  const remove = ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    focusLater('[aria-pressed=true]');
    removeLayer(id);
  };
  const choose = (): void => {
    select(id);
    tab.value = isPhone.value ? tab.value : 'layer';
  };
  const classes = [
    'layer',
    isSelected && 'selected',
    layer.hidden && 'off',
    isDragged.value && 'dragged',
    dropTarget.value?.id === id && (dropTarget.value.inside ? 'takes' : 'gives-way'),
  ];
  // Only the selected layer's buttons are stops for the Tab key.
  const tabIndex = isSelected ? 0 : -1;
  return (
    <li>
      <div data-layer={id} class={classes.filter(Boolean).join(' ')}>
        <IconButton
          icon="grip"
          class="quiet square grip"
          label={`Reorder ${name}: drag, or use the arrow keys`}
          tabIndex={tabIndex}
          onPointerDown={drag}
          onKeyDown={step}
        />
        <FoldButton node={node} />
        <button
          type="button"
          class="quiet name"
          aria-pressed={isSelected}
          onClick={choose}
          onPointerDown={(event) => event.pointerType === 'mouse' && drag(event)}
        >
          <span>{name}</span> <small>{layerDetail(layer)}</small>
        </button>
        <IconButton
          icon={layer.hidden ? 'hidden' : 'eye'}
          label={`${layer.hidden ? 'Show' : 'Hide'} ${name}`}
          tabIndex={tabIndex}
          onClick={() => toggleLayer(id)}
        />
        <IconButton icon="copy" label={`Duplicate ${name}`} tabIndex={tabIndex} onClick={() => duplicateLayer(id)} />
        <IconButton icon="close" label={`Remove ${name}`} tabIndex={tabIndex} onClick={remove} />
      </div>
      {unfolded.value.includes(id) && children.length > 0 && <ul>{rowsOf(children)}</ul>}
    </li>
  );
}

/** The top layer is first, as in a paint program. */
const rowsOf = (nodes: readonly LayerNode[]): VNode[] =>
  nodes.map((node) => <LayerRow key={node.id} node={node} />).reverse();

export function LayerList(): VNode {
  const picture = pictureOf(project.value);
  const showScene = (): void => {
    tab.value = 'scene';
  };
  return (
    <div class="layers">
      <h2>Layers</h2>
      <ul id="layers" tabIndex={-1}>
        {rowsOf(treeOf(project.value))}
      </ul>
      <button type="button" class="quiet base" onClick={showScene}>
        <Icon name="scene" /> {picture ? fileLabel(picture) : 'No picture'}
      </button>
    </div>
  );
}
