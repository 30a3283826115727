// Adding, copying, ordering and removing layers.

import { batch } from '@preact/signals';
import { LIMITS } from '../../pixels/limits.ts';
import { clamp } from '../../pixels/math.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { effectOf } from '../project/layer-kinds.ts';
import {
  childrenOf,
  type LayerNode,
  type LayerPlace,
  layerOf,
  nextLayerId,
  nodeOf,
  nodesOf,
  placeOfNode,
  withLayer,
  withLayerMoved,
  withOptions,
  withoutLayer,
} from '../project/layer-tree.ts';
import { type Project, withFiles, withKeys } from '../project/project.ts';
import { withDirectionsKept } from './canvas.ts';
import { SAMPLE_SPRITE, sampleFile } from './examples.ts';
import { edit, type Gesture, project } from './history.ts';
import { notify, select, selected } from './session.ts';
import { layerName } from './words.ts';

/** A name that no layer of the project has, or none if the layer's kind gives it one. */
export function freeLayerName(now: Project, layer: LayerDocument): string | undefined {
  const taken = nodesOf(now).map((node) => layerName(node.layer));
  let name = layerName(layer);
  const stem = name.replace(/ \d+$/, '');
  for (let count = 2; taken.includes(name); count++) name = `${stem} ${count}`;
  return name === layerName({ ...layer, name: undefined }) ? undefined : name;
}

/**
 * A seed that no layer of the project has. With one, dragging a layer does not change its flames. The first use of the
 * user's own preset keeps the flames that it was saved with.
 */
function freeSeed(now: Project, layer: LayerDocument): unknown {
  const others = nodesOf(now).map((node) => node.layer);
  if (now.files.has(layer.preset ?? '') && !others.some(({ preset }) => preset === layer.preset)) return layer.seed;
  let seed = Number(layer.seed ?? 1);
  while (others.some((other) => (other.seed ?? 0) === seed)) seed = (seed + 1) % 2 ** 32;
  return seed;
}

/** By default on top, or at the bottom if it works on the picture's own slots. */
export function withNewLayer(now: Project, layer: LayerDocument, place?: LayerPlace): Project {
  const needsSample = Object.values(layer).includes(SAMPLE_SPRITE) && !now.files.has(SAMPLE_SPRITE);
  const stocked = needsSample ? withFiles(now, [sampleFile(SAMPLE_SPRITE)]) : now;
  const index = effectOf(layer).goesFirst ? 0 : now.scene.layers.length;
  const distinct = withKeys(layer, { seed: freeSeed(now, layer), name: freeLayerName(now, layer) });
  return withLayer(stocked, place ?? { index }, distinct);
}

/** Makes an edit that adds a layer, and selects that. */
export function editAndSelect(change: (now: Project) => Project, gesture?: Gesture): void {
  const [id, changed] = [nextLayerId(project.peek()), change(project.peek())];
  if (changed.layerIds.length > LIMITS.layers) {
    notify(`A scene can have ${LIMITS.layers} layers.`);
    return;
  }
  batch(() => {
    edit(() => changed, gesture);
    select(id);
  });
}

export function duplicateLayer(id: number): void {
  const node = nodeOf(project.peek(), id) as LayerNode;
  const { parent, index } = placeOfNode(node);
  editAndSelect((now) => withNewLayer(now, node.layer, { parent, index: index + 1 }));
}

export function removeLayer(id: number): void {
  const { parent, index } = placeOfNode(nodeOf(project.peek(), id) as LayerNode);
  const others = childrenOf(project.peek(), parent);
  batch(() => {
    select(selected.peek() === id ? ((others[index - 1] ?? others[index + 1])?.id ?? parent) : selected.peek());
    edit((now) => withoutLayer(now, id));
  });
}

/** It stays in its group. */
export function reorderLayer(id: number, to: number, gesture?: Gesture): void {
  select(selected.peek());
  edit((now) => {
    const { parent, index: from } = placeOfNode(nodeOf(now, id) as LayerNode);
    const index = clamp(to, 0, childrenOf(now, parent).length - 1);
    if (index === from) return now;
    return withLayerMoved(from && index ? now : withDirectionsKept(now), id, { parent, index });
  }, gesture);
}

export function toggleLayer(id: number): void {
  edit((now) => withOptions(now, id, { hidden: layerOf(now, id)?.hidden ? undefined : true }));
}
