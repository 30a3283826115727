import { suggest } from '../options/validate.ts';
import { carry, IN_PLACE } from '../pixels/carried.ts';
import { failOption, quote } from '../pixels/errors.ts';
import { playOrder } from '../pixels/picture.ts';
import type { ExportSource } from './export-source.ts';

/** One tag of the result, in the order in which it plays, and on the canvas that all the tags share. */
export function onlyTag({ animation, layers }: ExportSource, name: string): ExportSource {
  const { width, height, palette, durations, tags = [] } = animation;
  const names = tags.map((tag) => tag.name);
  const tag =
    tags.find((other) => other.name === name) ??
    tags.find((other) => other.name.toLowerCase() === name.toLowerCase()) ??
    failOption(
      'outputTag',
      `the result has no tag ${quote(name)}; ${tags.length ? suggest(name, names) : 'it has none'}`,
    );
  const shown = playOrder(tag);
  const plays = tag.repeat || animation.plays;
  return {
    animation: {
      ...carry(animation, IN_PLACE, shown),
      ...{ width, height, palette, ...(plays && { plays }) },
      frames: shown.length,
      durations: shown.map((frame) => durations[frame]),
      tags: [{ ...tag, from: 0, to: shown.length - 1, direction: 'forward' }],
      draw: (frame, target) => animation.draw(shown[frame], target),
    },
    layers: layers && { ...layers, draw: (frame) => layers.draw(shown[frame]) },
  };
}
