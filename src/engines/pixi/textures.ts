import type { AbstractText, Renderer, TextureSource } from 'pixi.js';
import { Texture } from 'pixi.js';
import { forgetPixels, keepPixels, knownPixels, type Pixels, SOLID } from '../pixels-of.ts';

const watched = new WeakSet<TextureSource>();

function onUpdate(source: TextureSource): void {
  forgetPixels(source.resource ?? source);
}

/** Nothing, if the texture is only on the GPU. A video and a compressed texture count as solid. */
export function pixelsOfSource(source: TextureSource): Pixels | undefined {
  const { resource } = source;
  const known = knownPixels(resource ?? source);
  if (!resource || (known && watched.has(source))) return known;
  if (source.uploadMethodId === 'video' || source.uploadMethodId === 'compressed') return SOLID;
  if (!watched.has(source)) watched.add(source.on('update', onUpdate));
  return keepPixels(resource, resource, source.pixelWidth, source.pixelHeight);
}

/** Reads what only the GPU has. That cannot be done while PixiJS draws, so it then waits for the frame's end. */
export class GpuReader {
  isDrawing = false;
  private readonly renderer: Renderer;
  /** What is to be read, or has been and is still the same. */
  private readonly asked = new WeakMap<object, unknown>();

  constructor(renderer: Renderer) {
    this.renderer = renderer;
    renderer.runners.postrender.add(this);
  }

  /** PixiJS calls this. A render texture that was drawn on has changed. */
  postrender({ target }: { target: unknown }): void {
    this.asked.delete((target as Texture).source ?? target);
  }

  destroy(): void {
    this.renderer.runners?.postrender?.remove(this);
  }

  ofSource(source: TextureSource): Pixels | undefined {
    const { resource } = source;
    if (source === Texture.EMPTY.source) return undefined;
    if (!resource && !this.asked.has(source)) this.read(source, true, () => new Texture({ source }));
    return pixelsOfSource(source);
  }

  /** PixiJS draws a copy of the text, since drawing the text itself alone would change how it is batched. */
  ofText(view: AbstractText): Pixels | undefined {
    const { text, style } = view;
    const version = `${style.styleKey} ${text}`;
    const Text = view.constructor as new (options: object) => AbstractText;
    if (this.asked.get(view) !== version) this.read(view, version, () => new Text({ text, style }));
    return knownPixels(view);
  }

  private read(key: TextureSource | AbstractText, version: unknown, make: () => Texture | AbstractText): void {
    const now = (): void => {
      if (key.destroyed || !this.renderer.extract) return;
      const target = make();
      const { pixels, width, height } = this.renderer.extract.pixels({ target, resolution: 1 });
      target.destroy();
      keepPixels(key, pixels, width, height);
    };
    this.asked.set(key, version);
    if (this.isDrawing) queueMicrotask(now);
    else now();
  }
}
