// emberglass/phaser

import type * as Phaser from 'phaser';
import type { Lighting } from '../live/lighting.ts';
import { fail, quote } from '../pixels/errors.ts';
import type { LightOptions } from './lit-view.ts';
import { CameraLight } from './phaser/camera-light.ts';
import { checkReadable, pixelsOfSource } from './phaser/textures.ts';
import { markedAsArt, type Pixels } from './pixels-of.ts';

export type { EffectsOptions, PlayOptions } from '../play/effects.ts';
export type { PlayingEffect } from '../play/playing.ts';
export { createEffects, type PhaserEffects } from './phaser/effects.ts';
export type { Shape } from './phaser/stage.ts';
export type { CameraLight, LightOptions };

/** The pixels of loaded textures, for `createLighting`. */
export function artOf({ textures }: Phaser.Scene, keys: string | readonly string[]): Pixels[] {
  return [keys].flat().flatMap((key) => {
    if (!textures.exists(key)) fail(`no texture ${quote(key)} is loaded; load it in preload, and light it in create`);
    const texture = textures.get(key);
    checkReadable(texture);
    return texture.source.map((source) => markedAsArt(pixelsOfSource(source)));
  });
}

/** Lights what a camera sees, until the light is destroyed or the scene ends. */
export function lightCamera(
  camera: Phaser.Cameras.Scene2D.Camera,
  lighting: Lighting,
  options: LightOptions = {},
): CameraLight {
  return new CameraLight(camera, lighting, options);
}
