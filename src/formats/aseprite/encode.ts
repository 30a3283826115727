import { boundsOf, createBitmap, crop, remap } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import type { Animation, Bitmap, Layers, Rect } from '../../pixels/types.ts';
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

/** What the first frame says about the whole document. Only a tag can say that it stops. */
function preamble(animation: Animation, names: readonly string[], transparency: Transparency): Uint8Array[] {
  const { profile, slices = [], plays, tags } = animation;
  return [
    write.profileChunk(profile),
    write.paletteChunk(transparency.palette),
    ...names.map((name, layer) => write.layerChunk(name, layer === 0 && transparency.hasBackground)),
    ...write.tagChunks(plays && !tags?.length ? [wholeTag(animation, 'play')] : tagsAsPlayed(animation)),
    ...slices.flatMap(write.sliceChunks),
  ];
}

/** Writes one layer's cels, cropped. One that has not changed is a link, so that retouching it changes them all. */
function celWriter(layer: number, { slot, hasBackground }: Transparency): (cel: Bitmap, frame: number) => Uint8Array[] {
  const isPainted = new Uint8Array(256).fill(1).with(slot, Number(layer === 0 && hasBackground));
  let last: { frame: number; data: Uint8Array; bounds: Rect } | undefined;
  return (cel, frame) => {
    if (last?.data.every((value, i) => value === cel.data[i]))
      return [write.linkedCelChunk(layer, last.bounds, last.frame)];
    const bounds = boundsOf({ ...cel, data: remap(cel.data, isPainted) });
    if (bounds.width === 0) return [];
    last = { frame, data: cel.data.slice(), bounds };
    return [write.imageCelChunk(layer, bounds, crop(cel, bounds))];
  };
}

/** An indexed Aseprite file. Its header needs its size, so the steps give no bytes until the last frame is drawn. */
export function* asepriteChunks(given: Animation, layers?: Layers): Generator<Uint8Array> {
  const animation = checked(given);
  if (layers && !(layers.names?.length && typeof layers.draw === 'function'))
    fail('the layers must have a list of names, and a draw function');
  const names = layers?.names ?? ['picture'];
  const screens = names.map(() => createBitmap(animation));
  const draw = (frame: number): Bitmap[] => {
    if (layers) layers.draw(frame, screens);
    else animation.draw(frame, screens[0]);
    return screens;
  };
  function* everyFrame(): Generator<Bitmap[]> {
    for (let frame = 0; frame < animation.frames; frame++) yield draw(frame);
  }
  const transparency = transparencyFor(animation.palette, everyFrame());
  const writers = names.map((_, layer) => celWriter(layer, transparency));
  const frames: Uint8Array[] = [];
  for (const [frame, duration] of wholeMilliseconds(animation.durations).entries()) {
    splitIntoCels(draw(frame), transparency);
    const cels = writers.flatMap((writeCel, layer) => writeCel(screens[layer], frame));
    frames.push(frameOf(frame ? cels : [...preamble(animation, names, transparency), ...cels], duration));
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
