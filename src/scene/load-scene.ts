import type { Loop } from './animate.ts';
import { assemble, checkLocal, embeddedFile, loadAssets } from './assemble.ts';
import { decodeAsset } from './decode-asset.ts';

/** Builds the loop of a scene file's text. `read` gives the bytes of a file that the scene names. */
export async function loadScene(text: string, read: (name: string) => Uint8Array | Promise<Uint8Array>): Promise<Loop> {
  const { scene, locate } = (await import('./scene-text.ts')).parseScene(text, 'scene');
  try {
    const assets = await loadAssets(scene, async ({ name, kind }) => {
      checkLocal(name);
      return decodeAsset(embeddedFile(name) ?? (await read(name)), kind);
    });
    return assemble(scene, assets).loop;
  } catch (error) {
    throw locate(error);
  }
}
