// Gives an effect its transform and its seed.

import { optionOf } from '../../options/fields.ts';
import { LiveOptions } from '../../options/live-options.ts';
import { type Derived, extent, type Point } from '../../options/motion.ts';
import { underOption } from '../../pixels/errors.ts';
import { hash } from '../../pixels/math.ts';
import type { Art, Position, Rect, Size } from '../../pixels/types.ts';
import type { Layer } from '../../render/effect.ts';
import type { Placement } from '../../render/instance.ts';
import type { PlacedBox, TransformSpec } from '../../render/transform.ts';
import { ORIGIN, Transform } from '../../render/transform.ts';
import type { Take } from '../takes.ts';
import { timedIn } from '../time/timed-options.ts';
import { framesOf, type Timeline } from '../time/timeline.ts';
import { type Branch, hasPlace, isPlainGroup, type Leaf, lineOf, outermostOf } from './leaves.ts';
import { angleOf, GROUP_FIELDS, type Group, optionPathOf, type PresetLayer } from './nodes.ts';
import { periodIn, type TimedLayer } from './timed.ts';

const MOVING_FIELDS = { at: GROUP_FIELDS.at, angle: GROUP_FIELDS.angle };

/** What the layers are placed on. */
export interface Site extends Size {
  readonly stage: Rect;
  readonly picture?: Position & { readonly art: Art };
  /** On the stage. */
  readonly pivot?: Position;
  readonly facing: number;
  readonly timeline: Timeline;
  readonly takes: readonly Take[];
  readonly settings: { readonly seed: number; readonly phases?: boolean };
}

/** The seed that a group hands down to its layers. */
export const seedInside = (outer: number, group: object): number =>
  optionOf(group, 'seed') === undefined ? outer : hash(outer, optionOf(group, 'seed') as number, 1);

/** Where a preset's pivot is on the stage, if it is given no place. */
export function homeOf({ fit, figure, home }: Branch, { stage, picture }: Pick<Site, 'stage' | 'picture'>): Position {
  if (home) return home;
  const { pivot = { x: 0, y: 0 }, width = 0, height = 0 } = fit ?? {};
  if (figure && picture)
    return { x: picture.x - stage.x + figure.x + pivot.x, y: picture.y - stage.y + figure.y + pivot.y };
  return { x: ((stage.width - width) >> 1) + pivot.x, y: ((stage.height - height) >> 1) + pivot.y };
}

/** Where the scene points as it is written: the way of its first layer. */
export function facingOf([leaf]: readonly Leaf[]): number {
  const { layer } = outermostOf(leaf) ?? {};
  if (!layer) return 0;
  const usual = 'preset' in layer ? layer.preset.facing : 0;
  const [angle] = extent(angleOf(layer) ?? usual);
  return !('effect' in layer) && layer.flip ? -angle : angle;
}

function still(x: number, y: number): () => Point {
  const point: Point = [x, y];
  return () => point;
}

/** The stage's place on the canvas, turned round the pivot for a direction. */
function stageTransform({ stage, pivot, picture }: Site, turn: number | undefined): Transform | undefined {
  if (turn === undefined || !pivot)
    return stage.x || stage.y ? new Transform({ at: still(stage.x, stage.y) }) : undefined;
  // A picture does not turn with the direction, so neither does what is painted on it.
  const maps = picture && 'stay';
  const turned = new Transform({ at: still(stage.x + pivot.x, stage.y + pivot.y), angle: () => turn, maps });
  return new Transform({ at: still(-pivot.x, -pivot.y) }, turned);
}

/** How a layer comes and goes in a `start` and a `stop`. Pictures and letters stay, and a stream sees to that itself. */
function fadingOf(layer: Layer): Placement['fades'] {
  const { effect } = layer;
  if (effect.keepsOwnTime || effect.isArt) return false;
  // The opacity of what can erase a picture is that picture's, and not its own.
  if (effect.erases) return optionOf(layer, 'sprite') ? false : 'at-once';
  return optionOf(layer, 'opacity') === undefined ? 'at-once' : 'gradually';
}

/** In a group that has a place, a layer with none is at the group's origin, unless it is tied to an edge or to the picture. */
function standsAtOrigin({ layer, parent }: Leaf): boolean {
  const nearest = lineOf(parent).findLast(hasPlace);
  if (!nearest || nearest.fit) return false;
  const { sprite, text, from } = layer as Record<string, unknown>;
  return 'sprite' in layer.effect.fields ? (sprite ?? text) !== undefined : typeof from !== 'string';
}

/** Where a preset with no position stands. Directions turn round the scene's pivot, so with those it stands there. */
export const usualPlaceOf = (branch: Branch, site: Site): Position =>
  site.pivot && site.takes[0].angle !== undefined && !branch.figure ? site.pivot : homeOf(branch, site);

/** A place on the canvas for each frame. A one-shot that has gone off stays where its anchor last was. */
function anchorOf({ places }: Branch, leaf: Leaf, { picture, timeline }: Site): Derived | undefined {
  if (!places || !picture) return undefined;
  const poses = framesOf(timeline, picture.art);
  const stays = lineOf(leaf).some(({ oneShotFrames }) => oneShotFrames);
  const byFrame: (Position | undefined)[] = [];
  for (const { moments } of timeline.clips) {
    let last: Position | undefined;
    for (const { frame } of moments) {
      last = places[poses[frame]] ?? (stays ? last : undefined);
      byFrame[frame] = last;
    }
  }
  return {
    jumps: true,
    sample({ frame }, axes) {
      const place = byFrame[frame];
      if (!place) return false;
      axes[0] = picture.x + place.x;
      axes[1] = picture.y + place.y;
      return true;
    },
  };
}

/** Gives a branch's options with their keyframes in the scene's time. */
const timedFor = ({ parent }: Branch, { waits }: TimedLayer, { timeline }: Site): ReturnType<typeof timedIn> =>
  timedIn(timeline.sceneClips.map((timed) => ({ timed, period: periodIn(timed, parent, waits) })));

function specOf(branch: Branch<Group | PresetLayer>, timed: TimedLayer, site: Site): TransformSpec {
  const { layer, fit, figure, path } = branch;
  const { stage } = site;
  const isPlacedAbove = lineOf(branch.parent).some(hasPlace);
  const { x, y } = usualPlaceOf(branch, site);
  const usual: Point = fit && (figure || !isPlacedAbove) ? [x, y] : ORIGIN;
  const anchor = anchorOf(branch, timed.leaf, site);
  const inTime = timedFor(branch, timed, site);
  const options = underOption(optionPathOf(path), () => new LiveOptions(layer, MOVING_FIELDS, inTime));
  const now = (): Group | PresetLayer => {
    options.refresh();
    return options.values;
  };
  const middle = { x: stage.x + (stage.width - 1) / 2, y: stage.y + (stage.height - 1) / 2 };
  return {
    at: () => anchor ?? now().at ?? usual,
    angle: layer.angle === undefined ? undefined : () => now().angle ?? 0,
    facing: 'preset' in layer ? layer.preset.facing : 0,
    flip: layer.flip,
    isFixed: anchor !== undefined,
    maps: isPlacedAbove || hasPlace(branch) ? undefined : middle,
  };
}

/** A transform samples its motions as it is used, so each drawing gets one of its own. */
export function placementOf(timed: TimedLayer, site: Site): Placement {
  const { leaf, take } = timed;
  const { stage, settings } = site;
  const { angle, variant } = site.takes[take];
  const line = lineOf(leaf);
  let transform = stageTransform(site, angle === undefined ? undefined : angle - site.facing);
  let seed = variant ? hash(settings.seed, variant, 2) : settings.seed;
  let box: PlacedBox | undefined;
  for (const branch of line.slice(0, -1) as Branch<Group | PresetLayer>[]) {
    const { layer, fit, figure } = branch;
    seed = seedInside(seed, layer);
    if (isPlainGroup(branch)) continue;
    transform = new Transform(specOf(branch, timed, site), transform, { seed, stagger: 0 });
    if (fit) box = figure ? undefined : { ...fit, transform, facing: (layer as PresetLayer).preset.facing };
  }
  const refitted = line.find(({ home }) => home);
  const home = refitted && homeOf({ ...refitted, home: undefined }, site);
  return {
    ...timed,
    upright: home && new Transform({ at: still(stage.x + home.x, stage.y + home.y) }),
    transform,
    box,
    anchor: anchorOf(leaf, leaf, site),
    isAtOrigin: standsAtOrigin(leaf),
    inTime: timedFor(leaf, timed, site),
    seed: hash(seed, leaf.layer.seed ?? 0, 0),
    isStaggered: line.every(({ layer: { seed: given }, isInPreset }) => isInPreset || given === undefined),
    isBehind: line.some(({ layer: { behind } }) => behind),
    fades: settings.phases ? fadingOf(leaf.layer) : false,
  };
}
