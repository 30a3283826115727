import { drawFrame } from '../pixels/animation.ts';
import { sequence } from '../pixels/math.ts';
import type { Animation, Bitmap } from '../pixels/types.ts';
import { assemble, partsOf } from '../scene/assemble.ts';
import type { PlannedLoop } from '../scene/loop.ts';
import { beforeStart } from './before-start.ts';
import { Follower } from './follower.ts';
import { Player, REDUCED_MOTION } from './player.ts';
import type { Loaded } from './scene-loader.ts';

/** The pixels that differ from the corner's. */
const drawnIn = ({ data }: Bitmap): number => data.reduce((count, slot) => count + Number(slot !== data[0]), 0);

/** The frame that best stands for a one-shot that starts blank: its last if much of it stays, and else its fullest. */
function stillOf(animation: Animation): number {
  const drawn = sequence(animation.frames).map((frame) => drawnIn(drawFrame(animation, frame)));
  const most = Math.max(...drawn);
  return drawn[drawn.length - 1] * 3 > most ? drawn.length - 1 : drawn.indexOf(most);
}

/** Plays an element's loop: when it runs, which frame it is on, and what follows the pointer. */
export class Showing {
  readonly player = new Player();
  private loop?: PlannedLoop;
  private follower?: Follower;
  private pointer?: readonly [number, number];
  /** Another scene is on its way, and what a script asks for is meant for that one. */
  private isExpecting = true;
  /** The frame that a script asked for in that scene. A one-shot drops one that was asked for before its `play()`. */
  private wanted?: { readonly frame: number; readonly isBeforePlay?: boolean };
  /** How far a script's `play()` has got. It runs to its end even out of sight, since a page may be waiting for that. */
  private play?: 'asked' | 'running';
  /** The calls of `play()` that no event has answered yet. */
  private unanswered = 0;
  /** The viewer has asked to see it move, whatever they prefer otherwise. */
  private isForced = false;
  private isVisible = false;
  private isPaused = false;
  private readonly onEnd: () => void;

  constructor(onEnd: () => void) {
    this.onEnd = onEnd;
    this.player.onEnd = () => this.play === 'asked' || this.end();
  }

  get frame(): number {
    return this.wanted?.frame ?? (this.loop ? this.player.frame % this.loop.frames : 0);
  }

  seek(frame: number): void {
    if (this.isExpecting) this.wanted = { frame };
    else this.player.seek(frame);
  }

  /** What plays a set number of times starts again. For those who prefer reduced motion, it goes straight to its end. */
  replay(isForced: boolean): void {
    this.isForced = isForced;
    this.wanted &&= { ...this.wanted, isBeforePlay: true };
    this.unanswered++;
    this.start();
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

  /** A one-shot that `isNew` plays from its start. So does a loop that is paused. Anything else carries on. */
  show(loop: PlannedLoop, how: { follows: boolean; isNew: boolean; isDraft: boolean }): void {
    const { player } = this;
    const wantedFrame = loop.plays && this.wanted?.isBeforePlay ? undefined : this.wanted?.frame;
    const restarts = how.isNew || player.cover !== undefined;
    const keepsTrail = how.isDraft && how.follows === (this.follower !== undefined);
    if (loop !== this.loop) this.rest();
    [this.loop, this.isExpecting, this.wanted] = [loop, false, undefined];
    if (!keepsTrail) this.follower = how.follows ? Follower.of(loop) : undefined;
    this.follower?.moveTo(this.pointer);
    if (keepsTrail) player.redraw();
    else player.load(this.follower?.animation ?? loop);
    if (how.isNew && this.isPaused && !loop.plays) player.seek(0);
    if (this.play === 'running' && !loop.plays) this.end();
    if (this.play === 'asked') this.start();
    else if (restarts && loop.plays && wantedFrame === undefined) this.wait(loop);
    if (wantedFrame !== undefined) this.seek(wantedFrame);
    this.runOrRest();
  }

  /** Ends every waiting `play()`, and returns how many events to send: one for each, and at least one. */
  answer(): number {
    const due = Math.max(1, this.unanswered);
    [this.play, this.unanswered] = [undefined, 0];
    return due;
  }

  /** Shows nothing. A `play()` that is under way ends here. */
  clear(): void {
    if (this.play) this.end();
    this.rest();
    this.loop = this.follower = this.pointer = this.wanted = undefined;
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

  private start(): void {
    const { loop } = this;
    this.play = this.isExpecting ? 'asked' : loop?.plays ? 'running' : undefined;
    if (this.play === 'running') this.player.seek(0);
    else if (!this.play && !loop) this.end();
    else if (!this.play) this.unanswered = 0;
    this.runOrRest();
  }

  private end(): void {
    for (let due = this.answer(); due > 0; due--) this.onEnd();
  }

  private get isStill(): boolean {
    return !this.isForced && matchMedia(REDUCED_MOTION).matches;
  }

  /** Goes to the start, and if it is not to run yet, to just before it. */
  private wait(loop: PlannedLoop): void {
    const { player } = this;
    player.seek(0);
    if (player.playing) return;
    const cover = beforeStart(loop);
    // What would have played must not stay unseen by those who get a still.
    if (this.isStill && !(cover && this.isPaused) && drawnIn(cover?.bitmap ?? drawFrame(loop, 0)) === 0)
      player.seek(stillOf(loop));
    else if (cover) {
      player.cover = cover;
      player.redraw();
    }
  }

  private runOrRest(): void {
    const isCalledFor = this.play === 'running';
    this.player.playing = (this.isVisible || isCalledFor) && !this.isPaused && !this.isStill;
    if (isCalledFor && this.isStill) this.player.finish();
  }
}
