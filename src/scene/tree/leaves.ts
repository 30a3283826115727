// The tree as a list of effects, each with the groups that it is in and the time that they leave it.

import { isAnchor } from '../../options/motion.ts';
import { unitOf } from '../../options/time-units.ts';
import { boundsOf } from '../../pixels/bitmap.ts';
import { fail, underOption } from '../../pixels/errors.ts';
import { everShown } from '../../pixels/figure.ts';
import type { Art, Rect, Size } from '../../pixels/types.ts';
import type { Layer } from '../../render/effect.ts';
import { boxToTurnIn, type Fit, fitToBox, fitToFigure, layersFor } from '../presets/fit.ts';
import { after, BEGINNING, type Period, whenIn } from '../time/when.ts';
import { type AnchorPlaces, placesOf } from './anchors.ts';
import { type AnyLayer, type Group, type LayerPath, optionPathOf, type PresetLayer } from './nodes.ts';

/** A layer, a group or a preset, in its place in the tree. */
export interface Branch<T extends AnyLayer = AnyLayer> {
  readonly layer: T;
  /** What is inside a preset has that preset's path. */
  readonly path: LayerPath;
  readonly parent?: Branch<Group | PresetLayer>;
  readonly isInPreset: boolean;
  readonly period: Period;
  /** Where its `at` is, if that is an anchor. */
  readonly places?: AnchorPlaces;
  /** A preset's box, and for one that fits a sprite, where on the picture that is. */
  readonly fit?: Fit;
  readonly figure?: Rect;
  /** It plays once, and would like this many frames. Nothing in a preset that loops does. */
  readonly oneShotFrames?: number;
  /** The frames of the picture in which it has a place to go off, if it waits for the first of them. */
  readonly waitsFor?: AnchorPlaces;
}

export type Leaf = Branch<Layer>;

/** What the tree is laid over. */
export interface Ground {
  readonly art?: Art;
  /** An empty canvas of a given size, which a preset with no size or place of its own fills. */
  readonly emptyCanvas?: Size;
  /** Everything is turned round the canvas's center. */
  readonly turns: boolean;
  /** The scene's length follows from its layers' times, so no one-shot may stretch to fill it. */
  readonly keepsOwnLengths: boolean;
  readonly isSmooth?: boolean;
}

/** The branch and those above it, outermost first. */
export const lineOf = (branch?: Branch): Branch[] => (branch ? [...lineOf(branch.parent), branch] : []);

/** All that is opaque in any frame. */
function figureOf(art: Art | undefined, { preset }: PresetLayer): Rect {
  if (!art) fail(`the preset ${preset.name} works on a sprite; give a picture`);
  const figure = boundsOf(everShown(art));
  return figure.width ? figure : { x: 0, y: 0, width: art.width, height: art.height };
}

function fitOf(
  layer: PresetLayer,
  { art, emptyCanvas, turns, isSmooth }: Ground,
  isTop: boolean,
): Pick<Branch, 'fit' | 'figure'> {
  const { preset, size, at, outline } = layer;
  if (preset.fits === 'sprite') {
    const figure = figureOf(art, layer);
    return { figure, fit: fitToFigure(preset, figure) };
  }
  if (!size && !at && isTop && emptyCanvas)
    return { fit: fitToBox(preset, turns ? boxToTurnIn(preset, emptyCanvas) : emptyCanvas, outline, isSmooth) };
  const [width, height] = size ?? preset.size;
  return { fit: fitToBox(preset, { width, height }, outline, isSmooth) };
}

function ownFrames(layer: AnyLayer): number | undefined {
  if ('effect' in layer) {
    const { oneShotFrames } = layer.effect;
    return typeof oneShotFrames === 'function' ? oneShotFrames(layer) : oneShotFrames;
  }
  return 'preset' in layer && layer.preset.plays === 1 ? layer.preset.frames : undefined;
}

/** A one-shot with no end fills the time that it is in, unless it is set to go off at some point of that time. */
function hasOwnLength(layer: AnyLayer, line: readonly Branch[], ground: Ground): boolean {
  if (layer.end !== undefined) return false;
  if ('preset' in layer || (layer.start !== undefined && unitOf(layer.start) !== 'share')) return true;
  if (layer.start !== undefined || line.at(-1)?.period.end) return false;
  const isCued = ({ start, only, ...rest }: AnyLayer): boolean =>
    (start !== undefined && unitOf(start) !== 'share') || only !== undefined || isAnchor(Reflect.get(rest, 'at'));
  return ground.keepsOwnLengths || isCued(layer) || line.some((above) => isCued(above.layer));
}

function periodOf(layer: AnyLayer, line: readonly Branch[], ground: Ground): Period {
  const outer = line.at(-1)?.period ?? {};
  const frames = ownFrames(layer);
  const start = layer.start === undefined ? outer.start : whenIn(outer, layer.start);
  let end = layer.end === undefined ? outer.end : whenIn(outer, layer.end);
  if (frames && hasOwnLength(layer, line, ground)) end = after(outer, start ?? BEGINNING, frames);
  if (frames && 'preset' in layer) return { start: start ?? BEGINNING, end, own: layer.preset };
  return { start, end, own: layer.start === undefined && layer.end === undefined ? outer.own : undefined };
}

function branchOf(layer: AnyLayer, path: LayerPath, parent: Branch['parent'], ground: Ground): Branch {
  const line = lineOf(parent);
  const isInPreset = line.some(({ fit }) => fit);
  const at: unknown = Reflect.get(layer, 'at');
  const places = isAnchor(at) ? placesOf(at, ground.art) : undefined;
  const oneShotFrames = isInPreset ? undefined : ownFrames(layer);
  const waits = oneShotFrames && [layer, ...line.map((above) => above.layer)].every(({ start }) => start === undefined);
  return {
    layer,
    path,
    parent,
    isInPreset,
    period: periodOf(layer, line, ground),
    places,
    oneShotFrames,
    waitsFor: waits ? (places ?? line.findLast((above) => above.places)?.places) : parent?.waitsFor,
    ...('preset' in layer && fitOf(layer, ground, !parent)),
  };
}

/** The effects that are not hidden, in the order in which they are drawn. */
export function leavesOf(layers: readonly AnyLayer[], ground: Ground, parent?: Branch<Group | PresetLayer>): Leaf[] {
  return layers.flatMap((layer, index) => {
    if ('hidden' in layer && layer.hidden) return [];
    const path = parent?.isInPreset || parent?.fit ? parent.path : [...(parent?.path ?? []), index];
    const branch = underOption(optionPathOf(path), () => branchOf(layer, path, parent, ground));
    if ('effect' in layer) return [branch as Leaf];
    const inner = 'group' in layer ? layer.group : layersFor(layer, branch.fit as Fit);
    return leavesOf(inner, ground, branch as Branch<Group | PresetLayer>);
  });
}

/** Runs `work`, and blames any fault on the leaf, or on the preset that it is in. */
export function underLeaf<T>({ path, isInPreset }: Leaf, work: () => T): T {
  return underOption([...optionPathOf(path), ...(isInPreset ? ['preset'] : [])], work);
}

/** The tags that a layer or group is kept to. */
export function tagsOnly({ only }: AnyLayer): string[] | undefined {
  const names = typeof only === 'string' ? only.split(',') : only;
  return names?.map((name) => name.trim());
}

/** Whether a branch runs in a clip of this tag. */
export function runsInTag(branch: Branch, tag: string | undefined): boolean {
  const isIt = (name: string): boolean => name.toLowerCase() === tag?.toLowerCase();
  return lineOf(branch).every(({ layer }) => tagsOnly(layer)?.some(isIt) ?? true);
}
