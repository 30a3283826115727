// What playing effects needs of a game engine. `Sprite` is its kind of sprite, and `Frame` its handle on part of a texture.

import type { Position, Rect, Size } from '../pixels/types.ts';

export interface Texture<Frame> {
  /** Its bytes have changed. */
  upload(): void;
  frame(rect: Rect): Frame;
  destroy(): void;
}

/** The picture that a sprite shows now. */
export interface ShownPicture extends Size {
  /** Any two with the same key have the same pixels. */
  readonly key: object;
  read(): Uint8ClampedArray;
}

export interface Engine<Sprite, Frame> {
  /** Its textures take colors that have been multiplied by their alpha. */
  readonly isPremultiplied: boolean;
  /** The bytes are RGBA, and stay its source. */
  createTexture(bytes: Uint8Array, size: Size): Texture<Frame>;
  /** An empty sprite: just in front of `behind`, or else in front of all the world. */
  createSprite(behind?: Sprite): Sprite;
  destroy(sprite: Sprite): void;
  isSprite(value: unknown): value is Sprite;
  isDestroyed(object: object): boolean;
  /** With no frame, it shows nothing. */
  show(sprite: Sprite, frame?: Frame): void;
  /** Puts this pixel of its frame at its position. */
  setOrigin(sprite: Sprite, x: number, y: number): void;
  setScale(sprite: Sprite, scale: number): void;
  /** Moves it to a point, or to the place of one of the engine's objects. */
  moveTo(sprite: Sprite, at: Position): void;
  /** Where one of the engine's objects sorts among the others. */
  depthOf(object: object): number | undefined;
  setDepth(sprite: Sprite, depth: number): void;
  /** Gives it the place, size, angle, depth and opacity of another, and sets `origin` to that one's, in its picture. */
  imitate(sprite: Sprite, other: Sprite, origin: { x: number; y: number }): void;
  pictureOf(sprite: Sprite): ShownPicture;
  /** Keeps it from being drawn, with no change to what the game reads or sets. */
  setCovered(sprite: Sprite, isCovered: boolean): void;
  setInvisible(sprite: Sprite): void;
  /** Has `place` called whenever the sprite is about to be drawn, if the engine's clock ticks at other times. */
  beforeDrawing?(sprite: Sprite, place: () => void): void;
  /** Tells the light that a sprite keeps its own colors, or else that it is whatever `like` is. */
  mark(sprite: Sprite, isUnlit: boolean, like?: Sprite): void;
}
