import { cutAlike } from '../formats/cut-alike.ts';
import { colorOf } from '../options/fields.ts';
import type { ImageOptions } from '../options/file-fields.ts';
import { cellOf } from '../options/file-fields.ts';
import { sameSize } from '../pixels/bitmap.ts';
import { cutArt } from '../pixels/cut.ts';
import { cutGrid } from '../pixels/grid.ts';
import { sequence } from '../pixels/math.ts';
import { pickFrames, playedFrames, tagNamed } from '../pixels/picture.ts';
import type { Art } from '../pixels/types.ts';

export function cutImage(whole: Art, options: ImageOptions): Art {
  const { margin, spacing, tags, once, tag, firstFrame, key } = options;
  return cutArt(whole, {
    grid: cellOf(options),
    margin,
    spacing,
    tags,
    once,
    tag,
    firstFrame,
    key: key === undefined ? undefined : colorOf(key),
  });
}

/**
 * A mask or map that says nothing of its own frames stays in step with the first picture. If it is laid out as that
 * file is, it gives the same frames for the same times; otherwise it plays its own tag of the same name.
 */
export function cutMap(whole: Art, own: ImageOptions, first: Art, options: ImageOptions): Art {
  if ((own.grid ?? own.tags ?? own.tag) !== undefined) return cutImage(whole, own);
  const { grid, margin = 0, spacing = 0, tag } = options;
  const map = cutAlike(whole, first);
  const keyed = cutImage(map, own);
  if (tag !== undefined && tagNamed(keyed, tag)) return cutImage(keyed, { tag });
  const isTwin = sameSize(map, first) && map.frames.length === first.frames.length;
  if (!isTwin || (grid === undefined && tag === undefined)) return keyed;

  const untagged = cutImage(first, { ...options, tag: undefined });
  const wasCut = !sameSize(untagged, first);
  const cells = wasCut ? cutGrid(keyed, { width: untagged.width, height: untagged.height, margin, spacing }) : keyed;
  const sources = (wasCut && untagged.grid?.cells) || sequence(untagged.frames.length);
  const chosen = tag === undefined ? undefined : tagNamed(untagged, tag);
  const shown = chosen ? playedFrames(chosen) : sequence(sources.length);
  const picked = pickFrames(
    cells,
    shown.map((frame) => sources[frame]),
  );
  return { ...picked, durations: shown.map((frame) => untagged.durations[frame]) };
}
