import { FrameChanges } from '../../kernels/frame-changes.ts';
import { encoderKernels } from '../../kernels/wasm.ts';
import { Workspace } from '../../kernels/workspace.ts';
import { createBitmap } from '../../pixels/bitmap.ts';
import { covers } from '../../pixels/math.ts';
import { alpha, channels, clearSlot, withAlpha, withClearSlot } from '../../pixels/rgba.ts';
import type { Animation, Bitmap, Palette, Rect } from '../../pixels/types.ts';
import { ascii, concat, le16 } from '../bytes.ts';
import { cadence } from '../cadence.ts';
import { checked } from '../checked.ts';

/** In hundredths of a second. Browsers slow anything shorter to ten. */
const SHORTEST = 2;
const ONE_PIXEL: Rect = { x: 0, y: 0, width: 1, height: 1 };

/** How many frames the file has: those too short to show are left out. */
export const gifFrameCount = ({ durations }: Animation): number => cadence(durations, 10, SHORTEST).length;

/** The header's byte for the pixel ratio, or 0 if that is square or beyond its range of about 1:4 to 4:1. */
export function gifAspect({ ratio }: Animation): number {
  const aspect = ratio ? Math.round((64 * ratio[0]) / ratio[1]) - 15 : 0;
  return aspect > 0 && aspect < 256 ? aspect : 0;
}

/** Without this block a GIF plays once. It counts repeats, and 0 is forever. */
function loopBlock({ frames, plays }: Animation): number[] {
  const repeats = le16(plays ? Math.min(0xffff, plays - 1) : 0);
  return frames === 1 || plays === 1 ? [] : [0x21, 0xff, 11, ...ascii('NETSCAPE2.0'), 3, 1, ...repeats, 0];
}

function header(animation: Animation, palette: Palette, depth: number): Uint8Array {
  // Padding repeats the last color, so that it brings no new one.
  const entries = Array.from({ length: 1 << depth }, (_, slot) =>
    channels(palette[Math.min(slot, palette.length - 1)]),
  );
  const screen = [
    ...le16(animation.width),
    ...le16(animation.height),
    0xf0 | (depth - 1),
    Math.max(0, clearSlot(animation.palette)),
    gifAspect(animation),
  ];
  return concat([ascii('GIF89a'), screen, ...entries, loopBlock(animation)]);
}

function subBlocks(data: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(data.length + Math.ceil(data.length / 255) + 1);
  for (let from = 0, to = 0; from < data.length; from += 255, to += 256) {
    blocks[to] = Math.min(255, data.length - from);
    blocks.set(data.subarray(from, from + 255), to + 1);
  }
  return blocks;
}

/** GIF has one transparent slot and no translucency, so other alpha becomes a pattern of holes. */
function punchHoles({ width, height, data }: Bitmap, palette: Palette, clear: number): void {
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) if (!covers(alpha(palette[data[i]]), x, y)) data[i] = clear;
  }
}

/** A full palette has no room for a transparent slot, so its faintest color stands in, if that is faint enough. */
function withHole(palette: Palette): Palette {
  const extended = withClearSlot(palette);
  const faintest = Math.min(...extended.map(alpha));
  return faintest > 0 && faintest < 64
    ? extended.map((color) => (alpha(color) === faintest ? withAlpha(color, 0) : color))
    : extended;
}

function union(a: Rect | undefined, b: Rect | undefined): Rect {
  if (!a || !b) return a ?? b ?? ONE_PIXEL;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** In a full palette, any slot that this frame does not paint can stand for "unchanged". -1 if it paints them all. */
function idleSlot({ current, shown }: FrameChanges, { x, y, width, height }: Rect, guess: number): number {
  const [after, before] = [current.bytes, shown.bytes];
  const painted = new Uint8Array(256);
  for (let row = y; row < y + height; row++) {
    const start = row * current.stride + x;
    for (let i = start; i < start + width; i++) if (after[i] !== before[i]) painted[after[i]] = 1;
  }
  return painted[guess] === 0 ? guess : painted.lastIndexOf(0);
}

/** A GIF with one global palette, a frame at a time. Each frame stores only what changed. */
export function* gifChunks(given: Animation): Generator<Uint8Array> {
  const animation = checked(given);
  const { width, height } = animation;
  const translucent = animation.palette.filter((color) => alpha(color) < 255).length;
  const palette = animation.frames > 1 || translucent ? withHole(animation.palette) : animation.palette;
  const clear = clearSlot(palette);
  /** Whether frames can show what is behind the GIF. */
  const seeThrough = translucent > 0 && clear >= 0;
  const needsHoles = seeThrough && (translucent > 1 || clearSlot(animation.palette) < 0);
  const depth = Math.max(1, Math.ceil(Math.log2(palette.length)));
  const codeSize = Math.max(2, depth);
  const showings = cadence(animation.durations, 10, SHORTEST);

  const workspace = new Workspace();
  const changes = new FrameChanges(workspace, animation);
  const trie = workspace.allocate(8192 << codeSize);
  const output = workspace.allocate(Math.ceil(width * height * 1.51) + 64);
  const bitmap = createBitmap(animation);
  const loadNext = (showing: number): void => {
    animation.draw(showings[showing % showings.length].frame, bitmap);
    if (needsHoles) punchHoles(bitmap, palette, clear);
    workspace.enter();
    changes.next.bytes.set(bitmap.data);
  };

  yield header(animation, palette, depth);
  loadNext(0);
  changes.current.bytes.fill(clear);
  let skip = -1;
  for (const [index, { ticks }] of showings.entries()) {
    changes.advance();
    if (index + 1 < showings.length || (seeThrough && index > 0)) loadNext(index + 1);
    else workspace.enter();
    // Only erasing a frame afterward can make a pixel transparent again, so its rectangle must take those in.
    const vanishing = seeThrough && showings.length > 1 ? changes.turningInto(clear) : undefined;
    const rect = index ? union(changes.changed(), vanishing) : { x: 0, y: 0, width, height };
    if (index === 0) skip = seeThrough ? clear : -1;
    else skip = clear >= 0 ? clear : idleSlot(changes, rect, skip);
    changes.cut(rect, skip);
    const { whole, sparse, current } = changes;
    const count = rect.width * rect.height;
    // An unchanged pixel that holds the skip slot is skipped either way, which is right.
    const size = encoderKernels().lzw(
      output.address,
      whole.address,
      (skip < 0 ? whole : sparse).address,
      count,
      skip,
      codeSize,
      trie.address,
    );

    for (let y = rect.y; vanishing && y < rect.y + rect.height; y++)
      current.bytes.fill(clear, y * width + rect.x, y * width + rect.x + rect.width);
    const control = [
      0x21,
      0xf9,
      4,
      (vanishing ? 8 : 4) | Number(skip >= 0),
      ...le16(Math.min(0xffff, ticks)),
      Math.max(0, skip),
      0,
    ];
    const descriptor = [0x2c, ...[rect.x, rect.y, rect.width, rect.height].flatMap(le16), 0, codeSize];
    yield concat([control, descriptor, subBlocks(output.bytes.subarray(0, size))]);
  }
  workspace.discard();
  yield Uint8Array.of(0x3b);
}

export function encodeGif(animation: Animation): Uint8Array<ArrayBuffer> {
  return concat(gifChunks(animation));
}
