import { drawFrame } from '../pixels/animation.ts';
import type { Animation } from '../pixels/types.ts';
import { assemble, partsOf } from '../scene/assemble.ts';
import type { PlannedLoop } from '../scene/loop.ts';
import { beforeStart } from './before-start.ts';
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
  private loop?: PlannedLoop;
  private follower?: Follower;
  private pointer?: readonly [number, number];
  /** Another scene is on its way, and what a script asks for is meant for that one. */
  private isExpecting = true;
  /** The frame that a script asked for, until the player moves on from it. */
  private wantedFrame?: number;
  /** How far a script's `play()` has got. It runs to its end even out of sight, since a page may be waiting for that. */
  private play?: 'asked' | 'running';
  private isVisible = false;
  private isPaused = false;
  private readonly onEnd: () => void;

  constructor(onEnd: () => void) {
    this.onEnd = onEnd;
    this.player.onEnd = () => {
      if (this.play === 'asked') return;
      this.play = undefined;
      onEnd();
    };
    this.player.onFrame = () => {
      if (this.player.playing && !this.isExpecting) this.wantedFrame = undefined;
    };
  }

  get frame(): number {
    if (this.isExpecting && this.wantedFrame !== undefined) return this.wantedFrame;
    return this.loop ? this.player.frame % this.loop.frames : 0;
  }

  seek(frame: number): void {
    this.wantedFrame = frame;
    if (!this.isExpecting) this.player.seek(frame);
  }

  /** What plays a set number of times starts again. For those who prefer reduced motion, it goes straight to its end. */
  replay(): void {
    const { loop } = this;
    this.wantedFrame = undefined;
    this.play = this.isExpecting ? 'asked' : loop?.plays ? 'running' : undefined;
    if (this.play === 'running') this.player.seek(0);
    else if (!this.play && !loop) this.onEnd();
    this.runOrRest();
  }

  setState(isVisible: boolean, isPaused: boolean): void {
    [this.isVisible, this.isPaused] = [isVisible, isPaused];
    this.runOrRest();
  }

  expect(): void {
    this.isExpecting = true;
  }

  /** Becomes another scene. It gives the loop, and says whether that only took live options, and so is a draft. */
  update({ scene, assets }: Loaded): [loop: PlannedLoop, isDraft: boolean] {
    if (!this.loop) return [assemble(scene, assets), false];
    this.follower?.moveTo();
    return [this.loop, !this.loop.update(partsOf(scene, assets), true)];
  }

  /** A one-shot that `isNew` plays from its start. Anything else carries on from the same moment. */
  show(loop: PlannedLoop, how: { follows: boolean; isNew: boolean; isDraft: boolean }): void {
    const { player, wantedFrame } = this;
    const restarts = how.isNew || player.cover !== undefined;
    const keepsTrail = how.isDraft && how.follows === (this.follower !== undefined);
    if (loop !== this.loop) this.rest();
    [this.loop, this.isExpecting] = [loop, false];
    if (!keepsTrail) this.follower = how.follows ? Follower.of(loop) : undefined;
    this.follower?.moveTo(this.pointer);
    if (keepsTrail) player.redraw();
    else player.load(this.follower?.animation ?? loop);
    if (this.play === 'asked') this.replay();
    else if (restarts && loop.plays && wantedFrame === undefined) this.wait(loop);
    if (!loop.plays) this.play = undefined;
    if (wantedFrame !== undefined) this.seek(wantedFrame);
    this.runOrRest();
  }

  /** Shows nothing. A `play()` that is under way ends here, unless an error is about to say so. */
  clear(hasFailed: boolean): void {
    if (this.play && !hasFailed) this.onEnd();
    this.rest();
    this.loop = this.follower = this.pointer = this.play = undefined;
    this.isExpecting = false;
    this.player.load();
  }

  /** Hands back the loop's WebAssembly memory until it next draws. */
  rest(): void {
    this.loop?.rest();
  }

  /** With no event, the pointer has left. */
  follow(event?: PointerEvent | Touch): void {
    const { follower, player } = this;
    if (!follower) return;
    this.pointer = event && player.view.locate(event, follower.animation);
    follower.moveTo(this.pointer);
    if (!follower.trails || !player.playing || player.ended) player.redraw();
  }

  /** Goes to the start, and if it is not to run yet, to just before it. */
  private wait(loop: PlannedLoop): void {
    const { player } = this;
    // Something that appears must not stay unseen by those who get a still.
    player.seek(isStill() && startsBlank(loop) ? -1 : 0);
    if (player.playing || player.frame > 0) return;
    player.cover = beforeStart(loop);
    if (player.cover) player.redraw();
  }

  private runOrRest(): void {
    const isCalledFor = this.play === 'running';
    this.player.playing = (this.isVisible || isCalledFor) && !this.isPaused && !isStill();
    if (isCalledFor && isStill()) this.player.finish();
  }
}
