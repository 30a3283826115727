import type { Rect, Size } from '../../pixels/types.ts';
import { type Preset, presetLayers, presetScene } from '../../scene/presets.ts';
import { withOptions } from '../project/layer-tree.ts';
import { isEmpty, type Project } from '../project/project.ts';
import { exampleProject } from './examples.ts';
import { edit, project } from './history.ts';
import { withNewLayer } from './layers.ts';
import { addLayer, freeSpot } from './new-layers.ts';
import { outline } from './preview.ts';

export function presetProject(preset: Preset): Project {
  const { layers, ...settings } = presetScene(preset.name);
  const empty = exampleProject({ ...settings, layers: [] }, preset.name);
  return layers.reduce((all, layer) => withNewLayer(all, layer), empty);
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
    for (const layer of layers) addLayer(layer, gesture);
  } else if (canvas)
    for (const layer of presetLayers(preset.name, boxFor(preset, canvas, scene.layers.length))) addLayer(layer);
}
