import * as Phaser from 'phaser';
import { fail, quote } from '../../pixels/errors.ts';
import { forgetPixels, keepPixels, knownPixels, type Pixels, SOLID, type TextureImage } from '../pixels-of.ts';
import type { GlTexture } from './lookup-node.ts';

const watched = new WeakSet<object>();

/** Phaser has no event for a texture that has changed, so this wraps the method that changes it. */
function watch<Name extends string>(
  owner: Record<Name, (...values: never[]) => unknown>,
  name: Name,
  onCall: () => void,
): void {
  if (watched.has(owner)) return;
  watched.add(owner);
  const method = owner[name];
  owner[name] = (...values) => {
    const result = method.apply(owner, values);
    onCall();
    return result;
  };
}

/** A dynamic texture is only on the GPU, so it is read back, after each time that it is drawn on. */
function readBack(texture: Phaser.Textures.DynamicTexture, glTexture: GlTexture): Pixels {
  const { width, height, renderer } = glTexture;
  const { gl } = renderer;
  const upsideDown = new Uint8Array(width * height * 4);
  renderer.renderNodes.finishBatch();
  texture.drawingContext?.beginDraw();
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
  const bytes = new Uint8Array(upsideDown.length);
  for (let row = 0; row < height; row++)
    bytes.set(upsideDown.subarray(row * width * 4, (row + 1) * width * 4), (height - 1 - row) * width * 4);
  watch(texture as unknown as { _renderWebGL(): void }, '_renderWebGL', () =>
    forgetPixels(texture.getWebGLTexture() ?? glTexture),
  );
  return keepPixels(glTexture, bytes, width, height);
}

/** `texture` is the one that it belongs to, if that is known. A video and a compressed texture count as solid. */
export function pixelsOfTexture(glTexture: GlTexture, texture?: Phaser.Textures.Texture): Pixels {
  const image = glTexture.pixels as TextureImage | null;
  // Phaser uses a canvas again for another texture, so what is known of it holds only for one that is watched.
  const known = knownPixels(image ?? glTexture);
  if (known && !(image instanceof HTMLCanvasElement && !watched.has(glTexture))) return known;
  if (texture instanceof Phaser.Textures.DynamicTexture) return readBack(texture, glTexture);
  if (!image || image instanceof HTMLVideoElement || 'compressed' in image) return SOLID;
  watch(glTexture, 'update', () => forgetPixels(glTexture.pixels ?? glTexture));
  return keepPixels(image, image, glTexture.width, glTexture.height);
}

/** A game that draws on a 2D canvas has only the image. */
export const pixelsOfSource = ({ glTexture, texture, image, width, height }: Phaser.Textures.TextureSource): Pixels =>
  glTexture ? pixelsOfTexture(glTexture, texture) : keepPixels(texture, image as TextureImage, width, height);

export function checkReadable({ key, source }: Phaser.Textures.Texture): void {
  if (source.some(({ compressionAlgorithm, isGLTexture }) => compressionAlgorithm || isGLTexture))
    fail(
      `the pixels of the texture ${quote(key)} cannot be read, since it is compressed or only on the GPU; load a PNG`,
    );
}
