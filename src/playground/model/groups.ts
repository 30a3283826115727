// Putting layers into groups, and taking them out. Each stays where it is, on the canvas and in time.

import { batch } from '@preact/signals';
import type { Motion } from '../../options/motion.ts';
import { mapMotion } from '../../render/scaled.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { GROUP_FIELDS } from '../../scene/tree/nodes.ts';
import { effectOf } from '../project/layer-kinds.ts';
import {
  childrenOf,
  flattened,
  type LayerNode,
  lineageOf,
  nextLayerId,
  nodeOf,
  nodesOf,
  placeOfNode,
  withLayerMoved,
  withLayerReplaced,
  withOptions,
  withoutLayer,
} from '../project/layer-tree.ts';
import { positionIn, withPosition } from '../project/positions.ts';
import { type Project, withKeys } from '../project/project.ts';
import { withCanvasKept } from './canvas.ts';
import { Clock } from './clock.ts';
import { runAlone } from './engine.ts';
import { edit, type Gesture, project } from './history.ts';
import { reorderLayer, withNewLayer } from './layers.ts';
import { optionOf } from './option.ts';
import { outline } from './preview.ts';
import { withPaceKept } from './scene-time.ts';
import { notifyOf, select, setUnfolded } from './session.ts';
import { spaceInside } from './space.ts';
import { barOf, retimer } from './timing.ts';
import { layerName } from './words.ts';

const nodeNow = (id: number): LayerNode => nodeOf(project.peek(), id) as LayerNode;

/** The groups that a layer could be put in. */
export function groupsFor(id: number): LayerNode[] {
  const own = flattened([nodeOf(project.value, id) as LayerNode]);
  return nodesOf(project.value).filter((node) => node.layer.group && !own.includes(node));
}

/** Puts a layer in a group, on the side that it comes from, or, with none, right above the outermost group that it is in. */
export function moveToGroup(id: number, group: number | undefined, gesture?: Gesture): void {
  const node = nodeNow(id);
  const [from, to] = [spaceInside(node.parent), spaceInside(group)];
  const clock = new Clock(undefined, group);
  const times = (clock.period.start ?? new Clock(id).period.start) ? retimer(id)(0, clock) : {};
  const moved = withPosition({ ...node.layer, ...times }, (point) => to.fromCanvas(from.toCanvas(point)));
  const { layerIds } = project.peek();
  const isAbove = group === undefined || layerIds.indexOf(id) > layerIds.indexOf(group);
  const around = lineageOf(project.peek(), id).find(({ parent }) => parent === group);
  const index = around ? placeOfNode(around).index + 1 : isAbove ? childrenOf(project.peek(), group).length : 0;
  batch(() => {
    edit((now) => withLayerMoved(withOptions(now, id, moved), id, { parent: group, index }), gesture);
    select(id);
    if (group !== undefined) setUnfolded(group, true);
  });
}

/** The group takes the layer's place. It takes its position too, so that what is put in it later moves with that. */
export function groupLayer(id: number): void {
  const node = nodeNow(id);
  const { at } = node.layer;
  const takesPosition = at !== undefined && !isCorner(node);
  const group = nextLayerId(project.peek());
  const withGroup = (now: Project): Project => {
    const added = withNewLayer(
      withCanvasKept(now),
      withKeys({ group: [] }, { at: takesPosition ? at : undefined }),
      placeOfNode(node),
    );
    // A seed on the group would change the layer's flames.
    const plain = withOptions(withOptions(added, group, { seed: undefined }), id, takesPosition ? { at: [0, 0] } : {});
    return withLayerMoved(plain, id, { parent: group, index: 0 });
  };
  batch(() => {
    edit(withGroup);
    select(group);
    setUnfolded(group, true);
  });
}

const isCorner = ({ layer }: LayerNode): boolean => effectOf(layer).fields.at.role === 'corner';

/** Whether its layers would draw the same without it. */
export function canUngroup({ layer }: LayerNode): boolean {
  const isStill = layer.at === undefined || Array.isArray(positionIn(layer));
  return isStill && ['angle', 'flip', 'end', 'only', 'behind', 'hidden'].every((key) => layer[key] === undefined);
}

export function ungroup(id: number): void {
  const [{ children, parent, layer }, gesture] = [nodeNow(id), {}];
  batch(() => {
    for (const child of children.toReversed()) {
      const start = child.layer.start ?? (layer.start === undefined ? undefined : '0f');
      edit((now) => withOptions(now, child.id, { start }), gesture);
      moveToGroup(child.id, parent, gesture);
    }
    edit((now) => withoutLayer(now, id), gesture);
  });
}

/** Replaces a preset with a group of its layers, so that each can be changed. */
export async function unpackPreset(id: number): Promise<void> {
  const [was, { layer }] = [project.peek(), nodeNow(id)];
  const { preset, isOneShot } = outline.peek()?.layers.get(id) ?? {};
  const [start, end] = barOf(id).map((frame) => new Clock(id).timeAt(frame));
  const layers = await runAlone((api) => api.layersOfPreset(was, id)).catch(notifyOf);
  if (!layers || !preset || project.peek() !== was) return;
  const angle = optionOf<Motion<number>>(id, 'angle').value;
  const group = withKeys<LayerDocument>(
    Object.fromEntries(Object.entries(layer).filter(([key]) => key in GROUP_FIELDS)),
    {
      name: layerName(layer),
      at: layer.at ?? [preset.home.x, preset.home.y],
      angle:
        angle === undefined
          ? undefined
          : mapMotion(
              angle,
              (degrees) => (degrees as number) - preset.facing,
              (distance) => distance,
            ),
      ...(isOneShot && { start, end }),
      group: layers,
    },
  );
  batch(() => {
    edit((now) => withLayerReplaced(withPaceKept(withCanvasKept(now)), id, group));
    setUnfolded(id, true);
  });
}

/** Gives a layer the place of another in the list or, with `inside`, puts it in that one. */
export function dropLayer(id: number, onto: number, inside: boolean): void {
  const [gesture, target] = [{}, nodeNow(onto)];
  const parent = inside ? onto : target.parent;
  if (flattened([nodeNow(id)]).includes(target)) return;
  if (parent !== nodeNow(id).parent) moveToGroup(id, parent, gesture);
  if (!inside) reorderLayer(id, placeOfNode(nodeNow(onto)).index, gesture);
}
