import { fromBase64 } from '../../formats/bytes.ts';
import type { LayerDocument, SceneDocument } from '../../scene/document.ts';
import { createProject, type Project, type ProjectFile, sceneOf } from '../project/project.ts';
import { EXAMPLE_FILES } from './examples.generated.ts';
import { layerName } from './words.ts';

/** Stands in for the picture of a new layer, until the user gives their own. */
export const SAMPLE_SPRITE = 'art/ghost.gif';

export const SAMPLE_NAMES = Object.keys(EXAMPLE_FILES);

export function sampleFile(name: string): [string, ProjectFile] {
  return [name, { blob: new Blob([fromBase64(EXAMPLE_FILES[name])]), own: false }];
}

/** Tells like layers apart. */
function numbered(layer: LayerDocument, index: number, layers: LayerDocument[]): LayerDocument {
  const earlier = layers.slice(0, index).filter((other) => layerName(other) === layerName(layer)).length;
  return earlier ? { ...layer, name: `${layerName(layer)} ${earlier + 1}` } : layer;
}

export function exampleProject(scene: SceneDocument, title?: string): Project {
  const files = sceneOf({ scene }).files.map(({ name }) => sampleFile(name));
  return { ...createProject({ ...scene, layers: scene.layers.map(numbered) }, new Map(files), title), untouched: true };
}
