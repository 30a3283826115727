// A marker is laid out as the picture's file is, so its points stay on their frames however that is cut and tagged.

import { asepriteChunks } from '../../formats/aseprite/encode.ts';
import { concat } from '../../formats/bytes.ts';
import { stillPng } from '../../formats/png/still.ts';
import { sameSize } from '../../pixels/bitmap.ts';
import type { OptionPath } from '../../pixels/errors.ts';
import { markedIn } from '../../pixels/figure.ts';
import type { Cells } from '../../pixels/grid.ts';
import { sequence } from '../../pixels/math.ts';
import { CLEAR, WHITE } from '../../pixels/rgba.ts';
import type { Animation, Art } from '../../pixels/types.ts';
import { cutMap } from '../../scene/cut-image.ts';
import type { FileRef, Scene } from '../../scene/normalize.ts';
import type { SceneFiles } from '../../scene/scene-files.ts';
import { embedded } from '../project/painting-file.ts';
import type { Pair } from '../project/project.ts';

export interface MarkerChange {
  /** Where the scene names the marker that is changed, if it has one yet. */
  readonly path: OptionPath;
  /** A frame of the picture, as it is cut. */
  readonly pose: number;
  /** With none, that frame is left empty. */
  readonly point?: Pair;
}

const PALETTE = Uint32Array.of(CLEAR, WHITE);

/** For each pixel of a frame as it is cut, its number among all the pixels of the file. */
function sourcesOf(whole: Art, picture: FileRef, pose: number): { width: number; numbers: ArrayLike<number> } {
  const { width, height, durations } = whole;
  const frames = whole.frames.map((_, frame) =>
    new Uint32Array(width * height).map((_zero, i) => frame * width * height + i),
  );
  const cut = cutMap({ width, height, durations, frames }, {}, whole, picture.image);
  return { width: cut.width, numbers: cut.frames[pose] };
}

/** The pixels of all frames, as a file. Aseprite's format keeps frames that are alike. */
function encoded({ width, height, durations }: Art, pixels: Uint8Array): Uint8Array {
  if (durations.length === 1) return stillPng({ width, height, data: pixels }, PALETTE);
  const draw: Animation['draw'] = (frame, { data }) =>
    data.set(pixels.subarray(frame * data.length, (frame + 1) * data.length));
  return concat([...asepriteChunks({ width, height, durations, frames: durations.length, palette: PALETTE, draw })]);
}

export async function markerWith(
  scene: Scene,
  { path, pose, point }: MarkerChange,
  files: SceneFiles,
): Promise<string> {
  const picture = scene.picture as FileRef;
  const whole = (await files.load(picture)) as Art;
  const area = whole.width * whole.height;
  const pixels = new Uint8Array(area * whole.frames.length);
  const file = scene.files.find((other) => other.path.join() === path.join());
  const old = file && ((await files.load(file)) as Art);
  if (old && sameSize(old, whole)) {
    for (const frame of whole.frames.keys()) pixels.set(markedIn(old, [frame % old.frames.length]).data, frame * area);
  }
  const { width, numbers } = sourcesOf(whole, picture, pose);
  for (const number of Array.from(numbers)) pixels[number] = 0;
  if (point) pixels[numbers[point[1] * width + point[0]]] = 1;
  return embedded(encoded(whole, pixels));
}

/** A marker for another sheet, with each point in the same row and column. There is none for cells of another shape. */
export function movedMarker(marker: Art, old: Cells, sheet: Art, cells: Cells): string | undefined {
  const scale = cells.width / old.width;
  if (old.height * scale !== cells.height) return undefined;
  const moved = (place: number, side: 'width' | 'height'): number => {
    const step = old[side] + old.spacing;
    const [cell, within] = [Math.floor((place - old.margin) / step), (place - old.margin) % step];
    return cells.margin + cell * (cells[side] + cells.spacing) + Math.floor((within + 0.5) * scale);
  };
  const pixels = new Uint8Array(sheet.width * sheet.height * sheet.frames.length);
  for (const frame of sequence(Math.min(marker.frames.length, sheet.frames.length)))
    markedIn(marker, [frame]).data.forEach((isMarked, i) => {
      if (!isMarked) return;
      const [x, y] = [moved(i % marker.width, 'width'), moved(Math.floor(i / marker.width), 'height')];
      if (x < sheet.width && y < sheet.height) pixels[(frame * sheet.height + y) * sheet.width + x] = 1;
    });
  return embedded(encoded(sheet, pixels));
}
