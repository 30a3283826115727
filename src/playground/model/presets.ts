import type { Rect, Size } from '../../pixels/types.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { PRESETS, type Preset, presetLayers, presetScene } from '../../scene/presets.ts';
import { isEmpty, type Pair, type Project, withOptions } from '../project/project.ts';
import { exampleProject } from './examples.ts';
import { groupedName, groupOf } from './groups.ts';
import { edit, project } from './history.ts';
import { addLayers, freeSpot, withNewLayer } from './layers.ts';
import { outline } from './preview.ts';
import { spelledOut } from './words.ts';

/** The layers of one preset are a group, under a name that no other has. */
function named(layers: readonly LayerDocument[], { name }: Preset, others: readonly LayerDocument[]): LayerDocument[] {
  let title = spelledOut(name);
  for (let count = 2; others.some((other) => groupOf(other) === title); count++) title = `${spelledOut(name)} ${count}`;
  return layers.map((layer) => ({ ...layer, name: layers.length > 1 ? groupedName(title, layer.effect) : title }));
}

export function presetProject(preset: Preset): Project {
  const { layers, ...settings } = presetScene(preset.name);
  const empty = exampleProject({ ...settings, layers: [] }, preset.name);
  return named(layers, preset, []).reduce((all, layer) => withNewLayer(all, layer), empty);
}

/** Its own size, or less if the canvas is smaller. */
function boxFor({ size }: Preset, canvas: Size, layers: number): Rect {
  const scale = Math.min(1, canvas.width / size[0], canvas.height / size[1]);
  const [width, height] = size.map((side) => Math.max(1, Math.floor(side * scale)));
  const [across] = freeSpot(canvas, layers, false);
  const x = Math.max(0, Math.min(canvas.width - width, across - (width >> 1)));
  return { x, y: Math.round((canvas.height - height) * 0.7), width, height };
}

/** On an empty canvas, a preset fills it, and brings whatever size, timing and background the user has not set. */
export function addPreset(preset: Preset): void {
  const [{ scene }, canvas] = [project.peek(), outline.peek()];
  if (isEmpty(project.peek())) {
    const { layers, ...settings } = presetScene(preset.name, { size: scene.size });
    const gesture = {};
    edit((now) => ({ ...withOptions(now, undefined, { ...settings, ...scene }), title: preset.name }), gesture);
    addLayers(named(layers, preset, []), gesture);
  } else if (canvas)
    addLayers(named(presetLayers(preset.name, boxFor(preset, canvas, scene.layers.length)), preset, scene.layers));
}

/** A preset that stands alone, and is still where it was put, fits itself to a canvas of another size. */
export function withRefittedPreset(now: Project, [width, height]: Pair): Project | undefined {
  const { scene, layerIds, title = '' } = now;
  if (!PRESETS.has(title) || scene.picture !== undefined || !Array.isArray(scene.size)) return undefined;
  const before = presetLayers(title, { x: 0, y: 0, width: scene.size[0], height: scene.size[1] });
  const isAsPut = (layer: LayerDocument, index: number): boolean =>
    Object.entries(layer).every(([key, value]) => String(scene.layers[index][key]) === String(value));
  if (before.length !== layerIds.length || !before.every(isAsPut)) return undefined;
  const after = presetLayers(title, { x: 0, y: 0, width, height });
  // A small one may have fewer layers. Each keeps what the user has set in the old one of its effect.
  const kept = after.map((layer) => ({ ...scene.layers.find(({ effect }) => effect === layer.effect), ...layer }));
  if (kept.length === layerIds.length) return { ...now, scene: { ...scene, layers: kept } };
  const empty: Project = { ...now, scene: { ...scene, layers: [] }, layerIds: [] };
  return named(kept, PRESETS.get(title) as Preset, []).reduce((all, layer) => withNewLayer(all, layer), empty);
}
