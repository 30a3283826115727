// Turns a checked scene or preset, and its decoded files, into the layers that the engine takes.

import { underOption } from '../pixels/errors.ts';
import { still } from '../pixels/picture.ts';
import type { Art, Picture } from '../pixels/types.ts';
import { createLayer } from '../render/effect.ts';
import type { Assets, PresetFile } from './asset.ts';
import { PRESET_NAMES } from './document.ts';
import type { Parts } from './layout.ts';
import { createLoop, type PlannedLoop } from './loop.ts';
import {
  type FileRef,
  normalizePreset,
  type Options,
  type PresetScene,
  type Scene,
  type SceneLayer,
} from './normalize.ts';
import { planScene } from './plan.ts';
import { group, presetOf } from './presets/box.ts';
import { PRESET_DOCUMENTS, PRESET_PICTURES } from './presets/built-in.generated.ts';
import { shownSettings } from './shown-settings.ts';
import { type AnyLayer, createPresetLayer, type InPreset, optionPathOf, type Preset } from './tree/nodes.ts';

const builtIn = new Map<string, Preset>();

/** The options with something in place of each file. */
export function withFiles({ values, files }: Options, fill: (file: FileRef) => unknown): Record<string, unknown> {
  const entries = files.map((file) =>
    file.key === 'marker' ? ['at', { marker: fill(file) }] : [file.key, fill(file)],
  );
  return { ...values, ...Object.fromEntries(entries) };
}

function layerOf(layer: SceneLayer, assets: Assets): AnyLayer {
  // A hidden layer's files are not read. An empty group keeps its place, so that a fault's path is the document's.
  if (layer.hidden) return group([]);
  const inner = layer.layers?.map((one) => layerOf(one, assets));
  const { minSize, maxSize, onlyIf, ownColors, sharesOutline, preset, ...options } = withFiles(layer, assets);
  const made = underOption(optionPathOf(layer.path), () => {
    if (layer.effect) return createLayer(layer.effect, options);
    if (inner) return group(inner, options);
    return createPresetLayer(
      typeof preset === 'string' ? builtInPreset(preset) : (preset as PresetFile).preset,
      options,
    );
  });
  return (minSize ?? maxSize ?? onlyIf ?? ownColors) === undefined
    ? made
    : Object.assign(made, { minSize, maxSize, onlyIf, ownColors, sharesOutline } as InPreset);
}

export function presetFileOf(name: string, scene: PresetScene, assets: Assets): PresetFile {
  const layers = scene.layers.map((layer) => layerOf(layer, assets));
  return { scene, assets, preset: presetOf(name, scene.keys, layers) };
}

/** A picture that a built-in preset names. */
export function builtInPicture(file: FileRef): Picture {
  const { pixels, palette, ...size } = PRESET_PICTURES[file.name];
  return still({ ...size, data: Uint8Array.from(pixels) }, Uint32Array.from(palette));
}

/** The name has been checked. */
export function builtInPreset(name: string): Preset {
  const preset =
    builtIn.get(name) ?? presetFileOf(name, normalizePreset(PRESET_DOCUMENTS[name]), builtInPicture).preset;
  builtIn.set(name, preset);
  return preset;
}

/** The built-in presets. */
export const presets = (): Preset[] => PRESET_NAMES.map(builtInPreset);

/** A scene with its decoded files in place of their names. */
export function partsOf(scene: Scene, assets: Assets): Parts {
  return {
    art: scene.picture ? (assets(scene.picture) as Art) : null,
    layers: scene.layers.map((layer) => layerOf(layer, assets)),
    settings: withFiles(shownSettings(scene, assets), assets),
  };
}

/** Turns a scene and its files into a loop. */
export const assemble = (scene: Scene, assets: Assets): PlannedLoop => createLoop(planScene(partsOf(scene, assets)));
