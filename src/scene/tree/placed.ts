// Each effect as the engine sees it: on the canvas, in the scene's time, and in one take.

import { keyWithRole } from '../../options/fields.ts';
import { type Derived, extent, type Motion, type Point } from '../../options/motion.ts';
import type { Span } from '../../options/time.ts';
import { type Chance, Track } from '../../options/track.ts';
import { failOption, underOption } from '../../pixels/errors.ts';
import { hash } from '../../pixels/math.ts';
import type { Art, Position, Rect, Size } from '../../pixels/types.ts';
import type { Layer } from '../../render/effect.ts';
import type { Fit } from '../presets/fit.ts';
import type { Take } from '../takes.ts';
import { TimedOptions } from '../time/timed-options.ts';
import type { SceneClip, Timeline } from '../time/timeline.ts';
import { delayed, type Period, runIn } from '../time/when.ts';
import { type Branch, type Leaf, lineOf, runsInTag, underLeaf } from './leaves.ts';
import { fieldsOf, type Group, optionPathOf, type PresetLayer } from './nodes.ts';
import { anchoredPoint, ORIGIN, Placement, placedPoint } from './placement.ts';
import { StandIns } from './stand-ins.ts';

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

export interface PlacedLayer {
  /** What its effect is given. */
  readonly layer: Layer & Span;
  readonly leaf: Leaf;
  readonly take: number;
  /** By clip. */
  readonly isShown: readonly boolean[];
  readonly seed: number;
  /** It has no seed of its own, so it takes a head start from where it stands. */
  readonly isStaggered: boolean;
  readonly isBehind: boolean;
  /** It fades in a `start` and a `stop`, through its opacity or else all at once. */
  readonly fades: false | 'gradually' | 'at-once';
  /** The box of its preset, if it is in one. */
  readonly box?: Size;
  /** That box's top left corner, if the layer has no place of its own and takes the box as its canvas. */
  readonly corner?: Derived;
  /** Takes up what a program has changed. */
  refresh(): void;
}

/** Where a preset's pivot is on the stage, if it is given no place. */
export function homeOf({ fit, figure }: Branch, { stage, picture }: Pick<Setting, 'stage' | 'picture'>): Position {
  const { pivot = { x: 0, y: 0 }, width = 0, height = 0 } = fit ?? {};
  if (figure && picture)
    return { x: picture.x - stage.x + figure.x + pivot.x, y: picture.y - stage.y + figure.y + pivot.y };
  return { x: ((stage.width - width) >> 1) + pivot.x, y: ((stage.height - height) >> 1) + pivot.y };
}

/** Where the scene points as it is written: the way of its first layer. */
export function facingOf([leaf]: readonly Leaf[]): number {
  const { layer } = lineOf(leaf)[0] ?? {};
  if (!layer) return 0;
  const usual = 'preset' in layer ? layer.preset.facing : 0;
  const [angle] = extent(Reflect.get(layer, keyWithRole(fieldsOf(layer), 'angle') ?? '') ?? usual);
  return !('effect' in layer) && layer.flip ? -angle : angle;
}

/** The stage's place on the canvas, turned round the pivot for a direction. */
function rootOf({ stage, pivot }: Setting, turn: number | undefined, chance: Chance): Placement | undefined {
  const still = (x: number, y: number): (() => Point) => {
    const point: Point = [x, y];
    return () => point;
  };
  if (turn === undefined || !pivot)
    return stage.x || stage.y ? new Placement({ at: still(stage.x, stage.y) }, chance) : undefined;
  const turned = new Placement({ at: still(stage.x + pivot.x, stage.y + pivot.y), angle: () => turn }, chance);
  return new Placement({ at: still(-pivot.x, -pivot.y) }, chance, turned);
}

/** How a layer comes and goes in a `start` and a `stop`. Pictures and letters stay, and a stream sees to that itself. */
function fadingOf(layer: Layer): PlacedLayer['fades'] {
  const { effect } = layer;
  if (effect.keepsOwnTime || effect.isArt) return false;
  // The opacity of what can erase a picture is that picture's, and not its own.
  if (effect.erases) return Reflect.get(layer, 'sprite') ? false : 'at-once';
  return Reflect.get(layer, 'opacity') === undefined ? 'at-once' : 'gradually';
}

/** In a group that has a place, a layer with none is at the group's origin, unless it is tied to an edge or to the picture. */
function standsAtOrigin({ layer, parent }: Leaf): boolean {
  const nearest = lineOf(parent).findLast((above) => above.fit || Reflect.get(above.layer, 'at') !== undefined);
  if (!nearest || nearest.fit) return false;
  const { sprite, text, from } = layer as Record<string, unknown>;
  return 'sprite' in layer.effect.fields ? (sprite ?? text) !== undefined : typeof from !== 'string';
}

/** The top left corner of a preset's box, on the canvas. */
function cornerOf({ width, pivot }: Fit, placement: Placement, chance: Chance): Derived {
  const [x, y] = [placement.isFlipped ? pivot.x + 1 - width : -pivot.x, -pivot.y];
  const origin = placedPoint(placement, new Track(() => ORIGIN, chance), x);
  return {
    sample(moment, axes) {
      const isThere = origin.sample(moment, axes);
      axes[1] += y;
      return isThere;
    },
  };
}

/** One leaf in one take, while it is being placed. */
class Placer {
  private readonly copies: TimedOptions<object>[] = [];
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
    const { leaf, line, setting, copies } = this;
    const { placement, seed } = this.placeGroups();
    const chance = { seed: hash(seed, leaf.layer.seed ?? 0, 0), stagger: 0 };
    const own = this.copyOf(leaf);
    const isAtOrigin = standsAtOrigin(leaf);
    const fades = setting.settings.phases ? fadingOf(leaf.layer) : false;

    const standIns = new StandIns(own, chance);
    if (leaf.places) standIns.anchor(this.anchorOf(leaf));
    else if (placement) standIns.move(placement, isAtOrigin);
    if (placement) standIns.orient(placement);
    if (fades === 'gradually') standIns.fade();
    const layer = { ...own, runs: this.runs() };
    standIns.fill(layer);

    const preset = line.findLast(({ fit }) => fit);
    const box = preset?.figure ? undefined : preset?.fit;
    const isBoxed = box && placement && !isAtOrigin && !standIns.hasOwnPlace;
    return {
      layer,
      leaf,
      take: this.take,
      isShown: setting.timeline.sceneClips.map((timed) => this.isShownIn(timed)),
      seed: chance.seed,
      isStaggered: line.every(({ layer: { seed: given }, isInPreset }) => isInPreset || given === undefined),
      isBehind: line.some(({ layer: { behind } }) => behind),
      fades,
      box,
      corner: isBoxed ? cornerOf(box, placement, chance) : undefined,
      refresh() {
        let changed = false;
        for (let i = 0; i < copies.length; i++) changed = copies[i].refresh() || changed;
        if (changed) standIns.fill(layer);
      },
    };
  }

  /** Where the leaf's innermost group is, and the seed that its groups leave it. */
  private placeGroups(): { placement?: Placement; seed: number } {
    const { line, setting } = this;
    const { angle, variant } = setting.takes[this.take];
    let placement = rootOf(setting, angle === undefined ? undefined : angle - setting.facing, { seed: 0, stagger: 0 });
    let seed = variant ? hash(setting.settings.seed, variant, 2) : setting.settings.seed;
    for (const branch of line.slice(0, -1) as Branch<Group | PresetLayer>[]) {
      if (branch.layer.seed !== undefined) seed = hash(seed, branch.layer.seed, 1);
      placement = this.placeGroup(branch, placement, { seed, stagger: 0 });
    }
    return { placement, seed };
  }

  private placeGroup(
    branch: Branch<Group | PresetLayer>,
    parent: Placement | undefined,
    chance: Chance,
  ): Placement | undefined {
    const { layer, fit, figure, places } = branch;
    if (!fit && layer.at === undefined && layer.angle === undefined && !layer.flip) return parent;
    const own = this.copyOf(branch);
    const { setting } = this;
    const isPlacedAbove = lineOf(branch.parent).some((above) => above.fit || Reflect.get(above.layer, 'at'));
    const turnsInPlace = setting.pivot && setting.takes[0].angle !== undefined && !figure;
    const { x, y } = turnsInPlace ? (setting.pivot as Position) : homeOf(branch, setting);
    const usual: Point = fit && (figure || !isPlacedAbove) ? [x, y] : ORIGIN;
    const anchor = places && this.anchorOf(branch);
    const pose = {
      at: (): Motion<Point> => anchor ?? own.at ?? usual,
      angle: layer.angle === undefined ? undefined : (): Motion<number> => own.angle ?? 0,
      facing: 'preset' in layer ? layer.preset.facing : 0,
      flip: layer.flip,
      isFixed: anchor !== undefined,
    };
    return new Placement(pose, chance, parent);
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

  private copyOf<T extends Branch>(branch: T): T['layer'] {
    const clips = this.setting.timeline.sceneClips.map((timed) => ({
      timed,
      period: this.periodIn(timed, branch.parent),
    }));
    const copy = underOption(
      optionPathOf(branch.path),
      () => new TimedOptions(branch.layer, fieldsOf(branch.layer), clips),
    );
    this.copies.push(copy);
    return copy.values;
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
