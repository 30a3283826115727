import { fail } from '../../pixels/errors.ts';
import { checkPicture } from '../../pixels/limits.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import { BLACK, rgba, widenSixBits } from '../../pixels/rgba.ts';
import type { Carried, Color, Label, Size, Slice, Tag } from '../../pixels/types.ts';
import { damaged, ifSound, Reader, truncated } from '../bytes.ts';
import type { ChoosableLayer } from '../layer-choice.ts';
import { iccProfile } from '../profile.ts';
import { pixelRatio } from '../ratio.ts';
import { readName, readSlice, readTags, readUserData } from './labels.ts';
import { CEL, CHUNK, FRAME_MAGIC, HEADER_SIZE, LAYER_FLAG, PROFILE } from './spec.ts';

export interface Layer extends ChoosableLayer {
  readonly isBackground: boolean;
  readonly isGroup: boolean;
  readonly parent?: Layer;
  readonly blendMode: number;
  readonly opacity: number;
  readonly tileset: number;
}

export interface Cel {
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
  readonly zIndex: number;
  /** 0 is raw, 2 compressed, and 3 a tilemap. A link has been replaced by what it points to. */
  readonly type: number;
  readonly body: Uint8Array;
}

export interface Tileset extends Size {
  readonly count: number;
  /** Missing if the tiles are in another file. */
  readonly compressed?: Uint8Array;
}

export interface Frame {
  readonly duration: number;
  readonly palette: readonly Color[];
  /** By layer number. */
  readonly cels: Map<number, Cel>;
}

export interface Document extends Size {
  /** Bytes a pixel: 1 is indexed, 2 gray and 4 RGBA. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  /** Groups are composited on their own, and have an opacity and a blend mode. */
  readonly composesGroups: boolean;
  readonly layers: Layer[];
  readonly frames: Frame[];
  readonly tilesets: Map<number, Tileset>;
  readonly tags: Tag[];
  readonly slices: Slice[];
  /** Its pixel ratio and its profile. */
  readonly carried: Carried;
}

const LONGEST_PALETTE = 65_536;
const DEEPEST_GROUP = 100;

function readLayer(data: Reader, ancestors: Layer[], hasOpacity: boolean): Layer {
  const [flags, type, level, , blendMode, opacity] = [
    data.u16(),
    data.u16(),
    data.u16(),
    data.u32(),
    data.u16(),
    data.u8(),
  ];
  const name = readName(data.seek(16));
  const parent = ancestors[level - 1];
  if (level > DEEPEST_GROUP || (level > 0 && !parent?.isGroup)) damaged('a layer has no group to be in');
  ancestors.length = level;
  const isBackground = (flags & LAYER_FLAG.background) !== 0;
  // Reference layers are for tracing, and are never exported.
  const isOn = (flags & LAYER_FLAG.visible) !== 0 && (flags & LAYER_FLAG.reference) === 0;
  ancestors[level] = {
    name,
    isOn,
    visible: isOn && (parent?.visible ?? true),
    isBackground,
    isGroup: type === 1,
    parent,
    blendMode: isBackground ? 0 : blendMode,
    opacity: hasOpacity && !isBackground ? opacity : 255,
    tileset: type === 2 ? data.u32() : -1,
  };
  return ancestors[level];
}

function readCel(data: Reader, frames: readonly Frame[], cels: Map<number, Cel>): void {
  const [layer, x, y, opacity, type, zIndex] = [data.u16(), data.i16(), data.i16(), data.u8(), data.u16(), data.i16()];
  data.skip(5);
  if (type > CEL.tilemap) fail(`Aseprite cel type ${type} is not supported`);
  const content =
    type === CEL.link
      ? (frames[data.u16()]?.cels.get(layer) ?? damaged('a linked cel points nowhere'))
      : { type, body: data.rest() };
  cels.set(layer, { ...content, x, y, opacity, zIndex });
}

function readTileset(data: Reader, tilesets: Map<number, Tileset>): void {
  const [id, flags, count, width, height] = [data.u32(), data.u32(), data.u32(), data.u16(), data.u16()];
  readName(data.seek(32));
  if (flags & 1) data.skip(8);
  tilesets.set(id, { count, width, height, compressed: flags & 2 ? data.take(data.u32()) : undefined });
}

function readProfile(data: Reader): Carried {
  return data.u16() === PROFILE.icc ? iccProfile(ifSound(() => data.take(data.seek(16).u32()))) : {};
}

function readPalette(data: Reader, before: readonly Color[]): Color[] {
  const [size, first, last] = [data.u32(), data.u32(), data.u32()];
  if (size > LONGEST_PALETTE || last >= size) damaged('its palette is invalid');
  data.skip(8);
  const palette = Array.from({ length: Math.min(size, 256) }, (_, slot) => before[slot] ?? BLACK);
  for (let slot = first; slot <= Math.min(last, 255); slot++) {
    const isNamed = data.u16() & 1;
    palette[slot] = data.u32();
    if (isNamed) readName(data);
  }
  return palette;
}

function readOldPalette(data: Reader, before: readonly Color[], widen: (value: number) => number): Color[] {
  const palette = [...before];
  for (let packets = data.u16(), slot = 0; packets > 0 && slot < 256; packets--) {
    slot += data.u8();
    for (let count = data.u8() || 256; count > 0; count--)
      palette[slot++] = rgba(widen(data.u8()), widen(data.u8()), widen(data.u8()));
  }
  return Array.from(palette.slice(0, 256), (color) => color ?? BLACK);
}

/** Reads the structure, and leaves the pixels compressed. */
export function readDocument(bytes: Uint8Array): Document {
  const reader = new Reader(bytes);
  const [fileSize, , frameCount, width, height, depth, flags, speed] = [
    reader.u32(),
    reader.u16(),
    reader.u16(),
    reader.u16(),
    reader.u16(),
    reader.u16(),
    reader.u32(),
    reader.u16(),
  ];
  checkPicture(width, height, frameCount);
  if (fileSize > bytes.length) truncated();
  if (![8, 16, 32].includes(depth) || frameCount === 0) damaged('its header is invalid');
  const transparentIndex = reader.seek(28).u8();
  const document: Document = {
    width,
    height,
    pixelBytes: depth / 8,
    transparentIndex,
    composesGroups: (flags & 2) !== 0,
    layers: [],
    frames: [],
    tilesets: new Map(),
    tags: [],
    slices: [],
    carried: pixelRatio(reader.seek(34).u8(), reader.u8()),
  };

  const ancestors: Layer[] = [];
  let palette: Color[] = [];
  reader.seek(HEADER_SIZE);
  while (document.frames.length < frameCount) {
    const frame = new Reader(reader.take(reader.u32() - 4));
    const [magic, fewChunks, duration, , manyChunks] = [
      frame.u16(),
      frame.u16(),
      frame.u16(),
      frame.u16(),
      frame.u32(),
    ];
    if (magic !== FRAME_MAGIC) damaged('a frame header is invalid');
    const cels = new Map<number, Cel>();
    let hasNewPalette = false;
    /** Those whose user data may come next, the first of them last. */
    let labels: Label[] = [];
    for (let chunks = manyChunks || fewChunks; chunks > 0; chunks--) {
      const [size, type] = [frame.u32(), frame.u16()];
      const data = new Reader(frame.take(size - 6));
      if (type !== CHUNK.userData) labels = [];
      if (type === CHUNK.layer) document.layers.push(readLayer(data, ancestors, (flags & 1) !== 0));
      else if (type === CHUNK.cel) readCel(data, document.frames, cels);
      else if (type === CHUNK.tags) {
        const tags = readTags(data, frameCount);
        for (const tag of tags) if (tag.from <= tag.to) document.tags.push(tag);
        labels = tags.toReversed();
      } else if (type === CHUNK.slice) {
        document.slices.push(readSlice(data));
        labels = document.slices.slice(-1);
      } else if (type === CHUNK.userData)
        Object.assign(
          labels.pop() ?? {},
          ifSound(() => readUserData(data)),
        );
      else if (type === CHUNK.profile) Object.assign(document.carried, readProfile(data));
      else if (type === CHUNK.tileset) readTileset(data, document.tilesets);
      else if (type === CHUNK.palette) [palette, hasNewPalette] = [readPalette(data, palette), true];
      else if ((type === CHUNK.oldPalette || type === CHUNK.sixBitPalette) && !hasNewPalette)
        palette = readOldPalette(data, palette, type === CHUNK.sixBitPalette ? widenSixBits : Number);
    }
    document.frames.push({ duration: duration || speed || DEFAULT_DURATION, palette, cels });
  }
  return document;
}
