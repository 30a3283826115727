import { oneFrame } from '../pixels/animation.ts';
import { separateEffects } from '../pixels/effects-only.ts';
import { failOption } from '../pixels/errors.ts';
import type { Animation, Layers } from '../pixels/types.ts';
import type { Bundle } from './bundle.ts';

/** What there is to export. */
export interface ExportSource {
  readonly animation: Animation;
  /** For a format that keeps them apart. */
  readonly layers?: Layers;
  /** The scene, for a page to play. Without one, a page carries the finished frames. */
  readonly bundle?: () => Bundle;
}

/** Leaves the first picture out, so that an engine can lay the effects over it. */
export function withoutPicture({ animation, layers }: ExportSource): ExportSource {
  if (!layers || layers.names.length < 2) failOption('effectsOnly', 'the scene has no effect');
  return separateEffects(animation, layers);
}

export function onlyFrame({ animation, layers }: ExportSource, frame: number): ExportSource {
  return {
    animation: oneFrame(animation, frame),
    layers: layers && { ...layers, draw: () => layers.draw(frame) },
  };
}

/** The same source, which tells `progress` of the furthest frame that has been drawn. */
export function reporting(source: ExportSource, progress: (done: number, total: number) => void): ExportSource {
  const { animation, layers } = source;
  let furthest = 0;
  const watched =
    <Rest extends unknown[], Result>(drawn: { draw(frame: number, ...rest: Rest): Result }) =>
    (frame: number, ...rest: Rest): Result => {
      const result = drawn.draw(frame, ...rest);
      furthest = Math.max(furthest, frame + 1);
      progress(furthest, animation.frames);
      return result;
    };
  return {
    ...source,
    animation: { ...animation, draw: watched(animation) },
    layers: layers && { ...layers, draw: watched(layers) },
  };
}
