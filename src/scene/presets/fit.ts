// Fits a preset to a box of any size. Its lengths are shares of its own box, and stay those shares of the new one.

import { optionOf } from '../../options/fields.ts';
import { component } from '../../options/motion.ts';
import type { Rect, Size } from '../../pixels/types.ts';
import { BOLD_UP_TO, isSmall, shorterOf } from '../../render/bold/style.ts';
import { OUTLINE_FIELDS, outlineOf } from '../../render/fields.ts';
import { scaled } from '../../render/scaled.ts';
import type { PlacedBox } from '../../render/transform.ts';
import {
  type AnyLayer,
  type Edge,
  fieldsOf,
  PASSED_FIELDS,
  type Preset,
  type PresetLayer,
  walk,
} from '../tree/nodes.ts';

/** A preset's box, and how its lengths are scaled to it. */
export type Fit = Omit<PlacedBox, 'transform'> & {
  /** What `minSize` and `maxSize` go by, where that is not its shorter side. */
  readonly detail?: number;
};

const COLOR_KEYS = ['colors', 'color'];
/** Even in a square box, a bold loop may be scaled this many times more one way. A one-shot's rings must stay round. */
const BOLD_STRETCH = 1.4;

/** How many times more it may be scaled across than down, and the reverse. */
function stretchIn({ stretch, plays }: Preset, box: Size, isBold: boolean): number[] {
  const fills = isBold && stretch !== 1;
  // Squaring the box's ratio lets a tall preset fill a wide box, and a wide one a tall box.
  const most = (length: number): number => (plays === 1 ? 1 : BOLD_STRETCH) * (length / shorterOf(box)) ** 2;
  return [box.width, box.height].map((length, axis) =>
    Math.max(component(stretch ?? 1, axis), fills ? most(length) : 1),
  );
}

interface Styled {
  readonly isSmooth?: boolean;
  readonly isBold?: boolean;
}

const widens = (layer: AnyLayer): boolean => 'effect' in layer && layer.effect.widensWhenSmooth?.(layer) === true;

const takesOutline = (layer: AnyLayer): boolean => 'outline' in fieldsOf(layer);

/** The preset in a box. It keeps a pixel clear of each edge that it is not meant to touch, and room for an outline. */
export function fitToBox(layer: PresetLayer, { width, height }: Size, style: Styled = {}): Fit {
  const { size, pivot, touches, layers, keepFlat } = layer.preset;
  const line = walk(layers).some((node) => takesOutline(node.layer)) ? outlineOf(layer) : 0;
  const least = 1 + line;
  const side = shorterOf({ width, height });
  const own = { width: size[0], height: size[1] };
  const isBold = style.isBold ?? (!keepFlat && isSmall({ width, height }, own));
  const stretch = stretchIn(layer.preset, { width, height }, isBold);
  // An outline closes under what stands on an edge, unless that is a tile.
  const tiles =
    (touches.includes('left') && touches.includes('right')) || (touches.includes('top') && touches.includes('bottom'));
  // A smooth flame is wider than a flat one.
  const blur = style.isSmooth && !line && layers.some(widens) ? Math.ceil(width / 16) : 0;
  const axes = [
    { own: size[0], given: width, pivot: pivot[0], margin: least + blur, edges: ['left', 'right'] as Edge[] },
    { own: size[1], given: height, pivot: pivot[1], margin: least, edges: ['top', 'bottom'] as Edge[] },
  ].map((axis) => {
    const [before, after] = axis.edges.map((edge) => (touches.includes(edge) ? 0 : 1));
    const [first, last] = [before, after].map((isClear) => (isClear ? axis.margin : tiles ? 0 : line));
    const room = Math.max(1, axis.given - first - last);
    return { ...axis, before, after, first, room, most: room / Math.max(1, axis.own - before - after) };
  });
  const [x, y] = axes.map((axis, index) => {
    const { own, before, after, room, most, first } = axis;
    const scale = before + after ? Math.min(most, axes[1 - index].most * stretch[index]) : most;
    const share = (axis.pivot + 0.5 - before) / Math.max(1, own - before - after);
    // What stands on an edge stays on it. Otherwise the pivot keeps its share of the box.
    const spare = (room - (own - before - after) * scale) * (before === after ? share : before);
    const place = Math.round(first + spare + (axis.pivot + 0.5 - before) * scale - 0.5);
    return { scale, pivot: before === after && axis.pivot === own >> 1 ? axis.given >> 1 : place };
  });
  return {
    width,
    height,
    pivot: { x: x.pivot, y: y.pivot },
    scale: { x: x.scale, y: y.scale },
    // A bold drawing has no more room for detail than a flat one of three quarters its size.
    detail:
      (style.isBold ?? (!keepFlat && side <= BOLD_UP_TO))
        ? Math.min(side, Math.max(BOLD_UP_TO - 1, Math.ceil(side * 0.75) - 1))
        : side,
    isBold,
    own,
  };
}

/** The preset round a sprite's figure, which stands for its box. */
export function fitToFigure({ size, pivot }: Preset, { width, height }: Rect, style: Styled = {}): Fit {
  const scale = Math.max(width, height) / Math.max(...size);
  const place = (length: number, axis: number): number => Math.round(((pivot[axis] + 0.5) * length) / size[axis] - 0.5);
  return {
    width,
    height,
    pivot: { x: place(width, 0), y: place(height, 1) },
    scale: { x: scale, y: scale },
    isBold: style.isBold ?? false,
    own: { width: size[0], height: size[1] },
  };
}

/** The preset's layers for a box, with the options that the scene gave it. Those that are not for this size are hidden. */
export function layersFor(given: PresetLayer, fit: Fit): AnyLayer[] {
  const { detail: side = shorterOf(fit) } = fit;
  const passed = Object.keys(PASSED_FIELDS).filter((key) => optionOf(given, key) !== undefined);
  const fitAll = (layers: readonly AnyLayer[], keys: readonly string[]): AnyLayer[] => {
    const isShown = ({ minSize = 0, maxSize = side, onlyIf }: AnyLayer): boolean =>
      side >= minSize && side <= maxSize && onlyIf !== (fit.isBold ? 'flat' : 'bold');
    // One lamp is enough.
    const lamp = layers.findLast((layer) => isShown(layer) && ('group' in layer || 'cast' in fieldsOf(layer)));
    return layers.map((layer) => {
      if (!isShown(layer)) return { ...layer, hidden: true };
      const isOwn = (key: string): boolean =>
        COLOR_KEYS.includes(key) || (key in OUTLINE_FIELDS && !layer.sharesOutline);
      const own = keys.filter((key) => !(layer.ownColors && isOwn(key)) && (layer === lamp || !key.startsWith('cast')));
      const fields = fieldsOf(layer);
      const whole = 'preset' in layer ? { ...layer, size: layer.size ?? layer.preset.size } : layer;
      const sized = fit.scale.x === 1 && fit.scale.y === 1 ? layer : scaled(whole, fields, fit.scale);
      if ('group' in sized && !('preset' in sized)) return { ...sized, group: fitAll(sized.group, own) };
      const taken = own.filter((key) => key in fields).map((key) => [key, optionOf(given, key)]);
      // A tint's list of colors is its ramp.
      if (own.includes('colors') && optionOf(layer, 'ramp')) taken.push(['ramp', given.colors]);
      return { ...sized, ...Object.fromEntries(taken) };
    });
  };
  return fitAll(given.preset.layers, passed);
}
