import { alpha, BLACK, withAlpha } from '../../pixels/rgba.ts';
import type { Art, Color, Palette } from '../../pixels/types.ts';
import { type Composition, flatten } from '../flatten.ts';
import { type LayerChoice, pathOf, showOnly } from '../layer-choice.ts';
import { EMPTY, PaintBuffer, paintOf } from '../paints.ts';
import { mixerFor } from './blend.ts';
import { CelReader } from './cels.ts';
import { type Cel, type Document, type Frame, type Layer, readDocument } from './document.ts';

/** The picture's palette. Only a document without a background layer has a transparent slot. */
function paletteOf({ frames, layers, pixelBytes, transparentIndex }: Document): Palette {
  const colors = frames[0].palette;
  const isOpaque = pixelBytes > 1 || layers.some(({ isBackground, visible }) => isBackground && visible);
  const length = isOpaque ? colors.length : Math.max(colors.length, transparentIndex + 1);
  return Uint32Array.from({ length }, (_, slot) =>
    !isOpaque && slot === transparentIndex ? withAlpha(colors[slot] ?? 0, 0) : (colors[slot] ?? BLACK),
  );
}

/** A cel's z-index moves it among the layers, but never under the background. */
function inOrder(layers: readonly Layer[], frame: Frame): { layer: Layer; index: number }[] {
  return layers
    .map((layer, index) => ({ layer, index, zIndex: frame.cels.get(index)?.zIndex ?? 0 }))
    .sort(
      (p, q) =>
        Number(q.layer.isBackground) - Number(p.layer.isBackground) ||
        p.index + p.zIndex - (q.index + q.zIndex) ||
        p.zIndex - q.zIndex,
    );
}

function compositionOf(document: Document): Composition {
  const { width, height, frames, layers, composesGroups, pixelBytes, transparentIndex } = document;
  const colors = paletteOf(document);
  const isGray = pixelBytes === 2;
  // An RGB document keeps its swatches as its slots too. A gray one's are only every gray.
  const palette = !isGray && colors.length > 0 ? colors : undefined;
  const cels = new CelReader(document);

  const drawCel = (buffer: PaintBuffer, frame: Frame, layer: Layer, cel: Cel): void => {
    const image = cels.read(cel, layer);
    const mix = mixerFor(layer, isGray, layer.isBackground ? 255 : cel.opacity);
    const paintFor = (value: Color): number => {
      if (pixelBytes > 1) return paintOf(value);
      if (value === transparentIndex && !layer.isBackground) return EMPTY;
      // A later frame may have a palette of its own.
      return frame.palette[value] === colors[value] && value < colors.length
        ? value
        : paintOf(frame.palette[value] ?? 0);
    };
    buffer.each({ x: cel.x, y: cel.y, width: image.width, height: image.height }, (at, from) => {
      const value = image.valueAt(from);
      if (value >= 0) buffer.cover(at, paintFor(value), mix);
    });
  };

  /** Draws the layers in `group`, or all of them where groups are only folders. */
  const drawGroup = (buffer: PaintBuffer, frame: Frame, order: ReturnType<typeof inOrder>, group?: Layer): void => {
    for (const { layer, index } of order) {
      if (!layer.visible || (composesGroups ? layer.parent !== group : layer.isGroup)) continue;
      const cel = frame.cels.get(index);
      if (layer.isGroup) {
        cels.count(width, height);
        const inner = new PaintBuffer(document, palette);
        drawGroup(inner, frame, order, layer);
        const mix = mixerFor(layer, isGray);
        for (let at = 0; at < inner.paints.length; at++) buffer.cover(at, inner.paints[at], mix);
      } else if (cel) drawCel(buffer, frame, layer, cel);
    }
  };

  let previous = -1;
  return {
    width,
    height,
    palette,
    durations: frames.map(({ duration }) => duration),
    clear: pixelBytes === 1 && alpha(colors[transparentIndex] ?? BLACK) === 0 ? transparentIndex : undefined,
    paint(buffer, frame) {
      if (frame <= previous) cels.restartCount();
      previous = frame;
      drawGroup(buffer, frames[frame], inOrder(layers, frames[frame]));
    },
  };
}

/** The visible or chosen layers, flattened as the editor shows them. */
export function decodeAseprite(bytes: Uint8Array, { layer: chosen = [] }: LayerChoice = {}): Art {
  const document = readDocument(bytes);
  if (chosen.length) showOnly(document.layers, [chosen].flat());
  const { tags, slices, carried, layers } = document;
  const art = flatten(compositionOf(document));
  return {
    ...art,
    ...carried,
    ...(tags.length && { tags }),
    ...(slices.length && { slices }),
    layers: layers.map(pathOf),
  };
}
