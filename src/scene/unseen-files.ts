// A picture may never show: it is at opacity 0, off the canvas, under another, or starts too late. Drawing the scene
// without it is the one test that covers them all.

import { createBitmap, sameSize } from '../pixels/bitmap.ts';
import { EmberglassError } from '../pixels/errors.ts';
import { mapFrames } from '../pixels/frames.ts';
import { alpha, CLEAR } from '../pixels/rgba.ts';
import type { Animation, Art, Color } from '../pixels/types.ts';
import { assemble, presetFileOf } from './assemble.ts';
import type { Assets, PresetFile } from './asset.ts';
import type { FileRef, Scene } from './normalize.ts';

const blank = (art: Art): Art => ({
  ...art,
  palette: Uint32Array.of(CLEAR),
  frames: art.durations.map(() => new Uint8Array(art.width * art.height)),
});

/** Destroys the drawing but keeps each color's count, for an unseen picture that still shapes the palette. */
const sorted = (art: Art): Art => mapFrames(art, (pixels) => pixels.slice().sort());

function picturesOf(files: readonly FileRef[], assets: Assets): [FileRef, Art][] {
  return files
    .filter(({ hidden }) => !hidden)
    .flatMap((file): [FileRef, Art][] => {
      const asset = assets(file);
      if ('scene' in asset) return picturesOf(asset.scene.files, asset.assets);
      return file.kind === 'picture' ? [[file, asset as Art]] : [];
    });
}

function replacing(assets: Assets, replaced: ReadonlyMap<FileRef, Art>): Assets {
  return (file) => {
    if (file.kind !== 'preset') return replaced.get(file) ?? assets(file);
    const own = assets(file) as PresetFile;
    return presetFileOf(own.preset.name, own.scene, replacing(own.assets, replaced));
  };
}

function looksSame(a: Animation, b: Animation): boolean {
  if (!sameSize(a, b) || String(a.durations) !== String(b.durations)) return false;
  const [mine, theirs] = [a, b].map(({ palette }) => palette.map((color): Color => (alpha(color) ? color : CLEAR)));
  const [one, other] = [createBitmap(a), createBitmap(b)];
  return a.durations.every((_, frame) => {
    a.draw(frame, one);
    b.draw(frame, other);
    return one.data.every((slot, at) => mine[slot] === theirs[other.data[at]]);
  });
}

/** The scene's files, with the pixels taken out of each picture that makes no difference to any frame. */
export function withoutUnseen(scene: Scene, assets: Assets): Assets {
  const pictures = picturesOf(scene.files, assets);
  if (pictures.length === 0) return assets;
  const whole = assemble(scene, assets);
  const replaced = new Map<FileRef, Art>();
  const drawsSame = (file: FileRef, art: Art): boolean => {
    try {
      return looksSame(whole, assemble(scene, replacing(assets, new Map(replaced).set(file, art))));
    } catch (error) {
      // An effect may refuse an empty picture.
      if (error instanceof EmberglassError) return false;
      throw error;
    }
  };
  for (const [file, art] of pictures) {
    const bare = [blank(art), sorted(art)].find((candidate) => drawsSame(file, candidate));
    if (bare) replaced.set(file, bare);
  }
  return replacing(assets, replaced);
}
