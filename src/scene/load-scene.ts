import * as effects from '../effects/all.ts';
import { provideDrawing } from '../render/effect.ts';
import { provideAllCode } from './all-code.ts';
import { assemble } from './assemble.ts';
import { checkLocal } from './asset.ts';
import type { Loop } from './loop.ts';
import { normalize } from './normalize.ts';
import { DecodedFiles } from './scene-files.ts';
import type { Preset } from './tree/nodes.ts';

type Read = (name: string) => Uint8Array | Promise<Uint8Array>;

const localFiles = (read: Read): DecodedFiles =>
  new DecodedFiles((name) => {
    checkLocal(name);
    return read(name);
  });

/** Builds the loop of a scene file's text. `read` gives the bytes of a file that the scene names. */
export async function loadScene(text: string, read: Read): Promise<Loop> {
  const { written, locate } = (await import('./scene-text.ts')).parseScene(text, 'scene');
  provideAllCode();
  Object.values(effects).forEach(provideDrawing);
  try {
    const scene = normalize(written);
    return assemble(scene, await localFiles(read).assetsOf(scene));
  } catch (error) {
    throw locate(error);
  }
}

/** Reads a preset file. `read` gives its bytes, and those of the files that it names. */
export async function loadPreset(name: string, read: Read): Promise<Preset> {
  const { readPreset } = await import('./presets/read.ts');
  const files = localFiles(read);
  return (
    await readPreset(
      name,
      async (file) => read(file),
      (scene, text) => files.assetsOf(scene, [{ name, text }]),
    )
  ).preset;
}
