import { zlibSync } from 'fflate';
import { FrameChanges } from '../../kernels/frame-changes.ts';
import { Workspace } from '../../kernels/workspace.ts';
import { createBitmap } from '../../pixels/bitmap.ts';
import { alpha, clearSlot, withClearSlot } from '../../pixels/rgba.ts';
import type { Animation, Palette, Rect } from '../../pixels/types.ts';
import { be16, be32, concat } from '../bytes.ts';
import { cadence } from '../cadence.ts';
import { checked } from '../checked.ts';
import { chunk } from './chunks.ts';
import { DEFLATE, pngHeader, scanlines, stillPngChunks } from './still.ts';

export { stillPng } from './still.ts';

/** Browsers slow a frame of 10 ms or less to 100 ms. */
const SHORTEST = 11;
const MOST_PLAYS = 2 ** 31 - 1;

const compress = (pixels: Uint8Array, width: number): Uint8Array => zlibSync(scanlines(pixels, width), DEFLATE);

/** How many frames the file has: those too short to show are left out. */
export const pngFrameCount = ({ durations }: Animation): number => cadence(durations, 1, SHORTEST).length;

function frameChunks(index: number, rect: Rect, milliseconds: number, blends: boolean, data: Uint8Array): Uint8Array {
  const delay = milliseconds <= 0xffff ? [milliseconds, 1000] : [Math.min(0xffff, Math.round(milliseconds / 100)), 10];
  const place = [Math.max(0, index * 2 - 1), rect.width, rect.height, rect.x, rect.y].flatMap(be32);
  const control = chunk('fcTL', place, delay.flatMap(be16), [0, Number(blends)]);
  return concat([control, index ? chunk('fdAT', be32(index * 2), data) : chunk('IDAT', data)]);
}

/** The changed rectangle: whole, or with its unchanged pixels transparent where that is possible and smaller. */
function smallestPatch(changes: FrameChanges, rect: Rect, palette: Palette): { data: Uint8Array; blends: boolean } {
  const { width, height } = rect;
  changes.cut(rect, clearSlot(palette));
  const [whole, sparse] = [changes.whole, changes.sparse].map(({ bytes }) => bytes.subarray(0, width * height));
  const replacing = { data: compress(whole, width), blends: false };
  if (!canBlend(changes, palette)) return replacing;
  const data = compress(sparse, width);
  return data.length < replacing.data.length ? { data, blends: true } : replacing;
}

/** Blending can only cover a pixel up. Translucent slots rule it out, since some viewers blend them by index. */
function canBlend({ current, shown }: FrameChanges, palette: Palette): boolean {
  if (clearSlot(palette) < 0 || palette.some((color) => alpha(color) % 255)) return false;
  const [after, before] = [current.bytes, shown.bytes];
  for (let i = 0; i < after.length; i++) if (after[i] !== before[i] && !alpha(palette[after[i]])) return false;
  return true;
}

/** An indexed PNG, animated if there are several frames. Each frame stores only what changed. */
export function* pngChunks(given: Animation): Generator<Uint8Array> {
  const animation = checked(given);
  const { width, height } = animation;
  const frame = createBitmap(animation);
  if (animation.frames === 1) {
    animation.draw(0, frame);
    yield* stillPngChunks(frame, animation.palette, animation);
    return;
  }
  const palette = withClearSlot(animation.palette);
  const showings = cadence(animation.durations, 1, SHORTEST);
  const workspace = new Workspace();
  const changes = new FrameChanges(workspace, animation);
  const plays = Math.min(MOST_PLAYS, animation.plays ?? 0);
  yield concat([pngHeader(animation, palette, animation), chunk('acTL', be32(showings.length), be32(plays))]);
  for (const [index, showing] of showings.entries()) {
    animation.draw(showing.frame, frame);
    workspace.enter();
    changes.next.bytes.set(frame.data);
    changes.advance();
    const rect = index ? (changes.changed() ?? { x: 0, y: 0, width: 1, height: 1 }) : { x: 0, y: 0, width, height };
    const { data, blends } = index
      ? smallestPatch(changes, rect, palette)
      : { data: compress(frame.data, width), blends: false };
    yield frameChunks(index, rect, showing.ticks, blends, data);
  }
  workspace.discard();
  yield chunk('IEND');
}

export function encodePng(animation: Animation): Uint8Array<ArrayBuffer> {
  return concat(pngChunks(animation));
}
