import { OptionError, underOption } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import { createLayer, type Layer } from '../render/effect.ts';
import { animate } from './animate.ts';
import type { Assets } from './asset.ts';
import type { Loop } from './loop.ts';
import type { Options, Scene } from './normalize.ts';
import type { Settings } from './settings.ts';

/** What `animate` and `layOut` take. */
export interface Parts {
  readonly art: Art | null;
  /** Those that are not hidden. */
  readonly layers: readonly Layer[];
  /** Each one's place in the document. */
  readonly ids: readonly number[];
  readonly settings: Settings;
}

export interface Assembled extends Parts {
  readonly loop: Loop;
}

/** A scene with its decoded files in place of their names. */
export function partsOf(scene: Scene, assets: Assets): Parts {
  const filled = ({ values, files }: Options): object => ({
    ...values,
    ...Object.fromEntries(files.map((file) => [file.key, assets(file)])),
  });
  const shown = scene.layers.filter(({ hidden }) => !hidden);
  return {
    art: scene.picture ? (assets(scene.picture) as Art) : null,
    layers: shown.map((layer) => underOption(['layers', layer.id], () => createLayer(layer.effect, filled(layer)))),
    ids: shown.map(({ id }) => id),
    settings: filled(scene.settings),
  };
}

/** The engine counts only the layers that are shown. This makes a fault's path count the hidden ones too. */
export function inDocument<T>(error: T, { ids }: Parts): T | OptionError {
  if (!(error instanceof OptionError) || error.path[0] !== 'layers' || error.path.length < 2) return error;
  return new OptionError(error.path.with(1, ids[error.path[1] as number]), error.problem);
}

/** Runs `work`, and words a fault with its place in the document. */
export function inParts<T>(parts: Parts, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw inDocument(error, parts);
  }
}

/** Turns a scene and its files into a loop. Its layers can be changed while it plays. */
export function assemble(scene: Scene, assets: Assets): Assembled {
  const parts = partsOf(scene, assets);
  return { ...parts, loop: inParts(parts, () => animate(parts.art, parts.layers, parts.settings)) };
}
