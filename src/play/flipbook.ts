// The frames of one effect with one set of options. Each is drawn when it is first needed, and kept in the atlas.

import { asArt } from '../live/game-art.ts';
import type { Moment } from '../options/time.ts';
import type { OptionError } from '../pixels/errors.ts';
import type { FrameLight } from '../pixels/frame-light.ts';
import { colorOfLight, lightOfFrame } from '../pixels/frame-light.ts';
import { isSprite } from '../pixels/picture.ts';
import { CLEAR } from '../pixels/rgba.ts';
import type { Art, Color, Position } from '../pixels/types.ts';
import { notesOnIdleOptions } from '../scene/idle-options.ts';
import type { Parts } from '../scene/layout.ts';
import { layOut } from '../scene/layout.ts';
import { planScene } from '../scene/plan.ts';
import type { Renderer } from '../scene/renderer.ts';
import { shiningSlots } from '../scene/shining.ts';
import { atSpeed } from '../scene/swap.ts';
import { measuringPhases } from '../scene/time/phases.ts';
import type { Atlas, Cell } from './atlas.ts';
import type { Recent } from './recent.ts';

/** One frame, as its sprites show it. */
export interface Drawn<Frame> {
  /** With a lighting, what shines is apart from the rest. */
  readonly plain?: Cell<Frame>;
  readonly shining?: Cell<Frame>;
  readonly light?: FrameLight;
}

/** A frame of the loop, and the frames since it was started or stopped, while those matter. Otherwise they are 0. */
export interface FramePlace {
  index: number;
  started: number;
  stopped: number;
}

/** What all the flipbooks of one game share. */
export interface Store<Frame> {
  readonly atlas: Atlas<Frame>;
  /** Plans take far more memory than frames do, and can be made again. */
  readonly renderers: Recent<object, Renderer>;
  readonly isLit: boolean;
}

export const isKept = <Frame>({ plain, shining }: Drawn<Frame>): boolean =>
  (!plain || plain.page.content !== undefined) && (!shining || shining.page.content !== undefined);

const bordered = new WeakSet<Art>();

/** A picture with nothing transparent would be taken for a backdrop, so it gets a clear border. */
export function asSprite(art: Art): Art {
  if (isSprite(art)) return art;
  const [width, height] = [art.width + 2, art.height + 2];
  const pixels = new Uint32Array(width * height);
  for (const [i, value] of art.frames[0].entries())
    pixels[(Math.floor(i / art.width) + 1) * width + (i % art.width) + 1] = art.palette ? art.palette[value] : value;
  const sprite = asArt({ width, height, data: new Uint8ClampedArray(pixels.buffer) });
  bordered.add(sprite);
  return sprite;
}

export class Flipbook<Frame> {
  /** The pixel that stands at the effect's place: its pivot, or the top left corner of the sprite that it is on. */
  readonly origin: Position;
  /** Milliseconds, for each frame of the loop. */
  readonly durations: readonly number[];
  /** How often it plays. If undefined, it loops until it is stopped, and has a start and a stop. */
  readonly plays?: number;
  /** The sprite that it is on keeps the picture that it had. */
  readonly holdsPose: boolean;
  readonly lightColor?: Color;
  /** The frames of its start and its stop, once `measurePhases` has found them. */
  phases?: readonly [start: number, stop: number];
  private readonly parts: Parts;
  private readonly store: Store<Frame>;
  private readonly shining: Uint8Array;
  private readonly frames = new Map<number, Drawn<Frame>>();
  private measuring?: Generator<void, [number, number]>;

  /** `warn` is told of any option that does nothing. */
  constructor(parts: Parts, store: Store<Frame>, warn: (note: OptionError) => void) {
    this.store = store;
    this.plays = layOut(parts).timeline.plays;
    this.parts = this.plays ? parts : { ...parts, settings: { ...parts.settings, phases: true } };
    const { plan, draft } = this.renderer;
    const { picture, stage, pivot, timeline, settings, layers, width, height } = plan.layout;
    notesOnIdleOptions(draft).forEach(warn);
    const border = parts.art && bordered.has(parts.art) ? 1 : 0;
    this.origin = picture
      ? { x: picture.x + border, y: picture.y + border }
      : pivot
        ? { x: stage.x + pivot.x, y: stage.y + pivot.y }
        : { x: width >> 1, y: height >> 1 };
    this.durations = atSpeed(timeline.durations, settings.speed);
    this.holdsPose = layers.some((layer) => layer.effect.holdsPose?.(layer));
    this.shining = shiningSlots(plan);
    this.lightColor = colorOfLight(plan.palette, this.shining);
    if (this.plays) this.phases = [0, 0];
  }

  /** Takes one small step toward knowing `phases`. */
  measurePhases(): void {
    this.measuring ??= measuringPhases(this.renderer.plan.layout.timeline, (one, other) =>
      this.renderer.areAlike(this.own(one), this.own(other)),
    );
    const { done, value } = this.measuring.next();
    if (done) [this.phases, this.measuring] = [value, undefined];
  }

  /** The frame, if it has been drawn and is still in the atlas. */
  kept(place: FramePlace): Drawn<Frame> | undefined {
    const drawn = this.frames.get(numberOf(place));
    return drawn && isKept(drawn) ? drawn : undefined;
  }

  draw(place: FramePlace): Drawn<Frame> {
    const { renderer, shining } = this;
    const { atlas, isLit } = this.store;
    const { layout, palette } = renderer.plan;
    const moment = {
      ...layout.timeline.moments[place.index],
      started: place.started || undefined,
      stopped: place.stopped || undefined,
    };
    renderer.seek(moment, false);
    const bitmap = { width: layout.width, height: layout.height, data: renderer.drawOnScreen(moment, false).slice() };
    const part = (shines: number): Cell<Frame> | undefined =>
      atlas.add(
        bitmap,
        palette.map((color, slot) => (shining[slot] === shines ? color : CLEAR)),
      );
    const drawn = isLit
      ? { plain: part(0), shining: part(1), light: lightOfFrame(bitmap, palette, shining) }
      : { plain: atlas.add(bitmap, palette) };
    this.frames.set(numberOf(place), drawn);
    return drawn;
  }

  private get renderer(): Renderer {
    return this.store.renderers.get(this, () => planScene(this.parts));
  }

  /** The same moment in the present plan, which may have been made again since. */
  private own({ index, started, stopped }: Moment): Moment {
    return { ...this.renderer.plan.layout.timeline.moments[index], started, stopped };
  }
}

/** A start or a stop has under 1,024 frames. */
const numberOf = ({ index, started, stopped }: FramePlace): number => (index * 1024 + started) * 1024 + stopped;
