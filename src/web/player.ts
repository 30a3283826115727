import { frameClock } from '../pixels/animation.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { modulo, sum } from '../pixels/math.ts';
import type { Animation, Bitmap, Palette } from '../pixels/types.ts';
import { PixelCanvas } from './pixel-canvas.ts';

/** A longer gap between two ticks means that the tab was hidden, and is not time that the viewer saw pass. */
const LONGEST_TICK = 1000;

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export interface Cover {
  readonly bitmap: Bitmap;
  readonly palette: Palette;
}

/** Just after a frame begins. The frame counts on past the end of the loop. */
function timeOf({ durations, frames }: Animation, frame: number): number {
  const index = frame % frames;
  return Math.floor(frame / frames) * sum(durations) + sum(durations.slice(0, index)) + durations[index] / 100;
}

/** Plays an animation by the clock, whatever the screen's refresh rate. It does no work while stopped. */
export class Player {
  readonly view = new PixelCanvas();
  /** Counts on past the end of the loop. */
  frame = 0;
  /** It has played as many times as the animation says, and stays on the last frame until the next seek. */
  ended = false;
  /** Shown in place of the frame, until it runs or seeks. */
  cover?: Cover;
  onEnd?: () => void;
  private animation?: Animation;
  /** The durations that `time` was counted with. Kept here, since updating a loop replaces its own. */
  private durations?: readonly number[];
  private bitmap?: Bitmap;
  private frameAt: (time: number) => number = () => 0;
  private time = 0;
  private lastTick?: number;
  private request = 0;
  private wanted = false;

  get playing(): boolean {
    return this.wanted;
  }

  set playing(wanted: boolean) {
    this.wanted = wanted;
    const { frames = 0, plays } = this.animation ?? {};
    const running = wanted && !this.ended && (frames > 1 || plays !== undefined);
    if (running === Boolean(this.request)) return;
    cancelAnimationFrame(this.request);
    this.lastTick = undefined;
    this.request = running ? requestAnimationFrame(this.tick) : 0;
    if (!running || !this.cover) return;
    this.cover = undefined;
    this.redraw();
  }

  /** Shows another animation from the same frame, or nothing. */
  load(animation?: Animation): void {
    const isRetimed = String(animation?.durations) !== String(this.durations);
    this.durations = animation?.durations;
    this.animation = animation;
    this.cover = undefined;
    this.bitmap = animation && createBitmap(animation);
    this.ended &&= animation?.plays !== undefined;
    this.playing = this.wanted;
    if (!animation) {
      this.view.release();
      return;
    }
    this.frameAt = frameClock(animation.durations);
    if (isRetimed) this.time = timeOf(animation, this.frame);
    this.time %= sum(animation.durations) * (animation.plays ?? 1);
    this.frame = this.ended ? animation.frames - 1 : this.frameAt(this.time);
    this.redraw();
  }

  /** Goes to a frame of the first play. Beyond the ends, it wraps around. */
  seek(frame: number): void {
    if (!this.animation) return;
    this.frame = modulo(frame, this.animation.frames);
    this.time = timeOf(this.animation, this.frame);
    this.ended = false;
    this.cover = undefined;
    this.playing = this.wanted;
    this.redraw();
  }

  /** Goes to the last frame, and stops there. */
  finish(): void {
    this.seek(-1);
    this.ended = true;
    this.playing = this.wanted;
    this.onEnd?.();
  }

  redraw(): void {
    const { animation, bitmap, cover } = this;
    if (!animation || !bitmap) return;
    if (!cover) animation.draw(this.frame, bitmap);
    this.view.show(cover?.bitmap ?? bitmap, (cover ?? animation).palette);
  }

  private readonly tick = (now: number): void => {
    this.request = requestAnimationFrame(this.tick);
    const passed = now - (this.lastTick ?? now);
    this.lastTick = now;
    if (passed < LONGEST_TICK) this.time += passed;
    const frame = this.frameAt(this.time);
    const { frames, plays = Number.POSITIVE_INFINITY } = this.animation as Animation;
    if (frame >= frames * plays) this.finish();
    else if (frame !== this.frame) {
      this.frame = frame;
      this.redraw();
    }
  };
}
