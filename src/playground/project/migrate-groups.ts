// In 0.2.0, layers whose names started alike, as "Campfire: smoke" and "Campfire: fire" do, were dragged as one.

import type { LayerDocument } from '../../scene/document.ts';
import { groupOf } from './positions.ts';
import { createProject, type Project } from './project.ts';

const GROUPED = /^(.+?): (.*)$/s;

const partsOf = ({ name }: LayerDocument): string[] => GROUPED.exec(String(name ?? ''))?.slice(1) ?? [];

/** Neighbors of one such name become a group. A layer that is apart from the rest stays where it is drawn. */
export function withRealGroups(project: Project): Project {
  const runs: LayerDocument[][] = [];
  for (const layer of project.scene.layers) {
    const [[name], last] = [partsOf(layer), runs.at(-1)];
    if (name !== undefined && last && partsOf(last[0])[0] === name) last.push(layer);
    else runs.push([layer]);
  }
  if (runs.length === project.scene.layers.length) return project;
  const grouped = (run: LayerDocument[]): LayerDocument => ({
    name: partsOf(run[0])[0],
    ...groupOf(run.map((layer) => ({ ...layer, name: partsOf(layer)[1] }))),
  });
  const scene = { ...project.scene, layers: runs.map((run) => (run.length > 1 ? grouped(run) : run[0])) };
  return { ...project, scene, layerIds: createProject(scene).layerIds };
}
