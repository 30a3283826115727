// emberglass/phaser

import type * as Phaser from 'phaser';
import type { Lighting } from '../live/lighting.ts';
import { fail, quote } from '../pixels/errors.ts';
import { CameraLight } from './phaser/camera-light.ts';
import { pixelsOfSource } from './phaser/stamps.ts';
import type { Pixels } from './pixels-of.ts';

export type { Shape } from './phaser/stamps.ts';
export type { CameraLight };

/** The pixels of loaded textures, for `createLighting`. */
export function artOf({ textures }: Phaser.Scene, keys: string | readonly string[]): Pixels[] {
  return [keys].flat().flatMap((key) => {
    if (!textures.exists(key)) fail(`no texture ${quote(key)} is loaded; load it in preload, and light it in create`);
    return textures.get(key).source.map(pixelsOfSource);
  });
}

/** Lights what a camera sees, until the light is destroyed or the scene ends. */
export function lightCamera(camera: Phaser.Cameras.Scene2D.Camera, lighting: Lighting): CameraLight {
  return new CameraLight(camera, lighting);
}
