// The tree as a list of effects, each with the groups that it is in and the time that they leave it.

import { isAnchor } from '../../options/motion.ts';
import { unitOf } from '../../options/time-units.ts';
import { boundsOf, sameSize } from '../../pixels/bitmap.ts';
import { fail, underOption } from '../../pixels/errors.ts';
import { everShown } from '../../pixels/figure.ts';
import type { Art, Position, Rect, Size } from '../../pixels/types.ts';
import type { Likeness } from '../../render/bold/likeness.ts';
import type { Layer } from '../../render/effect.ts';
import { oneShotFramesOf } from '../../render/effect.ts';
import { madeLike } from '../like.ts';
import { type Fit, fitToBox, fitToFigure, layersFor } from '../presets/fit.ts';
import { after, BEGINNING, END, type Period, whenIn } from '../time/when.ts';
import { type AnchorPlaces, placesOf } from './anchors.ts';
import { type AnyLayer, atOf, type Group, type LayerPath, optionPathOf, type PresetLayer } from './nodes.ts';

/** A layer, a group or a preset, in its place in the tree. */
export interface Branch<T extends AnyLayer = AnyLayer> {
  readonly layer: T;
  /** What is inside a named preset has that preset's path. */
  readonly path: LayerPath;
  readonly parent?: Branch<Group | PresetLayer>;
  /** It is in a preset, or in a group that has a box. */
  readonly isInPreset: boolean;
  /** It is in a named preset, so it has no path of its own. */
  readonly isSealed: boolean;
  readonly period: Period;
  /** Where its `at` is, if that is an anchor. */
  readonly places?: AnchorPlaces;
  /** A preset's box, and for one that fits a sprite, where on the picture that is. */
  readonly fit?: Fit;
  readonly figure?: Rect;
  /** Where its pivot is on the stage, if it was moved to fit the canvas. */
  readonly home?: Position;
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
  /** By path: the box and the pivot's place of each such preset that was fitted again. */
  readonly refits?: ReadonlyMap<string, { readonly size: Size; readonly home: Position }>;
  /** The scene's frames, if it gives them. */
  readonly frames?: number;
  /** The scene's length follows from its layers' times, so no one-shot may stretch to fill it. */
  readonly keepsOwnLengths: boolean;
  readonly isSmooth?: boolean;
  /** If undefined, only small effects are bold. */
  readonly isBold?: boolean;
  readonly like?: Likeness;
}

/** The branch and those above it, outermost first. */
export const lineOf = (branch?: Branch): Branch[] => (branch ? [...lineOf(branch.parent), branch] : []);

/** A group that only names or times its layers, and leaves them where they are. */
export const isPlainGroup = ({ layer, fit }: Branch): boolean =>
  'group' in layer && !fit && layer.at === undefined && layer.angle === undefined && !layer.flip;

/** The leaf, or the outermost group or preset that moves it. */
export const outermostOf = (leaf?: Leaf): Branch | undefined => lineOf(leaf).find((branch) => !isPlainGroup(branch));

export const hasPlace = ({ layer, fit }: Branch): boolean => fit !== undefined || atOf(layer) !== undefined;

/** Its mask has the size of the box that its preset was written for, and so lies on that box and not on the canvas. */
export function hasMaskOnBox(leaf: Leaf): boolean {
  const { fit, figure } = lineOf(leaf).findLast((branch) => branch.fit) ?? {};
  return Boolean(leaf.layer.mask && fit && !figure && sameSize(fit.own, leaf.layer.mask));
}

/** It is a preset that takes the whole of an empty canvas. */
export const fillsCanvas = ({ layer, parent }: Pick<Branch, 'layer' | 'parent'>, { emptyCanvas }: Ground): boolean =>
  Boolean(emptyCanvas) && 'preset' in layer && !layer.size && !layer.at && lineOf(parent).every(isPlainGroup);

/** All that is opaque in any frame. */
function figureOf(art: Art | undefined, { preset }: PresetLayer): Rect {
  if (!art) fail(`the preset ${preset.name} works on a sprite; give a picture`);
  const figure = boundsOf(everShown(art));
  return figure.width ? figure : { x: 0, y: 0, width: art.width, height: art.height };
}

function fitOf(
  branch: Pick<Branch<PresetLayer>, 'layer' | 'parent' | 'path'>,
  ground: Ground,
): Pick<Branch, 'fit' | 'figure' | 'home'> {
  const { preset, size: [width, height] = preset.size } = branch.layer;
  if (preset.fits === 'sprite') {
    const figure = figureOf(ground.art, branch.layer);
    return { figure, fit: fitToFigure(preset, figure, ground) };
  }
  const fills = fillsCanvas(branch, ground);
  const { size = (fills && ground.emptyCanvas) || { width, height }, home } =
    (fills && ground.refits?.get(String(branch.path))) || {};
  return { fit: fitToBox(branch.layer, size, ground), home };
}

function ownFrames(layer: AnyLayer): number | undefined {
  if ('effect' in layer) return oneShotFramesOf(layer);
  return 'preset' in layer && layer.preset.plays === 1 ? layer.preset.frames : undefined;
}

/** A one-shot with no end fills the time that it is in, unless it is set to go off at some point of that time. */
function hasOwnLength(layer: AnyLayer, line: readonly Branch[], ground: Ground): boolean {
  if (layer.end !== undefined) return false;
  if ('preset' in layer || (layer.start !== undefined && unitOf(layer.start) !== 'share')) return true;
  if (layer.start !== undefined || line.at(-1)?.period.end) return false;
  const isCued = (one: AnyLayer): boolean =>
    (one.start !== undefined && unitOf(one.start) !== 'share') || one.only !== undefined || isAnchor(atOf(one));
  return ground.keepsOwnLengths || isCued(layer) || line.some((above) => isCued(above.layer));
}

function periodOf(layer: AnyLayer, line: readonly Branch[], ground: Ground): Period {
  const outer = line.at(-1)?.period ?? {};
  const frames = ownFrames(layer);
  const start = layer.start === undefined ? outer.start : whenIn(outer, layer.start);
  let end = layer.end === undefined ? outer.end : whenIn(outer, layer.end);
  // In a scene that is too short for it, a one-shot goes faster, and is not cut off.
  const isSqueezed = !start && !end && (frames ?? 0) > (ground.frames ?? Infinity) && ground.frames !== 1;
  if (isSqueezed) end = END;
  else if (frames && hasOwnLength(layer, line, ground)) end = after(outer, start ?? BEGINNING, frames);
  if (frames && 'preset' in layer) return { start: start ?? BEGINNING, end, own: layer.preset };
  return { start, end, own: layer.start === undefined && layer.end === undefined ? outer.own : undefined };
}

const isSealing = (parent?: Branch): boolean => parent !== undefined && (parent.isSealed || !('group' in parent.layer));

function branchOf(layer: AnyLayer, path: LayerPath, parent: Branch['parent'], ground: Ground): Branch {
  const line = lineOf(parent);
  const isInPreset = line.some(({ fit }) => fit);
  const at = atOf(layer);
  const places = isAnchor(at) ? placesOf(at, ground.art) : undefined;
  const oneShotFrames = isInPreset ? undefined : ownFrames(layer);
  const waits = oneShotFrames && [layer, ...line.map((above) => above.layer)].every(({ start }) => start === undefined);
  return {
    layer,
    path,
    parent,
    isInPreset,
    isSealed: isSealing(parent),
    period: periodOf(layer, line, ground),
    places,
    oneShotFrames,
    waitsFor: waits ? (places ?? line.findLast((above) => above.places)?.places) : parent?.waitsFor,
    ...('preset' in layer && fitOf({ layer, parent, path }, ground)),
  };
}

/** The effects that are not hidden, in the order in which they are drawn. */
export function leavesOf(layers: readonly AnyLayer[], ground: Ground, parent?: Branch<Group | PresetLayer>): Leaf[] {
  return layers.flatMap((given, index) => {
    // Layers in a preset get `like` through the preset's own `colors` and `outline`.
    const layer = ground.like && !parent?.fit && !parent?.isInPreset ? madeLike(given, ground.like) : given;
    if ('hidden' in layer && layer.hidden) return [];
    const path = parent && isSealing(parent) ? parent.path : [...(parent?.path ?? []), index];
    const branch = underOption(optionPathOf(path), () => branchOf(layer, path, parent, ground));
    if ('effect' in layer) return [branch as Leaf];
    const inner = 'preset' in layer ? layersFor(layer, branch.fit as Fit) : layer.group;
    return leavesOf(inner, ground, branch as Branch<Group | PresetLayer>);
  });
}

/** Runs `work`, and blames any fault on the leaf, or on the preset that it is in. */
export function underLeaf<T>({ path, isSealed }: Leaf, work: () => T): T {
  return underOption([...optionPathOf(path), ...(isSealed ? ['preset'] : [])], work);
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
