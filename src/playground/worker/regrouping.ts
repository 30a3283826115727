// Moving layers into groups and out of them, with every frame as it was. The nodes are moved first, in a way that
// cannot change the picture. Then a plainer way to write that is tried, and kept if it draws the same.

import type { Motion } from '../../options/motion.ts';
import { fail } from '../../pixels/errors.ts';
import type { LayerDocument } from '../../scene/document.ts';
import type { PlannedLoop } from '../../scene/loop.ts';
import {
  isHidden,
  type LayerNode,
  lineageOf,
  nextLayerId,
  nodeOf,
  nodesOf,
  placeOfNode,
  withGroupRound,
  withLayerChanged,
  withLayerMoved,
  withOptions,
  withoutLayer,
} from '../project/layer-tree.ts';
import { motionIn, moved, negated } from '../project/poses.ts';
import { firstPoint } from '../project/positions.ts';
import { type Pair, type Project, withKeys } from '../project/project.ts';
import { firstAlike, loopOf } from './comparing.ts';
import { entered, merged } from './merging.ts';
import { branchOf, facingOf, nodeIn, type Planned, plannedOf } from './planned.ts';

/** A project's scene and ids. Its files stay as they are. */
export type Regrouped = Pick<Project, 'scene' | 'layerIds'>;

type Moved = Regrouped & { readonly id: number };

/** The project with a group's only layer in its place. */
function withGroupMerged(planned: Planned, project: Project, id: number): Project | undefined {
  const [layer, node] = [merged(planned, id), nodeIn(project, id)];
  const child = node.children[0].id;
  return layer && withoutLayer(withLayerMoved(withLayerChanged(project, child, layer), child, placeOfNode(node)), id);
}

/** Does away with each of these groups of one layer that the picture does not need. */
async function withoutGroups(start: Planned, ids: readonly number[]): Promise<Project> {
  const { project, loop, files } = start;
  const all = ids.reduce<Project | undefined>((now, id) => now && withGroupMerged(start, now, id), project);
  const whole = await firstAlike(loop, [all], files);
  if (whole || ids.length === 1) return whole ?? project;
  let now = project;
  for (const id of ids)
    now = (await firstAlike(loop, [withGroupMerged(await plannedOf(now, files), now, id)], files)) ?? now;
  return now;
}

/** Puts a layer beside its group, in a copy of that which holds nothing else. The copy gets the next id. */
function withLayerApart(project: Project, id: number, isAbove: boolean): Project {
  const { layer, parent } = nodeIn(project, id);
  const group = nodeIn(project, parent);
  const { parent: outer, index } = placeOfNode(group);
  const copied = withGroupRound(project, id, { ...group.layer, name: layer.name ?? group.layer.name });
  return withLayerMoved(copied, nextLayerId(project), { parent: outer, index: index + Number(isAbove) });
}

/** The scene's pivot and facing default to its first layer's, so they are written down if another has become first. */
function withDirectionsKept(project: Project, { plan: { layout } }: PlannedLoop, was: Project): Project {
  const { pivot, facing, settings } = layout;
  const firstOf = ({ layerIds }: Project): number | undefined =>
    layerIds.find((id) => was.layerIds.includes(id) && !nodeIn(was, id).layer.group);
  if (!settings.directions || !pivot || firstOf(project) === firstOf(was)) return project;
  return withOptions(project, undefined, { pivot: [pivot.x, pivot.y], facing });
}

const resultOf = ({ scene, layerIds }: Project): Regrouped => ({ scene, layerIds });

/** Makes an edit with some layers shown, since only what is drawn can be compared. They are then hidden again. */
async function whileShown<T extends Regrouped>(
  project: Project,
  nodes: readonly LayerNode[],
  edit: (shown: Project) => Promise<T>,
): Promise<T> {
  const hidden = nodes.filter(({ layer }) => layer.hidden);
  if (hidden.length === 0) return edit(project);
  const result = await edit(hidden.reduce((now, { id }) => withOptions(now, id, { hidden: undefined }), project));
  const hide = (now: Project, { id, layer }: LayerNode): Project =>
    nodeOf(now, id) && (layer.hidden || !isHidden(now, id)) ? withOptions(now, id, { hidden: true }) : now;
  const unseen = nodesOf(project).filter(({ id }) => isHidden(project, id));
  return { ...result, ...resultOf(unseen.reduce(hide, { ...project, ...result })) };
}

export const ungrouped = (project: Project, id: number): Promise<Regrouped> =>
  whileShown(project, [...lineageOf(project, id), ...nodeIn(project, id).children], (shown) => ungroup(shown, id));

export const grouped = (project: Project, id: number, name?: string): Promise<Regrouped> =>
  whileShown(project, lineageOf(project, id), (shown) => putInGroup(shown, id, name));

/** Moves a layer to a group or, with none, to the scene. It also gives the node that now stands for the layer. */
export const movedToGroup = (project: Project, id: number, group: number | undefined): Promise<Moved> =>
  whileShown(project, [...lineageOf(project, id), ...lineageOf(project, group)], (shown) => move(shown, id, group));

/** A layer whose own options cannot express all that the group did stays in a group of its own. */
async function ungroup(project: Project, id: number): Promise<Regrouped> {
  const { loop, files } = await plannedOf(project);
  const copies: number[] = [];
  let apart = project;
  for (const child of nodeIn(project, id).children) {
    copies.push(nextLayerId(apart));
    apart = withLayerApart(apart, child.id, false);
  }
  const kept = await firstAlike(loop, [withoutLayer(apart, id)], files);
  if (!kept) fail('its layers would not look the same apart, so it stays a group');
  return resultOf(await withoutGroups(await plannedOf(kept, files), copies));
}

/** Does away with groups of one layer, though the picture changes. One whose motion its layer cannot take stays. */
export async function withoutGroupsAnyway(project: Project, ids: readonly number[]): Promise<Regrouped> {
  const planned = await plannedOf(project);
  return resultOf(ids.reduce((now, id) => withGroupMerged(planned, now, id) ?? now, project));
}

/** The project with a layer inside a group that stands beside it. */
function withLayerEntered(planned: Planned, id: number, group: number): Project | undefined {
  const { project } = planned;
  const [layer, target] = [entered(planned, id, group), nodeIn(project, group)];
  const index = placeOfNode(nodeIn(project, id)).index > placeOfNode(target).index ? target.children.length : 0;
  return layer && withLayerMoved(withLayerChanged(project, id, layer), id, { parent: group, index });
}

/** Ways to put a new group round a layer. Those come first in which it takes the most of the layer's place and angle. */
function groupings(planned: Planned, id: number, name?: unknown): (Project | undefined)[] {
  const { project } = planned;
  const { layer } = nodeIn(project, id);
  const [at, facing] = [motionIn(layer, 'at') as Motion<Pair> | undefined, facingOf(branchOf(planned, id))];
  const [angle, first] = [motionIn(layer, 'angle') ?? facing, at && firstPoint(at)];
  const round = (keys: LayerDocument, inner: LayerDocument | undefined): Project | undefined =>
    inner && withGroupRound(withLayerChanged(project, id, inner), id, withKeys({}, { name, ...keys }));
  const centered = { ...layer, at: [0, 0] };
  // Directions go by the outermost angle, so the group must point as its layer did.
  const pointing = layer.flip && !layer.effect ? negated(angle) : angle;
  const upright = withKeys(centered, { angle: facing ? 0 : undefined });
  return [
    at && angle !== 0 ? round({ at, angle: pointing }, upright) : undefined,
    at && round({ at }, centered),
    first && round({ at: first }, moved(layer, negated(first), false)),
    round({}, layer),
  ];
}

async function putInGroup(project: Project, id: number, name?: string): Promise<Regrouped> {
  const planned = await plannedOf(project);
  const ways = groupings(planned, id, name);
  return resultOf((await firstAlike(planned.loop, ways, planned.files)) ?? (ways.at(-1) as Project));
}

/** Moves a layer into a group beside it. One that would look different there goes, with that group, into a new one. */
async function enter(start: Planned, id: number, group: number): Promise<Project> {
  const { files } = start;
  const [own, { parent, index }] = [id, group].map((each) => placeOfNode(nodeIn(start.project, each)));
  const beside = withLayerMoved(start.project, id, { parent, index: own.index > index ? index + 1 : index - 1 });
  const planned = await plannedOf(withDirectionsKept(beside, start.loop, start.project), files);
  const inside = await firstAlike(planned.loop, [withLayerEntered(planned, id, group)], files);
  if (inside) return inside;
  const outer = nextLayerId(planned.project);
  const ways: (Project | undefined)[] = [];
  for (const way of groupings(planned, group, nodeIn(beside, group).layer.name)) {
    const loop = way && (await loopOf(way, files));
    ways.push(way && loop && withLayerEntered({ project: way, loop, files }, id, outer));
  }
  return (await firstAlike(planned.loop, ways, files)) ?? (ways.at(-1) as Project);
}

/** It goes out of one group at a time, and then into one at a time. */
async function move(project: Project, id: number, group: number | undefined): Promise<Moved> {
  let [planned, moving] = [await plannedOf(project), id];
  const line = lineageOf(project, group).map((node) => node.id);
  for (let node = nodeIn(project, id); node.parent !== undefined && !line.includes(node.parent); ) {
    const { project: now, loop, files } = planned;
    const copy = nextLayerId(now);
    const isAbove = placeOfNode(node).index > 0 || nodeIn(now, node.parent).children.length === 1;
    const apart = withDirectionsKept(withLayerApart(now, moving, isAbove), loop, now);
    planned = await plannedOf(await withoutGroups(await plannedOf(apart, files), [copy]), files);
    if (nodeOf(planned.project, copy)) moving = copy;
    node = nodeIn(planned.project, moving);
  }
  for (const next of line.slice(line.indexOf(nodeIn(planned.project, moving).parent ?? -1) + 1)) {
    planned = await plannedOf(await enter(planned, moving, next), planned.files);
    if (nodeIn(planned.project, moving).parent !== next) break;
  }
  return { ...resultOf(planned.project), id: moving };
}
