import * as Phaser from 'phaser';
import { UNLIT } from '../../kernels/constants.ts';
import type { Lighting } from '../../live/lighting.ts';
import { fail, quote } from '../../pixels/errors.ts';
import type { EffectsOptions } from '../../play/effects.ts';
import { Effects } from '../../play/effects.ts';
import type { Engine } from '../../play/engine.ts';
import { marksOf } from '../marks.ts';
import { exists } from './stage.ts';
import { pixelsOfSource } from './textures.ts';

/** A `Sprite` is one too. */
type Image = Phaser.GameObjects.Image;
type Frame = Phaser.Textures.Frame;

export type PhaserEffects = Effects<Image, Frame>;

let textureCount = 0;
const matrix = new Phaser.GameObjects.Components.TransformMatrix();

function readFrame(frame: Frame): Uint8ClampedArray {
  const { realWidth, realHeight, cutX, cutY, cutWidth, cutHeight, rotated } = frame;
  const sheet = pixelsOfSource(frame.source);
  const data = new Uint8ClampedArray(realWidth * realHeight * 4);
  for (let y = 0; y < cutHeight; y++) {
    for (let x = 0; x < cutWidth; x++) {
      const from =
        4 * (rotated ? (cutY + x) * sheet.width + cutX + cutHeight - 1 - y : (cutY + y) * sheet.width + cutX + x);
      data.set(sheet.data.subarray(from, from + 4), ((frame.y + y) * realWidth + frame.x + x) * 4);
    }
  }
  return data;
}

function engineOf(scene: Phaser.Scene, lighting?: Lighting): Engine<Image, Frame> {
  const filters = new WeakMap<Image, number>();
  return {
    isPremultiplied: false,
    createTexture(bytes, { width, height }) {
      const texture = scene.textures.addUint8Array(
        `emberglass-effects-${++textureCount}`,
        bytes,
        width,
        height,
      ) as Phaser.Textures.Texture;
      return {
        upload: () => texture.source[0].update(),
        frame: (rect) => texture.add(texture.frameTotal, 0, rect.x, rect.y, rect.width, rect.height) as Frame,
        destroy: () => scene.textures.exists(texture.key) && scene.textures.remove(texture),
      };
    },
    createSprite(behind) {
      const sprite = new Phaser.GameObjects.Image(scene, 0, 0, '__DEFAULT');
      const list = behind?.parentContainer ?? behind?.displayList;
      if (!behind || !list) return scene.add.existing(sprite);
      (list as Phaser.GameObjects.Container).addAt(sprite, list.getIndex(behind) + 1);
      sprite.cameraFilter = filters.get(behind) ?? behind.cameraFilter;
      return sprite;
    },
    destroy: (sprite) => sprite.destroy(),
    isSprite: (value): value is Image =>
      value instanceof Phaser.GameObjects.Image || value instanceof Phaser.GameObjects.Sprite,
    isDestroyed: (object) => object instanceof Phaser.GameObjects.GameObject && !object.scene,
    show(sprite, frame) {
      if (frame) sprite.setFrame(frame, true, false);
      else sprite.setTexture('__DEFAULT');
    },
    setOrigin(sprite, x, y) {
      if (sprite.displayOriginX !== x || sprite.displayOriginY !== y) sprite.setDisplayOrigin(x, y);
    },
    setScale: (sprite, scale) => sprite.setScale(scale),
    moveTo(sprite, at) {
      const isInside = at instanceof Phaser.GameObjects.GameObject && at.parentContainer;
      if (isInside) (at as unknown as Image).getWorldTransformMatrix(matrix);
      sprite.x = isInside ? matrix.tx : at.x;
      sprite.y = isInside ? matrix.ty : at.y;
    },
    depthOf(object) {
      let top = object instanceof Phaser.GameObjects.GameObject ? object : undefined;
      while (top?.parentContainer) top = top.parentContainer;
      return (top as Image | undefined)?.depth;
    },
    setDepth: (sprite, depth) => sprite.setDepth(depth),
    imitate(sprite, other, origin) {
      const { frame, flipX, flipY } = other;
      // Phaser mirrors a frame within its box, unless it has a pivot of its own.
      origin.x = flipX && !frame.customPivot ? frame.realWidth - other.displayOriginX : other.displayOriginX;
      origin.y = flipY && !frame.customPivot ? frame.realHeight - other.displayOriginY : other.displayOriginY;
      sprite.setPosition(other.x, other.y).setRotation(other.rotation);
      sprite.setScale(flipX ? -other.scaleX : other.scaleX, flipY ? -other.scaleY : other.scaleY);
      sprite.setAlpha(other.alpha).setVisible(other.visible).setScrollFactor(other.scrollFactorX, other.scrollFactorY);
      sprite.setTint(other.tint);
      if (sprite.depth !== other.depth) sprite.setDepth(other.depth);
    },
    pictureOf: ({ frame }) => ({
      key: frame,
      width: frame.realWidth,
      height: frame.realHeight,
      read: () => readFrame(frame),
    }),
    setCovered(sprite, isCovered) {
      if (!filters.has(sprite)) filters.set(sprite, sprite.cameraFilter);
      sprite.cameraFilter = isCovered ? -1 : (filters.get(sprite) ?? 0);
      if (!isCovered) filters.delete(sprite);
    },
    setInvisible: (sprite) => sprite.setVisible(false),
    mark: (sprite, isUnlit, like) =>
      lighting && marksOf(lighting, exists).setOrCopy(sprite, isUnlit ? UNLIT : undefined, like),
  };
}

/** Plays effects in a scene, until that ends. Any other option is a default for each play. */
export function createEffects(scene: Phaser.Scene, options: EffectsOptions = {}): PhaserEffects {
  if (!(scene instanceof Phaser.Scene)) fail(`expected a Phaser scene, not ${quote(scene)}`);
  if (!('gl' in scene.renderer)) fail('effects need WebGL; give the game type: Phaser.WEBGL');
  const effects: PhaserEffects = new Effects(engineOf(scene, options.lighting), options, (tick) => {
    const { time, anims, events } = scene;
    // A game may slow its clock, its animations or both. Multiplying the two would slow effects twice.
    const onFrame = (_: number, delta: number): void =>
      tick(time.paused ? 0 : delta * (time.timeScale === 1 ? anims.globalTimeScale : time.timeScale));
    const onEnd = (): void => effects.destroy();
    events.on('postupdate', onFrame).on('shutdown', onEnd).on('destroy', onEnd);
    return () => events.off('postupdate', onFrame).off('shutdown', onEnd).off('destroy', onEnd);
  });
  return effects;
}
