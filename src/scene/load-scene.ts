import { EFFECTS } from '../effects/registry.ts';
import { assemble } from './assemble.ts';
import { checkLocal } from './asset.ts';
import type { Loop } from './loop.ts';
import { normalize } from './normalize.ts';
import { SceneFiles } from './scene-files.ts';

/** Builds the loop of a scene file's text. `read` gives the bytes of a file that the scene names. */
export async function loadScene(text: string, read: (name: string) => Uint8Array | Promise<Uint8Array>): Promise<Loop> {
  const { written, locate } = (await import('./scene-text.ts')).parseScene(text, 'scene');
  const files = new SceneFiles((name) => {
    checkLocal(name);
    return read(name);
  });
  try {
    const scene = normalize(written, EFFECTS);
    return assemble(scene, await files.assetsOf(scene)).loop;
  } catch (error) {
    throw locate(error);
  }
}
