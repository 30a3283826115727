import { suggest } from '../options/validate.ts';
import { carry, IN_PLACE } from '../pixels/carried.ts';
import { failOption, quote } from '../pixels/errors.ts';
import { playOrder, tagNamed } from '../pixels/picture.ts';
import type { Animation, Tag } from '../pixels/types.ts';
import type { ExportSource } from './export-source.ts';

/** One tag's name may have a comma in it. */
function tagsNamed(animation: Animation, list: string): Tag[] {
  const known = (animation.tags ?? []).map(({ name }) => name);
  const names = tagNamed(animation, list) ? [list] : [...new Set(list.split(',').map((name) => name.trim()))];
  return names.map(
    (name) =>
      tagNamed(animation, name) ??
      failOption(
        'outputTag',
        `the result has no tag ${quote(name)}; ${known.length ? suggest(name, known) : 'it has none'}`,
      ),
  );
}

/** Some tags of the result, each in the order in which it plays, and on the canvas that all the tags share. */
export function onlyTags({ animation, layers }: ExportSource, list: string): ExportSource {
  const { width, height, palette, durations } = animation;
  const shown: number[] = [];
  const tags = tagsNamed(animation, list).map((tag): Tag => {
    const from = shown.length;
    return { ...tag, from, to: shown.push(...playOrder(tag)) - 1, direction: 'forward' };
  });
  const plays = (tags.length === 1 && tags[0].repeat) || animation.plays;
  return {
    animation: {
      ...carry(animation, IN_PLACE, shown),
      ...{ width, height, palette, tags, ...(plays && { plays }) },
      frames: shown.length,
      durations: shown.map((frame) => durations[frame]),
      draw: (frame, target) => animation.draw(shown[frame], target),
    },
    layers: layers && { ...layers, draw: (frame) => layers.draw(shown[frame]) },
  };
}
