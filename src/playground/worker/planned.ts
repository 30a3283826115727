// A project with its plan, and what that says of each group.

import type { Motion } from '../../options/motion.ts';
import { fail } from '../../pixels/errors.ts';
import type { PlannedLoop } from '../../scene/loop.ts';
import { type Branch, hasPlace, lineOf } from '../../scene/tree/leaves.ts';
import { seedInside, usualPlaceOf } from '../../scene/tree/placed.ts';
import { type LayerNode, lineageOf, nodeOf } from '../project/layer-tree.ts';
import { motionIn, turnedLayer } from '../project/poses.ts';
import type { Pair, Project } from '../project/project.ts';
import { loopOf } from './comparing.ts';
import { ProjectFiles } from './files.ts';

export interface Planned {
  readonly project: Project;
  readonly loop: PlannedLoop;
  readonly files: ProjectFiles;
}

export async function plannedOf(project: Project, files = new ProjectFiles(project.files)): Promise<Planned> {
  return { project, files, loop: (await loopOf(project, files)) ?? fail('mend the scene first') };
}

export const nodeIn = (project: Project, id: number | undefined): LayerNode => nodeOf(project, id) as LayerNode;

/** There is none for a layer that is hidden, or a group that is empty. */
export function branchOf({ project, loop }: Planned, id: number | undefined): Branch | undefined {
  const path = String(nodeOf(project, id)?.path);
  return loop.plan.layout.leaves.flatMap(lineOf).find((branch) => !branch.isSealed && String(branch.path) === path);
}

export const facingOf = (branch?: Branch): number =>
  branch && 'preset' in branch.layer ? branch.layer.preset.facing : 0;

/** Where a group's origin is, if it has one. */
export function originOf(planned: Planned, id: number): Motion<Pair> | undefined {
  const [at, branch] = [motionIn(nodeIn(planned.project, id).layer, 'at'), branchOf(planned, id)];
  if (at || !branch?.fit) return at as Motion<Pair> | undefined;
  const { layout } = planned.loop.plan;
  if (!branch.figure && lineOf(branch.parent).some(hasPlace)) return [0, 0];
  const { x, y } = usualPlaceOf(branch, layout);
  return [x, y];
}

/** How far a group turns its layers. */
export function turnOf(planned: Planned, id: number): ReturnType<typeof motionIn> {
  const [{ layer }, facing] = [nodeIn(planned.project, id), facingOf(branchOf(planned, id))];
  return motionIn(turnedLayer({ group: [], angle: layer.angle ?? facing }, -facing || 0, false, 0) ?? {}, 'angle') ?? 0;
}

/** The seed that a group or, with no id, the scene hands down to its layers. */
export const seedIn = ({ project, loop }: Planned, id: number | undefined): number =>
  lineageOf(project, id).reduce((seed, { layer }) => seedInside(seed, layer), loop.plan.layout.settings.seed);
