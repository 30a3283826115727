import { alpha, BLACK, withAlpha } from '../../pixels/rgba.ts';
import type { Art, Color, Palette } from '../../pixels/types.ts';
import { Flattener } from '../flattener.ts';
import { mixerFor } from './blend.ts';
import { CelReader } from './cels.ts';
import { type Document, type Frame, type Layer, readDocument } from './document.ts';
import { pathOf, showOnly } from './layer-choice.ts';

/** The picture's palette. Only a document without a background layer has a transparent slot. */
function paletteOf({ frames, layers, pixelBytes, transparentIndex }: Document): Palette {
  const colors = frames[0].palette;
  const isOpaque = pixelBytes > 1 || layers.some(({ isBackground, visible }) => isBackground && visible);
  const length = isOpaque ? colors.length : Math.max(colors.length, transparentIndex + 1);
  return Uint32Array.from({ length }, (_, slot) =>
    !isOpaque && slot === transparentIndex ? withAlpha(colors[slot] ?? 0, 0) : (colors[slot] ?? BLACK),
  );
}

class Renderer {
  readonly flattener: Flattener;
  private readonly document: Document;
  private readonly palette: Palette;
  private readonly cels: CelReader;

  constructor(document: Document) {
    this.document = document;
    this.palette = paletteOf(document);
    const { pixelBytes, transparentIndex } = document;
    const clear =
      pixelBytes === 1 && alpha(this.palette[transparentIndex] ?? BLACK) === 0 ? transparentIndex : undefined;
    // An RGB document keeps its swatches as its slots too. A gray one's are only every gray.
    const hasSlots = pixelBytes !== 2 && this.palette.length > 0;
    this.flattener = new Flattener(document, hasSlots ? this.palette : undefined, clear);
    this.cels = new CelReader(document);
  }

  /** Draws the layers in `group`, or all of them where groups are only folders. */
  drawGroup(frame: Frame, group?: Layer): void {
    const { layers, composesGroups } = this.document;
    const members = layers
      .map((layer, index) => ({ layer, index, zIndex: frame.cels.get(index)?.zIndex ?? 0 }))
      .filter(({ layer }) => layer.visible && (composesGroups ? layer.parent === group : !layer.isGroup))
      .sort((p, q) => p.index + p.zIndex - (q.index + q.zIndex) || p.zIndex - q.zIndex);
    for (const { layer, index } of members) {
      if (layer.isGroup) this.composeGroup(frame, layer);
      else this.drawCel(frame, layer, index);
    }
  }

  private composeGroup(frame: Frame, group: Layer): void {
    const { flattener } = this;
    const under = flattener.canvas;
    this.cels.count(this.document.width, this.document.height);
    flattener.canvas = flattener.blank();
    this.drawGroup(frame, group);
    const paints = flattener.canvas;
    flattener.canvas = under;
    const mix = mixerFor(group);
    for (let at = 0; at < paints.length; at++) flattener.cover(at, paints[at], mix);
  }

  private drawCel(frame: Frame, layer: Layer, index: number): void {
    const cel = frame.cels.get(index);
    if (!cel) return;
    const { pixelBytes, transparentIndex } = this.document;
    const { width, height, valueAt } = this.cels.read(cel, layer);
    const mix = mixerFor(layer, layer.isBackground ? 255 : cel.opacity);
    const paintOf = (value: Color): number => {
      if (pixelBytes > 1) return Flattener.paintOf(value);
      if (value === transparentIndex && !layer.isBackground) return Flattener.EMPTY;
      // A later frame may have a palette of its own.
      return frame.palette[value] === this.palette[value] && value < this.palette.length
        ? value
        : Flattener.paintOf(frame.palette[value] ?? 0);
    };
    this.flattener.each({ x: cel.x, y: cel.y, width, height }, (at, from) => {
      const value = valueAt(from);
      if (value >= 0) this.flattener.cover(at, paintOf(value), mix);
    });
  }
}

export interface LayerChoice {
  /** Only these layers or groups of an Aseprite file, even if they are hidden. */
  readonly layer?: readonly string[];
}

/** The visible or chosen layers, flattened as the editor shows them. */
export function decodeAseprite(bytes: Uint8Array, { layer: chosen = [] }: LayerChoice = {}): Art {
  const document = readDocument(bytes);
  if (chosen.length) showOnly(document.layers, [chosen].flat());
  const renderer = new Renderer(document);
  for (const frame of document.frames) {
    renderer.flattener.canvas.fill(Flattener.EMPTY);
    renderer.drawGroup(frame);
    renderer.flattener.keepFrame(frame.duration);
  }
  return { ...renderer.flattener.finish(), tags: document.tags, layers: document.layers.map(pathOf) };
}
