// Lines to copy into a game: its entry for `emberglass.yaml`, and the call that plays it in Phaser or PixiJS.

import { EFFECTS } from '../../effects/registry.ts';
import { isMoving } from '../../options/motion.ts';
import { isRecord } from '../../options/validate.ts';
import { effectName, type LayerDocument } from '../../scene/document.ts';
import { layerFlags, type Subject, sceneOfFlags } from '../../scene/flag-scene.ts';
import { BUILT_IN_PRESETS, effectOf } from '../project/layer-kinds.ts';
import { lineageOf } from '../project/layer-tree.ts';
import { cleared, picked } from '../project/picture-options.ts';
import { asFileName, type Project, sceneFileName, sceneOf, withKeys } from '../project/project.ts';
import type { ExportOptions } from '../worker/export.ts';
import { project as openProject } from './history.ts';
import { outline } from './preview.ts';
import { selected } from './session.ts';
import { layerName } from './words.ts';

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
    text: `var effect := EmberglassEffect.spawn(preload(${JSON.stringify(`res://${output}`)}), get_parent(), position${angle})`,
    hint: `Unpack the download and the add-on in your project.${scene.phases ? ' effect.stop() lets it die down.' : ''}`,
  };
}

/** A layer's keys that the `play` line leaves out: the game sets them itself, or has no use for them. */
const NOT_PLAYED = [
  'effect',
  'preset',
  'at',
  'start',
  'end',
  'only',
  'name',
  'seed',
  'hidden',
  'sprite',
  'cast',
  'castColor',
];

const READ = 'async (file) => new Uint8Array(await (await fetch(file)).arrayBuffer())';

const SETUPS = {
  Phaser: ['phaser', 'this'],
  PixiJS: ['pixi', 'world, { ticker: app.ticker }'],
};

/** The options with which `play` draws a layer as the scene does. */
function playOptions(project: Project, layer: LayerDocument): Record<string, unknown> {
  const { scene } = project;
  const isAlone = scene.layers.length === 1 && !scene.picture;
  const palette = sceneOf(project).settings.values.palette;
  const size = isAlone && layer.at === undefined ? scene.size : undefined;
  const settings = {
    ...picked(scene, ['style', 'dither', 'speed', ...(isAlone ? ['frames', 'fps'] : [])]),
    palette,
    size,
  };
  // A group's own options are in its preset's file.
  const own = layer.group ? {} : withKeys(layer, cleared(NOT_PLAYED));
  return withKeys(settings, { ...own, angle: isMoving(own.angle) ? undefined : own.angle });
}

/** The lines that play the selected layer, or the outermost group that it is in, in a running game. */
export function playLines(engine: keyof typeof SETUPS): Snippet {
  const now = openProject.value;
  const [node] = lineageOf(now, selected.value);
  if (!node) return { text: '', hint: 'Add an effect first.' };
  const { layer, path } = node;
  const [effect, name] = [effectOf(layer), layerName(layer)];
  if (layer.effect && (effect.sceneFields || effect.isArt || !(effect.standsAlone || effect.fields.sprite)))
    return { text: '', hint: `${name} belongs to its scene, so a game cannot play it alone. Select another layer.` };
  const hasFiles = sceneOf(now).layers[path[0]].files.some(({ key }) => !['preset', 'sprite', 'marker'].includes(key));
  // Where an effect and a preset share a name, `play` takes the preset.
  if (hasFiles || (layer.effect && effect.name in BUILT_IN_PRESETS && !outline.value?.picture?.isSprite))
    return { text: '', hint: `Put ${name} in a group, and save that as your preset. A game can then play it.` };

  const fitsSprite = layer.effect
    ? layer.sprite !== undefined || (layer.at === undefined && outline.value?.picture?.isSprite)
    : outline.value?.layers.get(node.id)?.preset?.fitsSprite;
  const options = literal(playOptions(now, layer)).slice(1, -1).trim();
  const place = `${fitsSprite ? 'on' : 'at'}: target${options && `, ${options}`}`;
  const file = layer.group ? `${asFileName(name)}.yaml` : now.files.has(layer.preset ?? '') ? layer.preset : undefined;
  const [module, owner] = SETUPS[engine];
  const lines = [
    file && "import { loadPreset } from 'emberglass';",
    `import { createEffects } from 'emberglass/${module}';`,
    `const fx = createEffects(${owner});`,
    file && `const mine = await loadPreset(${literal(file)}, ${READ});`,
    `fx.play(${file ? 'mine' : literal(layer.preset ?? effect.name)}, { ${place} });`,
  ];
  const needs = layer.group ? ` Save as my preset gives ${file}.` : file ? ` Put ${file} beside the page.` : '';
  return { text: lines.filter(Boolean).join('\n'), hint: `This plays ${name}. The target is your sprite.${needs}` };
}
