// The JSON that Aseprite, TexturePacker, Piskel, their like and this package write beside a sheet.

import { carry, IN_PLACE } from '../../pixels/carried.ts';
import { fail, quote } from '../../pixels/errors.ts';
import { checkFrameCount } from '../../pixels/limits.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import type { Rect, Size } from '../../pixels/types.ts';
import { integer, isOn, type Keys, keys, list, number, position, rect, size, text } from '../values.ts';
import { joinLayers } from './aseprite-layers.ts';
import { exportedTags } from './aseprite-tags.ts';
import { readSlice, readTag } from './labels.ts';
import { readMesh } from './mesh.ts';
import type { Pack } from './multipack.ts';
import { listedRuns, numberedRuns } from './runs.ts';
import type { Atlas, Piece, Sequence, SheetName } from './types.ts';

const MOST_TAGS = 2000;

/** Aseprite's inner padding lies within `frame`, and shows as the same excess over the art on every side. */
function withoutPadding(frame: Rect, art: Size): Rect {
  const padding = (frame.width - art.width) / 2;
  if (padding <= 0 || !Number.isInteger(padding) || frame.height - art.height !== 2 * padding) return frame;
  return { ...art, x: frame.x + padding, y: frame.y + padding };
}

function readPiece(name: string, value: unknown, sheet: number): Piece {
  const where = `frame ${quote(name)}`;
  const given = keys(value, where);
  const { frame, rotated, trimmed, spriteSourceSize, sourceSize, duration, pivot, anchor = pivot } = given;
  const [corners, triangles] = ['verticesUV', 'triangles'].map((key) =>
    list(given[key] ?? [], `${where}: ${key}`).flat(),
  );
  const cut = rect(frame, `${where}: frame`);
  if (!cut.width || !cut.height) fail(`${where} has no pixels: its size is ${cut.width}x${cut.height}`);
  const source = { x: 0, y: 0, w: cut.width, h: cut.height, ...keys(spriteSourceSize ?? {}, where) };
  const kept = rect(source, `${where}: spriteSourceSize`);
  if (Math.min(kept.x, kept.y) < 0) fail(`${where} has a negative offset, ${kept.x},${kept.y}, in spriteSourceSize`);
  const packed = withoutPadding(cut, kept);
  const isTrimmed = trimmed !== false && sourceSize !== undefined;
  const whole = isTrimmed ? size(sourceSize, `${where}: sourceSize`) : packed;
  const share = anchor === undefined ? undefined : position(anchor, `${where}: pivot`, number);
  return {
    name,
    sheet,
    packed,
    isRotated: isOn(rotated),
    whole,
    inset: isTrimmed ? { x: kept.x, y: kept.y } : { x: 0, y: 0 },
    duration:
      duration === undefined ? undefined : Math.max(0, number(duration, `${where}: duration`)) || DEFAULT_DURATION,
    pivot: share && { x: share.x * whole.width, y: share.y * whole.height },
    mesh: corners.length && triangles.length ? readMesh(corners, triangles, where) : undefined,
  };
}

function readPieces({ frames }: Keys, sheet: number): Piece[] {
  if (frames === undefined) fail('not an atlas: it has no "frames", as Aseprite\'s and TexturePacker\'s do');
  const entries: [string, unknown][] = Array.isArray(frames)
    ? frames.map((frame, index) => [typeof frame?.filename === 'string' ? frame.filename : `${index}`, frame])
    : Object.entries(keys(frames, '"frames"'));
  checkFrameCount(entries.length);
  return entries.map(([name, frame]) => readPiece(name, frame, sheet));
}

function readSheetName(sheet: Keys, meta: Keys): SheetName {
  const [image, sides] = [sheet.image ?? meta.image, sheet.size ?? meta.size];
  return {
    image: image === undefined || image === null ? undefined : text(image, 'meta.image'),
    size: sides === undefined ? undefined : size(sides, 'meta.size'),
  };
}

/** Each pack may list all of an animation's frames, or only its own. */
function animationsOf(packs: readonly Pack[]): Map<string, readonly unknown[]> {
  const all = new Map<string, readonly unknown[]>();
  for (const { root } of packs) {
    for (const [name, members] of Object.entries(keys(root.animations ?? {}, '"animations"'))) {
      const earlier = all.get(name) ?? [];
      const known = new Set(earlier);
      all.set(name, [...earlier, ...list(members, `animation ${quote(name)}`).filter((one) => !known.has(one))]);
    }
  }
  return all;
}

/** `numbers` are the frames' own in the sprite that they were exported from. */
function readSequence(
  pieces: readonly Piece[],
  packs: readonly Pack[],
  meta: Keys,
): Sequence & { numbers?: readonly number[] } {
  const listed = list(meta.frameTags ?? [], 'meta.frameTags');
  if (listed.length > Math.max(MOST_TAGS, meta.app === 'emberglass' ? pieces.length + 1 : 0))
    fail('it has over 2,000 tags');
  const tags = listed.map(readTag);
  if (!tags.length && packs.some(({ root }) => root.animations !== undefined))
    return listedRuns(animationsOf(packs), pieces);
  if (!tags.length && !pieces.some(({ duration }) => duration)) return numberedRuns(pieces);

  const hasOwnNames = pieces.every(({ name }) => /\.ase(prite)?$/i.test(name));
  if (hasOwnNames || /aseprite|libresprite/i.test(String(meta.app))) {
    const names = tags.map(({ name }) => name);
    const { frames, layers } = joinLayers(pieces, meta.layers, names);
    const file = String(meta.image ?? '').replace(/^.*[\\/]/s, '');
    return { frames: frames.map((frame) => frame.pieces), layers, ...exportedTags(frames, tags, file, hasOwnNames) };
  }
  const long = tags.find(({ to }) => to >= pieces.length);
  if (long)
    fail(`tag ${quote(long.name)} has frames ${long.from} to ${long.to}, and the atlas has 0 to ${pieces.length - 1}`);
  // Our own sheets start with a tag for the whole loop, which the picture never had.
  const own = meta.app === 'emberglass' && !meta.ownTagsOnly && tags[0]?.to - tags[0]?.from === pieces.length - 1;
  return { frames: pieces.map((piece) => [piece]), tags: tags.slice(Number(own)) };
}

const metaOf = ({ root }: Pack): Keys => keys(root.meta ?? {}, '"meta"');

export function jsonAtlas(packs: readonly Pack[]): Atlas {
  // TexturePacker's form for Phaser has a list of sheets.
  const sheets = packs.flatMap((pack) =>
    list(pack.root.textures ?? [pack.root], '"textures"').map((sheet) => ({ pack, sheet: keys(sheet, '"textures"') })),
  );
  const meta = metaOf(packs[0]);
  const pieces = sheets.flatMap(({ sheet }, index) => readPieces(sheet, index));
  if (pieces.length === 0) fail('the atlas has no frames');
  checkFrameCount(pieces.length);
  const { numbers, ...sequence } = readSequence(pieces, packs, meta);
  const slices = list(meta.slices ?? [], 'meta.slices').map(readSlice);
  const own = meta.app === 'emberglass' ? meta : {};
  return {
    ...sequence,
    sheets: sheets.map(({ pack, sheet }) => ({ from: pack.name, ...readSheetName(sheet, metaOf(pack)) })),
    isLinedUp: own === meta,
    carried: {
      ...(slices.length && (numbers ? carry({ slices }, IN_PLACE, numbers) : { slices })),
      ...(own.origin !== undefined && { origin: position(own.origin, 'meta.origin') }),
      ...(own.offset !== undefined && { offset: position(own.offset, 'meta.offset') }),
      ...(own.plays !== undefined && { plays: integer(own.plays, 'meta.plays', 1) }),
    },
  };
}
