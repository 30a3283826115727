import { drawFrame } from '../../pixels/animation.ts';
import { boundsOf, crop, remap, sameSize } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import type { Animation, Layers, Patch, Position, Slice } from '../../pixels/types.ts';
import { concat, le16, le32 } from '../bytes.ts';
import { wholeMilliseconds } from '../cadence.ts';
import { checked } from '../checked.ts';
import { tagsAsPlayed, wholeTag } from '../clips.ts';
import { FILE_MAGIC, FRAME_MAGIC, HEADER_SIZE } from './spec.ts';
import { splitIntoCels, type Transparency, transparencyFor } from './split.ts';
import * as write from './write-chunks.ts';

const HAS_LAYER_OPACITY = 1;
const FRAME_HEADER_SIZE = 16;

function fileHeader(animation: Animation, { palette, slot }: Transparency, bodySize: number): Uint8Array {
  const { frames, width, height, ratio = [1, 1] } = animation;
  const header = write.zeros(HEADER_SIZE);
  header.set([...le32(HEADER_SIZE + bodySize), ...[FILE_MAGIC, frames, width, height, 8].flatMap(le16)]);
  header.set([...le32(HAS_LAYER_OPACITY), ...le16(100)], 14);
  header.set([slot, 0, 0, 0, ...le16(palette.length), ...ratio, ...[0, 0, 16, 16].flatMap(le16)], 28);
  return header;
}

function frameOf(chunks: readonly Uint8Array[], duration: number): Uint8Array {
  const body = concat(chunks);
  const fields = [FRAME_MAGIC, Math.min(0xffff, chunks.length), Math.min(0xffff, duration), 0].flatMap(le16);
  return concat([le32(FRAME_HEADER_SIZE + body.length), fields, le32(chunks.length), body]);
}

/** The chunks that list the layers and their groups, and each layer's number among them. */
function layerList({ names, groups = [] }: Omit<Layers, 'draw'>, hasBackground: boolean): [Uint8Array[], number[]] {
  const chunks: Uint8Array[] = [];
  const numbers = names.map((name, layer) => {
    const [above, before] = [groups[layer] ?? [], groups[layer - 1] ?? []];
    const opened = above.findIndex((group, depth) => group !== before[depth]);
    for (let depth = opened < 0 ? above.length : opened; depth < above.length; depth++)
      chunks.push(write.layerChunk(above[depth], 'group', depth));
    return chunks.push(write.layerChunk(name, layer === 0 && hasBackground ? 'background' : 'image', above.length)) - 1;
  });
  return [chunks, numbers];
}

/** Aseprite keeps a pivot on a slice. */
function pivotSlices({ pivot, width, height, slices = [] }: Animation): Slice[] {
  if (!pivot || slices.some(({ name }) => name === 'pivot')) return [];
  return [{ name: 'pivot', keys: [{ frame: 0, bounds: { x: 0, y: 0, width, height }, pivot }] }];
}

/** What the first frame says about the whole document. Only a tag can say that it stops. */
function preamble(animation: Animation, layers: readonly Uint8Array[], transparency: Transparency): Uint8Array[] {
  const { profile, slices = [], plays, tags } = animation;
  return [
    write.profileChunk(profile),
    write.paletteChunk(transparency.palette),
    ...layers,
    ...write.tagChunks(plays && !tags?.length ? [wholeTag(animation, 'play')] : tagsAsPlayed(animation)),
    ...[...slices, ...pivotSlices(animation)].flatMap(write.sliceChunks),
  ];
}

function areEqual(one: Patch, other: Patch): boolean {
  if (one.x !== other.x || one.y !== other.y || !sameSize(one, other)) return false;
  const [a, b] = [one, other].map(({ data }) => new DataView(data.buffer, data.byteOffset, data.length));
  const { length } = one.data;
  // Four at a time, since the picture's cel is the whole canvas.
  let i = 0;
  for (; i + 4 <= length; i += 4) if (a.getInt32(i, true) !== b.getInt32(i, true)) return false;
  for (; i < length; i++) if (one.data[i] !== other.data[i]) return false;
  return true;
}

/** Writes one layer's cels, cropped. One that has not changed is a link, so that retouching it changes them all. */
function celWriter(layer: number, clear: number | undefined): (cel: Patch, frame: number) => Uint8Array[] {
  const isPainted = Uint8Array.from({ length: 256 }, (_, slot) => Number(slot !== clear));
  let last: { frame: number; cel: Patch; at?: Position } | undefined;
  return (cel, frame) => {
    if (last && areEqual(last.cel, cel)) return last.at ? [write.linkedCelChunk(layer, last.at, last.frame)] : [];
    const bounds = boundsOf({ ...cel, data: remap(cel.data, isPainted) });
    const at = bounds.width ? { x: cel.x + bounds.x, y: cel.y + bounds.y } : undefined;
    last = { frame, cel, at };
    return at ? [write.imageCelChunk(layer, at, crop(cel, bounds))] : [];
  };
}

/** An indexed Aseprite file. Its header needs its size, so the steps give no bytes until the last frame is drawn. */
export function* asepriteChunks(given: Animation, layers?: Layers): Generator<Uint8Array> {
  const animation = checked(given);
  if (layers && !(layers.names?.length && typeof layers.draw === 'function'))
    fail('the layers must have a list of names, and a draw function');
  const draw = (frame: number): Patch[] => layers?.draw(frame) ?? [{ ...drawFrame(animation, frame), x: 0, y: 0 }];
  function* everyFrame(): Generator<Patch[]> {
    for (let frame = 0; frame < animation.frames; frame++) yield draw(frame);
  }
  const transparency = transparencyFor(animation.palette, everyFrame());
  const { slot, hasBackground } = transparency;
  const [list, numbers] = layerList(layers ?? { names: ['picture'] }, hasBackground);
  const writers = numbers.map((number, layer) => celWriter(number, layer === 0 && hasBackground ? undefined : slot));
  const frames: Uint8Array[] = [];
  for (const [frame, duration] of wholeMilliseconds(animation.durations).entries()) {
    const patches = draw(frame);
    splitIntoCels(patches, transparency);
    const cels = writers.flatMap((writeCel, layer) => writeCel(patches[layer], frame));
    frames.push(frameOf(frame ? cels : [...preamble(animation, list, transparency), ...cels], duration));
    yield write.zeros(0);
  }
  yield fileHeader(
    animation,
    transparency,
    frames.reduce((size, frame) => size + frame.length, 0),
  );
  yield* frames;
}

/** With `layers`, the picture and each effect are on layers of their own. Flattened, they equal the animation. */
export function encodeAseprite(animation: Animation, layers?: Layers): Uint8Array<ArrayBuffer> {
  return concat(asepriteChunks(animation, layers));
}
