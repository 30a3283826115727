// An effect knows nothing of groups, anchors or phases. They reach it as values that stand in for its own options.

import { keyWithRole } from '../../options/fields.ts';
import type { Derived, Motion, Point, Value } from '../../options/motion.ts';
import { AngleTrack, type Chance, Track } from '../../options/track.ts';
import { mirrored } from '../../pixels/picture.ts';
import type { Art } from '../../pixels/types.ts';
import type { Layer } from '../../render/effect.ts';
import { faded, negated, ORIGIN, type Placement, placedAngle, placedPoint } from './placement.ts';

interface StandIn {
  readonly key: string;
  readonly value: unknown;
  /** It stands in even where the layer gives no value. */
  readonly isAlways: boolean;
}

export class StandIns {
  private readonly all: StandIn[] = [];
  private readonly own: Layer & Record<string, unknown>;
  private readonly chance: Chance;
  private readonly liveKeys: readonly string[];
  private readonly placeKey?: string;
  private readonly overlayKey?: string;

  /** `own` keeps up with the layer's live options. */
  constructor(own: Layer, chance: Chance) {
    const { fields } = own.effect;
    this.own = own;
    this.chance = chance;
    this.liveKeys = Object.keys(fields).filter((key) => fields[key].live);
    this.placeKey = keyWithRole(fields, 'position', 'corner');
    this.overlayKey = keyWithRole(fields, 'overlay');
  }

  get hasOwnPlace(): boolean {
    return this.placeKey !== undefined && this.own[this.placeKey] !== undefined;
  }

  anchor(point: Derived): void {
    this.add(this.placeKey, true, () => point);
  }

  /** With `isAtOrigin`, a layer that gives no place has the group's. */
  move(placement: Placement, isAtOrigin: boolean): void {
    const { own, overlayKey } = this;
    // In a mirror, a picture's other corner is its left one.
    const shift = placement.isFlipped && overlayKey ? 1 - (own[overlayKey] as Art).width : 0;
    const usual: Point | undefined = isAtOrigin ? ORIGIN : undefined;
    this.add(this.placeKey, isAtOrigin, (key) => placedPoint(placement, this.trackOf(key, usual), shift));
  }

  /** Turns and mirrors it with its groups. */
  orient(placement: Placement): void {
    if (!placement.turns && !placement.isFlipped) return;
    const { own } = this;
    const { fields, light } = own.effect;
    // An angle would make a cone of a round lamp.
    const isAlways = placement.turns && (light !== 'lamp' || own.cone !== undefined);
    this.add(keyWithRole(fields, 'angle'), isAlways, (key) => placedAngle(placement, this.trackOf(key, 0, AngleTrack)));
    if (!placement.isFlipped) return;
    this.add('wind', false, (key) => negated(this.trackOf(key)));
    this.add('flip', true, (key) => !own[key]);
    this.add(this.overlayKey, true, (key) => mirrored(own[key] as Art));
  }

  fade(): void {
    this.add('opacity', false, (key) => faded(this.trackOf(key)));
  }

  /** Gives `layer` the live options as they are now, and then what stands in for any. */
  fill(layer: object): void {
    const { all, own, liveKeys } = this;
    const values = layer as Record<string, unknown>;
    for (let i = 0; i < liveKeys.length; i++) values[liveKeys[i]] = own[liveKeys[i]];
    for (let i = 0; i < all.length; i++) {
      const { key, value, isAlways } = all[i];
      if (isAlways || own[key] !== undefined) values[key] = value;
    }
  }

  private add(key: string | undefined, isAlways: boolean, make: (key: string) => unknown): void {
    if (key && key in this.own.effect.fields) this.all.push({ key, value: make(key), isAlways });
  }

  private trackOf(key: string, usual?: Value, Kind = Track): Track {
    const { own } = this;
    return new Kind(() => (own[key] ?? usual) as Motion<Value> | undefined, this.chance);
  }
}
