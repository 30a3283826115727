// Putting layers into groups, and taking them out. Every frame stays as it was.

import { batch } from '@preact/signals';
import { isAnchor, isMoving } from '../../options/motion.ts';
import { IN_PRESET_FIELDS } from '../../scene/document.ts';
import {
  flattened,
  type LayerNode,
  lineageOf,
  nodeOf,
  nodesOf,
  placeOfNode,
  withLayerMoved,
  withOptions,
} from '../project/layer-tree.ts';
import { cleared } from '../project/picture-options.ts';
import { withPosition } from '../project/positions.ts';
import type { Project } from '../project/project.ts';
import type { Regrouped } from '../worker/regrouping.ts';
import type { Api } from './engine.ts';
import { edit, type Gesture, project, visit } from './history.ts';
import { fileEngine } from './incoming.ts';
import { freeLayerName, reorderLayer } from './layers.ts';
import { inform, notifyOf, offer, select, setUnfolded } from './session.ts';
import { spaceInside } from './space.ts';
import { layerName } from './words.ts';

const nodeNow = (id: number | undefined): LayerNode => nodeOf(project.peek(), id) as LayerNode;

/** The groups that a layer could be put in. */
export function groupsFor(id: number): LayerNode[] {
  const own = flattened([nodeOf(project.value, id) as LayerNode]);
  return nodesOf(project.value).filter((node) => node.layer.group && !own.includes(node));
}

let pending: Promise<unknown> = Promise.resolve();

/** Resolves once the last change of groups is in the project. */
export const regrouped = (): Promise<unknown> => pending;

/** Makes the edit that the worker works out. If another edit comes first, it is worked out again. */
function regroup<T extends Regrouped>(
  id: number,
  work: (api: Api, now: Project) => Promise<T>,
  gesture?: Gesture,
): Promise<T | undefined> {
  const opened = visit.peek();
  const attempt = async (): Promise<T | undefined> => {
    const was = project.peek();
    if (visit.peek() !== opened || !nodeOf(was, id)) return undefined;
    const result = await fileEngine
      .runShown('Checking that it looks the same', (api) => work(api, was))
      .catch(notifyOf);
    if (result && project.peek() !== was) return attempt();
    if (result) edit((now) => ({ ...now, scene: result.scene, layerIds: result.layerIds }), gesture);
    return result;
  };
  const done = pending.then(attempt);
  pending = done;
  return done;
}

function reveal(id: number): void {
  batch(() => {
    select(id);
    for (const node of lineageOf(project.peek(), id).slice(0, -1)) setUnfolded(node.id, true);
  });
}

/** Gives the edit that puts a layer in a group where it now is, so that from then on it goes wherever that does. */
function ridingWith(id: number, group: number): () => Project {
  const [was, node] = [project.peek(), nodeNow(id)];
  const [from, to] = [spaceInside(node.parent), spaceInside(group)];
  const placed = withPosition(node.layer, (point) => to.fromCanvas(from.toCanvas(point)));
  const index = nodeNow(group).children.length;
  return () =>
    withLayerMoved(withOptions(was, id, { ...placed, ...cleared(Object.keys(IN_PRESET_FIELDS)) }), id, {
      parent: group,
      index,
    });
}

/** Puts a layer in a group or, with none, in the scene. It gives the id of what was moved. */
export async function moveToGroup(
  id: number,
  group: number | undefined,
  gesture?: Gesture,
): Promise<number | undefined> {
  const [name, target] = [layerName(nodeNow(id).layer), nodeOf(project.peek(), group)];
  const work = async (api: Api, now: Project) => ({
    // Made at each attempt, or taking the offer would drop an edit that came while the worker was busy.
    riding: group !== undefined && nodeOf(now, group) && ridingWith(id, group),
    ...(await api.movedToGroup(now, id, group)),
  });
  const result = await regroup(id, work, gesture);
  if (!result) return undefined;
  const { riding } = result;
  reveal(id);
  const isInside = nodeNow(result.id).parent === group;
  const moves = [target?.layer.at, target?.layer.angle].some((value) => isMoving(value) || isAnchor(value));
  if (target && riding && (moves || !isInside)) {
    const other = layerName(target.layer);
    offer.value = {
      project: project.peek(),
      words: `${name} looks as it did${isInside ? '' : `, in a new group with ${other}`}.`,
      label: `Let it go with ${other}`,
      take: () => edit(riding),
    };
  } else if (result.id !== id) offerToUngroup([nodeNow(result.id)]);
  return result.id;
}

/** Puts a new group round a layer. The group takes its position, so that layers added later move with it. */
export async function groupLayer(id: number): Promise<void> {
  const name = freeLayerName(project.peek(), { group: [] });
  if (!(await regroup(id, (api, now) => api.grouped(now, id, name)))) return;
  reveal(id);
  select(nodeNow(id).parent);
}

/** Says which layers have kept a group of their own, and offers to remove those groups anyway. */
function offerToUngroup(kept: readonly LayerNode[]): void {
  const names = kept.map(({ children }) => layerName(children[0].layer)).join(' and ');
  const ids = kept.map(({ id }) => id);
  const take = async (): Promise<void> => {
    await regroup(ids[0], (api, now) => api.withoutGroupsAnyway(now, ids));
    if (ids.some((id) => nodeOf(project.peek(), id)))
      inform('A layer that moves by itself needs a group for a second motion.');
  };
  const words = `To look the same, ${names} ${kept.length > 1 ? 'each keep' : 'keeps'} a group.`;
  if (kept.length) offer.value = { project: project.peek(), words, label: 'Ungroup anyway', take };
}

export async function ungroup(id: number): Promise<void> {
  const { children, parent } = nodeNow(id);
  if (!(await regroup(id, (api, now) => api.ungrouped(now, id)))) return;
  if (children.length) reveal(children[children.length - 1].id);
  const groups = children.map((child) => nodeNow(child.id).parent);
  offerToUngroup(groups.filter((group) => group !== parent).map(nodeNow));
}

/** Replaces a preset with a group of its layers, so that each can be changed. */
export async function unpackPreset(id: number): Promise<void> {
  const name = layerName(nodeNow(id).layer);
  if (await regroup(id, (api, now) => api.unpacked(now, id, name))) setUnfolded(id, true);
}

/** Gives a layer the place of another in the list or, with `inside`, puts it in that one. */
export async function dropLayer(id: number, onto: number, inside: boolean): Promise<void> {
  const [gesture, target] = [{}, nodeNow(onto)];
  const parent = inside ? onto : target.parent;
  if (flattened([nodeNow(id)]).includes(target)) return;
  const moved = parent === nodeNow(id).parent ? id : await moveToGroup(id, parent, gesture);
  if (!inside && moved !== undefined && nodeNow(moved).parent === nodeNow(onto).parent)
    reorderLayer(moved, placeOfNode(nodeNow(onto)).index, gesture);
}
