import * as Phaser from 'phaser';
import { fail } from '../../pixels/errors.ts';
import { Affine, Area } from '../affine.ts';
import { type Pixels, pixelsOf, type TextureImage } from '../pixels-of.ts';
import type { Stamping } from '../stamp.ts';

type TileLayer = Phaser.Tilemaps.TilemapLayer | Phaser.Tilemaps.TilemapGPULayer;
type Picture = Phaser.GameObjects.Image | Phaser.GameObjects.Sprite;
type Holder = Phaser.GameObjects.Container | Phaser.GameObjects.Group | Phaser.GameObjects.Layer;

/** What can be a wall, or glow. */
export type Shape = TileLayer | Picture | Holder;

const { Container, Group, Image, Layer, Sprite } = Phaser.GameObjects;
const { TilemapLayer, TilemapGPULayer } = Phaser.Tilemaps;

const isTileLayer = (shape: unknown): shape is TileLayer =>
  shape instanceof TilemapLayer || shape instanceof TilemapGPULayer;
const isPicture = (shape: unknown): shape is Picture => shape instanceof Image || shape instanceof Sprite;
const isHolder = (shape: unknown): shape is Holder =>
  shape instanceof Container || shape instanceof Group || shape instanceof Layer;

export function checkShape(shape: unknown): void {
  if (!isTileLayer(shape) && !isPicture(shape) && !isHolder(shape))
    fail('walls and glows are tile layers, images, sprites, or groups, containers and layers of those');
  if (isTileLayer(shape) && shape.layer.orientation !== Phaser.Tilemaps.Orientation.ORTHOGONAL)
    fail(`the layer "${shape.layer.name}" is not orthogonal, so it cannot be walls or glows`);
}

export const pixelsOfSource = ({ image, width, height, isRenderTexture }: Phaser.Textures.TextureSource): Pixels =>
  pixelsOf(isRenderTexture ? undefined : (image as TextureImage), width, height);

const toWorld = new Affine();
const toCells = new Affine();
const cells = new Area();

function placeOf(object: Picture | TileLayer | Phaser.GameObjects.Container, target: Affine): Affine {
  if (object.parentContainer) placeOf(object.parentContainer, target);
  else target.set(1, 0, 0, 1, 0, 0);
  return target.translate(object.x, object.y).rotate(object.rotation).scale(object.scaleX, object.scaleY);
}

function stampPicture(picture: Picture, stamping: Stamping): void {
  const { frame, flipX, flipY, displayOriginX, displayOriginY } = picture;
  const { stamp } = stamping;
  // Without a pivot of its own, a frame is flipped where it stands.
  const left = flipX && !frame.customPivot ? frame.realWidth - displayOriginX : displayOriginX;
  const top = flipY && !frame.customPivot ? frame.realHeight - displayOriginY : displayOriginY;
  stamp.pixels = pixelsOfSource(frame.source);
  stamp.source.set(frame.cutWidth, 0, 0, frame.cutHeight, frame.cutX, frame.cutY);
  placeOf(picture, stamp.place)
    .scale(flipX ? -1 : 1, flipY ? -1 : 1)
    .translate(frame.x - left, frame.y - top)
    .scale(frame.cutWidth, frame.cutHeight);
  stamping.take();
}

function stampTile(tile: Phaser.Tilemaps.Tile, tileset: Phaser.Tilemaps.Tileset, stamping: Stamping): void {
  const { stamp } = stamping;
  const { tileWidth, tileHeight, tileOffset, image } = tileset;
  const corner = tileset.getTileTextureCoordinates(tile.index) as Phaser.Types.Math.Vector2Like | null;
  if (!corner || !image) return;
  stamp.pixels = pixelsOfSource(image.source[0]);
  stamp.source.set(tileWidth, 0, 0, tileHeight, corner.x, corner.y);
  stamp.place
    .copy(toWorld)
    .translate(tile.pixelX + tileWidth / 2 - tileOffset.x, tile.pixelY + tileHeight / 2 - tileOffset.y)
    .rotate(tile.rotation)
    .scale(tile.flipX ? -tileWidth : tileWidth, tile.flipY ? -tileHeight : tileHeight)
    .translate(-0.5, -0.5);
  stamping.take();
}

/** A tile may be larger than its cell, so those this many cells beyond the area count too. */
const OVERHANG = 4;

function stampTiles(layer: TileLayer, stamping: Stamping): void {
  const { data, width, height, baseTileWidth, baseTileHeight } = layer.layer;
  const { area } = stamping;
  toCells.copy(placeOf(layer, toWorld)).scale(baseTileWidth, baseTileHeight).invert().translate(area.x, area.y);
  toCells.cover(area.width, area.height, cells);
  const right = Math.min(width, cells.x + cells.width + OVERHANG);
  const bottom = Math.min(height, cells.y + cells.height + OVERHANG);
  for (let row = Math.max(0, cells.y - OVERHANG); row < bottom; row++) {
    for (let column = Math.max(0, cells.x - OVERHANG); column < right; column++) {
      const tile = data[row][column];
      if (!tile || tile.index < 0 || !tile.visible) continue;
      const tileset = layer instanceof TilemapLayer ? layer.gidMap[tile.index] : layer.tileset;
      if (tileset) stampTile(tile, tileset, stamping);
    }
  }
}

/** Gives the stamps of a shape, whether or not it is shown, and of what is shown in it. Says whether it still exists. */
export function stampShape(shape: Shape, stamping: Stamping): boolean {
  if (!shape.scene) return false;
  if (isTileLayer(shape)) stampTiles(shape, stamping);
  else if (isPicture(shape)) stampPicture(shape, stamping);
  else {
    for (const child of shape instanceof Group ? shape.children : shape.list) {
      if ((isPicture(child) || isTileLayer(child) || child instanceof Container) && child.visible)
        stampShape(child, stamping);
    }
  }
  return true;
}
