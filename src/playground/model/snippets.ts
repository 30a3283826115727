// Lines to copy into a game: its entry for `emberglass.yaml`, and the call that plays it in Phaser or PixiJS.

import { EFFECTS } from '../../effects/registry.ts';
import { isRecord } from '../../options/validate.ts';
import { effectName, type LayerDocument } from '../../scene/document.ts';
import { layerFlags, type Subject, sceneOfFlags } from '../../scene/flag-scene.ts';
import { picked } from '../project/picture-options.ts';
import { type Project, sceneFileName, sceneOf, withKeys } from '../project/project.ts';
import type { ExportOptions } from '../worker/export.ts';

/** On one line, as both JavaScript and YAML read it. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{ ${entries.map(([key, each]) => `${key}: ${literal(each)}`).join(', ')} }`;
}

const subjectOf = (layer: LayerDocument): Subject | undefined => layer.preset ?? EFFECTS.get(effectName(layer));

const sorted = (keys: object): string => literal(Object.entries(keys).sort());

/** The scene as a command's options, if it has one layer and no files, and those say all of it. */
function asFlags(project: Project): object | undefined {
  const { version: _version, layers, ...settings } = project.scene;
  const subject = layers.length === 1 && sceneOf(project).files.length === 0 ? subjectOf(layers[0]) : undefined;
  if (!subject) return undefined;
  const flags = { ...picked(layers[0], Object.keys(layerFlags(subject))), ...settings };
  const { layers: made, ...own } = sceneOfFlags(subject, flags);
  const isSame =
    sorted(made[0]) === sorted(layers[0]) && sorted(own) === sorted(withKeys(project.scene, { layers: undefined }));
  return isSame ? { ...picked(layers[0], ['preset', 'effect']), ...flags } : undefined;
}

export interface Snippet {
  readonly text: string;
  /** What else it needs. */
  readonly hint: string;
}

/** The line under `outputs:` with which `emberglass build` writes this export. */
export function buildEntry(project: Project, { output, ...options }: ExportOptions): Snippet {
  const flags = asFlags(project);
  const keys = { ...(flags ?? { scene: sceneFileName(project) }), ...options };
  return {
    text: `${JSON.stringify(`fx/${output}`)}: ${literal(keys)}`,
    hint: `Put it under outputs, and run emberglass build.${flags ? '' : ' Unpack the saved project beside that file.'}`,
  };
}

/** The line that plays a `.tres` of an effect, with the add-on. */
export function godotLine({ scene }: Project, { output }: ExportOptions): Snippet {
  const angle = scene.directions ? ', 90' : '';
  return {
    text: `var effect := EmberglassEffect.spawn(preload(${JSON.stringify(`res://${output}`)}), self, position${angle})`,
    hint: `Unpack the download and the add-on in your project.${scene.phases ? ' effect.stop() lets it die down.' : ''}`,
  };
}
