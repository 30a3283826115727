import { EFFECTS } from '../effects/registry.ts';
import { fromBase64 } from '../formats/bytes.ts';
import { normalize } from '../scene/normalize.ts';
import { EXAMPLE_FILES, EXAMPLE_SCENES } from './examples.generated.ts';
import type { Project, ProjectFile } from './project.ts';

export const EXAMPLE_NAMES = Object.keys(EXAMPLE_SCENES);

export function exampleFile(name: string): ProjectFile {
  return { blob: new Blob([fromBase64(EXAMPLE_FILES[name])]), own: false };
}

export function example(name: string): Project {
  const scene = EXAMPLE_SCENES[name];
  return { scene, files: new Map(normalize(scene, EFFECTS).files.map((use) => [use.name, exampleFile(use.name)])) };
}
