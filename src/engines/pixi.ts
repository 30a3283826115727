// emberglass/pixi

import type { Container, Renderer, Spritesheet, Texture } from 'pixi.js';
import type { Lighting } from '../live/lighting.ts';
import { fail } from '../pixels/errors.ts';
import type { Pixels } from './pixels-of.ts';
import { ContainerLight } from './pixi/container-light.ts';
import { pixelsOfSource } from './pixi/stamps.ts';

export type { ContainerLight };

type Loaded = Texture | Spritesheet;

/** The pixels of loaded textures and sheets, for `createLighting`. A frame stands for its whole sheet. */
export function artOf(textures: Loaded | readonly Loaded[]): Pixels[] {
  const sources = [textures].flat().map((each) => (each as Texture)?.source ?? (each as Spritesheet)?.textureSource);
  if (!sources.every(Boolean)) fail('expected textures or sprite sheets, as Assets.load gives once it is awaited');
  return [...new Set(sources)].map(pixelsOfSource);
}

/** Lights all that is in a container, until the light or the container is destroyed. */
export function lightContainer(renderer: Renderer, container: Container, lighting: Lighting): ContainerLight {
  return new ContainerLight(renderer, container, lighting);
}
