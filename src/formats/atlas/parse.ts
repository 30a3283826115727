// The JSON that Aseprite, TexturePacker and this package write beside a sheet.

import { fail, messageOf, quote } from '../../pixels/errors.ts';
import { checkFrameCount, LIMITS } from '../../pixels/limits.ts';
import { sequence } from '../../pixels/math.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import type { Carried, Position, Rect, Size } from '../../pixels/types.ts';
import { listedRuns, numberedRuns, readSlice, readTag, type Sequence } from './labels.ts';
import { integer, type Keys, keys, list, number, position, rect, size, text } from './values.ts';

export interface AtlasFrame {
  readonly name: string;
  /** Its corner in the sheet, and its size as it stands upright. */
  readonly packed: Rect;
  /** It lies in the sheet turned a quarter clockwise. */
  readonly isRotated: boolean;
  /** Its size before it was trimmed, and where the packed part goes in that. */
  readonly whole: Size;
  readonly inset: Position;
  readonly duration?: number;
  /** In pixels. */
  readonly pivot?: Position;
}

export interface Atlas {
  /** The sheet's name, if it gives one. */
  readonly image?: string;
  readonly frames: readonly AtlasFrame[];
  readonly carried: Carried;
}

function readFrame(name: string, value: unknown): AtlasFrame {
  const where = `frame ${quote(name)}`;
  const { frame, rotated, trimmed, spriteSourceSize, sourceSize, duration, pivot, anchor = pivot } = keys(value, where);
  const packed = rect(frame, `${where}: frame`);
  const isTrimmed = trimmed !== false && sourceSize !== undefined;
  const whole = isTrimmed ? size(sourceSize, `${where}: sourceSize`) : packed;
  const inset = position((isTrimmed && spriteSourceSize) || { x: 0, y: 0 }, `${where}: spriteSourceSize`);
  const share = anchor === undefined ? undefined : position(anchor, `${where}: pivot`, number);
  return {
    name,
    packed,
    isRotated: rotated === true,
    whole,
    inset,
    duration:
      duration === undefined ? undefined : Math.max(0, number(duration, `${where}: duration`)) || DEFAULT_DURATION,
    pivot: share && { x: share.x * whole.width, y: share.y * whole.height },
  };
}

function readFrames(frames: unknown): AtlasFrame[] {
  const entries: [string, unknown][] = Array.isArray(frames)
    ? frames.map((frame, index) => [typeof frame?.filename === 'string' ? frame.filename : `${index}`, frame])
    : Object.entries(keys(frames, '"frames"'));
  if (entries.length === 0) fail('the atlas has no frames');
  checkFrameCount(entries.length);
  return entries.map(([name, frame]) => readFrame(name, frame));
}

function readSequence(frames: readonly AtlasFrame[], meta: Keys, animations: unknown): Sequence {
  const names = frames.map(({ name }) => name);
  const tags = list(meta.frameTags ?? [], 'meta.frameTags').map((tag) => readTag(tag, frames.length));
  // Our own sheets start with a tag for the whole loop, which the picture never had.
  const own = meta.app === 'emberglass' && !meta.ownTagsOnly && tags[0]?.to - tags[0]?.from === frames.length - 1;
  if (!tags.length && animations !== undefined) return listedRuns(keys(animations, '"animations"'), names);
  const isInOrder = tags.length > 0 || frames.some(({ duration }) => duration);
  return isInOrder ? { order: sequence(frames.length), tags: tags.slice(Number(own)) } : numberedRuns(names);
}

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > LIMITS.atlasBytes) fail('too large: the limit for an atlas is 16 MB');
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return fail(`not JSON in UTF-8: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

export function parseAtlas(bytes: Uint8Array): Atlas {
  const root = keys(parseJson(bytes), 'an atlas');
  // TexturePacker's form for Phaser has a list of sheets.
  const sheets = list(root.textures ?? [root], '"textures"');
  if (sheets.length !== 1) fail(`the atlas has ${sheets.length} sheets, and only one can be read`);
  const sheet = keys(sheets[0], '"textures"');
  if (sheet.frames === undefined) fail('not an atlas: it has no "frames", as Aseprite\'s and TexturePacker\'s do');
  const meta = keys(root.meta ?? {}, '"meta"');
  const frames = readFrames(sheet.frames);
  const { order, tags } = readSequence(frames, meta, root.animations);
  const slices = list(meta.slices ?? [], 'meta.slices').map(readSlice);
  const image = sheet.image ?? meta.image;
  const own = meta.app === 'emberglass' ? meta : {};
  return {
    image: image === undefined ? undefined : text(image, 'meta.image'),
    frames: order.map((frame) => frames[frame]),
    carried: {
      ...(tags.length && { tags }),
      ...(slices.length && { slices }),
      ...(own.origin !== undefined && { origin: position(own.origin, 'meta.origin') }),
      ...(own.offset !== undefined && { offset: position(own.offset, 'meta.offset') }),
      ...(own.plays !== undefined && { plays: integer(own.plays, 'meta.plays', 1) }),
    },
  };
}
