// emberglass/pixi

import type { Container, Renderer, Spritesheet, Texture } from 'pixi.js';
import type { Lighting } from '../live/lighting.ts';
import { fail } from '../pixels/errors.ts';
import type { LightOptions } from './lit-view.ts';
import { markedAsArt, type Pixels } from './pixels-of.ts';
import { ContainerLight } from './pixi/container-light.ts';
import { pixelsOfSource } from './pixi/textures.ts';

export type { EffectsOptions, PlayOptions } from '../play/effects.ts';
export type { PlayingEffect } from '../play/playing.ts';
export { createEffects, type PixiEffects } from './pixi/effects.ts';
export type { ContainerLight, LightOptions };

type Loaded = Texture | Spritesheet;

/** The pixels of loaded textures and sheets, for `createLighting`. A frame stands for its whole sheet. */
export function artOf(textures: Loaded | readonly Loaded[]): Pixels[] {
  const sources = [textures].flat().map((each) => (each as Texture)?.source ?? (each as Spritesheet)?.textureSource);
  if (!sources.every(Boolean)) fail('expected textures or sprite sheets, as Assets.load gives once it is awaited');
  return [...new Set(sources)].map((source) =>
    markedAsArt(
      pixelsOfSource(source) ??
        fail('this texture is only on the GPU; give the art as renderer.extract.canvas(texture), made into a texture'),
    ),
  );
}

/** Lights all that is in a container, until the light or the container is destroyed. */
export function lightContainer(
  renderer: Renderer,
  container: Container,
  lighting: Lighting,
  options: LightOptions = {},
): ContainerLight {
  return new ContainerLight(renderer, container, lighting, options);
}
