// What the page needs to know of a plan.

import type { Moment } from '../../options/time.ts';
import { OptionError } from '../../pixels/errors.ts';
import { markedIn } from '../../pixels/figure.ts';
import { sequence, sum } from '../../pixels/math.ts';
import { CLEAR } from '../../pixels/rgba.ts';
import type { Animation, Art, Bitmap, Palette, Position, Rect, Size, Tag } from '../../pixels/types.ts';
import type { Likeness } from '../../render/bold/likeness.ts';
import type { PlannedLoop } from '../../scene/loop.ts';
import { quantizedFiles, quantizedHint } from '../../scene/quantized.ts';
import { framesOf, planTimeline, type SceneClip } from '../../scene/time/timeline.ts';
import type { Period } from '../../scene/time/when.ts';
import type { AnchorPlaces } from '../../scene/tree/anchors.ts';
import { type Branch, lineOf } from '../../scene/tree/leaves.ts';
import { optionPathOf } from '../../scene/tree/nodes.ts';
import { usualPlaceOf } from '../../scene/tree/placed.ts';
import { nodeAt } from '../project/layer-tree.ts';
import type { Project } from '../project/project.ts';
import type { Built } from './build.ts';
import { type Fault, faultOf } from './faults.ts';
import { rampsIn } from './ramps.ts';

/** A layer, a group or a preset that is not hidden. */
export interface LayerOutline {
  /** All that it can touch in the first frame. */
  readonly reach: Rect;
  readonly period: Period;
  readonly isOneShot: boolean;
  /** Where its anchor is, if it has one. */
  readonly places?: AnchorPlaces;
  readonly preset?: Size & {
    /** Where its pivot is if it is given no position. */
    readonly home: Position;
    readonly facing: number;
    readonly fitsSprite: boolean;
    /** It does not stretch, so a box of another shape only has more room in it. */
    readonly keepsShape: boolean;
    /** The box that it was written for, round its pivot. */
    readonly own: Rect;
    /** How its layers' lengths are scaled. */
    readonly scale: Position;
    /** The keys that its layers take. */
    readonly takes: readonly string[];
  };
}

export interface PictureOutline extends Rect {
  /** It is a figure, and not a map or a backdrop with holes in it. */
  readonly isSprite: boolean;
  /** It is scenery with holes, whose canvas the scene would grow as it does a sprite's. */
  readonly mayGrow: boolean;
  readonly frames: number;
  /** For each of the scene's moments, by its `frame`, the picture's frame that shows. */
  readonly poses: Uint16Array;
  readonly tags: readonly string[];
  /** Those of the tags that do not loop. */
  readonly once: readonly string[];
  readonly slices: readonly string[];
  readonly layers: readonly string[];
}

export interface Outline extends Size {
  /** The part of the canvas that positions count in. */
  readonly stage: Rect;
  readonly durations: readonly number[];
  /** One for each frame. */
  readonly moments: readonly Moment[];
  /** By a clip's number. `turn` is how far its direction turns the scene round `pivot`. */
  readonly clips: readonly (SceneClip & { readonly turn: number })[];
  readonly pivot?: Position;
  /** Where the scene points before it is turned to a direction. */
  readonly facing?: number;
  /** Nothing lies behind it. */
  readonly isClear?: boolean;
  readonly tags?: readonly Tag[];
  readonly palette: Palette;
  readonly addedSlots: readonly number[];
  /** The slots that an option of the role `picture-slots` counts in. */
  readonly picturePalette: Palette;
  /** The ranges of those that the picture was drawn with. */
  readonly ramps: readonly (readonly number[])[];
  readonly picture?: PictureOutline;
  /** By id. */
  readonly layers: ReadonlyMap<number, LayerOutline>;
  /** The colors, outline and style that were read from the scene's `like` picture. */
  readonly likeness?: Likeness;
  /** It has a lamp, or something that casts light. */
  readonly hasLamps?: boolean;
  readonly warnings: readonly Fault[];
}

export function plainOutline({ width, height, durations, tags, palette, frames }: Animation): Outline {
  const { moments, sceneClips } = planTimeline(undefined, [], { frames, moves: true, loops: true });
  const none = { addedSlots: [], ramps: [], layers: new Map(), warnings: [] };
  const clips = sceneClips.map((clip) => ({ ...clip, turn: 0 }));
  const stage = { x: 0, y: 0, width, height };
  return { ...none, width, height, stage, durations, moments, clips, tags, palette, picturePalette: palette };
}

/** The picture alone, on its canvas and in its own slots. */
export function slotsOf({ draft: { base, layout }, moments }: PlannedLoop, frame: number): Bitmap {
  const { width, height, picture, timeline } = layout;
  return { width, height, data: base.pixels((picture && framesOf(timeline, picture.art)[moments[frame]?.frame]) ?? 0) };
}

function layerOutline(branch: Branch, loop: PlannedLoop): LayerOutline {
  const { layer, path, oneShotFrames, places, fit } = branch;
  const { start, end, own } = branch.period;
  const period = { start, end, own: own && { frames: own.frames, fps: own.fps } };
  const { layout } = loop.plan;
  const inside = (): Branch[] => layout.leaves.filter((leaf) => lineOf(leaf).includes(branch));
  const preset = fit &&
    'preset' in layer && {
      width: fit.width,
      height: fit.height,
      home: usualPlaceOf(branch, layout),
      fitsSprite: layer.preset.fits === 'sprite',
      keepsShape: !layer.preset.stretch && layer.preset.touches.length < 2 && layout.settings.style !== 'bold',
      scale: fit.scale,
      own: { ...fit.own, x: -layer.preset.pivot[0], y: -layer.preset.pivot[1] },
      facing: layer.preset.facing,
      takes: inside().flatMap((leaf) => ('effect' in leaf.layer ? Object.keys(leaf.layer.effect.fields) : [])),
    };
  return {
    reach: loop.reachOf(path, 0),
    period,
    isOneShot: Boolean(oneShotFrames),
    places,
    preset: preset || undefined,
  };
}

/** A picture with a shorter side is a tile or a sprite, however full it is. */
const SMALLEST_SCENERY = 48;

/** A Tiled map, or a picture that fills most of its own border, as no figure does. */
function isScenery(art: Art, name: string): boolean {
  const { width, height, data } = markedIn(art);
  const border = [
    ...sequence(width).flatMap((x) => [data[x], data[(height - 1) * width + x]]),
    ...sequence(height).flatMap((y) => [data[y * width], data[y * width + width - 1]]),
  ];
  return /\.tm[xj]$/i.test(name) || (Math.min(width, height) >= SMALLEST_SCENERY && sum(border) * 2 > border.length);
}

function pictureOutline({ plan: { layout } }: PlannedLoop, name = ''): PictureOutline | undefined {
  if (!layout.picture) return undefined;
  const { x, y, art } = layout.picture;
  const namesOf = (list: readonly { name: string }[] = []): string[] => list.map(({ name }) => name);
  const { width, height, frames, tags, slices } = art;
  const isSprite = layout.picture.isSprite && !isScenery(art, name);
  const poses = framesOf(layout.timeline, art);
  return {
    ...{ x, y, width, height, poses },
    isSprite,
    mayGrow: layout.picture.isSprite && !isSprite,
    frames: frames.length,
    tags: namesOf(tags),
    once: namesOf(tags?.filter(({ repeat }) => repeat !== undefined)),
    slices: namesOf(slices),
    layers: art.layers ?? [],
  };
}

export function outlineOf({ scene, assets, loop }: Built, project: Project): Outline {
  const { width, height, stage, durations, moments, tags, palette, addedSlots, plan, draft } = loop;
  const { picture, target, leaves, timeline, takes, facing, pivot } = plan.layout;
  const branches = [...new Set(leaves.flatMap(lineOf))].filter(({ isSealed }) => !isSealed);
  const quantized = quantizedFiles(scene, assets).map((name) => new OptionError([], quantizedHint(name)));
  // A layer whose anchor has no point yet is nowhere, which is no cause for a warning.
  const unplaced = branches
    .filter(({ places }) => places && !places.some(Boolean))
    .map(({ path }) => `${optionPathOf(path)},`);
  const isOfUnplaced = ({ path }: OptionError): boolean => unplaced.some((start) => `${path},`.startsWith(start));
  return {
    ...{ width, height, stage, durations, moments, tags, palette, addedSlots, pivot, facing },
    isClear: plan.layout.background === CLEAR,
    clips: timeline.sceneClips.map((clip) => ({ ...clip, turn: (takes[clip.take].angle ?? facing) - facing })),
    picturePalette: picture ? draft.base.palette : (target ?? draft.base.palette),
    ramps: picture?.art.palette ? rampsIn(slotsOf(loop, 0)) : [],
    picture: pictureOutline(loop, scene.picture?.name),
    likeness: plan.layout.ground.like,
    hasLamps: draft.layers.some(({ drawing }) => drawing.lamps?.length),
    layers: new Map(branches.map((branch) => [nodeAt(project, branch.path)?.id ?? -1, layerOutline(branch, loop)])),
    warnings: [...quantized, ...loop.notes().filter((note) => note.path[0] !== 'like' && !isOfUnplaced(note))].map(
      faultOf,
    ),
  };
}
