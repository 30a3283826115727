// From a group to a preset file, and from a preset back to a group.

import { stillPng } from '../../formats/png/still.ts';
import { isArt } from '../../options/file-fields.ts';
import { isAnchor } from '../../options/motion.ts';
import { fail } from '../../pixels/errors.ts';
import { sequence } from '../../pixels/math.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { IN_PRESET_FIELDS, type LayerDocument, type SceneDocument } from '../../scene/document.ts';
import { loadPreset } from '../../scene/load-scene.ts';
import { renameFiles } from '../../scene/normalize.ts';
import { fitToBox, layersFor } from '../../scene/presets/fit.ts';
import { writeScene } from '../../scene/scene-text.ts';
import { lineOf } from '../../scene/tree/leaves.ts';
import { type AnyLayer, fieldsOf, GROUP_FIELDS, type Preset } from '../../scene/tree/nodes.ts';
import { type LayerNode, nodeOf } from '../project/layer-tree.ts';
import { embedded } from '../project/painting-file.ts';
import { BLANK_SCENE, type Files, type Project, sceneOf, withKeys } from '../project/project.ts';
import { build } from './build.ts';
import { bytesOf, ProjectFiles, readerOf } from './files.ts';

/** What a layer has only because of the picture that it was made on. */
function withoutTies(layer: LayerDocument): LayerDocument {
  const at = isAnchor(layer.at) ? [0, 0] : layer.at;
  return withKeys(layer, { at, only: undefined, mask: undefined, group: layer.group?.map(withoutTies) });
}

/** The text of a preset file that draws a group's layers, and carries their art. `frames` is how long it runs. */
export async function presetText(project: Project, id: number, frames: number): Promise<string> {
  const { layer } = nodeOf(project, id) as LayerNode;
  const layers = (layer.group ?? []).filter(({ hidden }) => !hidden).map(withoutTies);
  if (layers.length === 0) fail('the group has no layer that shows');
  const files = new ProjectFiles(project.files);
  const fps = 1000 / (await build(project, files)).loop.durations[0];
  const { picture, grid, tags, tag } = project.scene;
  // What is drawn round the origin gives the box.
  const ground = withKeys(BLANK_SCENE, { size: [1, 1], frames, layers: [{ at: [0, 0], group: layers }] });
  const needsPicture = (): ReturnType<typeof build> =>
    build({ scene: withKeys(ground, { size: undefined, picture, grid, tags, tag }) }, files);
  const { loop } = await build({ scene: ground }, files).catch(needsPicture);
  const boxes = sequence(loop.frames).map((frame) => loop.reachOf(0, frame));
  const [left, top] = [Math.min(0, ...boxes.map(({ x }) => x)), Math.min(0, ...boxes.map(({ y }) => y))];
  const right = Math.max(1, ...boxes.map(({ x, width }) => x + width));
  const bottom = Math.max(1, ...boxes.map(({ y, height }) => y + height));

  const own = sceneOf({ scene: { ...BLANK_SCENE, layers } });
  const inside = new Map<string, string>();
  for (const { name } of own.files.filter((file) => !isEmbedded(file.name)))
    inside.set(name, embedded(await bytesOf(project.files.get(name)?.blob ?? fail(`${name} has not been opened`))));
  const keys = { family: 'mine', size: `${right - left}x${bottom - top}`, pivot: [-left || 0, -top || 0] };
  const time = { frames: Math.max(2, frames), fps: Number(fps.toFixed(2)) };
  const preset: SceneDocument = { ...keys, ...time, ...renameFiles(own, ({ name }) => inside.get(name) ?? name) };
  return writeScene(preset, 'yaml');
}

const tidy = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toFixed(3)) : part)));

function valueIn(value: unknown): unknown {
  if (!isArt(value))
    return value instanceof Object && 'glyph' in value
      ? fail('a preset with a font of its own cannot be taken apart')
      : tidy(value);
  if (!value.palette || value.frames.length > 1) fail('a preset with an animated picture cannot be taken apart');
  return embedded(stillPng({ ...value, data: value.frames[0] }, value.palette));
}

/** A preset inside it is taken apart too, since it may be a file that the project knows by another name. */
function documentOf(layer: AnyLayer, innerOf: (layer: AnyLayer) => readonly AnyLayer[]): LayerDocument {
  const isGiven = ([key, field]: [string, { default?: unknown }]): boolean =>
    ![undefined, field.default].includes(Reflect.get(layer, key)) && !(key in IN_PRESET_FIELDS);
  const fields = 'effect' in layer ? fieldsOf(layer) : GROUP_FIELDS;
  const keys = Object.fromEntries(
    Object.entries(fields)
      .filter(isGiven)
      .map(([key]) => [key, valueIn(Reflect.get(layer, key))]),
  );
  if ('effect' in layer) return { effect: layer.effect.name, ...keys };
  return { ...keys, group: innerOf(layer).map((inner) => documentOf(inner, innerOf)) };
}

/** The layers of a preset, at the size and in the colors that it has in the project. */
export async function layersOfPreset(project: Project, id: number): Promise<LayerDocument[]> {
  const { path } = nodeOf(project, id) as LayerNode;
  const { loop } = await build(project, new ProjectFiles(project.files));
  const branch = loop.plan.layout.leaves
    .flatMap(lineOf)
    .find((other) => other.fit && other.path.join() === path.join());
  if (!branch?.fit || !('preset' in branch.layer)) fail('show the preset first');
  const innerOf = (layer: AnyLayer): readonly AnyLayer[] => {
    if (!('preset' in layer)) return 'group' in layer ? layer.group : [];
    const [width, height] = layer.size ?? layer.preset.size;
    return layersFor(layer, fitToBox(layer, { width, height }));
  };
  return layersFor(branch.layer, branch.fit).map((layer) => documentOf(layer, innerOf));
}

export async function presetShape(
  name: string,
  files: Files,
): Promise<Pick<Preset, 'size' | 'fits' | 'plays' | 'touches'>> {
  const { size, fits, plays, touches } = await loadPreset(name, readerOf(files));
  return { size, fits, plays, touches };
}
