import { isArt } from '../../options/file-fields.ts';
import type { Anchor } from '../../options/motion.ts';
import { suggest } from '../../options/validate.ts';
import { sameSize } from '../../pixels/bitmap.ts';
import { fail, quote, underOption } from '../../pixels/errors.ts';
import { coverageOf, measure } from '../../pixels/picture.ts';
import type { Art, Position, Slice } from '../../pixels/types.ts';

/** For each of the first picture's frames, a place on it, if there is one. */
export type AnchorPlaces = readonly (Position | undefined)[];

function sliceNamed({ slices = [] }: Art, name: string): Slice {
  const names = slices.map((slice) => slice.name);
  return (
    slices.find((slice) => slice.name === name) ??
    slices.find((slice) => slice.name.toLowerCase() === name.toLowerCase()) ??
    fail(`the picture has no slice ${quote(name)}; ${names.length ? suggest(name, names) : 'it has no slices'}`)
  );
}

/** A slice with no pivot gives its center. */
function placeOfSlice({ keys }: Slice, frame: number): Position | undefined {
  const { bounds, pivot } = keys.findLast((key) => key.frame <= frame) ?? {};
  if (!bounds?.width || !bounds.height) return undefined;
  return { x: bounds.x + (pivot?.x ?? bounds.width >> 1), y: bounds.y + (pivot?.y ?? bounds.height >> 1) };
}

function placesOfMarker(marker: Art, art: Art): AnchorPlaces {
  if (!isArt(marker)) fail(`expected a decoded picture, not ${quote(marker)}`);
  if (!sameSize(marker, art))
    fail(`it is ${marker.width}x${marker.height}, but must be ${art.width}x${art.height} like the picture`);
  if (marker.frames.length !== art.frames.length && marker.frames.length > 1)
    fail(`it has ${marker.frames.length} frames, but the picture has ${art.frames.length}`);
  const coverage = coverageOf(marker);
  const places = marker.frames.map((_, frame) => {
    const { data, width } = measure(marker, frame, coverage);
    let [x, y, count] = [0, 0, 0];
    for (let i = 0; i < data.length; i++) {
      if (data[i] < 128) continue;
      x += i % width;
      y += Math.floor(i / width);
      count++;
    }
    return count ? { x: Math.round(x / count), y: Math.round(y / count) } : undefined;
  });
  return art.frames.map((_, frame) => places[frame % places.length]);
}

export function placesOf(anchor: Anchor, art: Art | undefined): AnchorPlaces {
  return underOption(['at', 'slice' in anchor ? 'slice' : 'marker'], () => {
    if (!art) fail('there is no picture to follow');
    if ('marker' in anchor) return placesOfMarker(anchor.marker, art);
    const slice = sliceNamed(art, anchor.slice);
    return art.frames.map((_, frame) => placeOfSlice(slice, frame));
  });
}
