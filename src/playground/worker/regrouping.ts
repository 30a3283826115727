// Moving layers into groups and out of them, with every frame as it was. The nodes are moved first, in a way that
// cannot change the picture. Then a plainer way to write that is tried, and kept if it draws the same.

import type { Motion } from '../../options/motion.ts';
import type { Time } from '../../options/time.ts';
import { fail } from '../../pixels/errors.ts';
import { IN_PRESET_FIELDS, type LayerDocument } from '../../scene/document.ts';
import type { PlannedLoop } from '../../scene/loop.ts';
import { BEGINNING, END, frameOf, isShare, type Period, type When, whenIn } from '../../scene/time/when.ts';
import { type Branch, hasPlace, lineOf } from '../../scene/tree/leaves.ts';
import { PASSED_FIELDS } from '../../scene/tree/nodes.ts';
import { homeOf } from '../../scene/tree/placed.ts';
import { effectOf } from '../project/layer-kinds.ts';
import {
  type LayerNode,
  lineageOf,
  nextLayerId,
  nodeOf,
  placeOfNode,
  withGroupRound,
  withLayerChanged,
  withLayerMoved,
  withOptions,
  withoutLayer,
} from '../project/layer-tree.ts';
import { cleared } from '../project/picture-options.ts';
import { motionIn, moved, negated, reseeded, retimed, scaledLayer, seedInside, turnedLayer } from '../project/poses.ts';
import { firstPoint } from '../project/positions.ts';
import { type Pair, type Project, withKeys } from '../project/project.ts';
import { firstAlike, loopOf } from './comparing.ts';
import { ProjectFiles } from './files.ts';

/** A project's scene and ids. Its files stay as they are. */
export type Regrouped = Pick<Project, 'scene' | 'layerIds'>;

/** A project, and its plan. */
export interface Planned {
  readonly project: Project;
  readonly loop: PlannedLoop;
  readonly files: ProjectFiles;
}

export async function plannedOf(project: Project, files = new ProjectFiles(project.files)): Promise<Planned> {
  return { project, files, loop: (await loopOf(project, files)) ?? fail('mend the scene first') };
}

const nodeIn = (project: Project, id: number | undefined): LayerNode => nodeOf(project, id) as LayerNode;

/** There is none for a layer that is hidden, or a group that is empty. */
export function branchOf({ project, loop }: Planned, id: number | undefined): Branch | undefined {
  const path = String(nodeOf(project, id)?.path);
  return loop.plan.layout.leaves.flatMap(lineOf).find((branch) => !branch.isSealed && String(branch.path) === path);
}

const facingOf = (branch?: Branch): number => (branch && 'preset' in branch.layer ? branch.layer.preset.facing : 0);

/** Where a group's origin is, if it has one. */
export function originOf(planned: Planned, id: number): Motion<Pair> | undefined {
  const [at, branch] = [motionIn(nodeIn(planned.project, id).layer, 'at'), branchOf(planned, id)];
  if (at || !branch?.fit) return at as Motion<Pair> | undefined;
  const { layout } = planned.loop.plan;
  if (!branch.figure && lineOf(branch.parent).some(hasPlace)) return [0, 0];
  const { x, y } = layout.pivot && layout.settings.directions && !branch.figure ? layout.pivot : homeOf(branch, layout);
  return [x, y];
}

/** How far a group turns its layers. */
function turnOf(planned: Planned, id: number): ReturnType<typeof motionIn> {
  const [{ layer }, facing] = [nodeIn(planned.project, id), facingOf(branchOf(planned, id))];
  return motionIn(turnedLayer({ group: [], angle: layer.angle ?? facing }, -facing || 0, false, 0) ?? {}, 'angle') ?? 0;
}

/** The seed that a group or, with no id, the scene leaves its layers. */
export const seedIn = ({ project, loop }: Planned, id: number | undefined): number =>
  lineageOf(project, id).reduce((seed, { layer }) => seedInside(seed, layer), loop.plan.layout.settings.seed);

/** A layer with its times counted in another period. */
function inPeriod({ loop }: Planned, layer: LayerDocument, from: Period, to: Period): LayerDocument {
  if (JSON.stringify(from) === JSON.stringify(to)) return layer;
  const [clip] = loop.plan.layout.timeline.sceneClips;
  const origin = to.start ?? BEGINNING;
  const timeOf = (time: Time): Time => {
    const when = whenIn(from, time);
    if (isShare(when) && !to.start && !to.end) return when.share;
    // A character's frames are counted as they were drawn.
    const areCounted = [when, origin].every((each) => isShare({ ...each, frames: 0 }) && !each.share);
    return `${Math.round(areCounted ? when.frames - origin.frames : frameOf(when, clip) - frameOf(origin, clip))}f`;
  };
  const goesRound = !clip.clip.once && !(from.start ?? from.end);
  return retimed(layer, timeOf, (index, count) => index / (goesRound ? count : Math.max(1, count - 1)));
}

/** A period as a layer's `start` and `end`, in frames of another. */
function barIn({ loop }: Planned, { start = BEGINNING, end = END }: Period, outer: Period): { start: Time; end: Time } {
  const [clip] = loop.plan.layout.timeline.sceneClips;
  const timeOf = (when: When): Time => `${Math.round(frameOf(when, clip) - frameOf(outer.start ?? BEGINNING, clip))}f`;
  return { start: timeOf(start), end: timeOf(end) };
}

/** The only layer of a group, with all that the group says written into it. */
function merged(planned: Planned, id: number): LayerDocument | undefined {
  const { layer: group, children, parent } = nodeIn(planned.project, id);
  const [branch, own] = [branchOf(planned, id), branchOf(planned, children[0].id)];
  const { fields } = effectOf(children[0].layer);
  const passed = Object.keys(PASSED_FIELDS).filter((key) => group[key] !== undefined && key in fields);
  let layer: LayerDocument | undefined = withKeys(children[0].layer, {
    ...Object.fromEntries(children[0].layer.ownColors ? [] : passed.map((key) => [key, group[key]])),
    ...(branch?.isInPreset ? {} : cleared(Object.keys(IN_PRESET_FIELDS))),
  });
  if (branch?.fit) layer = scaledLayer(layer, branch.fit.scale);
  if (branch) layer = inPeriod(planned, layer, branch.period, branch.parent?.period ?? {});
  // In a preset that plays once, a layer's time is a part of that preset's.
  if (branch?.oneShotFrames && own) layer = { ...layer, ...barIn(planned, own.period, branch.parent?.period ?? {}) };
  layer = turnedLayer(layer, turnOf(planned, id), group.flip === true, facingOf(own));
  const origin = originOf(planned, id);
  if (layer && origin) layer = moved(layer, origin, !group.box && typeof layer.from !== 'string' && 'at' in fields);
  if (!layer) return undefined;
  const inherited = [
    'start',
    'end',
    'only',
    'behind',
    'hidden',
    ...('stands' in fields ? ['stands'] : []),
    ...(layer.effect ? [] : ['seed']),
  ];
  return withKeys(
    layer.effect || layer.seed !== undefined ? reseeded(layer, seedIn(planned, id), seedIn(planned, parent)) : layer,
    Object.fromEntries(inherited.flatMap((key) => (layer[key] === undefined ? [[key, group[key]]] : []))),
  );
}

/** The reverse: a layer that stands beside a group, as it must be written inside it. */
function entered(planned: Planned, id: number, group: number): LayerDocument | undefined {
  const [{ layer: given, parent }, { flip }] = [nodeIn(planned.project, id), nodeIn(planned.project, group).layer];
  const [branch, own, turn] = [branchOf(planned, group), branchOf(planned, id), turnOf(planned, group)];
  const [origin, home] = [originOf(planned, group), originOf(planned, id)];
  let layer: LayerDocument | undefined = given;
  if (origin) layer = moved(withKeys(given, { at: given.at ?? home }), negated(origin), false);
  // A mirror undoes itself, and the turn before it with it.
  layer &&= turnedLayer(layer, flip || turn === undefined ? turn : negated(turn), flip === true, facingOf(own));
  if (layer && branch) layer = inPeriod(planned, layer, branch.parent?.period ?? {}, branch.period);
  return layer && reseeded(layer, seedIn(planned, parent), seedIn(planned, group));
}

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

/** A change of order may change which layer is first, and directions go by that. */
function withDirectionsKept(project: Project, { plan: { layout } }: PlannedLoop, was: Project): Project {
  const { pivot, facing, settings } = layout;
  const firstOf = ({ layerIds }: Project): number | undefined =>
    layerIds.find((id) => was.layerIds.includes(id) && !nodeIn(was, id).layer.group);
  if (!settings.directions || !pivot || firstOf(project) === firstOf(was)) return project;
  return withOptions(project, undefined, { pivot: [pivot.x, pivot.y], facing });
}

const resultOf = ({ scene, layerIds }: Project): Regrouped => ({ scene, layerIds });

/** A layer that cannot say all that its group did stays in a group of its own. */
export async function ungrouped(project: Project, id: number): Promise<Regrouped> {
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

export async function grouped(project: Project, id: number, name?: string): Promise<Regrouped> {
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

/** Moves a layer to a group or, with none, to the scene, one group at a time. It gives the node that now stands for it. */
export async function movedToGroup(
  project: Project,
  id: number,
  group: number | undefined,
): Promise<Regrouped & { readonly id: number }> {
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
