import { BufferImageSource, Container, Point, Rectangle, Sprite, Texture, Ticker, UPDATE_PRIORITY } from 'pixi.js';
import { UNLIT } from '../../kernels/constants.ts';
import type { Lighting } from '../../live/lighting.ts';
import { fail, failOption, quote } from '../../pixels/errors.ts';
import type { EffectsOptions } from '../../play/effects.ts';
import { Effects } from '../../play/effects.ts';
import type { Engine } from '../../play/engine.ts';
import { marksOf } from '../marks.ts';
import { exists } from './stage.ts';
import { pixelsOfSource } from './textures.ts';

export type PixiEffects = Effects<Sprite, Texture>;

const point = new Point();

/** It goes by the texture's corners, which take in any turn that it has in its sheet. */
function readTexture({ source, orig, trim, uvs }: Texture): Uint8ClampedArray {
  const sheet =
    pixelsOfSource(source) ?? failOption('on', "this sprite's texture is only on the GPU, so it cannot be read");
  const [width, height] = [Math.round(orig.width), Math.round(orig.height)];
  const shown = trim ?? { x: 0, y: 0, width, height };
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < shown.height; y++) {
    for (let x = 0; x < shown.width; x++) {
      const [across, down] = [(x + 0.5) / shown.width, (y + 0.5) / shown.height];
      const u = uvs.x0 + across * (uvs.x1 - uvs.x0) + down * (uvs.x3 - uvs.x0);
      const v = uvs.y0 + across * (uvs.y1 - uvs.y0) + down * (uvs.y3 - uvs.y0);
      const from = (Math.floor(v * sheet.height) * sheet.width + Math.floor(u * sheet.width)) * 4;
      data.set(sheet.data.subarray(from, from + 4), ((Math.round(shown.y) + y) * width + Math.round(shown.x) + x) * 4);
    }
  }
  return data;
}

function engineOf(world: Container, lighting?: Lighting): Engine<Sprite, Texture> {
  return {
    isPremultiplied: true,
    createTexture(resource, { width, height }) {
      const source = new BufferImageSource({
        resource,
        width,
        height,
        format: 'rgba8unorm',
        alphaMode: 'premultiplied-alpha',
        scaleMode: 'nearest',
      });
      return {
        upload: () => source.update(),
        frame: (rect) => new Texture({ source, frame: new Rectangle(rect.x, rect.y, rect.width, rect.height) }),
        // WebGPU's batches keep their sources, and warn of one that is destroyed.
        destroy() {
          source.unload();
          source.removeAllListeners('resize');
          source.resource = new Uint8Array(0);
        },
      };
    },
    createSprite(behind) {
      const parent = behind?.parent;
      return parent ? parent.addChildAt(new Sprite(), parent.getChildIndex(behind) + 1) : world.addChild(new Sprite());
    },
    destroy: (sprite) => sprite.destroy(),
    isSprite: (value) => value instanceof Sprite,
    isDestroyed: (object) => object instanceof Container && object.destroyed,
    show(sprite, texture = Texture.EMPTY) {
      sprite.texture = texture;
    },
    setOrigin: ({ anchor, texture }, x, y) => anchor.set(x / texture.orig.width, y / texture.orig.height),
    setScale: (sprite, scale) => sprite.scale.set(scale),
    moveTo({ position, parent }, at) {
      const own = at instanceof Container ? at.parent : undefined;
      position.copyFrom(own && parent && own !== parent ? parent.toLocal(at, own, point) : at);
    },
    depthOf(object) {
      let top = object instanceof Container ? object : undefined;
      while (top?.parent && top.parent !== world) top = top.parent;
      return top?.zIndex;
    },
    setDepth(sprite, depth) {
      sprite.zIndex = depth;
    },
    imitate(sprite, other, origin) {
      origin.x = other.anchor.x * other.texture.orig.width + other.pivot.x;
      origin.y = other.anchor.y * other.texture.orig.height + other.pivot.y;
      sprite.position.copyFrom(other.position);
      sprite.scale.copyFrom(other.scale);
      sprite.skew.copyFrom(other.skew);
      sprite.rotation = other.rotation;
      sprite.alpha = other.alpha;
      sprite.tint = other.tint;
      sprite.visible = other.visible;
      sprite.zIndex = other.zIndex;
    },
    pictureOf: ({ texture }) => ({
      key: texture,
      width: Math.round(texture.orig.width),
      height: Math.round(texture.orig.height),
      read: () => readTexture(texture),
    }),
    setCovered(sprite, isCovered) {
      sprite.renderable = !isCovered;
    },
    setInvisible(sprite) {
      sprite.visible = false;
    },
    // The game may move things after our tick, on a ticker of its own.
    beforeDrawing(sprite, place) {
      sprite.onRender = place;
    },
    mark: (sprite, isUnlit, like) =>
      lighting && marksOf(lighting, exists).setOrCopy(sprite, isUnlit ? UNLIT : undefined, like),
  };
}

/**
 * Plays effects in the world's container, until that is destroyed. They go at the pace of `ticker`, which is by default
 * the one that animated sprites go by. Any other option is a default for each play.
 */
export function createEffects(
  world: Container,
  { ticker = Ticker.shared, ...options }: EffectsOptions & { readonly ticker?: Ticker } = {},
): PixiEffects {
  if (!(world instanceof Container)) fail(`expected the world's container, not ${quote(world)}`);
  const effects: PixiEffects = new Effects(engineOf(world, options.lighting), options, (tick) => {
    const onFrame = (): void => tick(ticker.deltaMS);
    const onEnd = (): void => effects.destroy();
    // After the game's own code, and before an application on the same ticker draws.
    ticker.add(onFrame, undefined, UPDATE_PRIORITY.LOW + 1);
    world.on('destroyed', onEnd);
    return () => {
      ticker.remove(onFrame);
      world.off('destroyed', onEnd);
    };
  });
  return effects;
}
