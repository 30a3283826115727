// Layers whose names start alike, as "Campfire: smoke" and "Campfire: fire" do, are dragged as one.

import type { LayerDocument } from '../../scene/document.ts';
import { layerOf, type Project } from '../project/project.ts';
import { layerName } from './words.ts';

export const groupedName = (group: string, part: string): string => `${group}: ${part}`;

export const groupOf = (layer: LayerDocument): string | undefined => /^(.+?): /.exec(layerName(layer))?.[1];

/** The ids of the other layers in a layer's group. */
export function companionsOf(project: Project, id: number): number[] {
  const groupAt = (other: number): string | undefined => groupOf(layerOf(project, other) as LayerDocument);
  return project.layerIds.filter((other) => other !== id && groupAt(id) && groupAt(other) === groupAt(id));
}
