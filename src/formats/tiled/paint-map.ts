// Lays a map's stamps on its canvas. After the first frame, only the pixels of animated tiles are painted again.

import { over } from '../../color/mix.ts';
import { fail } from '../../pixels/errors.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { sum } from '../../pixels/math.ts';
import { alpha, WHITE } from '../../pixels/rgba.ts';
import type { Art, Rect } from '../../pixels/types.ts';
import { mixerFor } from '../aseprite/blend.ts';
import { EMPTY, type Mixer, type PaintBuffer, paintOf } from '../paints.ts';
import { flattenSheets } from '../shared-slots.ts';
import { type MapLayer, multiply } from './map.ts';
import { mapTimes, type Steps } from './map-times.ts';
import { drawStamp, reachOf, type Stamp } from './stamp.ts';

/** A stamp costs as much as drawing this many pixels, however small it is. */
const STAMP_COST = 200;
const NO_PAINTS = new Uint32Array();

export interface Drawn {
  readonly layer: MapLayer;
  stamps(): Iterable<Stamp>;
}

type Put = (at: number, paint: number) => void;

interface Survey {
  readonly sheets: Art[];
  readonly animations: Steps[];
  /** For each pixel, 1 if an animated tile may touch it. */
  readonly moving?: Uint8Array;
}

function costOf(stamp: Stamp, canvas: Rect): number {
  const { width, height } = reachOf(stamp, canvas);
  return STAMP_COST + width * height * ('cost' in stamp.source ? stamp.source.cost : 1);
}

/** Each row of the canvas that a stamp may touch, as a range of indices. */
function rowsOf(stamp: Stamp, canvas: Rect): [start: number, end: number][] {
  const { x, y, width, height } = reachOf(stamp, canvas);
  const first = (y - canvas.y) * canvas.width + x - canvas.x;
  return Array.from({ length: height }, (_, row) => [first + row * canvas.width, first + row * canvas.width + width]);
}

/** Finds what the layers use before anything is drawn, and refuses a map that would take too long. */
function survey(drawn: readonly Drawn[], canvas: Rect): Survey {
  const [sheets, animations] = [new Set<Art>(), new Set<Steps>()];
  let moving: Uint8Array | undefined;
  let work = 0;
  for (const { stamps } of drawn) {
    for (const stamp of stamps()) {
      const { animation } = stamp;
      if (animation) animations.add(animation.steps);
      for (const step of animation?.steps.map(({ tile }) => ({ ...stamp, ...animation.showing(tile) })) ?? [stamp]) {
        if ('sheet' in step.source) sheets.add(step.source.sheet);
        work += costOf(step, canvas);
        if (work > LIMITS.decodedPixels) fail('too large: the limit is 1,024 megapixels over all layers');
        if (!animation) continue;
        moving ??= new Uint8Array(canvas.width * canvas.height);
        for (const [start, end] of rowsOf(step, canvas)) moving.fill(1, start, end);
      }
    }
  }
  return { sheets: [...sheets], animations: [...animations], moving };
}

/** Lays paints on the buffer with a layer's tint, opacity and blend mode. `share` is an object's own opacity. */
function painterFor(layer: MapLayer, buffer: PaintBuffer, share = 1): Put {
  const { tint, blendMode } = layer;
  const opacity = Math.floor(layer.opacity * share * 255);
  const mix: Mixer =
    share < 1 && blendMode === 0
      ? (under, color) => over(under, color, layer.opacity * share)
      : mixerFor({ ...layer, opacity }, false);
  if (tint !== WHITE) return (at, paint) => buffer.cover(at, paintOf(multiply(buffer.colorOf(paint), tint)), mix);
  const isPlain = opacity === 255 && blendMode === 0;
  return (at, paint) => {
    if (isPlain && alpha(buffer.colorOf(paint)) === 255) buffer.paints[at] = paint;
    else buffer.cover(at, paint, mix);
  };
}

/** The layers with only those stamps that may touch a moving pixel. */
function touching(moving: Uint8Array, drawn: readonly Drawn[], canvas: Rect): Drawn[] {
  const touches = (stamp: Stamp): boolean =>
    Boolean(stamp.animation) || rowsOf(stamp, canvas).some(([start, end]) => moving.subarray(start, end).includes(1));
  return drawn.map(({ layer, stamps }) => {
    const kept: Stamp[] = [];
    for (const stamp of stamps()) if (touches(stamp)) kept.push(stamp);
    return { layer, stamps: () => kept };
  });
}

export function paintMap(drawn: readonly Drawn[], canvas: Rect): Art {
  const { sheets, animations, moving } = survey(drawn, canvas);
  const { durations, tileAt } = mapTimes(animations);
  const redrawn = moving ? touching(moving, drawn, canvas) : [];
  const work = sum(redrawn.flatMap(({ stamps }) => Array.from(stamps(), (stamp) => costOf(stamp, canvas))));
  if (
    durations.length > LIMITS.frames ||
    Math.max(work, canvas.width * canvas.height) * durations.length > LIMITS.decodedPixels
  )
    fail(
      `its animated tiles make ${durations.length} frames, which is too much at this size; give stillTiles (--still-tiles)`,
    );

  return flattenSheets(sheets, (paintsOf) => ({
    width: canvas.width,
    height: canvas.height,
    durations,
    accumulates: true,
    paint(buffer, frame) {
      const only = frame > 0 ? moving : undefined;
      if (only) for (let at = 0; at < only.length; at++) if (only[at]) buffer.paints[at] = EMPTY;
      for (const { layer, stamps } of only ? redrawn : drawn) {
        const usual = painterFor(layer, buffer);
        for (const stamp of stamps()) {
          const { animation, opacity = 1 } = stamp;
          const now = animation ? { ...stamp, ...animation.showing(tileAt(animation.steps, frame)) } : stamp;
          const put = opacity === 1 ? usual : painterFor(layer, buffer, opacity);
          const paints = 'sheet' in now.source ? paintsOf(now.source.sheet) : NO_PAINTS;
          drawStamp(now, canvas, paints, only ? (at, paint) => only[at] && put(at, paint) : put);
        }
      }
    },
  }));
}
