// Gives each effect its transform and its times, once for each direction and variant.

import { optionOf } from '../../options/fields.ts';
import { type Derived, extent, type Point } from '../../options/motion.ts';
import type { Span } from '../../options/time.ts';
import { failOption, underOption } from '../../pixels/errors.ts';
import { hash } from '../../pixels/math.ts';
import type { Art, Position, Rect, Size } from '../../pixels/types.ts';
import type { Layer } from '../../render/effect.ts';
import type { Placement } from '../../render/instance.ts';
import type { PlacedBox, TransformSpec } from '../../render/transform.ts';
import { ORIGIN, Transform } from '../../render/transform.ts';
import type { Take } from '../takes.ts';
import { timedIn } from '../time/timed-options.ts';
import type { SceneClip, Timeline } from '../time/timeline.ts';
import { delayed, type Period, runIn } from '../time/when.ts';
import { type Branch, hasPlace, isPlainGroup, type Leaf, lineOf, outermostOf, runsInTag, underLeaf } from './leaves.ts';
import { angleOf, type Group, optionPathOf, type PresetLayer } from './nodes.ts';

/** What the layers are placed on. */
export interface Setting extends Size {
  readonly stage: Rect;
  readonly picture?: Position & { readonly art: Art };
  /** On the stage. */
  readonly pivot?: Position;
  readonly facing: number;
  readonly timeline: Timeline;
  readonly takes: readonly Take[];
  readonly settings: { readonly seed: number; readonly phases?: boolean };
}

export interface PlacedLayer extends Placement {
  readonly leaf: Leaf;
  readonly take: number;
  readonly isShown: readonly boolean[];
}

/** Where a preset's pivot is on the stage, if it is given no place. */
export function homeOf(
  { fit, figure, home }: Branch,
  { stage, picture }: Pick<Setting, 'stage' | 'picture'>,
): Position {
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

/** The stage's place on the canvas, turned round the pivot for a direction. */
function rootOf({ stage, pivot, picture }: Setting, turn: number | undefined): Transform | undefined {
  const still = (x: number, y: number): (() => Point) => {
    const point: Point = [x, y];
    return () => point;
  };
  if (turn === undefined || !pivot)
    return stage.x || stage.y ? new Transform({ at: still(stage.x, stage.y) }) : undefined;
  // A picture does not turn with the direction, so neither does what is painted on it.
  const maps = picture && 'stay';
  const turned = new Transform({ at: still(stage.x + pivot.x, stage.y + pivot.y), angle: () => turn, maps });
  return new Transform({ at: still(-pivot.x, -pivot.y) }, turned);
}

/** A place on the canvas for each frame. */
const anchoredPoint = (places: readonly (Position | undefined)[]): Derived => ({
  jumps: true,
  sample({ frame }, axes) {
    const place = places[frame];
    if (!place) return false;
    axes[0] = place.x;
    axes[1] = place.y;
    return true;
  },
});

/** How a layer comes and goes in a `start` and a `stop`. Pictures and letters stay, and a stream sees to that itself. */
function fadingOf(layer: Layer): PlacedLayer['fades'] {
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

/** One leaf in one take, while it is being placed. */
class Placer {
  private readonly line: readonly Branch[];
  private readonly leaf: Leaf;
  private readonly setting: Setting;
  private readonly take: number;
  private readonly poses?: Uint16Array;
  /** By clip: the frames until its anchor first appears, or -1 if that never does. */
  private readonly waits: readonly number[];

  constructor(leaf: Leaf, setting: Setting, take: number, poses?: Uint16Array) {
    [this.leaf, this.setting, this.take, this.poses] = [leaf, setting, take, poses];
    this.line = lineOf(leaf);
    const { waitsFor } = leaf;
    this.waits = setting.timeline.clips.map(({ moments }) =>
      waitsFor && poses ? moments.findIndex(({ frame }) => waitsFor[poses[frame]]) : 0,
    );
  }

  place(): PlacedLayer {
    const { leaf, line, setting, take } = this;
    const { angle, variant } = setting.takes[take];
    let transform = rootOf(setting, angle === undefined ? undefined : angle - setting.facing);
    let seed = variant ? hash(setting.settings.seed, variant, 2) : setting.settings.seed;
    let box: PlacedBox | undefined;
    for (const branch of line.slice(0, -1) as Branch<Group | PresetLayer>[]) {
      const { layer, fit, figure } = branch;
      if (layer.seed !== undefined) seed = hash(seed, layer.seed, 1);
      if (isPlainGroup(branch)) continue;
      transform = new Transform(this.specOf(branch), transform, { seed, stagger: 0 });
      if (fit) box = figure ? undefined : { ...fit, transform, facing: (layer as PresetLayer).preset.facing };
    }
    const refitted = line.find(({ home }) => home);
    const { x = 0, y = 0 } = refitted ? homeOf({ ...refitted, home: undefined }, setting) : {};
    return {
      upright: refitted && new Transform({ at: () => [setting.stage.x + x, setting.stage.y + y] }),
      layer: leaf.layer,
      leaf,
      take,
      transform,
      box,
      anchor: leaf.places && this.anchorOf(leaf),
      isAtOrigin: standsAtOrigin(leaf),
      timed: this.timedFor(leaf),
      runs: this.runs(),
      isShown: setting.timeline.sceneClips.map((timed) => this.isShownIn(timed)),
      seed: hash(seed, leaf.layer.seed ?? 0, 0),
      isStaggered: line.every(({ layer: { seed: given }, isInPreset }) => isInPreset || given === undefined),
      isBehind: line.some(({ layer: { behind } }) => behind),
      fades: setting.settings.phases ? fadingOf(leaf.layer) : false,
    };
  }

  private specOf(branch: Branch<Group | PresetLayer>): TransformSpec {
    const { layer, fit, figure, places } = branch;
    const { setting } = this;
    const { stage, pivot, takes } = setting;
    const isPlacedAbove = lineOf(branch.parent).some(hasPlace);
    const { x, y } = pivot && takes[0].angle !== undefined && !figure ? pivot : homeOf(branch, setting);
    const usual: Point = fit && (figure || !isPlacedAbove) ? [x, y] : ORIGIN;
    const anchor = places && this.anchorOf(branch);
    const [at, angle] = [this.readerOf(branch, 'at'), this.readerOf(branch, 'angle')];
    const middle = { x: stage.x + (stage.width - 1) / 2, y: stage.y + (stage.height - 1) / 2 };
    return {
      at: () => anchor ?? at() ?? usual,
      angle: layer.angle === undefined ? undefined : () => angle() ?? 0,
      facing: 'preset' in layer ? layer.preset.facing : 0,
      flip: layer.flip,
      isFixed: anchor !== undefined,
      maps: isPlacedAbove || hasPlace(branch) ? undefined : middle,
    };
  }

  /** Reads a group's option as it is now, with its keyframes in the scene's time. */
  private readerOf<Key extends 'at' | 'angle'>(branch: Branch<Group | PresetLayer>, key: Key): () => Group[Key] {
    const { layer } = branch;
    const inTime = this.timedFor(branch);
    let seen = layer[key];
    let value = underOption(optionPathOf(branch.path), () => inTime(key, seen));
    return () => {
      if (layer[key] !== seen) {
        seen = layer[key];
        value = inTime(key, seen);
      }
      return value as Group[Key];
    };
  }

  /** A one-shot that has gone off stays where its anchor last was. */
  private anchorOf({ places = [] }: Branch): Derived {
    const { x = 0, y = 0 } = this.setting.picture ?? {};
    const stays = this.line.some(({ oneShotFrames }) => oneShotFrames);
    const byFrame: (Position | undefined)[] = [];
    for (const { moments } of this.setting.timeline.clips) {
      let last: Position | undefined;
      for (const { frame } of moments) {
        last = places[this.poses?.[frame] ?? 0] ?? (stays ? last : undefined);
        byFrame[frame] = last && { x: x + last.x, y: y + last.y };
      }
    }
    return anchoredPoint(byFrame);
  }

  private periodIn({ clip }: SceneClip, branch: Branch | undefined): Period {
    return branch?.waitsFor ? delayed(branch.period, Math.max(0, this.waits[clip.number])) : (branch?.period ?? {});
  }

  private timedFor({ parent }: Branch): (key: string, value: unknown) => unknown {
    return timedIn(this.setting.timeline.sceneClips.map((timed) => ({ timed, period: this.periodIn(timed, parent) })));
  }

  private runs(): Span['runs'] {
    const { leaf, setting } = this;
    if (!leaf.period.start && !leaf.period.end) return undefined;
    const shot = this.line.find(({ fit, oneShotFrames }) => fit && oneShotFrames);
    const runs = setting.timeline.sceneClips.map((timed) =>
      runIn(this.periodIn(timed, leaf), timed, this.periodIn(timed, shot).end),
    );
    const { start, end } = leaf.layer;
    if (start !== undefined && end !== undefined && runs.every(({ first, last }) => first >= last))
      underLeaf(leaf, () => failOption('end', 'a layer must start before it ends'));
    return runs;
  }

  private isShownIn({ clip, tag, take }: SceneClip): boolean {
    return take === this.take && this.waits[clip.number] >= 0 && runsInTag(this.leaf, tag?.name);
  }
}

/** Every take of the first leaf, then of the next, and so on. */
export function placeLayers(leaves: readonly Leaf[], setting: Setting): PlacedLayer[] {
  const poses = setting.picture && setting.timeline.framesOf(setting.picture.art);
  return leaves.flatMap((leaf) => setting.takes.map((_, take) => new Placer(leaf, setting, take, poses).place()));
}
