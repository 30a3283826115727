import { drawFrame } from '../pixels/animation.ts';
import type { Animation } from '../pixels/types.ts';
import { partsOf } from '../scene/assemble.ts';
import type { PlannedLoop } from '../scene/loop.ts';
import { Follower } from './follower.ts';
import { Player, REDUCED_MOTION } from './player.ts';
import type { Loaded } from './scene-loader.ts';

const isStill = (): boolean => matchMedia(REDUCED_MOTION).matches;

function startsBlank(animation: Animation): boolean {
  const { data } = drawFrame(animation, 0);
  return data.every((slot) => slot === data[0]);
}

/** Plays an element's loop: when it runs, which frame it is on, and what follows the pointer. */
export class Showing {
  readonly player = new Player();
  private built?: PlannedLoop;
  private follower?: Follower;
  private pointer?: readonly [number, number];
  /** A frame that a script asked for, which may be meant for a scene that is still loading. */
  private wantedFrame?: number;

  get frame(): number {
    return this.built ? this.player.frame % this.built.frames : (this.wantedFrame ?? 0);
  }

  seek(frame: number): void {
    this.wantedFrame = frame;
    this.player.seek(frame);
  }

  /** What plays a set number of times starts again. For those who prefer reduced motion, it goes straight to its end. */
  replay(): void {
    this.wantedFrame = undefined;
    if (!this.built?.plays) return;
    if (isStill()) this.player.finish();
    else this.player.seek(0);
  }

  setRunning(wanted: boolean): void {
    if (this.built && this.player.playing) this.wantedFrame = undefined;
    this.player.playing = wanted && !isStill();
  }

  /** A one-shot that `isNew` plays from its start. Anything else carries on from the same moment. */
  show(built: PlannedLoop, follows: boolean, isNew: boolean): void {
    const { player } = this;
    const wanted = this.built && player.playing ? undefined : this.wantedFrame;
    this.rest();
    [this.built, this.wantedFrame] = [built, undefined];
    this.follower = follows ? Follower.of(built) : undefined;
    this.follower?.moveTo(this.pointer);
    player.load(this.follower?.animation ?? built);
    if (wanted !== undefined) player.seek(wanted);
    // Something that appears must not stay unseen by those who get a still.
    else if (isNew && built.plays) player.seek(isStill() && startsBlank(built) ? -1 : 0);
  }

  /** Takes the options of a scene that needs no new plan, and says whether this was one. */
  takeLive({ scene, assets }: Loaded): boolean {
    this.follower?.moveTo();
    const isTaken = this.built?.takeLive(partsOf(scene, assets)) ?? false;
    this.follower?.moveTo(this.pointer);
    if (isTaken) this.player.redraw();
    return isTaken;
  }

  clear(): void {
    this.rest();
    [this.built, this.follower, this.pointer] = [undefined, undefined, undefined];
    this.player.load();
  }

  /** Hands back the loop's WebAssembly memory until it next draws. */
  rest(): void {
    this.built?.rest();
  }

  /** With no event, the pointer has left. */
  follow(event?: PointerEvent): void {
    const { follower, player } = this;
    if (!follower) return;
    this.pointer = event && player.view.locate(event, follower.animation);
    follower.moveTo(this.pointer);
    if (!follower.trails || !player.playing || player.ended) player.redraw();
  }
}
